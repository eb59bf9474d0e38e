import { memo } from '../../../common/memo.ts';
import type { Pair, Seat } from '../../../game/seat.ts';
import { either, type Odds } from '../../../solve/odds.ts';
import { repeated } from '../../../solve/repetition.ts';
import type { Matchup } from '../../../solve/solver.ts';
import type { Samurai } from '../sheet.ts';
import { type Endurance, plus, woundsKey } from './plight.ts';

/** The most pairs of Void points, and of wounds, that are carried exactly from one exchange to the next. */
const MOST = { points: 49, wounds: 2600 };

/**
 * Whether Void points are followed from one exchange to the next. Points and wounds together are too many
 * states, so where a blow can leave both duelists standing, the later exchanges are played without points.
 */
export function followsPoints({ sheets, sequel, rough }: Matchup<Samurai>, woundsCarry: boolean): boolean {
  return (
    sequel === 'resheathe' &&
    !woundsCarry &&
    !rough &&
    (sheets.a.void + 1) * (sheets.b.void + 1) <= MOST.points
  );
}

/** The later exchanges count wounds in steps of this many. Above 1, the odds are an estimate. */
export function woundStep(
  { sequel, coarse, rough }: Matchup<Samurai>,
  { fights }: Endurance,
  woundsCarry: boolean,
): number {
  if (sequel !== 'resheathe' || !woundsCarry) return 1;
  return Math.ceil(Math.sqrt((fights.a * fights.b) / MOST.wounds)) * (rough || coarse ? 2 : 1);
}

/** Exchange after exchange, played plainly. `exchange` gives one exchange's odds from the odds if no blow lands in it. */
export function laterExchanges(
  step: number,
  { fights }: Endurance,
  exchange: (wounds: Pair<number>) => (ifQuiet: Odds) => Odds,
): (wounds: Pair<number>, quiet: number) => Odds {
  const onStep = memo(
    (wounds: Pair<number>, quiet: number) => woundsKey(wounds) * 32 + quiet,
    (wounds, quiet) => repeated(exchange(wounds), quiet),
  );
  const between = (wounds: Pair<number>, seat: Seat, at: (stepped: Pair<number>) => Odds): Odds => {
    const over = wounds[seat] % step;
    const below = plus(wounds, seat, -over);
    return over && below[seat] + step <= fights[seat]
      ? either(over / step, at(plus(below, seat, step)), at(below))
      : at(below);
  };
  return (wounds, quiet) =>
    between(wounds, 'a', (half) => between(half, 'b', (stepped) => onStep(stepped, quiet)));
}
