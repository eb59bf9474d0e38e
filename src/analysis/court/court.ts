import { once } from '../../common/memo.ts';
import { Refusal } from '../../common/refusal.ts';
import type { Setup } from '../../game/setup.ts';
import type { Sheet } from '../../game/sheet.ts';
import { rulesFor, type SetupRequest } from '../../referee/setup.ts';
import type { Chances } from '../chances.ts';
import { type Job, runHere, type Task } from '../job.ts';
import { oddsSetup } from '../matchup.ts';
import { caveatsAmong } from '../odds/effects.ts';
import { assumptions } from '../odds/forecast.ts';
import type { Work } from '../progress.ts';
import type { Accuracy, SolvedChances } from '../question.ts';

/** The conditions under which a whole roster meets. */
export type CourtSetup = Omit<SetupRequest, 'sheets'>;

/** Every pairing of a roster. */
export interface Court {
  readonly sheets: readonly Sheet[];
  /** The set-up of one pairing, which stands for them all. */
  readonly setup: Setup;
  /** The chances of each duelist against each other one. Against oneself there are none, nor for a pairing that is still to be solved. */
  readonly chances: readonly (readonly (Chances | null)[])[];
  readonly exact: boolean;
  /** The greatest error of any pairing's score. Where duels are sampled, that of a meeting which may not happen counts for less. */
  readonly error: number;
  readonly assumed: readonly string[];
  readonly caveats: readonly string[];
}

/** A court of more than this many is solved more roughly, where it cannot be solved exactly at once. */
const SMALL_COURT = 12;

export function accuracyFor(sheets: readonly Sheet[]): Accuracy {
  return sheets.length > SMALL_COURT ? 'many' : 'few';
}

export function* court(sheets: readonly Sheet[], conditions: CourtSetup): Work<Court> {
  return yield* runHere(courtJob(sheets, conditions));
}

export function courtJob(sheets: readonly Sheet[], conditions: CourtSetup): Job<Court> {
  const pairings = new Pairings(sheets, conditions);
  return {
    batches: [sheets.flatMap((_, one) => sheets.slice(0, one).map((_, two) => pairings.task(one, two)))],
    done: () => pairings.solved / pairings.inAll,
    result: () => (pairings.solved ? pairings.court() : undefined),
  };
}

/** A court, as far as it has been solved. */
export class Pairings {
  readonly inAll: number;
  solved: number = 0;
  error: number = 0;
  readonly chances: (Chances | null)[][];
  /** By pairing, so that their order does not turn on which was solved first. */
  private readonly caveats: string[][] = [];
  private readonly setUp: (one: number, two: number) => Setup;

  constructor(
    private readonly sheets: readonly Sheet[],
    conditions: CourtSetup,
  ) {
    if (sheets.length < 2)
      throw new Refusal(
        'bad-setup',
        'There is only one duelist here. Name an opponent too, or give a roster of several.',
      );
    if (conditions.armored && conditions.armored.a !== conditions.armored.b)
      throw new Refusal(
        'bad-setup',
        'In a roster, either both duelists of each pairing keep their armour on or neither does.',
      );
    const rules = rulesFor(sheets, conditions.rules).id;
    this.setUp = (one, two) =>
      oddsSetup({ ...conditions, rules, sheets: { a: sheets[one] as Sheet, b: sheets[two] as Sheet } });
    // A sheet that cannot duel is refused now, and not after minutes of solving.
    for (const each of sheets.keys()) this.setUp(each, each);
    this.chances = sheets.map(() => sheets.map(() => null));
    this.inAll = (sheets.length * (sheets.length - 1)) / 2;
  }

  task(one: number, two: number, chance: number = 1): Task {
    const question = once(() => ({
      setup: this.setUp(one, two),
      accuracy: accuracyFor(this.sheets),
      chance,
    }));
    const take = ({ exact: _, error, ...own }: SolvedChances): void => {
      this.enter(one, two, own);
      this.caveats[one * this.sheets.length + two] = caveatsAmong([question().setup]);
      this.error = Math.max(this.error, error);
      this.solved++;
    };
    return { question, take };
  }

  enter(one: number, two: number, own: Chances): void {
    const { score, win, draw, loss, dies, kills } = own;
    this.chances[one]?.splice(two, 1, own);
    this.chances[two]?.splice(one, 1, {
      score: 1 - score,
      win: loss,
      draw,
      loss: win,
      dies: kills,
      kills: dies,
    });
  }

  court(): Court {
    const { sheets, chances, error } = this;
    const setup = this.setUp(0, 1);
    return {
      sheets,
      setup,
      chances,
      exact: !error,
      error,
      assumed: assumptions(setup),
      caveats: [...new Set(this.caveats.flat())],
    };
  }
}
