import { range } from '../common/lists.ts';

/** An amount, and how much of something falls on it. */
export interface Share {
  readonly amount: number;
  readonly chance: number;
}

/** The amounts that have values of their own. One between two marks counts as partly each. */
export class Scale {
  private readonly shares = new Map<number, Share[]>();

  /** Amounts in different groups are never mixed. With no marks, every amount is one. */
  constructor(
    readonly marks: readonly number[] = [],
    private readonly groupOf: (amount: number) => unknown = () => 0,
  ) {}

  around(amount: number): readonly Share[] {
    return this.shares.get(amount) ?? this.newShares(amount);
  }

  private newShares(amount: number): Share[] {
    const shares = this.between(amount);
    this.shares.set(amount, shares);
    return shares;
  }

  private between(amount: number): Share[] {
    const { marks, groupOf } = this;
    const above = marks.findIndex((mark) => mark >= amount);
    const [low, high] = above < 0 ? [marks.at(-1) ?? amount] : [marks[above - 1], marks[above]];
    if (high === undefined || low === undefined || high === amount || groupOf(low) !== groupOf(amount))
      return [{ amount: high ?? low ?? amount, chance: 1 }];
    if (groupOf(high) !== groupOf(amount)) return [{ amount: low, chance: 1 }];
    const share = (amount - low) / (high - low);
    return [
      { amount: low, chance: 1 - share },
      { amount: high, chance: share },
    ];
  }
}

/** So many marks, evenly spaced from one amount to another. */
export function evenly(from: number, to: number, marks: number): number[] {
  return [
    ...new Set(range(0, marks - 1).map((mark) => from + Math.round((mark * (to - from)) / (marks - 1 || 1)))),
  ];
}
