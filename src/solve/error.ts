import type { Sample } from './sample.ts';

/** A table can fit well and still settle a close choice wrongly every time, so one alone vouches for no less than this. */
const ONE_TABLE = 0.005;

/** Past this the signs themselves say little, and the true score could be any. */
const MOST_MEASURED = 0.25;

/**
 * How far a sample's score may be from that of best play: chance, what an audit of the options finds, and the greater
 * of two signs of a poor table. One is how badly it fits the duels. The other is how far the figure has moved since the
 * table `before`, by more than that one was known to be out.
 */
export function errorOf(sample: Sample, before?: Sample): number {
  const { score, noise, misfit, byChance, missed } = sample;
  const moved = before
    ? Math.abs(score - before.score) - 2 * Math.hypot(noise, before.noise) - before.misfit
    : 0;
  // A table that does not tell all points apart can be wrong throughout, and fit well all the same.
  const strayed = sample.table.space.isCapped ? Math.abs(score - sample.byTable) : 0;
  const least = before ? 0 : 2 * ONE_TABLE * Math.sqrt(Math.max(0, score * (1 - score)));
  const error = byChance + missed + Math.max(misfit + strayed / 2, moved / 2);
  const anyScore = Math.min(1, Math.max(score, 1 - score));
  return Math.max(error, strayed) > MOST_MEASURED ? anyScore : Math.max(least, error);
}
