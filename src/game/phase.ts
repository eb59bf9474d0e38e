import type { Actions } from './action-dice.ts';
import type { Condition, FightingState, Level } from './counter.ts';
import type { Effect } from './effects/effect.ts';
import type { RunningEffect } from './effects/running.ts';
import type { Circumstance } from './effects/vocabulary.ts';
import type { Fact } from './facts.ts';
import type { RuleSet } from './rule-set.ts';
import type { Pair, Seat } from './seat.ts';
import type { Setup, Terms, Undecided } from './setup.ts';
import type { Sheet } from './sheet.ts';
import type { Step } from './step.ts';
import type { RuleEvent } from './wording.ts';

/** A place in a rule set's flow, as plain data. It holds only what everyone may know. */
export interface Phase {
  readonly name: string;
}

/** What holds from one phase to the next, until a rule amends it. Everyone may know it. */
export interface Situation {
  terms: Terms;
  undecided: Undecided;
  stage: Stage;
  /** The round of the ordinary fight. It is for the telling: no rule may turn on it. */
  round: number;
  /** Who has the higher initiative, in rule sets where it is rolled only once. */
  initiative: Seat | null;
  /** The action dice of this round, in rule sets that have them. They are for the telling: rules go by their counters. */
  actions: Actions | null;
  running: readonly RunningEffect[];
  /** What has lately been so for each duelist, for the effects that wait on it. */
  recent: Pair<readonly Circumstance[]>;
  dishonored: readonly Seat[];
  /** A result that stands, whatever the blows that are still to be rolled do. */
  verdict: { readonly winner: Seat | null } | null;
}

/** The first exchange, any later one, or the ordinary fight. Only `begin` may tell the first two apart. */
export type Stage = 'exchange' | 'resheathe' | 'fight';

/** All that a rule may read, besides its phase. Of a counter it reads only the level, and it reads no points: it names a cost. */
export interface StepContext<S extends Sheet = Sheet> extends Readonly<Situation> {
  readonly rules: RuleSet<S>;
  readonly options: readonly string[];
  readonly open: boolean;
  readonly sheets: Pair<S>;
  readonly effects: Pair<readonly Effect[]>;
  level(seat: Seat, counter: string): Level;
  /** The level of the gravest wounds, and just whether that lets the duelist go on. */
  condition(seat: Seat): Condition;
  standing(seat: Seat): FightingState;
  /** Those of the facts that this duelist could still gain by learning. */
  unknown(seat: Seat, facts: readonly Fact[]): readonly Fact[];
}

/** Where a step leads: to a phase or to the end, with whatever happens on the way. */
export type Next = Phase | End | OnTheWay;

export interface End {
  readonly kind: 'end';
  readonly winner: Seat | null;
  readonly dead: readonly Seat[];
}

export type OnTheWay = { readonly next: Next } & (
  | { readonly kind: 'tell'; readonly event: RuleEvent; readonly secret: boolean }
  | { readonly kind: 'amend'; readonly changes: Partial<Situation> }
  | {
      readonly kind: 'adjust';
      readonly seat: Seat;
      readonly counter: string;
      readonly by: number;
      readonly isLent?: boolean;
      readonly isUnseen?: boolean;
    }
  | { readonly kind: 'assign'; readonly seat: Seat; readonly counter: string; readonly to: number }
  | { readonly kind: 'learn'; readonly seat: Seat; readonly fact: string }
  | { readonly kind: 'notice'; readonly seat: Seat; readonly key: string; readonly named?: string }
);

/** One paragraph of the rules. Calling it gives its phase, to go to. */
export interface RuleOf<S extends Sheet = Sheet, Args = void> extends Playable<S> {
  (args: Args): Phase & Args;
  is(phase: Phase): phase is Phase & Args;
}

export interface Playable<S extends Sheet = Sheet> {
  readonly phaseName: string;
  play(duel: StepContext<S>, phase: Phase): Step | Next;
}

export function rule<S extends Sheet, Args>(
  name: string,
  play: (duel: StepContext<S>, args: Args) => Step | Next,
): RuleOf<S, Args> {
  // The name comes first as well as last, since adding a key to a copy is several times slower than setting one.
  return Object.assign((args: Args) => Object.assign({ name }, args, { name }), {
    phaseName: name,
    is: (phase: Phase): phase is Phase & Args => phase.name === name,
    play: (duel: StepContext<S>, phase: Phase) => play(duel, phase as Args),
  });
}

export function end(winner: Seat | null, dead: readonly Seat[] = []): End {
  return { kind: 'end', winner, dead };
}

/** Tells everyone, if there is anything to tell. */
export function tell(event: RuleEvent | null, next: Next): Next {
  return event ? { kind: 'tell', event, secret: false, next } : next;
}

/** Tells one duelist and the game master, or everyone at an open table. */
export function confide(event: RuleEvent | null, next: Next): Next {
  return event ? { kind: 'tell', event, secret: true, next } : next;
}

export function amend(changes: Partial<Situation>, next: Next): Next {
  return { kind: 'amend', changes, next };
}

/** Moves a counter up or down, as far as its range allows. */
export function adjust(seat: Seat, counter: string, by: number, next: Next): Next {
  return by ? { kind: 'adjust', seat, counter, by, next } : next;
}

/** The same until the duel is over, when it is put right. */
export function lend(seat: Seat, counter: string, by: number, next: Next): Next {
  return { kind: 'adjust', seat, counter, by, isLent: true, next };
}

/** The same where nobody else can tell that it has moved. */
export function adjustUnseen(seat: Seat, counter: string, by: number, next: Next): Next {
  return by ? { kind: 'adjust', seat, counter, by, isUnseen: true, next } : next;
}

/** Sets a counter, whatever it stood at. */
export function assign(seat: Seat, counter: string, to: number, next: Next): Next {
  return { kind: 'assign', seat, counter, to, next };
}

/** Tells a duelist a fact about the other. */
export function learn(seat: Seat, fact: string, next: Next): Next {
  return { kind: 'learn', seat, fact, next };
}

/** A duelist can read this value of the other's sheet from what has been shown: of a list, the one `named`. Nothing is told. */
export function notice(seat: Seat, key: string, next: Next, named?: string): Next {
  return { kind: 'notice', seat, key, named, next };
}

export function firstSituation({
  terms,
  undecided,
  from,
}: Pick<Setup, 'terms' | 'undecided' | 'from'>): Situation {
  return {
    terms,
    undecided,
    stage: from ?? 'exchange',
    round: 0,
    initiative: null,
    actions: null,
    running: [],
    recent: { a: [], b: [] },
    dishonored: [],
    verdict: null,
  };
}

/** The situation as everyone may know it, out of anything that has one. */
export function situationOf(from: Readonly<Situation>): Situation {
  const { terms, undecided, stage, round, initiative, actions, running, recent, dishonored, verdict } = from;
  return { terms, undecided, stage, round, initiative, actions, running, recent, dishonored, verdict };
}
