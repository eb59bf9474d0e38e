import { sum } from '../../common/lists.ts';
import { count, slug } from '../../common/words.ts';
import { pool } from '../../dice/pool.ts';
import type {
  Attempt,
  Condition,
  Declaration,
  ExtraDice,
  PoolSource,
  Purpose,
  Roll,
  RollContext,
  Seat,
  Target,
} from '../../game/index.ts';
import {
  declaredDice,
  deedOf,
  effectsOn,
  isWith,
  katanaDice,
  MOST_ACTIONS,
  MOST_RAISES,
  modifier,
  numberOf,
  other,
  PLAINLY,
  RAISE,
  rolledDice,
  rollWithEffects,
  timesIn,
  traitDice,
} from '../../game/index.ts';
import { callerTn, type StrikeCall, sharedTn } from '../common/ladder.ts';
import { armorOf, ownTn, protection } from '../common/rolls.ts';
import { focusesIn } from '../common/wording.ts';
import { forcedRaises, knackIn, knackOf, POMMEL_STRIKE, RIPOSTE } from './knacks.ts';
import { exposureOf, sharedDice } from './openings.ts';
import type { Context, Swordsman } from './sheet.ts';

/** Raises buy only damage, so a touch has no use for them. */
export function mostRaises({ terms }: Context): number {
  return terms === 'touch' ? 0 : MOST_RAISES;
}

/** As many Dramatic Wounds as Resolve cripple, and twice as many knock out. A henchman is out at the first. */
export function conditions({ kind, resolve }: Swordsman): Condition[] {
  const out = (kind === 'henchman' ? 1 : 2) * resolve;
  return [
    { id: 'whole', from: 0, fights: true, dead: false },
    ...(resolve < out
      ? [{ id: 'crippled', from: resolve, label: 'Crippled', fights: true, dead: false }]
      : []),
    { id: 'knocked-out', from: out, label: 'Knocked Out', fights: false, dead: false },
  ];
}

/** One for failing a Wound Check, and one more for each full 20 that it fell short. */
export function dramaticWoundsFor(duel: Context, seat: Seat): (shortfall: number) => number {
  const step = Math.max(1, numberOf(duel, seat, 'wound-step', 20));
  return (shortfall) => (shortfall <= 0 ? 0 : 1 + Math.floor(shortfall / step));
}

function rollOf(duel: Context, seat: Seat, id: string, sources: PoolSource[], skilled: boolean = true): Roll {
  const why = duel.condition(seat).id !== 'whole' ? 'Crippled' : skilled ? null : 'unskilled';
  return why
    ? { id, sources, explodes: null, remarks: [`${why}, so no die explodes`] }
    : { id, sources, explodes: 10 };
}

type Knack = 'first-strike' | 'attack' | 'parry' | 'footwork';

const KNACKS: Record<Knack, string> = {
  'first-strike': 'First Strike',
  attack: 'Attack',
  parry: 'Parry',
  footwork: 'Footwork',
};

/** A free Raise adds 5 to the total. */
function freeRaises(duel: Context, seat: Seat, at: RollContext): PoolSource[] {
  return effectsOn(duel, seat, 'free-raises', at).flatMap(({ name, add }) =>
    modifier(name, pool(0, 0, RAISE * (add?.flat ?? 0))),
  );
}

/** The dice of a knack. A riposte has half of them, and a share of its own. */
function knackDice({ sheets }: Context, seat: Seat, knack: Knack, riposte?: number): PoolSource[] {
  const rank = sheets[seat][knack];
  if (riposte === undefined) return [rolledDice(KNACKS[knack], rank, knack)];
  return [
    ...modifier(`half ${KNACKS[knack]}`, pool(Math.floor(rank / 2), 0)),
    ...modifier(RIPOSTE, pool(riposte, 0)),
  ];
}

/** Trait and knack, keep Trait. Without the knack no die explodes, and the TN is 5 higher. */
function knackRoll(
  duel: Context,
  seat: Seat,
  id: string,
  dice: readonly PoolSource[],
  isSkilled: boolean,
  { base, adds = [] }: Target,
  at: RollContext,
): [Roll, Target] {
  const unseen = isSkilled ? 0 : 5;
  return [
    rollOf(duel, seat, id, [...dice, ...freeRaises(duel, seat, at)], isSkilled),
    { base, adds: [...adds, ...ownTn(duel, seat, at, false), ['unskilled', unseen]], unseen },
  ];
}

/** Those of a technique's dice for the round that go on this roll. */
function sharing(duel: Context, seat: Seat, { tactics }: RollContext): PoolSource[] {
  const name = tactics && sharedDice(duel, seat)?.name;
  return name ? declaredDice(name, pool(timesIn(tactics, name), 0)) : [];
}

function finesse(duel: Context, seat: Seat): PoolSource {
  return traitDice('Finesse', duel.sheets[seat].finesse, 'finesse');
}

export function perceptionCheck(duel: Context, seat: Seat, { raises, invokes }: Declaration): Attempt {
  const at = { by: seat, raises, invokes };
  const roll = rollOf(duel, seat, 'Perception Check', [
    traitDice('Wits', duel.sheets[seat].wits, 'wits'),
    ...freeRaises(duel, seat, at),
  ]);
  return {
    seat,
    roll: rollWithEffects(duel, seat, 'assess', roll, at),
    target: { base: 10, adds: ownTn(duel, seat, at, false) },
    raises,
  };
}

/** Each strikes at the last TN that they lifted it to. */
export function strikeTn(seat: Seat, { caller, focuses }: StrikeCall): number {
  return seat === caller ? callerTn(focuses) : sharedTn(focuses);
}

