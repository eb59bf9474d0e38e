import type { Effect, IfUndecided, Pair, RuleSet, Seat, Sheet, Situation, Terms } from '../game/index.ts';

/** What a solver is built for. It then answers for these duelists with any wounds and points. */
export interface Matchup {
  readonly rules: RuleSet;
  readonly sheets: Pair<Sheet>;
  readonly effects: Pair<readonly Effect[]>;
  readonly terms: Terms;
  readonly undecided: IfUndecided;
  readonly options: readonly string[];
  readonly care: Care;
}

/**
 * - `exhaustive` takes no short cut at all. It is what the others are tested against.
 * - `fine` is exact wherever it can afford to be, and otherwise holds wounds on a grid.
 * - `coarse` has a rougher grid, to measure the error of the fine one by.
 * - `rough` has a rougher one still, and also passes over rare rolls and some choices, for a quick answer.
 */
export type Care = 'exhaustive' | 'fine' | 'coarse' | 'rough';

export interface Outlook extends Readonly<Situation> {
  /** A duelist whose cut in this round is chosen from all there are, even where the odds take play to be plain. */
  readonly advised?: Seat | null;
}

/** A moment of a duel, apart from its phase, with both sheets open. */
export interface Position extends Outlook {
  readonly sheets: Pair<Sheet>;
  readonly roundsWithoutHit: number;
  readonly landed: boolean;
}
