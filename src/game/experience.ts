import type { Sheet } from './sheet.ts';

/** What something costs in experience points. */
export interface XpPrice {
  /** A stat's key, a kind of stat, or the name of something else in lower case. */
  readonly id: string;
  readonly label: string;
  readonly xp: number;
  /** It is paid once for each rank that the stat then has, which can be no higher than this. */
  readonly upTo?: number;
  readonly isAdvantage?: boolean;
  /** No source was found for it. */
  readonly fromMemory?: boolean;
}

/** Something with no ranks that can be learned, such as an emphasis. */
export interface Lesson<S extends Sheet> {
  readonly label: string;
  readonly price: string;
  /** It is `null` for one who has it, or may not have it yet. */
  learned(sheet: S): S | null;
}

/** How a rule set's duelists rise in Rank. */
export interface Insight<S extends Sheet> {
  of(sheet: S): number;
  rankAt(insight: number): number;
  /** How much is still wanted for the next Rank. */
  short(sheet: S): number;
  /** The sheet `after` some training, with the Insight that it has brought and so much `more`, and any new Rank. */
  gained(before: S, after: S, more: number): S;
}

export interface Experience<S extends Sheet = Sheet> {
  readonly prices: readonly XpPrice[];
  readonly lessons?: readonly Lesson<S>[];
  readonly insight?: Insight<S>;
  /** Whether a stat may be raised by one from this sheet, where that turns on the others. */
  mayRaise?(sheet: S, key: string): boolean;
}
