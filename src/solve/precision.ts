import type { Seat } from '../game/index.ts';

/** How closely the solver follows the rules. Every estimate is best play still, on fewer states or choices. */
export interface Precision {
  /** Whether every amount of wounds and points has its own value, and each extra die is weighed. */
  readonly isExact: boolean;
  /** Without them, it is what the rest are tested against. */
  readonly takesShortCuts: boolean;
  /** The most wounds from one mark to the next. Where it is infinite, each level has one mark. */
  readonly gap: number;
  /** The marks for wounds that outlast a Wound Check, and the most for points. */
  readonly checkedMarks: number;
  readonly pointMarks: number;
  /** The shortfalls up to which extra dice may be bought. */
  readonly shortBy: readonly number[];
  /** How many bands stand for a total that a later roll must reach. */
  readonly totals: number;
  /** How many totals in a row one stands for, in a contest with rerolls. */
  readonly totalsTogether: number;
  readonly fewRaises: boolean;
  /** Which of the rule set's limits it takes, on Raises that gain nothing. */
  readonly patience: 'fine' | 'rough';
  /** Whether an effect is taken to have all its uses or none. */
  readonly fewUses: boolean;
  /** Whether the uses that rerolls have left are followed into another round or exchange. */
  readonly rerollsGoOn: boolean;
  /** Rounds without a hit are followed until the next would move the odds by less than this. */
  readonly settled: number;
  /** What it may cost the score to pass over rare rolls. */
  readonly negligible: number;
  /** Amounts of damage are taken together for as long as they are rarer than this. */
  readonly rare: number;
  /** How far out it has been found to leave the score of an even duel: with plain wounds, and with checked ones. */
  readonly error: readonly [plain: number, checked: number];
  /** Nobody is taken to have an action at hand when attacked, unless it is this duelist, who always has. */
  readonly alwaysReady: Seat | null;
}

const ANY = Number.POSITIVE_INFINITY;

export const EXACT: Precision = {
  isExact: true,
  takesShortCuts: true,
  gap: 1,
  checkedMarks: ANY,
  pointMarks: ANY,
  shortBy: [],
  totals: 3,
  totalsTogether: 1,
  fewRaises: false,
  patience: 'fine',
  fewUses: false,
  rerollsGoOn: true,
  settled: 1e-11,
  negligible: 1e-11,
  rare: 1e-14,
  error: [0, 0],
  alwaysReady: null,
};

export const EXHAUSTIVE: Precision = { ...EXACT, takesShortCuts: false, settled: 0, negligible: 0 };

const FINE = {
  isExact: false,
  shortBy: [2, 4, 7, 11, 16, 24, 36, 54, 80, ANY],
  totals: 2,
  settled: 0.02,
  negligible: 1e-5,
  rare: 0.004,
};
const ROUGH = {
  ...FINE,
  shortBy: [4, 9, 18, 36, ANY],
  totals: 1,
  totalsTogether: 3,
  patience: 'rough' as const,
  fewUses: true,
  settled: 0.05,
  negligible: 1e-3,
  rare: 0.02,
};

/** From the finest to the roughest. */
export const ESTIMATES: readonly Precision[] = (
  [
    { ...FINE, gap: 2.5, checkedMarks: 7, error: [0.001, 0.007] },
    { ...FINE, gap: 2.5, checkedMarks: 5, error: [0.001, 0.012] },
    { ...FINE, gap: 5, checkedMarks: 4, pointMarks: 8, error: [0.004, 0.012] },
    { ...ROUGH, gap: 20, checkedMarks: 3, pointMarks: 6, error: [0.012, 0.02] },
    { ...ROUGH, gap: ANY, checkedMarks: 2, pointMarks: 4, error: [0.03, 0.04] },
    { ...ROUGH, gap: ANY, checkedMarks: 2, pointMarks: 3, settled: 0.2, rare: 0.1, error: [0.045, 0.045] },
    {
      ...ROUGH,
      gap: ANY,
      checkedMarks: 1,
      pointMarks: 3,
      settled: 0.2,
      rare: 0.1,
      fewRaises: true,
      error: [0.11, 0.13],
    },
  ] as const
).map((estimate) => ({ ...EXACT, ...estimate }));

/** Rerolls are mostly used early, so it costs less to drop what is left of them than to take the crudest estimates. */
export const WITH_REROLLS: readonly Precision[] = [
  ...ESTIMATES.slice(0, -2),
  ...ESTIMATES.slice(-3).map((estimate) => ({ ...estimate, rerollsGoOn: false })),
];
