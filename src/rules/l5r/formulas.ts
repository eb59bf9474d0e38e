import { capitalised, count } from '../../common/words.ts';
import { pool } from '../../dice/pool.ts';
import type { Fact, Reward, Roll, Source } from '../../game/index.ts';
import { declaredDice, katanaDice, modifier, rolledDice, traitDice } from '../../game/index.ts';
import type { Samurai, Trait } from './sheet.ts';
import { school } from './wording.ts';

export function voidDice(spent: boolean): Source[] {
  return spent ? declaredDice('Void point', pool(1, 1)) : [];
}

export function traitRoll(sheet: Samurai, id: string, trait: Trait, extras: readonly Source[]): Roll {
  return { id, sources: [traitDice(capitalised(trait), sheet[trait], trait), ...extras], explodes: 10 };
}

export function skillRoll(
  sheet: Samurai,
  id: string,
  skill: 'iaijutsu' | 'kenjutsu',
  trait: Trait | 'void',
  extras: readonly Source[],
): Roll {
  const sources = [
    traitDice(capitalised(trait), sheet[trait], trait),
    rolledDice(capitalised(skill), sheet[skill], skill),
    ...extras,
  ];
  return sheet[skill]
    ? { id, sources, explodes: 10 }
    : { id, sources, explodes: null, remarks: ['unskilled, so no die explodes'] };
}

export function katanaDamage(
  sheet: Samurai,
  raises: number,
  freeRaises: number,
  extras: readonly Source[],
): Roll {
  const sources = [
    katanaDice(sheet),
    rolledDice('Strength', sheet.strength, 'strength'),
    ...declaredDice(count(raises, 'Raise'), pool(raises, 0)),
    ...modifier(count(freeRaises, 'free Raise'), pool(freeRaises, 0)),
    ...extras,
  ];
  return { id: 'damage', sources, explodes: 10 };
}

export const GLORY: Reward<Samurai> = {
  name: 'Glory',
  suggested: true,
  forBeating: (loser) => loser.rank + 1,
};

export const SCHOOL: Fact = {
  id: 'school',
  label: 'School',
  say: school,
  read: ({ school = '' }) => ({ school }),
};