/** The strike is a round to itself, so it has all of a technique's dice for one. */
export function strikeOf(
  duel: Context,
  seat: Seat,
  call: StrikeCall,
  { raises, invokes }: Declaration = PLAINLY,
): Attempt {
  const at = { by: seat, raises, invokes };
  const shared = sharedDice(duel, seat);
  const dice = [
    finesse(duel, seat),
    ...knackDice(duel, seat, 'first-strike'),
    ...(shared ? modifier(shared.name, pool(shared.left, 0)) : []),
  ];
  const tn = { base: strikeTn(seat, call), adds: protection(duel, other(seat), at) };
  const [roll, target] = knackRoll(duel, seat, 'strike', dice, duel.sheets[seat]['first-strike'] > 0, tn, at);
  return { seat, roll: rollWithEffects(duel, seat, 'strike', roll, at), target, raises };
}

export function defenceKnack(sheet: Swordsman): 'parry' | 'footwork' {
  return sheet.parry > sheet.footwork ? 'parry' : 'footwork';
}

function tnToHit(duel: Context, seat: Seat, at: RollContext): Target {
  const sheet = duel.sheets[seat];
  const base = 5 + 5 * sheet[defenceKnack(sheet)];
  const why = exposureOf(duel, seat, other(seat));
  return { base, adds: why ? [[why, 5 - base], ...armorOf(duel, seat, at)] : protection(duel, seat, at) };
}

/** `riposte` is the dice that one has left for its attack. */
export function attackOf(
  duel: Context,
  seat: Seat,
  { raises, invokes, tactics }: Declaration,
  riposte?: number,
): Attempt {
  const at = { by: seat, raises, invokes, tactics };
  const knack = knackIn(at);
  const own = knack
    ? [rolledDice(knack, knackOf(duel, seat, knack), slug(knack))]
    : knackDice(duel, seat, 'attack', riposte);
  const isSkilled = knack !== undefined || riposte !== undefined || duel.sheets[seat].attack > 0;
  const dice = [finesse(duel, seat), ...own, ...sharing(duel, seat, at)];
  const [roll, target] = knackRoll(duel, seat, 'attack', dice, isSkilled, tnToHit(duel, other(seat), at), at);
  return {
    seat,
    roll: rollWithEffects(duel, seat, 'attack', roll, at),
    target,
    raises: raises + forcedRaises(duel, seat, at),
  };
}

/** `riposte` is the dice that one puts on its defence. */
export function defenceOf(
  duel: Context,
  seat: Seat,
  attackTotal: number,
  tactics?: readonly string[],
  riposte?: number,
): Attempt {
  const sheet = duel.sheets[seat];
  const knack = riposte === undefined ? defenceKnack(sheet) : 'parry';
  const dice = [
    traitDice('Wits', sheet.wits, 'wits'),
    ...knackDice(duel, seat, knack, riposte),
    ...sharing(duel, seat, { tactics }),
  ];
  const [roll, target] = knackRoll(
    duel,
    seat,
    'active defence',
    dice,
    sheet[knack] > 0 || riposte !== undefined,
    { base: attackTotal },
    {},
  );
  return { seat, roll: rollWithEffects(duel, seat, 'defence', roll), target };
}

/** In the iaijutsu exchange, `raises` counts those of both duelists. */
export function damageOf(
  duel: Context,
  seat: Seat,
  focuses: number,
  raises: number,
  tactics?: readonly string[],
): Attempt {
  const sheet = duel.sheets[seat];
  const at = { by: seat, tactics };
  const paying = tactics && deedOf(duel, seat, 'actions-for-damage')?.name;
  const roll = rollOf(duel, seat, 'damage', [
    isWith(at, POMMEL_STRIKE) ? { label: 'pommel 0k2', pool: pool(0, 2) } : katanaDice(sheet),
    rolledDice('Brawn', sheet.brawn, 'brawn'),
    ...modifier(focusesIn(focuses), pool(focuses, 0)),
    ...declaredDice(
      count(raises, 'Raise') + (duel.stage === 'fight' ? '' : ' in the exchange'),
      pool(raises, 0),
    ),
    ...(paying ? declaredDice(paying, pool(0, timesIn(tactics, paying))) : []),
  ]);
  return { seat, roll: rollWithEffects(duel, seat, 'damage', roll, at) };
}

export function woundCheckRoll(sheet: Swordsman): Roll {
  return { id: 'Wound Check', sources: [traitDice('Brawn', sheet.brawn, 'brawn')], explodes: 10 };
}

/** A kept die that an effect adds is one more action, and of more dice than that the earliest are kept. A number counts toward who is first within a phase. */
export function actionDice(duel: Context, seat: Seat): Roll {
  const added = effectsOn(duel, seat, 'initiative').flatMap(({ name, add, again }) =>
    add && !again ? modifier(name, add) : [],
  );
  const all = [traitDice('Panache', duel.sheets[seat].panache, 'panache'), ...added];
  // The ten-dice rule would turn a spare die into an action.
  const spare = Math.max(0, sum(all.map(({ pool }) => pool.rolled)) - MOST_ACTIONS);
  const sources = spare ? [...all, ...modifier('ten dice at most', pool(-spare, 0))] : all;
  const keepsLowest = added.some(({ pool }) => pool.rolled > pool.kept);
  const remarks = [`each face is a phase to act in${keepsLowest ? ', and the earliest are kept' : ''}`];
  return { id: 'initiative', sources, explodes: null, keepsLowest, remarks };
}

/** Drama Dice work on every roll but damage and initiative. */
export function withDramaDice(
  attempt: Attempt,
  purpose: Purpose,
  ifStopped: ExtraDice['ifStopped'],
): Attempt {
  return { extraDice: { topic: 'drama', purpose, ifStopped }, ...attempt };
}
