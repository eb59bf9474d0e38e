import { range } from '../../common/lists.ts';
import type { Attempt, Choice, Gauge, Next, Phase, RuleOf, Seat, Sheet } from '../../game/index.ts';
import { confide, other, pair, RAISE, rule, type StepContext, tell, tnOf } from '../../game/index.ts';
import * as say from './ladder-wording.ts';
import { told } from './ladder-wording.ts';
import { gauge, whyBlows } from './wording.ts';

/** A duelist's turn to Focus or Strike, after so many Focuses in all. */
export interface LadderTurn {
  readonly turn: Seat;
  readonly focuses: number;
}

/** Strike has been called. */
export interface StrikeCall {
  readonly caller: Seat;
  readonly focuses: number;
}

/** How a rule set fills in the alternation of Focus and Strike. */
export interface LadderRules<S extends Sheet> {
  freeFocuses(sheet: S): number;
  /** A duelist's strike after this call, with nothing declared. */
  strikeOf(duel: StepContext<S>, seat: Seat, call: StrikeCall): Attempt;
  called(duel: StepContext<S>, call: StrikeCall): Next;
  otherChoices?(duel: StepContext<S>, seat: Seat): readonly Choice[];
  /** What may still change the order of the strikes. */
  proviso?(duel: StepContext<S>): string;
}

export interface Ladder<S extends Sheet> {
  readonly whoGoesFirst: RuleOf<S, { chooser: Seat }>;
  readonly focusOrStrike: RuleOf<S, LadderTurn>;
  firstTurn(seat: Seat): Phase;
  reserves(duel: StepContext<S>, phase: Phase, seat: Seat, sheet: S | null): Gauge[];
  paidInSecret(phase: Phase, seat: Seat, sheet: S): number;
}

const RUNGS = 4;

export function sharedTn(focuses: number): number {
  return 5 + RAISE * focuses;
}

/** The last TN that the caller of Strike lifted it to. */
export function callerTn(focuses: number): number {
  return sharedTn(Math.max(0, focuses - 1));
}

/** They alternate, so the one whose turn it is has made the smaller half of the Focuses. */
function focusesBy(seat: Seat, { turn, focuses }: LadderTurn): number {
  return (seat === turn ? Math.floor : Math.ceil)(focuses / 2);
}

export function ladderOf<S extends Sheet>(rules: LadderRules<S>): Ladder<S> {
  const whoGoesFirst: Ladder<S>['whoGoesFirst'] = rule('first', (_, { chooser }) => ({
    kind: 'choose',
    seat: chooser,
    topic: 'first',
    ask: say.whoGoesFirst,
    choices: [chooser, other(chooser)].map((turn) => ({
      id: turn === chooser ? 'first' : 'pass',
      offer: say.goFirst(turn, [1, 3, 5].map(sharedTn)),
      why: whyBlows,
      setsUpBlows: true,
      meets: { goFirst: turn === chooser },
      next: () => tell(told.first(turn, { passed: turn !== chooser, tn: sharedTn(0) }), firstTurn(turn)),
    })),
  }));

  const focusOrStrike: Ladder<S>['focusOrStrike'] = rule('ladder', (duel, { turn: seat, focuses }) => {
    const free = Math.max(0, rules.freeFocuses(duel.sheets[seat]) - focusesBy(seat, { turn: seat, focuses }));
    const after = { turn: other(seat), focuses: focuses + 1 };
    const tn = sharedTn(after.focuses);
    // Effects are a secret. Each is quoted the figures with only their own, and everyone else with neither's.
    const strikes = (call: StrikeCall, known: readonly Seat[] = [seat]): say.Strikes => {
      const seen = duel.open
        ? duel
        : { ...duel, effects: pair((each) => (known.includes(each) ? duel.effects[each] : [])) };
      return {
        caller: call.caller,
        own: rules.strikeOf(seen, seat, call),
        foe: rules.strikeOf(seen, other(seat), call),
        proviso: rules.proviso?.(duel) ?? '',
      };
    };
    const ifCalled = (): say.Strikes => strikes({ caller: seat, focuses });
    const ifFoeCalls = (): say.Strikes => strikes({ caller: after.turn, focuses: after.focuses });
    const focus: Choice = {
      id: 'focus',
      costsPoint: !free,
      lifts: { tn, paid: paidFocuses(after, seat, duel.sheets[seat]) },
      offer: say.focus(tn, free, ifFoeCalls),
      why: whyBlows,
      setsUpBlows: true,
      next: () =>
        tell(told.focus(seat, { focuses, tn }), confide(free ? null : told.paid(seat), focusOrStrike(after))),
    };
    const called = (): Next => tell(told.strikeCalled(seat), rules.called(duel, { caller: seat, focuses }));
    const next = (forced: boolean): Next => confide(forced ? told.forced(seat) : null, called());
    const strike = {
      id: 'strike',
      offer: say.strike(ifCalled),
      why: say.whyStrike,
      setsUpBlows: true,
      rolls: ifCalled,
      next,
    };
    return {
      kind: 'choose',
      seat,
      topic: 'ladder',
      purpose: 'focuses',
      ask: say.focusOrStrike(tn, () => strikes({ caller: seat, focuses }, [])),
      choices: [focus, strike, ...(rules.otherChoices?.(duel, seat) ?? [])],
      rungs: (scene) => {
        const strikeOf = (each: Seat, call: StrikeCall): Attempt =>
          strikes(call)[each === seat ? 'own' : 'foe'];
        const lowest = Math.max(0, focuses - 1);
        return range(lowest, lowest + RUNGS - 1).map((at) => {
          const there = pair((each) => strikeOf(each, { caller: other(each), focuses: at }));
          const isNow = (each: Seat): boolean =>
            tnOf(there[each].target) === tnOf(strikeOf(each, { caller: seat, focuses }).target);
          return { tn: sharedTn(at), hits: pair((each) => scene.chance(there[each])), isNow: pair(isNow) };
        });
      },
      usual: free ? 'focus' : 'strike',
      preferred: 'strike',
      paidInSecret: true,
    };
  });

  function paidFocuses(at: LadderTurn, seat: Seat, sheet: S): number {
    return Math.max(0, focusesBy(seat, at) - rules.freeFocuses(sheet));
  }

  function reserves(_: StepContext<S>, phase: Phase, seat: Seat, sheet: S | null): Gauge[] {
    const made = focusOrStrike.is(phase) ? focusesBy(seat, phase) : whoGoesFirst.is(phase) ? 0 : null;
    return sheet && made !== null
      ? [gauge('Free Focuses', Math.max(0, rules.freeFocuses(sheet) - made))]
      : [];
  }

  function paidInSecret(phase: Phase, seat: Seat, sheet: S): number {
    if (isAfterCall(phase)) return paidFocuses({ turn: phase.caller, focuses: phase.focuses }, seat, sheet);
    return focusOrStrike.is(phase) ? paidFocuses(phase, seat, sheet) : 0;
  }

  const firstTurn = (turn: Seat): Phase => focusOrStrike({ turn, focuses: 0 });
  return { whoGoesFirst, focusOrStrike, firstTurn, reserves, paidInSecret };
}

export function isAfterCall(phase: Phase): phase is Phase & StrikeCall {
  return 'caller' in phase;
}
