import type { Seat } from '../../game/seat.ts';
import type { Sheet } from '../../game/sheet.ts';
import type { SetupRequest } from '../../referee/setup.ts';
import type { CourtSetup } from '../court/court.ts';
import type { Job, Task } from '../job.ts';
import { oddsSetup } from '../matchup.ts';
import type { OddsQuestion, SolvedChances } from '../question.ts';
import type { Forecast } from './forecast.ts';

/** Those that are solved, in the order asked. */
function forecastsJob(questions: readonly OddsQuestion[], isRoughFirst: boolean = false): Job<Forecast[]> {
  const solved: Forecast[] = [];
  const tasksFor = (changes: Partial<OddsQuestion>): Task[] =>
    questions.flatMap((question, at) => {
      const take = (figures: SolvedChances): void => {
        solved[at] = figures as Forecast;
      };
      return solved[at]?.isFinal ? [] : { question: () => ({ inFull: true, ...question, ...changes }), take };
    });
  function* batches(): Generator<Task[]> {
    if (isRoughFirst) yield tasksFor({ accuracy: 'rough' });
    yield tasksFor({});
  }
  return {
    batches: batches(),
    done: () => solved.filter(({ isFinal }) => isFinal).length / questions.length,
    result: () => (solved.length ? solved.flat() : undefined),
  };
}

/** One duelist's odds against each of a party, one at a time. A screen may want rough ones first. */
export function partyJob(
  a: Sheet,
  party: readonly Sheet[],
  conditions: CourtSetup,
  isRoughFirst?: boolean,
): Job<Forecast[]> {
  return forecastsJob(
    party.map((b) => ({ setup: oddsSetup({ ...conditions, sheets: { a, b } }), accuracy: 'fine' })),
    isRoughFirst,
  );
}

/** The usual answer, which is there to fall back on, and then a finer one. */
export function finerJob(request: SetupRequest, first: Seat | undefined, within: number): Job<Forecast[]> {
  return forecastsJob(
    (['fine', within] as const).map((accuracy) => ({ setup: oddsSetup(request), first, accuracy })),
  );
}
