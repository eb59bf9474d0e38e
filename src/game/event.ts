import type { Tally } from '../dice/throw.ts';
import type { Seat, Viewer } from './seat.ts';

export const TONES = ['heading', 'aside', 'prose', 'ruling', 'result'] as const;

/** One thing that happened. Its text is never markup: each front end escapes all of it. */
export interface Event {
  readonly kind: string;
  readonly text: string;
  /** Plain narration has none; an `aside` is the referee explaining, and `prose` is a player's own. */
  readonly tone?: (typeof TONES)[number];
  readonly seat?: Seat;
  /** Who may see it. Everyone, when absent. */
  readonly to?: readonly Viewer[];
  readonly roll?: Rolled;
  /** The figures that the text was made from, such as `{amount: 17}`. */
  readonly data?: EventData;
}

export type EventData = Readonly<Record<string, string | number | boolean | null>>;

export interface Rolled extends Tally {
  /** Which roll it is, such as "strike". A duel saved by release 0.2.0 or earlier has that only in its text. */
  readonly id?: string;
  readonly pool: string;
  /** Where the pool came from. */
  readonly sources: string;
  readonly flat: number;
  readonly tn?: number;
  readonly tnSources?: string;
  /** The faces are what matters, and their total does not. */
  readonly facesOnly?: boolean;
  /** For symbol dice, how many of the first are ring dice. The rest are skill dice. */
  readonly rings?: number;
  /** The program rolled it, for a seat that began with real dice. */
  readonly handedOver?: boolean;
}

export function isRollOf({ kind, seat, roll, text }: Event, roller: Seat, id: string): boolean {
  return kind === 'roll' && seat === roller && (roll?.id ? roll.id === id : text.endsWith(`'s ${id}`));
}
