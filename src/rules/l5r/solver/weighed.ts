import { percent } from '../../../common/words.ts';
import type { Odds } from '../../../solve/odds.ts';
import type { Weighed } from '../../../solve/weighed.ts';

export function weighedStance(
  id: string,
  odds: Odds,
  ownHits: number,
  foeHits: number,
  foe: string,
): Weighed {
  return {
    id,
    odds,
    figures: [ownHits, foeHits],
    why: ([own = 0, foes = 0]) =>
      `Before Void on the attacks, you hit ${percent(own)} of the time, and ${foe} ${percent(foes)}.`,
  };
}
