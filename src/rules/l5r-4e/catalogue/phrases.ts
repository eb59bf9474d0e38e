// What several entries say.

export const NO_SWORDS = { skills: [] };
export const GUILTY = 'the foe has been declared guilty';
export const DUELING = { skills: ['iaijutsu', 'kenjutsu'] };
export const DAZES = { does: 'daze', after: 'hit', lasts: 5, resisted: 20 } as const;
