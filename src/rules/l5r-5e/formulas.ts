import { capitalised } from '../../common/words.ts';
import type { Stakes } from '../../dice/keeps.ts';
import { type Adjustment, other, type Seat, type SymbolRoll, type Target } from '../../game/index.ts';
import { CROSSING, HEARTPIERCING, has, NO_THOUGHT, RISING } from './abilities.ts';
import { hasCut, ignores, isLastAttack, ringOf, suffers } from './conditions.ts';
import { amount, lasting, type StateOf, stateOf } from './counters.ts';
import { ARMORS, type Context, type Ring, type SkillKey } from './sheet.ts';

export const KATANA_DAMAGE = 4;

/** The least final severity that wins under each terms. */
export const OBJECTIVE = { touch: 0, 'first-blood': 5, death: 12 };

/** The strife for attacking a menacing foe. */
export const MENACE = 2;

/** The least severities that scar, that maim, and that kill outright. */
export const SCARRING = 7;
export const MAIMING = 9;
export const FATAL = 16;

interface AttackRules {
  readonly label: string;
  readonly technique?: string;
  readonly stance?: Ring;
  /** It needs the blade sheathed, and draws it. */
  readonly draws: boolean;
  /** Without one, it is the foe's Vigilance. */
  readonly tn?: number;
  /** A hit is a critical, and does no damage. */
  readonly isCritical?: boolean;
  readonly isMovement?: boolean;
}

export type AttackKind = Exclude<StateOf<'held'>, 'none'>;

export const ATTACKS: Record<AttackKind, AttackRules> = {
  strike: { label: 'Strike', draws: false, tn: 2 },
  crossing: { label: 'Crossing Blade', technique: CROSSING, draws: true, tn: 2, isMovement: true },
  rising: { label: 'Rising Blade', technique: RISING, draws: true },
  heartpiercing: {
    label: HEARTPIERCING,
    technique: HEARTPIERCING,
    stance: 'fire',
    draws: false,
    tn: 4,
    isCritical: true,
    isMovement: true,
  },
  'no-thought': {
    label: NO_THOUGHT,
    technique: NO_THOUGHT,
    stance: 'void',
    draws: true,
    isCritical: true,
    isMovement: true,
  },
};

export interface AttackAim {
  readonly for: 'attack';
  readonly attack: AttackKind;
  readonly isFinishing: boolean;
}

export interface ResistAim {
  readonly for: 'Fitness';
  readonly isPierced: boolean;
}

export type CheckPurpose = { readonly for: 'initiative' } | AttackAim | ResistAim;

const SKILL_FOR: Record<CheckPurpose['for'], SkillKey> = {
  initiative: 'meditation',
  attack: 'melee',
  Fitness: 'fitness',
};

export function skillFor(aim: CheckPurpose): SkillKey {
  return SKILL_FOR[aim.for];
}

export function isInStance(duel: Context, seat: Seat, aim: CheckPurpose, ring: Ring): boolean {
  return aim.for !== 'initiative' && ringOf(duel, seat) === ring;
}

export function attacksOpen(
  duel: Context,
  seat: Seat,
  isFinishing: boolean,
  ring: Ring = ringOf(duel, seat),
): AttackKind[] {
  if (suffers(duel, seat, 'Incapacitated') || stateOf(duel, seat, 'blade') === 'destroyed') return [];
  if (hasCut(duel, seat)) return [];
  const isSheathed = stateOf(duel, seat, 'grip') === 'sheathed';
  return (Object.keys(ATTACKS) as AttackKind[]).filter((attack) => {
    const { technique, stance = ring, draws } = ATTACKS[attack];
    if (!technique) return !isSheathed || (isFinishing && duel.options.includes('free-draw'));
    const isSpent =
      attack === 'no-thought' && has(duel, seat, technique) && amount(duel, seat, 'no-thought-used');
    return has(duel, seat, technique) && draws === isSheathed && stance === ring && !isSpent;
  });
}

export function deadlinessOf(duel: Context, seat: Seat): number {
  return stateOf(duel, seat, 'grip') === 'two-handed' ? 7 : 5;
}

export function resistanceOf(duel: Context, seat: Seat): number {
  const clothes = stateOf(duel, seat, 'clothes');
  if (clothes === 'destroyed') return 0;
  const worn = (duel.sheets[seat].armor ?? ARMORS.ceremonial) - (clothes === 'damaged' ? 2 : 0);
  return Math.max(
    0,
    Math.max(0, worn) + amount(duel, seat, 'as-earth') - lasting(duel, other(seat), 'as-water'),
  );
}

/** Whether an attack's TN is the Vigilance on the foe's sheet. */
export function testsVigilance(duel: Context, seat: Seat, attack: AttackKind): boolean {
  return !ATTACKS[attack].tn && !suffers(duel, other(seat), 'Compromised');
}

