import { memo } from '../../../common/memo.ts';
import type { Pair, Seat } from '../../../game/seat.ts';
import { DRAW, type Odds } from '../../../solve/odds.ts';
import { pending, settled } from '../../../solve/repetition.ts';
import { NO_POINTS, UNSPENT, Wounding } from '../../l5r/solver/plight.ts';
import { laterExchanges } from '../../l5r/solver/resheathing.ts';
import { fromContest } from '../../ladder-odds.ts';
import type { Chances } from './chances.ts';
import { Exchange } from './exchange.ts';

/** Exchange after exchange, in which both Focus and Strike well, but spend nothing and make no Raises. */
export function plainExchanges(
  chances: Chances,
  step: number,
): (wounds: Pair<number>, quiet: number) => Odds {
  const wounding = new Wounding(chances.matchup.terms, chances.endurance, (wounds) => later(wounds, 0));
  const plainly = { wounding, keepsPoints: false, mostRaises: 0 };
  const bloodied = new Exchange(chances, { ...plainly, quiet: ({ wounds }) => later(wounds, 0) });

  const later = laterExchanges(step, chances.endurance, (wounds) => {
    const plight = { wounds, points: NO_POINTS };
    const probe = memo(
      (ifQuiet: Odds) => Number(ifQuiet === DRAW),
      (ifQuiet) => new Exchange(chances, { ...plainly, bloodied, quiet: () => ifQuiet }),
    );
    const strikes = memo(
      (caller: Seat, focuses: number) => focuses * 2 + Number(caller === 'a'),
      (caller, focuses) => pending((ifQuiet) => probe(ifQuiet).called(plight, { caller, focuses })),
    );
    const { free } = bloodied.climb(plight);
    const keener = chances.keener(wounds, UNSPENT);
    return (ifQuiet) =>
      fromContest(
        { free, called: (caller, focuses) => settled(strikes(caller, focuses), ifQuiet) },
        keener,
        NO_POINTS,
      );
  });
  return later;
}
