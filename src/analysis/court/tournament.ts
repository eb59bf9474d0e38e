import { range, sum } from '../../common/lists.ts';
import { once } from '../../common/memo.ts';
import { Refusal } from '../../common/refusal.ts';
import { percent } from '../../common/words.ts';
import type { Sheet } from '../../game/sheet.ts';
import { ifUndecided, rulesFor } from '../../referee/setup.ts';
import type { Chances } from '../chances.ts';
import { type Job, runHere, type Task } from '../job.ts';
import type { Work } from '../progress.ts';
import { type Court, type CourtSetup, Pairings } from './court.ts';
import { byRatings, type SolvedPairing } from './ratings.ts';

/**
 * A knock-out tournament. Entrants are known by their place in the roster, which is also their seeding. A pairing that
 * is only rated has no chance of dying, but NaN.
 */
export interface Tournament extends Court {
  /** The first round from top to bottom, two places to a bout. A bye is `null`. */
  readonly draw: readonly (number | null)[];
  /** The rounds' names, and then "Champion". */
  readonly stages: readonly string[];
  /** Each entrant's chance to reach each stage. */
  readonly reach: readonly (readonly number[])[];
  /** Until it is done, what its chances are worth. */
  readonly unfinished?: string;
  readonly finals: readonly { readonly between: readonly [number, number]; readonly chance: number }[];
}

interface Meeting {
  readonly one: number;
  readonly two: number;
  readonly chance: number;
}

/** In a larger field, estimating every pairing would take minutes. */
export const MOST_PAIRED = 16;
/** Such meetings move nobody's chances by as much as an estimate's own error does. */
const UNLIKELY = 0.01;
const RATED = `A meeting whose chance is under ${percent(UNLIKELY)} is not solved, but judged by ratings drawn from those that are.`;
/** With fewer of an entrant's meetings solved, chances so far would be worse than none. */
const FEWEST_FOR_A_RATING = 2;
const FINALS_LISTED = 5;
/** A bout that is won less often than this is one that nobody can win. */
export const HOPELESS = 1e-9;

export function* tournament(sheets: readonly Sheet[], conditions: CourtSetup): Work<Tournament> {
  return yield* runHere(tournamentJob(sheets, conditions));
}

export function tournamentJob(sheets: readonly Sheet[], conditions: CourtSetup): Job<Tournament> {
  if (conditions.undecided && conditions.undecided !== 'resheathe') {
    throw new Refusal(
      'bad-setup',
      'In a tournament the duelists resheathe when the strikes decide nothing, so that cannot be changed.',
    );
  }
  const undecided =
    conditions.undecided ?? (sheets[1] && ifUndecided(rulesFor(sheets, conditions.rules), 'resheathe'));
  const pairings = new Pairings(sheets, { ...conditions, undecided });
  const solvesAll = (): boolean => !pairings.error || sheets.length <= MOST_PAIRED;
  const rounds = Math.ceil(Math.log2(sheets.length));
  const draw = seeding(rounds).map((seed) => (seed < sheets.length ? seed : null));
  const mayRate = (): boolean =>
    pairings.chances.every((row) => row.filter(Boolean).length >= FEWEST_FOR_A_RATING);
  let [round, before, wanted] = [0, 0, 1];

  function* batches(): Generator<Task[]> {
    for (; round < rounds; round++) {
      const meetings = meetingsIn(round, draw, playedOut(pairings, draw, round).reached[round] ?? []);
      const solved = meetings.filter(({ chance }) => chance >= UNLIKELY || solvesAll());
      [before, wanted] = [pairings.solved, solved.length];
      yield solved.map(({ one, two, chance }) => pairings.task(one, two, chance));
    }
  }

  return {
    batches: batches(),
    done: () =>
      solvesAll() ? pairings.solved / pairings.inAll : (round + (pairings.solved - before) / wanted) / rounds,
    result: () =>
      round === rounds || mayRate() ? tournamentOf(pairings, draw, rounds, round < rounds) : undefined,
  };
}

