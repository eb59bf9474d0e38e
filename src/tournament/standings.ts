import { sum } from '../common/lists.ts';
import { isKnockOut, seedOf } from './draw.ts';
import { type LiveTournament, winnerOf } from './state.ts';

/** What each seed has scored against each other: 1 for a win, and a half for a draw. */
export type Scores = readonly Float32Array[];

export function scoresIn(live: LiveTournament): Scores {
  const seeds = live.seeds ?? [];
  const scores = seeds.map(() => new Float32Array(seeds.length));
  for (const bout of live.rounds.flat()) {
    const [a, b] = [bout?.sides.a, bout?.sides.b].map((side) => seedOf(live, side ?? -1));
    if (!bout?.result || a === undefined || b === undefined) continue;
    const { winner, by } = bout.result;
    const shared = winner || by === 'walkover' ? 0 : 0.5;
    scores[a]?.fill(winner === 'a' ? 1 : shared, b, b + 1);
    scores[b]?.fill(winner === 'b' ? 1 : shared, a, a + 1);
  }
  return scores;
}

export const TIE_BREAKS = ['bouts', 'seed'] as const;

export interface StandingsRow {
  readonly entrant: number;
  readonly points: number;
  /** What puts them ahead of the next, who has as many points. */
  readonly aheadBy?: (typeof TIE_BREAKS)[number];
}

/** A round robin's order. Those who are level go by their bouts with each other, and then by seed. The withdrawn come last. */
export function standings(live: LiveTournament, scores: Scores = scoresIn(live)): StandingsRow[] {
  const rows = (live.seeds ?? []).map((entrant, seed) => ({
    entrant,
    seed,
    points: scores[seed]?.reduce((total, each) => total + each, 0) ?? 0,
    isIn: Number(!live.entrants[entrant]?.withdrawn),
  }));
  const amongLevel = rows.map(({ seed, points }) =>
    sum(rows.map((rival) => (rival.isIn && rival.points === points ? (scores[seed]?.[rival.seed] ?? 0) : 0))),
  );
  return rows
    .sort(
      (x, y) =>
        y.isIn - x.isIn || y.points - x.points || (amongLevel[y.seed] ?? 0) - (amongLevel[x.seed] ?? 0),
    )
    .map(({ entrant, seed, points, isIn }, at, all) => {
      const next = all[at + 1];
      if (next?.points !== points || next.isIn !== isIn) return { entrant, points };
      return { entrant, points, aheadBy: amongLevel[seed] === amongLevel[next.seed] ? 'seed' : 'bouts' };
    });
}

/** The first round with a bout still to settle, or -1. */
export function roundInHand({ rounds }: LiveTournament): number {
  return rounds.findIndex((bouts) => bouts.some((bout) => !bout?.result));
}

export function isOver(live: LiveTournament): boolean {
  return (
    live.rounds.length > 0 && live.rounds.toReversed().every((bouts) => bouts.every((bout) => bout?.result))
  );
}

/** `null` until it is over, and if neither finalist could fight. */
export function championOf(live: LiveTournament): number | null {
  if (!isOver(live)) return null;
  const final = live.rounds.at(-1)?.[0];
  return isKnockOut(live) ? (final ? winnerOf(final) : null) : (standings(live)[0]?.entrant ?? null);
}
