import { type Pair, SEATS, type Seat } from '../kernel/seat.ts';
import { statOf } from '../kernel/sheet.ts';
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
  const steps = stats.length + rules.options.length;
  const base = quickChances(setup, first).score;

  /** A rank that deepens a rested duelist's pool of points brings the point with it. */
  function improved(seat: Seat, key: string): SetupRequest {
    const sheet = setup.sheets[seat];
    const better: Record<string, unknown> = { ...sheet, [key]: statOf(sheet, key) + 1 };
    for (const { key: points } of rules.game.stats.filter(({ kind }) => kind === 'points')) {
      const rested = rules.game.complete({ ...sheet, [points]: undefined }).sheet;
      if (statOf(rested, points) === statOf(sheet, points)) better[points] = undefined;
    }
    return { ...setup, sheets: { ...setup.sheets, [seat]: better } };
  }

  const ranks: WhatIf['ranks'][number][] = [];
  for (const { key, label, max } of stats) {
    const [a = null, b = null] = SEATS.map((seat) =>
      statOf(setup.sheets[seat], key) < max
        ? (quickChances(improved(seat, key), first).score - base) * (seat === 'a' ? 1 : -1)
        : null,
    );
    ranks.push({ key, label, gain: { a, b } });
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
