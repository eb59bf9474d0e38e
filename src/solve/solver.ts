import type { Next, Phase, Step, StepContext } from '../game/index.ts';
import type { Matchup, Position } from './matchup.ts';
import type { StepRole, ValuedAnswer } from './node.ts';
import type { Odds } from './odds.ts';

/** A duelist's part in the step of a phase. */
export interface DecisionPoint extends StepRole {
  readonly phase: Phase;
  readonly step: Step;
}

export interface EvaluatedAnswer extends Omit<ValuedAnswer, 'value'> {
  readonly odds: Odds;
}

/** The chance of each answer. */
export type Strategy = readonly { readonly id: string; readonly mix: number }[];

export interface Solved {
  readonly odds: Odds;
  /** How far the score may be from that of best play, or of two masters. It is 0 only for an exact answer. */
  readonly error: number;
  readonly solver: Solver;
}

/** Says what each answer is worth, anywhere in a duel. */
export interface Solver {
  readonly matchup: Matchup;
  readonly start: Position;
  readonly isExact: boolean;
  /** Where its figures are how two masters fare, and not best play: the points that a master loses to one who searches further. */
  readonly mastersGap?: number;
  /** About how much memory it holds, and how much it held before it was asked anything. */
  readonly bytes: number;
  readonly firstBytes: number;
  /** The duel as the rules read it in this position. */
  context(position: Position): StepContext;
  /** Without playing any duel: from `next`, or else from the start of the duel proper. */
  odds(position: Position, next?: Next): Odds;
  /** The same by so many duels played from there, and how far that may be out. */
  played?(
    position: Position,
    next: Next | undefined,
    duels: number,
  ): { odds: Odds; error: number; byChance: number };
  /** Every answer that the duelist can pay for, thriftiest first. There are none on a matter of honour. */
  evaluate(position: Position, deciding: DecisionPoint): EvaluatedAnswer[];
  /** The play that the odds take for granted. It is empty where they take the usual answer. */
  strategy(position: Position, deciding: DecisionPoint): Strategy;
}
