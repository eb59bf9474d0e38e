import { sum } from '../../common/lists.ts';
import { count } from '../../common/words.ts';
import { addPools, type Pool, pool } from '../../dice/pool.ts';
import type { Adjustment, Attempt, Condition, Declaration, Seat, Source, Target } from '../../game/index.ts';
import {
  adjustments,
  affected,
  effectsOn,
  modifier,
  other,
  PLAINLY,
  RAISE,
  rolledDice,
  traitDice,
} from '../../game/index.ts';
import type { Blow } from '../common/wording.ts';
import { katanaDamage, skillRoll, voidDice } from '../l5r/formulas.ts';
import { ARMORS, type Context, l5rGame, ring, type Samurai } from '../l5r/sheet.ts';

/** The lead in Assessment that earns a bonus on Focus. */
export const EDGE = 10;
const EDGE_BONUS = pool(1, 1);
/** What a Void point adds to Armor TN, or takes off wounds. */
export const VOID_SHIELD = 10;

/** Each level ends at so many times Earth, as a running total. */
export const LEVELS = [
  { name: 'Healthy', earths: 5, penalty: 0 },
  { name: 'Nicked', earths: 7, penalty: 3 },
  { name: 'Grazed', earths: 9, penalty: 5 },
  { name: 'Hurt', earths: 11, penalty: 10 },
  { name: 'Injured', earths: 13, penalty: 15 },
  { name: 'Crippled', earths: 15, penalty: 20 },
  { name: 'Down', earths: 17, penalty: null },
  { name: 'Out', earths: 19, penalty: null },
] as const;

type Level = (typeof LEVELS)[number];

export function levelOf(sheet: Samurai): Level | undefined {
  return LEVELS.find(({ earths }) => sheet.wounds <= earths * ring(sheet, 'earth'));
}

export function woundsAtEndOf(sheet: Samurai, name: Level['name']): number {
  return (LEVELS.find((level) => level.name === name)?.earths ?? 0) * ring(sheet, 'earth');
}

/** It adds to TNs, and comes off a total that is compared with another. */
function woundPenalty(sheet: Samurai, label: string = 'wounds'): Adjustment {
  return [label, levelOf(sheet)?.penalty ?? 0];
}

export function condition(sheet: Samurai): Condition {
  const level = levelOf(sheet);
  if (!level) return { label: 'dead', fights: false, dead: true };
  if (level.penalty === null) return { label: level.name, fights: false, dead: false };
  return {
    ...(level.penalty > 0 && { label: `${level.name} (+${level.penalty} to TNs)` }),
    fights: true,
    dead: false,
  };
}

export function initiativeOf(duel: Context, seat: Seat): Attempt {
  const { reflexes, rank } = duel.sheets[seat];
  const sources = [traitDice('Reflexes', reflexes, 'reflexes'), rolledDice('Insight Rank', rank, 'rank')];
  return { seat, roll: affected(duel, seat, 'initiative', { id: 'initiative', sources, explodes: 10 }) };
}

export function assessmentTarget(sheet: Samurai, foeRank: number): Target {
  return { base: 10 + 5 * foeRank, adds: [woundPenalty(sheet)] };
}

export function assessmentOf(duel: Context, seat: Seat, { raises, point }: Declaration): Attempt {
  const sheet = duel.sheets[seat];
  const roll = skillRoll(sheet, 'Assessment', 'iaijutsu', 'awareness', voidDice(point));
  return {
    seat,
    roll: affected(duel, seat, 'assess', roll),
    target: assessmentTarget(sheet, duel.sheets[other(seat)].rank),
    raises,
    handicap: woundPenalty(sheet),
    secretTn: true,
  };
}

function centerStance(sheet: Samurai): Source[] {
  return modifier('Center Stance', pool(1, 1, sheet.void), 'void');
}

export function edgeBonus(duel: Context, seat: Seat): Pool {
  return addPools([
    EDGE_BONUS,
    ...duel.effects[seat].flatMap(({ when, add }) => (when === 'edge' && add) || []),
  ]);
}

export function focusOf(duel: Context, seat: Seat, edge: boolean, point: boolean): Attempt {
  const sheet = duel.sheets[seat];
  const extras = [
    ...centerStance(sheet),
    ...(edge ? modifier('Assessment', EDGE_BONUS) : []),
    ...voidDice(point),
  ];
  const roll = skillRoll(sheet, 'Focus', 'iaijutsu', 'void', extras);
  return {
    seat,
    roll: affected(duel, seat, 'focus', roll, { edge, centered: true }),
    handicap: woundPenalty(sheet),
  };
}

/** The lead in Focus that strikes first. Each further one is a free Raise. */
export function focusMargin(duel: Context, seat: Seat): number {
  return RAISE + sum(adjustments(effectsOn('focus-margin', duel.effects[seat])).map(([, amount]) => amount));
}

/** Who stands how in this round. */
export interface Stances {
  /** Those who have spent the round's Void point on Armor TN. */
  readonly guarded: readonly Seat[];
  readonly fullAttack?: readonly Seat[];
}

export function armorTn(duel: Context, seat: Seat, blow: Blow, { guarded, fullAttack }: Stances): Target {
  const sheet = duel.sheets[seat];
  const holds = { faster: duel.initiative === seat, centered: blow === 'strike' };
  return {
    base: 5 + 5 * sheet.reflexes,
    adds: [
      ['armour', l5rGame.armor(sheet)],
      ['Void point', guarded.includes(seat) ? VOID_SHIELD : 0],
      ['Full Attack', fullAttack?.includes(seat) ? -10 : 0],
      ...adjustments(effectsOn('armor-tn', duel.effects[seat], holds)),
    ],
  };
}

/** A strike or an attack, against the foe's Armor TN. `eased` free Raises lower it. */
export function blowOf(
  duel: Context,
  seat: Seat,
  blow: Blow,
  stances: Stances & { readonly eased?: number },
  { raises, point }: Declaration = PLAINLY,
): Attempt {
  const sheet = duel.sheets[seat];
  const { fullAttack, eased = 0 } = stances;
  const full = fullAttack?.includes(seat) ? modifier('Full Attack', pool(2, 1)) : [];
  const roll =
    blow === 'strike'
      ? skillRoll(sheet, blow, 'iaijutsu', 'reflexes', [...centerStance(sheet), ...voidDice(point)])
      : skillRoll(sheet, blow, 'kenjutsu', 'agility', [...full, ...voidDice(point)]);
  const holds = { faster: duel.initiative === seat, centered: blow === 'strike' };
  const { base, adds = [] } = armorTn(duel, other(seat), blow, stances);
  const own: Adjustment[] = [
    woundPenalty(sheet, 'own wounds'),
    ['own heavy armour', sheet.armor === 'heavy' ? 5 : 0],
    [count(eased, 'free Raise'), -RAISE * eased],
  ];
  return {
    seat,
    roll: affected(duel, seat, blow, roll, holds),
    target: { base, adds: [...adds, ...own] },
    raises,
  };
}

/** A blow that has landed, and the damage dice that it has earned. */
export interface Hit {
  readonly striker: Seat;
  readonly raises: number;
  readonly freeDice: number;
}

export function damageOf(
  duel: Context,
  { striker: seat, raises, freeDice }: Hit,
  point: boolean = false,
): Attempt {
  const roll = katanaDamage(duel.sheets[seat], raises, freeDice, voidDice(point));
  return { seat, roll: affected(duel, seat, 'damage', roll) };
}

export function reductionOf({ armor, reduction }: Samurai): number {
  return reduction ?? (typeof armor === 'string' ? ARMORS[armor].reduction : 0);
}
