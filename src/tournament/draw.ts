import { seeding } from '../analysis/court/tournament.ts';
import { range } from '../common/lists.ts';
import { memo, weakMemo } from '../common/memo.ts';
import { Refusal } from '../common/refusal.ts';
import { quoted } from '../common/words.ts';
import { type Pair, pair, SEATS } from '../game/seat.ts';
import { type BoutPlace, boutAt, type LiveTournament, loserOf, winnerOf } from './state.ts';

// Who meets whom, and in what order.

/** An entrant, nobody, or not known yet. */
export type BoutSide = number | null | undefined;

const firstRound = memo(seeding);
const seedsByEntrant = weakMemo(
  (seeds: readonly number[]) => new Map(seeds.map((entrant, seed) => [entrant, seed])),
);

export function isKnockOut({ plan }: Pick<LiveTournament, 'plan'>): boolean {
  return plan.format === 'knock-out';
}

export function seedOf({ seeds }: LiveTournament, entrant: number): number | undefined {
  return seeds ? seedsByEntrant(seeds).get(entrant) : undefined;
}

export function emptyRounds(live: Pick<LiveTournament, 'plan'>, entrants: number): null[][] {
  const depth = Math.ceil(Math.log2(entrants));
  const pairs = Math.ceil(entrants / 2);
  const widths = isKnockOut(live)
    ? range(1, depth).map(
        (round) =>
          2 ** (depth - round) + Number(round === depth && entrants > 3 && live.plan.thirdPlace === true),
      )
    : range(1, 2 * pairs - 1).map(() => pairs);
  return widths.map((width) => range(1, width).map(() => null));
}

/** A bout for third place stands second in the last round. */
export function thirdPlaceIn(live: LiveTournament): BoutPlace | undefined {
  const round = live.rounds.length - 1;
  return isKnockOut(live) && live.rounds[round]?.length === 2 ? { round, index: 1 } : undefined;
}

export function isForThird(live: LiveTournament, { round, index }: BoutPlace): boolean {
  return index === 1 && thirdPlaceIn(live)?.round === round;
}

export function placeNamed({ rounds }: LiveTournament, id: string): BoutPlace {
  const [round = -1, index = -1] = (/^(\d+)-(\d+)$/.exec(id) ?? []).slice(1).map((each) => Number(each) - 1);
  if (rounds[round]?.[index] === undefined)
    throw new Refusal('bad-ruling', `There is no bout ${quoted(id)}.`);
  return { round, index };
}

export function sidesAt(live: LiveTournament, { round, index }: BoutPlace): Pair<BoutSide> {
  const seeded = (seed: number | undefined): BoutSide => live.seeds?.[seed ?? -1] ?? null;
  const { length } = live.rounds;
  if (!isKnockOut(live)) {
    // The last seed stands still, and the others go round in a circle.
    const [a, b] = [(round + index) % length, index ? (round - index + length) % length : length];
    return (index || round) % 2 ? { a: seeded(b), b: seeded(a) } : { a: seeded(a), b: seeded(b) };
  }
  const ofLosers = isForThird(live, { round, index });
  return pair((seat) => {
    const from = (ofLosers ? 0 : 2 * index) + SEATS.indexOf(seat);
    if (!round) return seeded(firstRound(length)[from]);
    const earlier = boutAt(live, { round: round - 1, index: from });
    return earlier?.result ? (ofLosers ? loserOf : winnerOf)(earlier) : undefined;
  });
}

const circuit = memo((rounds: number, seed: number): readonly BoutPlace[] =>
  range(0, rounds - 1).map((round) => {
    const ahead = (seed - round + rounds) % rounds;
    return { round, index: seed === rounds ? 0 : Math.min(ahead, rounds - ahead) };
  }),
);

/** An entrant's place in each round, for as long as they stay in. */
export function pathOf(live: LiveTournament, entrant: number): readonly BoutPlace[] {
  const seed = seedOf(live, entrant);
  const { length } = live.rounds;
  if (seed === undefined) return [];
  if (!isKnockOut(live)) return circuit(length, seed);
  const first = firstRound(length).indexOf(seed);
  const path = live.rounds.map((_, round) => ({ round, index: first >> (round + 1) }));
  const lost = path.findIndex((place) => {
    const bout = boutAt(live, place);
    return bout?.result && winnerOf(bout) !== entrant;
  });
  if (lost < 0) return path;
  const [third, last] = [thirdPlaceIn(live), boutAt(live, path[lost] as BoutPlace)];
  return [
    ...path.slice(0, lost + 1),
    ...(third?.round === lost + 1 && last && loserOf(last) === entrant ? [third] : []),
  ];
}

/** The first bout that an entrant has yet to settle. */
export function nextPlace(live: LiveTournament, entrant: number): BoutPlace | undefined {
  return pathOf(live, entrant).find((place) => !boutAt(live, place)?.result);
}

/** The sides of a bout, if it is the next for both. */
export function dueAt(live: LiveTournament, place: BoutPlace): Pair<number | null> | null {
  const { a, b } = sidesAt(live, place);
  if (a === undefined || b === undefined || boutAt(live, place)?.result) return null;
  return [a, b].every((side) => side === null || nextPlace(live, side)?.round === place.round)
    ? { a, b }
    : null;
}

/** The bouts that may become due once this one is settled. */
export function placesAfter(live: LiveTournament, place: BoutPlace): BoutPlace[] {
  const round = place.round + 1;
  if (isKnockOut(live))
    return placesIn(live, round).filter((next) => next.index === place.index >> 1 || isForThird(live, next));
  return Object.values(sidesAt(live, place)).flatMap(
    (side) => (typeof side === 'number' && nextPlace(live, side)) || [],
  );
}

export function placesIn({ rounds }: LiveTournament, round: number): BoutPlace[] {
  return (rounds[round] ?? []).map((_, index) => ({ round, index }));
}
