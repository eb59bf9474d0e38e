import type { Odds } from '../../../odds/odds.ts';
import type { Weighed } from '../../../odds/weighed.ts';
import { percent } from '../../../words.ts';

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
