import { runningStats } from '../../game/rule-set.ts';
import { type Pair, pair } from '../../game/seat.ts';
import type { Setup } from '../../game/setup.ts';
import { statOf } from '../../game/sheet.ts';
import { rulesNamed } from '../../rules/index.ts';
import type { DuelState } from '../state.ts';

/** Each duelist's wounds and points, by the sheet's keys. */
export type Stats = Pair<Readonly<Record<string, number>>>;

export function statsIn({ rules }: Setup, { duelists }: DuelState): Stats {
  const running = runningStats(rulesNamed(rules));
  return pair((seat) =>
    Object.fromEntries(running.map(({ key }) => [key, statOf(duelists[seat].sheet, key)])),
  );
}