/** Each place's chance to reach each of the first so many rounds. A meeting that is not solved is judged by ratings. */
function playedOut(
  pairings: Pairings,
  draw: Tournament['draw'],
  rounds: number,
): { reached: number[][] } & Pick<Court, 'chances'> {
  const known = pairings.chances.flatMap((row, one) =>
    row
      .slice(0, one)
      .flatMap((each, two): SolvedPairing[] =>
        each ? [{ one, two, chance: beats(pairings, one, two) }] : [],
      ),
  );
  const rated = once(() => byRatings(pairings.chances.length, known));
  const chances = pairings.chances.map((row, one) =>
    row.map((each, two) => each ?? (one === two ? null : decided(rated()(one, two)))),
  );
  const reached = [draw.map((entrant) => Number(entrant !== null))];
  for (const round of range(0, rounds - 1)) {
    const before = reached[round] ?? [];
    const meetings = meetingsIn(round, draw, before);
    const through = draw.map((entrant, place) => {
      const own = meetings.filter(({ one, two }) => one === entrant || two === entrant);
      const wins = ({ one, two, chance }: Meeting): number =>
        chance * (one === entrant ? beats({ chances }, one, two) : beats({ chances }, two, one));
      return own.length ? sum(own.map(wins)) : (before[place] ?? 0);
    });
    reached.push(through);
  }
  return { reached, chances };
}

function tournamentOf(
  pairings: Pairings,
  draw: Tournament['draw'],
  rounds: number,
  isPartial: boolean,
): Tournament {
  const { reached, chances } = playedOut(pairings, draw, rounds);
  const field = pairings.court();
  const { sheets } = field;
  const isRated = pairings.solved < pairings.inAll;
  const reach = sheets.map((_, entrant) => reached.map((stage) => stage[draw.indexOf(entrant)] ?? 0));
  const half = (places: readonly (number | null)[]): number[] => places.flatMap((entrant) => entrant ?? []);
  const finalist = (entrant: number): number => reach[entrant]?.[rounds - 1] ?? 0;
  const finals = half(draw.slice(0, draw.length / 2))
    .flatMap((a) =>
      half(draw.slice(draw.length / 2)).map((b) => ({
        between: [a, b] as const,
        chance: finalist(a) * finalist(b),
      })),
    )
    .sort((x, y) => y.chance - x.chance);
  const format =
    'Entrants are seeded in the order given, and the first get any byes. A drawn bout is fought again, and a coin settles one that nobody can win. Everyone is rested between bouts, and starts each as on the sheet.';
  const stages = [...range(1, rounds).map((round) => roundName(round, rounds)), 'Champion'];
  return {
    ...field,
    chances,
    exact: field.exact && !isRated,
    assumed: [format, ...field.assumed, ...(isRated && !isPartial ? [RATED] : [])],
    ...(isPartial && {
      unfinished: `These chances may be far out: only ${pairings.solved} of the ${pairings.inAll} pairings are solved, and the rest are guessed.`,
    }),
    draw,
    stages,
    reach,
    finals: finals.slice(0, FINALS_LISTED),
  };
}

/** Each two who may meet in a round, the later seed first, and the chance that they do. */
function meetingsIn(round: number, draw: Tournament['draw'], there: readonly number[]): Meeting[] {
  return draw.flatMap((one, place) =>
    draw.flatMap((two, at) =>
      one !== null && two !== null && one > two && at >> round === ((place >> round) ^ 1)
        ? { one, two, chance: (there[place] ?? 0) * (there[at] ?? 0) }
        : [],
    ),
  );
}

/** Ratings tell only who takes the bout. */
function decided(win: number): Chances {
  return { score: win, win, draw: 0, loss: 1 - win, dies: Number.NaN, kills: Number.NaN };
}

export function roundName(round: number, rounds: number): string {
  return ['Final', 'Semi-final', 'Quarter-final'][rounds - round] ?? `Round ${round}`;
}

/** The chance to win a bout that is fought again for as long as it is drawn. */
export function beats({ chances }: Pick<Court, 'chances'>, entrant: number, rival: number): number {
  const { win = 0, loss = 0 } = chances[entrant]?.[rival] ?? {};
  return win + loss > HOPELESS ? win / (win + loss) : 0.5;
}

/** The seeds in their places, so that the first meets the last, and the first two can meet only in the final. */
export function seeding(rounds: number): number[] {
  return rounds ? seeding(rounds - 1).flatMap((seed) => [seed, 2 ** rounds - 1 - seed]) : [0];
}
