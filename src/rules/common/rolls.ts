import type {
  Adjustment,
  Attempt,
  Check,
  Contest,
  ContestOutcome,
  ContestSide,
  Declaration,
  DeclarationQuestion,
  Next,
  OfferedOption,
  Pair,
  RollContext,
  Seat,
  StepContext,
} from '../../game/index.ts';
import {
  adjustments,
  effectsOn,
  higher,
  NO_LEAST,
  pair,
  RAISE,
  startInvokedEffects,
  statOf,
  tell,
} from '../../game/index.ts';
import { declarations, type TacticChoice } from './raises.ts';
import { type Blow, invoked, type RollWords, told } from './wording.ts';

interface Siding extends Omit<DeclarationQuestion, 'ask' | 'choices'>, Pick<ContestSide, 'learns'> {
  readonly ways: readonly TacticChoice[];
  readonly orElse?: OfferedOption;
}

/** A duelist's side of a contest, which they declare in secret. */
export function side(
  words: RollWords,
  roll: (declared: Declaration) => Attempt,
  siding: Siding,
): ContestSide {
  const { ask, offer, why, publicText } = words;
  const { topic, purpose = 'other', usual, shown, learns, ways, orElse = [] } = siding;
  const attempt = (declared: Declaration): Attempt => ({ publicText, ...roll(declared) });
  const rolling = declarations({
    ways,
    offer,
    why,
    rolls: (each) => ({ own: attempt(each) }),
  });
  return {
    declaring: { topic, purpose, usual, shown, ask, choices: rolling.concat(orElse) },
    attempt,
    learns,
  };
}

export function ranks({ sheets }: StepContext, key: string): Pair<number> {
  return pair((seat) => statOf(sheets[seat], key));
}

export function higherTotal({ band }: ContestOutcome, ...tieBreaks: Pair<number>[]): Seat | null {
  return higher({ a: band, b: 0 }, ...tieBreaks);
}

/** A contest for the higher total, unless it says how else it is won. */
export function contest(
  sides: Contest['sides'],
  next: (winner: Seat | null, outcome: ContestOutcome, declared: Pair<Declaration>) => Next,
  { winner = higherTotal, band = Math.sign, sealed, isRare, countsSuccess }: Partial<Contest> = {},
): Contest {
  return {
    kind: 'contest',
    sides,
    sealed,
    isRare,
    countsSuccess,
    band,
    winner,
    next: (each, declared) => next(winner(each), each, declared),
  };
}

/** Rolls a strike or an attack. With `ifForgiven`, an effect may let it land without its Raises. */
export function blowCheck(
  blow: Blow,
  attempt: Attempt,
  hit: () => Next,
  miss: () => Next,
  ifForgiven?: () => Next,
): Check {
  const { seat, raises, forgivenBy: effect } = attempt;
  return {
    kind: 'check',
    attempt,
    success: () => tell(told.hit(seat, { blow }), hit()),
    failure: () => tell(told.miss(seat, { blow }), miss()),
    nearMiss:
      effect && raises && ifForgiven ? () => tell(told.forgiven(seat, { effect }), ifForgiven()) : undefined,
  };
}

/** What effects do to a duelist's own TN. In L5R a free Raise that one gives takes 5 off it. */
export function ownTn(
  duel: StepContext,
  seat: Seat,
  at: RollContext,
  mayRaise: boolean = true,
): readonly Adjustment[] {
  const changes = adjustments(effectsOn(duel, seat, 'tn', at), 0, NO_LEAST);
  const free = adjustments(mayRaise ? effectsOn(duel, seat, 'free-raises', at) : []);
  return free.length
    ? [...changes, ...free.map(([name, raises]): Adjustment => [name, -RAISE * raises, true])]
    : changes;
}

/** What a duelist's armour and effects add to the TN to be hit. */
export function protection(duel: StepContext, seat: Seat, at: RollContext): Adjustment[] {
  return [...armorOf(duel, seat, at), ...adjustments(effectsOn(duel, seat, 'armor-tn', at), 0, NO_LEAST)];
}

export function armorOf(duel: StepContext, seat: Seat, at: RollContext): Adjustment[] {
  const armor = duel.rules.game.armor(duel.sheets[seat]);
  return [['armour', armor], ...adjustments(effectsOn(duel, seat, 'armor', at), armor)];
}

/** Tells of any effects that are invoked for a cut, and starts those that last. */
export function announceInvoked(duel: StepContext, seat: Seat, declared: Declaration, next: Next): Next {
  return declared.invokes
    ? tell(invoked(seat, declared), startInvokedEffects(duel, { [seat]: declared.invokes }, next))
    : next;
}
