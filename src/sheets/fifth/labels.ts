import { capitalised } from '../../common/words.ts';
import { abilityNamed } from '../../rules/l5r-5e/abilities.ts';
import { ARMORS, DERIVED_KEYS, RINGS, SKILLS } from '../../rules/l5r-5e/sheet.ts';
import { squashed } from '../labels.ts';

export const FIFTH = 'l5r-5e';

/** A printed NPC has one rank for a whole group of skills. */
export const MARTIAL = 'martial';

/** What else people call each number of a sheet. */
const NUMBERS: Readonly<Record<string, string>> = {
  ...Object.fromEntries(RINGS.map((ring) => [ring, `${ring} ring`])),
  ...Object.fromEntries([...SKILLS, ...DERIVED_KEYS].map((key) => [key, ''])),
  melee: 'martial arts melee, martial art melee, ma melee, melee arts, melee martial arts',
  meditation: 'meditate',
  fitness: 'fit',
  vigilance: 'vigilante, vigilence',
  [MARTIAL]: 'martial skills',
  rank: 'school rank',
  honor: 'honour',
  glory: '',
  'void-points': 'void point, void pts, vp, current void points, current void',
  strife: 'current strife',
  fatigue: 'current fatigue',
};

const WORDS: Readonly<Record<string, string>> = {
  name: 'character, character name, full name, duelist, duellist, samurai',
  rules: 'ruleset, game, system, edition',
  clan: '',
  school: 'school name',
  armor: 'armour, resistance, physical resistance',
  weapons: 'weapon',
  techniques:
    'technique, kata, katas, abilities, ability, school ability, school abilities, shuji, kiho, special abilities',
  advantages: 'advantage, distinction, distinctions, passion, passions',
  disadvantages: 'disadvantage, adversity, adversities, anxiety, anxieties',
  initiative: '',
  stance: '',
  renown: '',
  dead: '',
  'uses-left': '',
};

export const NUMBER_LABELS = Object.entries(NUMBERS).flatMap(([key, others]) =>
  [key, ...others.split(', ')].filter(Boolean),
);
export const LIST_KEYS: readonly string[] = ['techniques', 'advantages', 'disadvantages', 'weapons'];

const KEYS = new Map(
  Object.entries({ ...NUMBERS, ...WORDS }).flatMap(([key, others]) =>
    [key, ...others.split(', ')].flatMap((label) => (label ? [[squashed(label), key] as const] : [])),
  ),
);

export function fifthKey(label: string): string | undefined {
  return KEYS.get(squashed(label));
}

export function isNumberKey(key: string): boolean {
  return Object.hasOwn(NUMBERS, key);
}

export function namesFifth(rules: string): boolean {
  return /^(?:(?:l5r|legend).*)?(?:5e|5th|fifth|ffg)|^(?:l5r|legend).*5$/.test(squashed(rules));
}

/** Rings without Traits, beside what only this edition has. */
export function isFifth(has: (labels: string) => boolean): boolean {
  return (
    has('composure|vigilance|martial ?arts?\\W{0,3}melee|melee|martial|strife|fitness') &&
    !has('reflexe?s?|agility|stamina|willpower|awareness|brawn|panache|iaijutsu|kenjutsu')
  );
}

/** A name in capitals, as books print headings, is put in the usual case. */
export function tidyName(written: string): string {
  const name = written.trim().replace(/[.:]$/, '');
  return /\p{Ll}/u.test(name)
    ? name
    : name
        .toLowerCase()
        .split(' ')
        .map((word, at) => (at && /^(?:of|the|as|and|in|no)$/.test(word) ? word : capitalised(word)))
        .join(' ');
}

export function techniqueNamed(written: string): string {
  return abilityNamed(written)?.name ?? tidyName(written);
}

export function schoolNamed(written: string): string {
  return tidyName(written.replace(/[([].*|\bschool\b|\brank\b|\b\d+\b|^the /gi, '').replace(/[\s,]+$/, ''));
}

export const SUITS =
  /\b(ceremonial|travell?ing|concealed|ashigaru|lacquered|plated)(?:\s(?:armou?r|cloth|robe|garb)|$)/gi;

export function resistanceOf(suit: string): number | undefined {
  return Reflect.get(ARMORS, suit.toLowerCase().replace('ll', 'l'));
}
