import { type OfferedOption, type RuleSet, tacticsIn } from '../game/index.ts';

/** A table tries what is rare, and a small one beside it what is slight too. Only an exact table tries what is idle. */
export const RARITY = { usual: 0, rare: 1, slight: 2, idle: 3, forShow: 4 } as const;

export type Rarity = (typeof RARITY)[keyof typeof RARITY];

export function rarityOf({ lesserTactics }: RuleSet, option: OfferedOption): Rarity {
  if (option.isForShow) return RARITY.forShow;
  if (!option.isRare) return RARITY.usual;
  const isAmong = (names: readonly string[] = []): boolean =>
    tacticsIn(option).some((name) => names.includes(name));
  return isAmong(lesserTactics?.idle)
    ? RARITY.idle
    : isAmong(lesserTactics?.slight)
      ? RARITY.slight
      : RARITY.rare;
}

/** How finely a table follows the rules. */
export interface Resolution {
  readonly isExact: boolean;
  /** About how many amounts of each duelist's wounds have values of their own. The rest lie between those. */
  readonly marks: number;
  /** The same for wounds that are rolled against. */
  readonly checkedMarks: number;
  /** The most combinations of points and uses. Past it, a duelist's largest holdings are not told apart. */
  readonly entries: number;
  /** About how many bands stand for the totals of a roll in a contest. Other rolls have fewer. */
  readonly bands: number;
  /** Totals that are rarer than this count as the nearest that is not. */
  readonly tail: number;
  /** Of options that differ only in degree, such as Raises, the rest are passed over once so many in a row gain nothing. */
  readonly tries: number;
  /** The rarest options that are tried. */
  readonly rarest: Rarity;
  /** The most effects that are weighed on one roll that has been seen, and the most actions that are held. */
  readonly rerolls: number;
  readonly held: number;
  /** Whether it leaves out effects that outlast the round or follow a hit, and what has lately been so. */
  readonly forgets: boolean;
  /** Rounds without a hit are repeated until the scores move by less than this. */
  readonly tolerance: number;
}

const ALL = Number.POSITIVE_INFINITY;

export const EXACT: Resolution = {
  isExact: true,
  marks: ALL,
  checkedMarks: ALL,
  entries: ALL,
  bands: ALL,
  tail: 1e-10,
  tries: ALL,
  rarest: RARITY.idle,
  rerolls: ALL,
  held: ALL,
  forgets: false,
  tolerance: 1e-11,
};

/** Each level is finer than the last in nearly every way, so that the change between two shows what they miss. */
export function resolutionAt(level: number): Resolution {
  return {
    isExact: false,
    marks: level ? Math.round(3.6 * 1.9 ** level) : 3,
    checkedMarks: Math.floor(level + 2),
    entries: 200 * (level + 1) ** 1.2,
    bands: Math.round(8 * 1.4 ** level),
    tail: 0.02 / 2 ** level,
    tries: 1 + Math.ceil(level / 2),
    rarest: RARITY.rare,
    rerolls: Math.ceil(1 + level),
    held: 1 + Math.floor(level / 3),
    forgets: level === 0,
    tolerance: 0.025 / 2 ** level,
  };
}

/** For one guessed opponent among several, and for sheets on which even the first level is too much work. */
export const SKETCH: Resolution = {
  ...resolutionAt(0),
  marks: 2,
  entries: 40,
  bands: 5,
  tries: 0,
  rarest: RARITY.usual,
  held: 0,
  tolerance: 0.1,
};

/** What is slight would make any table several times the work, so a small one says how much it is worth. */
export function sideTable(rarest: Rarity): Resolution {
  return { ...resolutionAt(0), entries: 48, tries: 0, rarest };
}

/** One step ahead of a table, from the true position, more can be afforded. */
export function aheadOf(table: Resolution): Resolution {
  const [tries, rarest] = [Math.max(2, table.tries + 1), table.rarest || RARITY.rare];
  return table.isExact ? table : { ...table, bands: 40, tail: 1e-3, tries, rarest, rerolls: 3 };
}
