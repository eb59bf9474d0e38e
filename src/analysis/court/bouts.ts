import { range } from '../../common/lists.ts';
import { once } from '../../common/memo.ts';
import type { Random } from '../../dice/random.ts';
import { oddsSetup } from '../matchup.ts';
import { bestPlay } from '../odds/simulate.ts';
import { complete, type Work } from '../progress.ts';
import { solvedFor } from '../question.ts';
import { accuracyFor } from './court.ts';
import { beats, HOPELESS, type Tournament } from './tournament.ts';

export interface SimulatedBout {
  readonly winner: number;
  /** `null` for a bye. */
  readonly loser: number | null;
  /** How many drawn duels came before the one that settled it. */
  readonly draws: number;
  /** It was settled without a winning blow, by a coin or by the odds. */
  readonly byLot: boolean;
  readonly loserDied: boolean;
}

/** After this many draws, the odds settle a bout, as more tries would in the end. */
const MOST_DRAWS = 200;
/** How many tournaments are played side by side. */
const AT_ONCE = 2000;

/** Gives a way to play the tournament out through the referee, round by round, as often as wanted. */
export function playing(field: Tournament): (random: Random) => SimulatedBout[][] {
  return (random) => complete(sideBySide(field, 1, random))[0] ?? [];
}

/** The share of played tournaments that each entrant won. */
export function* titles(field: Tournament, times: number, random: Random): Work<number[]> {
  const won = field.sheets.map(() => 0);
  for (let played = 0; played < times; played += AT_ONCE) {
    const batch = Math.min(AT_ONCE, times - played);
    for (const rounds of yield* sideBySide(field, batch, random, (done) => (played + done * batch) / times)) {
      const champion = rounds.at(-1)?.[0]?.winner ?? 0;
      won[champion] = (won[champion] ?? 0) + 1;
    }
  }
  return won.map((count) => count / times);
}

/** All the bouts between the same two are fought together, so that one pairing's solver is held at a time. */
function* sideBySide(
  field: Tournament,
  times: number,
  random: Random,
  inAll: (done: number) => number = (done) => done,
): Work<SimulatedBout[][][]> {
  const played = range(1, times).map((): SimulatedBout[][] => []);
  let fought = 0;
  for (let places = field.draw.length; places > 1; places /= 2) {
    const meetings = new Map<
      string,
      { a: number | null; b: number | null; slots: [SimulatedBout[], number][] }
    >();
    for (const rounds of played) {
      const left = rounds.at(-1)?.map(({ winner }) => winner) ?? field.draw;
      const round: SimulatedBout[] = [];
      rounds.push(round);
      for (const index of range(0, places / 2 - 1)) {
        const [a = null, b = null] = left.slice(2 * index);
        const meeting = meetings.get(`${a} ${b}`) ?? { a, b, slots: [] };
        meeting.slots.push([round, index]);
        meetings.set(`${a} ${b}`, meeting);
      }
    }
    for (const { a, b, slots } of meetings.values()) {
      const fight = boutBetween(field, a, b);
      for (const [round, index] of slots) {
        round[index] = fight(random);
        yield inAll(++fought / (times * (field.draw.length - 1)));
      }
    }
  }
  return played;
}

function boutBetween(
  field: Tournament,
  a: number | null,
  b: number | null,
): (random: Random) => SimulatedBout {
  if (a === null || b === null)
    return () => ({ winner: a ?? b ?? 0, loser: null, draws: 0, byLot: false, loserDied: false });
  const { sheets, setup } = field;
  const duel = once(() => {
    const bout = oddsSetup({
      ...setup,
      sheets: { a: sheets[a] ?? setup.sheets.a, b: sheets[b] ?? setup.sheets.b },
    });
    // Only its choices are wanted, and not its figures.
    return bestPlay(bout, solvedFor({ setup: bout, accuracy: accuracyFor(sheets), chance: 0 }).solver);
  });
  const tries = (field.chances[a]?.[b]?.draw ?? 1) < 1 - HOPELESS ? MOST_DRAWS : 0;
  const wonBy = (isA: boolean): Pick<SimulatedBout, 'winner' | 'loser'> =>
    isA ? { winner: a, loser: b } : { winner: b, loser: a };
  return (random) => {
    for (let draws = 0; draws < tries; draws++) {
      const { winner, dead } = duel()(random);
      if (winner)
        return {
          ...wonBy(winner === 'a'),
          draws,
          byLot: false,
          loserDied: dead.some((seat) => seat !== winner),
        };
    }
    return { ...wonBy(random() < beats(field, a, b)), draws: tries, byLot: true, loserDied: false };
  };
}
