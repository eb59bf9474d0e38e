import type { Chances } from '../analysis/chances.ts';
import type { BoutChance } from '../analysis/court/ratings.ts';
import { sum } from '../common/lists.ts';
import { seededRandom } from '../dice/random.ts';
import { whyOut } from './carried.ts';
import { isKnockOut, nextPlace, placesIn, seedOf, sidesAt } from './draw.ts';
import { scoresIn, standings } from './standings.ts';
import { type BoutPlace, boutAt, type LiveTournament, winnerOf } from './state.ts';
import { strengthsOf } from './strengths.ts';

/** A round robin is played out this often, or less if that would be more than `BOUTS_PLAYED` bouts. */
const PLAYINGS = 10_000;
const BOUTS_PLAYED = 2_000_000;

/** Those who have a bout left to fight. */
export function stillFighting(live: LiveTournament): number[] {
  return (live.seeds ?? []).filter((entrant) => nextPlace(live, entrant) && !whyOut(live, entrant));
}

/**
 * Each entrant's chance of the title, from the solved pairings of those still fighting. Everyone is taken to start
 * each bout in the state that they are in now.
 */
export function titleChances(live: LiveTournament, solved: readonly Chances[]): number[] {
  const able = new Set(stillFighting(live));
  const beats = strengthsOf(live, [...able]).beats(solved);
  const wins: BoutChance = (one, two) => (!able.has(one) ? 0 : able.has(two) ? beats(one, two) : 1);
  const chances = isKnockOut(live)
    ? winnersAt(live, { round: live.rounds.length - 1, index: 0 }, wins)
    : leaders(live, wins);
  return live.entrants.map((_, entrant) => chances.get(entrant) ?? 0);
}

/** Who may come out of a bout, and how often. What is missing from 1 is the chance that nobody does. */
function winnersAt(live: LiveTournament, place: BoutPlace, wins: BoutChance): Map<number, number> {
  const sure = (side: number | null | undefined): Map<number, number> =>
    new Map(typeof side === 'number' ? [[side, 1]] : []);
  const bout = boutAt(live, place);
  if (bout?.result) return sure(winnerOf(bout));
  const halves = Object.values(sidesAt(live, place)).map((side, at) =>
    side === undefined
      ? winnersAt(live, { round: place.round - 1, index: 2 * place.index + at }, wins)
      : sure(side),
  );
  return new Map(
    halves.flatMap((half, at) =>
      [...half].map(([entrant, there]): [number, number] => {
        const losing = [...(halves[1 - at] ?? [])].map(
          ([rival, chance]) => chance * (1 - wins(entrant, rival)),
        );
        return [entrant, there * (1 - sum(losing))];
      }),
    ),
  );
}

function leaders(live: LiveTournament, wins: BoutChance): Map<number, number> {
  const left = live.rounds
    .flatMap((_, round) => placesIn(live, round))
    .flatMap((place) => {
      const { a, b } = sidesAt(live, place);
      if (boutAt(live, place)?.result || typeof a !== 'number' || typeof b !== 'number') return [];
      return { a: seedOf(live, a) ?? 0, b: seedOf(live, b) ?? 0, first: wins(a, b), second: wins(b, a) };
    });
  const times = left.length
    ? Math.min(PLAYINGS, Math.ceil(BOUTS_PLAYED / (live.seeds?.length ?? 1) ** 2))
    : 1;
  const [scores, random, titles] = [scoresIn(live), seededRandom(1), new Map<number, number>()];
  for (let played = 0; played < times; played++) {
    for (const { a, b, first, second } of left) {
      const drawn = random();
      scores[a]?.fill(Number(drawn < first), b, b + 1);
      scores[b]?.fill(Number(1 - drawn <= second), a, a + 1);
    }
    const leader = standings(live, scores)[0]?.entrant ?? 0;
    titles.set(leader, (titles.get(leader) ?? 0) + 1 / times);
  }
  return titles;
}
