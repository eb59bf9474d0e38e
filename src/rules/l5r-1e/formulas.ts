import { range } from '../../common/lists.ts';
import { count } from '../../common/words.ts';
import { type Pool, pool } from '../../dice/pool.ts';
import type {
  Attempt,
  Condition,
  Declaration,
  Effect,
  PoolSource,
  Roll,
  RollContext,
  Seat,
  Subject,
  Target,
} from '../../game/index.ts';
import {
  adjustments,
  deedOf,
  effectsOn,
  fixedNumber,
  modifier,
  other,
  PLAINLY,
  pair,
  rollWithEffects,
} from '../../game/index.ts';
import { callerTn, type StrikeCall, sharedTn } from '../common/ladder.ts';
import { ownTn, protection } from '../common/rolls.ts';
import { focusesIn } from '../common/wording.ts';
import { heldAt } from '../l5r/circumstances.ts';
import {
  earthRoll,
  fightFigures,
  iaijutsuWith,
  katanaDamage,
  skillRoll,
  traitRoll,
  voidDice,
  woundEarth,
} from '../l5r/formulas.ts';
import type { Context, Samurai } from '../l5r/sheet.ts';

const MOST_PENALTY = 4;

/** Unhurt, then a level for each die of penalty, then Down, Out and dead. */
export function conditions(sheet: Samurai, effects: readonly Effect[]): Condition[] {
  const each = Math.max(1, fixedNumber(effects, 'wounds-a-level', 2 * woundEarth(sheet, effects)));
  const from = (level: number): number => fixedNumber(effects, 'healthy', each) + (level - 1) * each + 1;
  return [
    { id: 'unhurt', from: 0, fights: true, dead: false },
    ...range(1, MOST_PENALTY).map((penalty) => {
      const label = `at -${count(penalty, 'die', 'dice')}`;
      return { id: `minus-${penalty}`, from: from(penalty), label, penalty, fights: true, dead: false };
    }),
    { id: 'down', from: from(MOST_PENALTY + 1), label: 'Down', fights: false, dead: false },
    { id: 'out', from: from(MOST_PENALTY + 2), label: 'Out', fights: false, dead: false },
    { id: 'dead', from: from(MOST_PENALTY + 3), label: 'dead', fights: false, dead: true },
  ];
}

/** Each level, and the total at which it ends. */
export function woundLevels(sheet: Samurai, effects: readonly Effect[]): string[] {
  return conditions(sheet, effects).flatMap(({ label }, at, all) => {
    const next = all[at + 1];
    return next ? `${next.from - 1} (${label?.replace('at ', '') ?? 'no penalty'})` : [];
  });
}

/** A Void point gives +1k1, and wounds take rolled dice from every Skill and Trait roll. */
function usual(duel: Context, seat: Seat, at: RollContext): PoolSource[] {
  const { penalty = 0 } = duel.condition(seat);
  const eased = adjustments(effectsOn(duel, seat, 'wound-penalty', at), penalty);
  return voidDice(duel, seat, at).concat(
    modifier('wounds', pool(-penalty, 0)),
    eased.flatMap(([name, dice]) => modifier(name, pool(-dice, 0))),
  );
}

export function assessmentOf(duel: Context, seat: Seat, { raises, point, invokes }: Declaration): Attempt {
  const at = { by: seat, skill: 'iaijutsu', raises, point, invokes };
  const roll = skillRoll(duel.sheets[seat], 'assessment', 'iaijutsu', 'awareness', usual(duel, seat, at));
  return {
    seat,
    roll: rollWithEffects(duel, seat, 'assess', roll, at),
    target: { base: 10, adds: ownTn(duel, seat, at) },
    raises,
    forgivenBy: deedOf(duel, seat, 'forgive-raises', at)?.name,
  };
}

function traitCheck(
  duel: Context,
  seat: Seat,
  roll: (extras: PoolSource[]) => Roll,
  target: Target,
  { point, invokes }: Declaration,
): Attempt {
  const at = { by: seat, point, invokes };
  const adds = [...(target.adds ?? []), ...ownTn(duel, seat, at, false)];
  return {
    seat,
    roll: rollWithEffects(duel, seat, 'trait', roll(usual(duel, seat, at)), at),
    target: { base: target.base, adds },
  };
}

export function perceptionOf(duel: Context, seat: Seat, tn: number, declared: Declaration): Attempt {
  const roll = (extras: PoolSource[]): Roll =>
    traitRoll(duel.sheets[seat], 'Perception roll', 'perception', extras);
  return traitCheck(duel, seat, roll, { base: tn }, declared);
}

export function earthOf(duel: Context, seat: Seat, tn: number): Attempt {
  return traitCheck(duel, seat, (extras) => earthRoll(duel.sheets[seat], extras), { base: tn }, PLAINLY);
}

export type ContestedTrait = 'awareness' | 'reflexes';

/** Each rolls the Trait against five times the other's. */
export function contestOf(
  duel: Context,
  seat: Seat,
  trait: ContestedTrait,
  calledStrike: boolean,
  declared: Declaration,
): Attempt {
  const id = trait === 'awareness' ? 'Awareness roll' : 'Reflexes roll';
  const target: Target = {
    base: 5 * duel.sheets[other(seat)][trait],
    adds: [['2 Raises for calling Strike', calledStrike ? 10 : 0]],
  };
  const roll = (extras: PoolSource[]): Roll => traitRoll(duel.sheets[seat], id, trait, extras);
  return { secretTn: true, ...traitCheck(duel, seat, roll, target, declared) };
}

