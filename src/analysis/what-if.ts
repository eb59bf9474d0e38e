import { type Pair, pair, type Seat } from '../game/seat.ts';
import { statOf, withStat } from '../game/sheet.ts';
import type { SetupRequest } from '../referee/setup.ts';
import { rulesNamed } from '../rules/index.ts';
import type { Chances } from './chances.ts';
import { quickChances } from './forecast.ts';
import { oddsSetup } from './matchup.ts';
import type { Work } from './progress.ts';

export interface WhatIf {
  /** What one more rank adds to that duelist's own score. It is `null` for a stat already at its highest. */
  readonly ranks: readonly {
    readonly key: string;
    readonly label: string;
    readonly gain: Pair<number | null>;
  }[];
  /** A's chances with each optional rule turned the other way. */
  readonly options: readonly ({
    readonly id: string;
    readonly label: string;
    readonly added: boolean;
  } & Chances)[];
}

export function* whatIf(request: SetupRequest, first?: Seat): Work<WhatIf> {
  const setup = oddsSetup(request);
  const rules = rulesNamed(setup.rules);
  const stats = rules.game.stats.filter(
    ({ key, kind }) => (kind === 'trait' || kind === 'skill') && rules.uses(setup.options).includes(key),
  );
  const purchases = [
    ...stats.map(({ key, label, max }) => ({ key, label, keys: [key], max })),
    ...(rules.game.rings ?? []).map(({ label, keys }) => ({
      key: keys.join('+'),
      label,
      keys,
      max: stats.find(({ key }) => key === keys[0])?.max ?? 0,
    })),
  ];
  const steps = purchases.length + rules.options.length;
  const base = quickChances(setup, first).score;

  function gain(seat: Seat, keys: readonly string[], max: number): number | null {
    const sheet = setup.sheets[seat];
    const next = Math.min(...keys.map((key) => statOf(sheet, key))) + 1;
    if (next > max) return null;
    const better = keys.reduce(
      (raised, key) => withStat(rules.game, raised, key, Math.max(next, statOf(sheet, key))),
      sheet,
    );
    return (
      (quickChances({ ...setup, sheets: { ...setup.sheets, [seat]: better } }, first).score - base) *
      (seat === 'a' ? 1 : -1)
    );
  }

  const ranks: WhatIf['ranks'][number][] = [];
  for (const { key, label, keys, max } of purchases) {
    ranks.push({ key, label, gain: pair((seat) => gain(seat, keys, max)) });
    yield ranks.length / steps;
  }
  const options: WhatIf['options'][number][] = [];
  for (const { id, label } of rules.options) {
    const added = !setup.options.includes(id);
    const { plainAfterResheathing: _, ...chances } = quickChances(
      { ...setup, options: added ? [...setup.options, id] : setup.options.filter((each) => each !== id) },
      first,
    );
    options.push({ id, label, added, ...chances });
    yield (ranks.length + options.length) / steps;
  }
  return { ranks, options };
}
