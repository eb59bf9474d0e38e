import { memo } from '../../../common/memo.ts';
import type { Pair, Seat } from '../../../game/seat.ts';
import type { Equilibrium } from '../../../solve/matrix-game.ts';
import { Odds } from '../../../solve/odds.ts';
import { pending, settled } from '../../../solve/repetition.ts';
import { NO_POINTS, type Plight, plightKey, voidGame, withAtMost } from '../../l5r/solver/plight.ts';
import { laterExchanges } from '../../l5r/solver/resheathing.ts';
import type { Chances } from './chances.ts';
import { type Aftermath, Strikes } from './strikes.ts';

/** One exchange under best play: Assessment, Focus, and then the strikes. */
export class Exchange {
  readonly strikes: Strikes;
  private readonly chances: Chances;
  private readonly keepsPoints: boolean;

  constructor(chances: Chances, aftermath: Aftermath) {
    this.strikes = new Strikes(chances, aftermath);
    this.chances = chances;
    this.keepsPoints = aftermath.keepsPoints;
  }

  readonly assessment = memo(
    plightKey,
    (plight: Plight): Equilibrium =>
      voidGame(plight, (spent, left) => {
        const { a, b } = this.chances.edges(plight.wounds, spent);
        const after = (edge: Seat | null): Odds => this.focus(this.usable(2, left), edge).odds;
        return new Odds()
          .add(a, after('a'))
          .add(b, after('b'))
          .add(1 - a - b, after(null));
      }),
  );

  readonly focus = memo(
    (plight: Plight, edge: Seat | null) => plightKey(plight) * 3 + (edge ? 1 + Number(edge === 'a') : 0),
    (plight, edge): Equilibrium =>
      voidGame(plight, (spent, left) => {
        const odds = new Odds();
        for (const { first, freeRaises, chance } of this.chances.openings(plight.wounds, spent, edge)) {
          odds.add(chance, this.strikes.guard(this.usable(1, left), first, freeRaises).odds);
        }
        return odds;
      }),
  );

  private usable(points: number, plight: Plight): Plight {
    return this.keepsPoints ? plight : withAtMost(points, plight);
  }
}

/** Exchange after exchange, in which nobody spends a point or declares a Raise. */
export function plainExchanges(
  chances: Chances,
  step: number,
): (wounds: Pair<number>, quiet: number) => Odds {
  const plainly = {
    keepsPoints: false,
    plain: true,
    bloodied: (wounds: Pair<number>): Odds => later(wounds, 0),
  };
  const afterBlow = new Strikes(chances, { ...plainly, quiet: ({ wounds }) => later(wounds, 0) });
  const later = laterExchanges(step, chances.endurance, (wounds) => {
    const exchange = pending(
      (ifQuiet) =>
        new Exchange(chances, { ...plainly, afterBlow, quiet: () => ifQuiet }).assessment({
          wounds,
          points: NO_POINTS,
        }).odds,
    );
    return (ifQuiet) => settled(exchange, ifQuiet);
  });
  return later;
}