export function strikeTn({ options }: Context, seat: Seat, { caller, focuses }: StrikeCall): number {
  return seat === caller && options.includes('own-tn') ? callerTn(focuses) : sharedTn(focuses);
}

export function striking(by: Seat, { raises, point, invokes, tactics }: Declaration = PLAINLY): RollContext {
  return { by, skill: 'iaijutsu', cuts: 0, raises, point, invokes, tactics };
}

/** `shaken` is for two who both failed the Reflexes roll. */
export function strikeOf(
  duel: Context,
  seat: Seat,
  call: StrikeCall & { readonly shaken?: boolean },
  declared: Declaration = PLAINLY,
): Attempt {
  const at = striking(seat, declared);
  const extras = usual(duel, seat, at).concat(modifier('off balance', pool(call.shaken ? -1 : 0, 0)));
  const roll = rollWithEffects(
    duel,
    seat,
    'strike',
    skillRoll(duel.sheets[seat], 'strike', 'iaijutsu', 'agility', extras),
    at,
  );
  return {
    seat,
    roll,
    target: { base: strikeTn(duel, seat, call), adds: ownTn(duel, seat, at) },
    raises: declared.raises,
    forgivenBy: deedOf(duel, seat, 'forgive-raises', at)?.name,
  };
}

/** A blow that has landed, and the damage dice that it has earned. */
export interface Hit extends Pick<RollContext, 'held' | 'tactics'> {
  readonly striker: Seat;
  readonly raises: number;
  readonly focusDice?: number;
  readonly freeDice?: number;
}

export function strikeHit(
  duel: Context,
  striker: Seat,
  { focuses }: StrikeCall,
  { raises, tactics }: Declaration,
): Hit {
  const held = heldAt(duel, striking(striker, { raises, point: false }));
  return { striker, raises, tactics, held, focusDice: duel.options.includes('focus-damage') ? focuses : 0 };
}

export const VOID_DAMAGE = 'void-damage';

export function damageOf(duel: Context, hit: Hit, { point }: Declaration = PLAINLY): Attempt {
  const { striker: seat, held, focusDice = 0 } = hit;
  const at = { by: seat, held, point };
  const extras = modifier(focusesIn(focusDice), pool(focusDice, 0)).concat(voidDice(duel, seat, at));
  const roll = rollWithEffects(duel, seat, 'damage', katanaDamage(duel.sheets[seat], hit, extras), at);
  const dropping = deedOf(duel, seat, 'drop-highest', at);
  if (!dropping) return { seat, roll };
  const remarks = [...(roll.remarks ?? []), `${dropping.name}, so the highest kept die is dropped`];
  return { seat, roll: { ...roll, dropsHighest: true, remarks } };
}

export function initiativeOf(duel: Context, seat: Seat): Attempt {
  const { reflexes } = duel.sheets[seat];
  const sources = [
    { label: 'one die', pool: pool(1, 1) },
    { label: `Reflexes ${reflexes}`, pool: pool(0, 0, reflexes), shows: 'reflexes' },
  ];
  return {
    seat,
    roll: rollWithEffects(duel, seat, 'initiative', { id: 'initiative', sources, explodes: null }),
  };
}

/** Who stands how in a round of the fight, and how many attacks have been made in the turn at hand. */
export interface Stances {
  readonly faster: Seat;
  readonly fullAttack: readonly Seat[];
  readonly cuts?: number;
}

export function attacking(
  by: Seat,
  { faster, fullAttack, cuts = 0 }: Stances,
  { raises, point, invokes, tactics }: Declaration = PLAINLY,
): RollContext {
  const stances = pair((seat) => (fullAttack.includes(seat) ? 'full-attack' : 'attack'));
  return { by, skill: 'kenjutsu', cuts, raises, point, invokes, tactics, faster, stances };
}

function bareTn({ reflexes }: Samurai): number {
  return 5 * reflexes;
}

export function figures(sheet: Samurai): Partial<Record<Subject, Pool>> {
  return {
    'armor-tn': pool(0, 0, bareTn(sheet)),
    assess: iaijutsuWith(sheet, 'awareness'),
    strike: iaijutsuWith(sheet, 'agility'),
    ...fightFigures(sheet),
  };
}

export function tnToHit(duel: Context, seat: Seat, at: RollContext): Target {
  return {
    base: at.stances?.[seat] === 'full-attack' ? 5 : bareTn(duel.sheets[seat]),
    adds: protection(duel, seat, at),
  };
}

export function attackOf(
  duel: Context,
  seat: Seat,
  stances: Stances,
  declared: Declaration = PLAINLY,
): Attempt {
  const at = attacking(seat, stances, declared);
  const extras = modifier('Full Attack', pool(stances.fullAttack.includes(seat) ? 2 : 0, 0)).concat(
    usual(duel, seat, at),
  );
  const { base, adds = [] } = tnToHit(duel, other(seat), at);
  return {
    seat,
    roll: rollWithEffects(
      duel,
      seat,
      'attack',
      skillRoll(duel.sheets[seat], 'attack', 'kenjutsu', 'agility', extras),
      at,
    ),
    target: { base, adds: adds.concat(ownTn(duel, seat, at)) },
    raises: declared.raises,
    forgivenBy: deedOf(duel, seat, 'forgive-raises', at)?.name,
  };
}
