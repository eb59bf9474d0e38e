import type {
  CounterState,
  Effect,
  FittedNet,
  Overrules,
  Pair,
  RuleSet,
  Seat,
  Sheet,
  Situation,
  Start,
  Terms,
  Undecided,
} from '../game/index.ts';
import { countersOf, firstSituation } from '../game/index.ts';

/** What a solver is built for. It then answers for these duelists with any wounds, and up to so many points. */
export interface Matchup {
  readonly rules: RuleSet;
  readonly sheets: Pair<Sheet>;
  readonly mostPoints: Pair<number>;
  readonly effects: Pair<readonly Effect[]>;
  readonly terms: Terms;
  readonly undecided: Exclude<Undecided, 'ask'>;
  readonly from?: Start;
  readonly options: readonly string[];
  /** For rules with too many counters for any table, a value that has been fitted to their duels. */
  readonly fitted?: FittedNet;
}

/** A situation, with any rulings that wait for a roll. */
export interface OverruledSituation extends Situation {
  overrules?: Overrules;
}

/** A moment of a duel, apart from its phase, with both sheets open. */
export interface Position extends Readonly<OverruledSituation>, CounterState {
  readonly roundsWithoutHit: number;
  readonly landed: boolean;
}

/** A rule is asked once for many amounts, so one that read an amount off the sheet would be silently wrong. */
export function withoutCounters({ rules, sheets }: Matchup, seat: Seat): Sheet {
  const keys = [...countersOf(rules).map(({ key }) => key), 'uses-left'];
  const refusing = keys.map((key) => {
    const get = (): never => {
      throw new Error(
        `A rule of ${rules.id} reads "${key}" off a sheet. It can ask only for a counter's level.`,
      );
    };
    return [key, { get }];
  });
  const rest = Object.entries(sheets[seat]).filter(([key]) => !keys.includes(key));
  return Object.assign(
    Object.create(Object.create(null, Object.fromEntries(refusing))),
    Object.fromEntries(rest),
  );
}

export function startOf(matchup: Matchup): Position {
  return {
    ...firstSituation(matchup),
    sheets: matchup.sheets,
    tallies: { a: {}, b: {} },
    roundsWithoutHit: 0,
    landed: false,
  };
}
