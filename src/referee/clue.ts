import type { Tallies } from '../game/context.ts';
import type { Phase, Situation } from '../game/phase.ts';
import type { Declaration } from '../game/prompt.ts';
import type { Pair } from '../game/seat.ts';

/** A moment of the duel, as one duelist saw it. */
export interface SeenMoment {
  readonly phase: Phase;
  readonly situation: Situation;
  /** Only those that everyone sees. */
  readonly tallies: Tallies;
  readonly wounds: Pair<Readonly<Record<string, number>>>;
  readonly ownPoints: number;
  readonly foeSpentOpenly: number;
}

/** The other made this choice in the open, having rolled or been dealt `total` if there is one. */
export interface ChoiceSeen extends SeenMoment {
  readonly pick: string;
  readonly total: number | null;
}

/** The other rolled in secret against this duelist's total, and the duel went on as `led` has it. */
export interface ContestSeen extends SeenMoment {
  readonly own: Declaration & { readonly total: number };
  readonly foePaid: boolean;
  led: Pick<SeenMoment, 'phase' | 'situation'> | null;
}

export type Clue = ChoiceSeen | ContestSeen;
