import type { StepContext } from './phase.ts';
import type { Seat } from './seat.ts';
import type { Sheet } from './sheet.ts';

/** A counter's very amount, where a rule sees only its level. */
export type AmountReader = (seat: Seat, key: string) => number;

export type Feature = readonly [name: string, value: number];

/** Something that a practised eye sees in a duelist's position, and that a fitted value would be slow to find for itself. */
export interface Sign<S extends Sheet = Sheet> {
  /** It compares the two, so it is read from one side alone. */
  readonly compares?: boolean;
  read(duel: StepContext<S>, seat: Seat, exactly: AmountReader): Feature[];
}

/** One feature for each mark that a figure has passed, counting outward from 0. */
export function marksPassed(name: string, figure: number, marks: readonly number[]): Feature[] {
  return marks.flatMap((mark): Feature[] =>
    (mark > 0 ? figure >= mark : figure <= mark) ? [[`${name} ${mark > 0 ? '≥' : '≤'} ${mark}`, 1]] : [],
  );
}

/** What a master plays by, in a duel that is too large for a table: a small neural network, as `scripts/fit.js` writes it. */
export interface FittedNet {
  readonly signs: readonly Sign[];
  readonly features: readonly string[];
  /** Base64, of 16 bits each. */
  readonly weights: string;
  /** How many points of score a master was measured to lose to one who searches further. */
  readonly gap: number;
}
