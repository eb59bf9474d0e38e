import { capitalised, count } from '../../common/words.ts';
import { type Pool, pool } from '../../dice/pool.ts';
import type { Effect, Fact, PoolSource, Reward, Roll, RollContext, Seat } from '../../game/index.ts';
import {
  adjustments,
  askedPool,
  declaredDice,
  effectsOn,
  fixedNumber,
  katanaDice,
  modifier,
  numberOf,
  rolledDice,
  sumOf,
  traitDice,
} from '../../game/index.ts';
import { type Context, ring, type Samurai, type Trait } from './sheet.ts';
import { PULLED } from './tactics.ts';
import { school } from './wording.ts';

/** A Void point on a roll gives +1k1, and whatever effects add to that. */
export function voidDice(duel: Context, seat: Seat, at: RollContext): PoolSource[] {
  if (!at.point) return [];
  const effects = effectsOn(duel, seat, 'void-roll', at);
  const instead = effects.findLast(({ set }) => set);
  if (instead?.set) return declaredDice(`Void point, by ${instead.name}`, instead.set);
  const dice = declaredDice('Void point', pool(1, 1));
  return effects.length
    ? dice.concat(effects.flatMap(({ name, add }) => (add ? declaredDice(name, add) : [])))
    : dice;
}

/** Whether a Void point would give a roll anything. */
export function mayUseVoid(duel: Context, seat: Seat): boolean {
  return (
    !effectsOn(duel, seat, 'void-roll').length || voidDice(duel, seat, { by: seat, point: true }).length > 0
  );
}

/** Earth, as wound levels go by it. */
export function woundEarth(sheet: Samurai, effects: readonly Effect[]): number {
  return Math.max(1, fixedNumber(effects, 'wound-earth', ring(sheet, 'earth')));
}

export function earthRoll(sheet: Samurai, extras: readonly PoolSource[] = []): Roll {
  const earth = ring(sheet, 'earth');
  return {
    id: 'Earth roll',
    sources: [{ label: 'Earth', pool: pool(earth, earth), shown: 'rank' }, ...extras],
    explodes: 10,
  };
}

const MOST_ATTACKS = 3;

/** A further attack comes on top of a technique's two, but not of one that is declared as the turn's only attack. */
export function attacksOf(duel: Context, seat: Seat, at: RollContext): number {
  const effects = effectsOn(duel, seat, 'attacks', at);
  if (!effects.length) return 1;
  const isOnTop = !effects.some(({ set, before }) => set?.flat === 1 && before);
  const [set, added] = [effects.filter((each) => each.set), effects.filter((each) => isOnTop && !each.set)];
  const usual = 1 + sumOf(adjustments(set, 1));
  return Math.min(MOST_ATTACKS, usual + sumOf(adjustments(added, usual)));
}

/** Raises are limited by the Void ring. A free one that an effect gives may go on damage, and so allows one more. */
export function raisesAllowed(duel: Context, seat: Seat, at: RollContext): number {
  return (
    numberOf(duel, seat, 'most-raises', duel.sheets[seat].void, at) +
    numberOf(duel, seat, 'free-raises', 0, at)
  );
}

export function traitRoll(sheet: Samurai, id: string, trait: Trait, extras: readonly PoolSource[]): Roll {
  return { id, sources: [traitDice(capitalised(trait), sheet[trait], trait), ...extras], explodes: 10 };
}

export function skillRoll(
  sheet: Samurai,
  id: string,
  skill: 'iaijutsu' | 'kenjutsu' | 'defense',
  trait: Trait | 'void',
  extras: readonly PoolSource[],
  rank: number = sheet[skill] ?? 0,
): Roll {
  const sources = [
    traitDice(capitalised(trait), sheet[trait], trait),
    rolledDice(capitalised(skill), rank, skill),
    ...extras,
  ];
  return rank
    ? { id, sources, explodes: 10 }
    : { id, sources, explodes: null, remarks: ['unskilled, so no die explodes'] };
}

/** `blade` is the weapon's own dice and Strength, unless a rule has others. */
export function katanaDamage(
  sheet: Samurai,
  { raises, freeDice = 0, tactics }: { raises: number; freeDice?: number; tactics?: readonly string[] },
  extras: readonly PoolSource[],
  blade: readonly PoolSource[] = [katanaDice(sheet), strengthDice(sheet)],
): Roll {
  const sources = [
    ...blade,
    ...declaredDice(count(raises, 'Raise'), pool(raises, 0)),
    ...modifier(count(freeDice, 'free Raise'), pool(freeDice, 0)),
    ...extras,
  ];
  return tactics?.includes(PULLED)
    ? {
        id: 'damage',
        sources,
        explodes: 10,
        keepsLowest: true,
        remarks: ['pulled, so the lowest dice are kept'],
      }
    : { id: 'damage', sources, explodes: 10 };
}

export function strengthDice({ strength }: Samurai): PoolSource {
  return rolledDice('Strength', strength, 'strength');
}

/** The fight's rolls, which both editions make alike. */
export function fightFigures(sheet: Samurai): { attack: Pool; damage: Pool } {
  return {
    attack: askedPool(skillRoll(sheet, 'attack', 'kenjutsu', 'agility', [])),
    damage: askedPool(katanaDamage(sheet, { raises: 0 }, [])),
  };
}

export function iaijutsuWith(sheet: Samurai, trait: Trait | 'void'): Pool {
  return askedPool(skillRoll(sheet, 'iaijutsu', 'iaijutsu', trait, []));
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