function attackTarget(duel: Context, seat: Seat, attack: AttackKind): Target {
  const foe = other(seat);
  const { tn, isMovement } = ATTACKS[attack];
  const { vigilance, rank } = duel.sheets[foe];
  return {
    base: testsVigilance(duel, seat, attack) ? vigilance : (tn ?? 1),
    adds: [
      ['Air stance', ringOf(duel, foe) === 'air' ? (rank >= 4 ? 2 : 1) : 0],
      ['Damaged blade', Number(stateOf(duel, seat, 'blade') === 'damaged')],
      ['off balance', isMovement && stateOf(duel, seat, 'balance') !== 'steady' ? 2 : 0],
      ['Trap', amount(duel, seat, 'trapping') && -duel.sheets[seat].rank],
    ],
  };
}

const AGAINST_HEARTPIERCING: Record<Ring, number> = { air: 4, earth: 3, fire: 3, water: 1, void: 3 };
const WOUND_PENALTY = { none: 0, light: 1, severe: 3 };

function targetFor(duel: Context, seat: Seat, aim: CheckPurpose, ring: Ring): Target {
  const { base, adds = [] }: Target =
    aim.for === 'attack'
      ? attackTarget(duel, seat, aim.attack)
      : aim.for === 'Fitness'
        ? {
            base: aim.isPierced ? AGAINST_HEARTPIERCING[ring] : 1,
            adds: [['pressed', amount(duel, other(seat), 'pressing')]],
          }
        : { base: 1 };
  const penalty = WOUND_PENALTY[stateOf(duel, seat, `${ring}-wound`)];
  const always: Adjustment[] = [
    ['Wounded', penalty && !ignores(duel, seat, 'Wounded') ? penalty : 0],
    [`attuned to ${capitalised(ring)}`, stateOf(duel, seat, 'attuned') === ring ? -1 : 0],
  ];
  return { base, adds: [...adds, ...always] };
}

function strifeIn(duel: Context, seat: Seat, aim: CheckPurpose): Stakes['strife'] {
  if (suffers(duel, seat, 'Compromised')) return 'barred';
  if (isInStance(duel, seat, aim, 'fire')) return 'double-edged';
  return isLastAttack(duel) || (isInStance(duel, seat, aim, 'void') && !suffers(duel, seat, 'Bleeding'))
    ? 'idle'
    : 'costly';
}

export function diceFor(
  duel: Context,
  seat: Seat,
  ring: Ring,
  skill: SkillKey,
  voided: boolean,
): Pick<SymbolRoll, 'seat' | 'pool' | 'paid' | 'sources'> {
  const [sheet, paid] = [duel.sheets[seat], Number(voided)];
  return { seat, pool: { ring: sheet[ring] + paid, skill: sheet[skill] }, paid, sources: [ring, skill] };
}

export function rollOf(
  duel: Context,
  seat: Seat,
  aim: CheckPurpose,
  voided: boolean,
  ring: Ring = ringOf(duel, seat),
): SymbolRoll {
  return {
    id: aim.for,
    target: targetFor(duel, seat, aim, ring),
    stakes: { strife: strifeIn(duel, seat, aim), spends: aim.for === 'attack' || !isLastAttack(duel) },
    ...diceFor(duel, seat, ring, skillFor(aim), voided),
  };
}

/** A Finishing Blow all but meets a lesser objective as it is, so a worse one only risks a death. */
export function isOverkill(duel: Context, aim: CheckPurpose): boolean {
  return aim.for === 'attack' && aim.isFinishing && duel.terms !== 'death';
}

export function initiativeOf(duel: Context, seat: Seat): number {
  return duel.sheets[seat].focus + amount(duel, seat, 'edge');
}

/** What a Calming Breath takes off. */
export function breathOf(duel: Context, seat: Seat): { strife: number; fatigue: number } {
  const { composure, endurance } = duel.sheets[seat];
  return {
    strife: Number(duel.level(seat, 'strife').from > composure / 2),
    fatigue: Number(duel.level(seat, 'fatigue').from > endurance / 2),
  };
}

/** Each from its least margin, with the Glory that it adds. */
const VICTORIES = [
  { from: 1, name: 'a narrow victory', glory: 0 },
  { from: 2, name: 'a clear victory', glory: 0 },
  { from: 3, name: 'an absolute victory', glory: 3 },
  { from: 7, name: 'the widest of victories, "no contest"', glory: 5 },
];

export function victoryOf(duel: Context, winner: Seat): (typeof VICTORIES)[number] | undefined {
  const margin = amount(duel, winner, 'score') - amount(duel, other(winner), 'score');
  return VICTORIES.findLast(({ from }) => from <= margin);
}
