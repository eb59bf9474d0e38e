import { expose } from 'comlink';
import { advise, ranking } from '../../analysis/advice/advice.ts';
import { type Review, review } from '../../analysis/advice/review.ts';
import { playing, type SimulatedBout } from '../../analysis/court/bouts.ts';
import type { CourtSetup } from '../../analysis/court/court.ts';
import { type Tournament, tournamentJob } from '../../analysis/court/tournament.ts';
import { answer, type Job, runOnThreads } from '../../analysis/job.ts';
import { type Forecast, forecast, sequels } from '../../analysis/odds/forecast.ts';
import { partyJob } from '../../analysis/odds/forecasts.ts';
import { type WhatIf, whatIfJob } from '../../analysis/odds/what-if.ts';
import { complete } from '../../analysis/progress.ts';
import type { OddsQuestion, SolvedChances } from '../../analysis/question.ts';
import { type Training, trainJob } from '../../analysis/tuning/train.ts';
import { type Tuning, tuneJob } from '../../analysis/tuning/tune.ts';
import { seededRandom } from '../../dice/random.ts';
import type { Viewer } from '../../game/seat.ts';
import type { Sheet } from '../../game/sheet.ts';
import { apply } from '../../referee/apply.ts';
import type { Duel } from '../../referee/duel.ts';
import type { History } from '../../referee/log.ts';
import { readRecord } from '../../referee/records/file.ts';
import { restore } from '../../referee/records/restore.ts';
import type { SetupRequest } from '../../referee/setup.ts';
import type { Reading, SheetValue } from '../../sheets/index.ts';
import { titleChances } from '../../tournament/chances.ts';
import { fight, solveSome } from '../../tournament/solving.ts';

/** A sheet, and what was understood and assumed in reading it. */
export interface ReadingSummary
  extends Pick<Reading, 'sheet' | 'givesWounds' | 'career' | 'unused' | 'agreement'> {
  readonly values: readonly SheetValue[];
  /** Those that are not beside a value. */
  readonly notes: readonly string[];
}

/** The readers are large, and most visits never need them. */
async function understand(source: string | Uint8Array): Promise<ReadingSummary[]> {
  const { readSheets, unusedNote, valuesOf } = await import('../../sheets/index.ts');
  return readSheets(source).map((reading) => {
    const values = valuesOf(reading);
    const { sheet, givesWounds, career, unused, agreement } = reading;
    const shown = [unusedNote(unused ?? []), ...values.map(({ doubt }) => doubt)];
    const notes = reading.notes.filter((note) => !shown.some((each) => each?.includes(note)));
    return { sheet, values, notes, givesWounds, career, unused, agreement };
  });
}

/** What the page does for a worker that is running a job. */
export interface JobHost<Result> {
  answer(question: OddsQuestion): Promise<SolvedChances>;
  report(done: number, result: Result | undefined): void;
}

/** Milliseconds between reports, each of which has the page drawn again. */
const REPORT_EVERY = 400;

function helped<Result>(
  job: Job<Result>,
  jobHost: JobHost<Result>,
  count: number,
  every: number = REPORT_EVERY,
): Promise<Result> {
  let last = performance.now();
  return runOnThreads(job, { count, answer: (question) => jobHost.answer(question) }, () => {
    if (performance.now() - last < every) return;
    jobHost.report(job.done(), job.result());
    last = performance.now();
  });
}

const solver = {
  understand,
  writeSheets: async (sheets: readonly Sheet[]): Promise<string> =>
    (await import('../../sheets/index.ts')).writeSheets(sheets),
  restore: (record: string): Duel => restore(readRecord(record)).duel,
  apply,
  advise,
  ranking,
  answer,
  forecast,
  sequels,
  tune: (asked: Parameters<typeof tuneJob>, jobHost: JobHost<Tuning>, threads: number): Promise<Tuning> =>
    helped(tuneJob(...asked), jobHost, threads),
  train: (
    asked: Parameters<typeof trainJob>,
    jobHost: JobHost<Training>,
    threads: number,
  ): Promise<Training> => helped(trainJob(...asked), jobHost, threads),
  party: (
    sheet: Sheet,
    party: Sheet[],
    conditions: CourtSetup,
    jobHost: JobHost<Forecast[]>,
    threads: number,
  ): Promise<Forecast[]> => helped(partyJob(sheet, party, conditions, true), jobHost, threads, 0),
  whatIf: (request: SetupRequest, jobHost: JobHost<WhatIf>, threads: number): Promise<WhatIf> =>
    helped(whatIfJob(request), jobHost, threads),
  review: (history: History, viewer: Viewer): Review => complete(review(history, viewer)),
  tournament: (
    sheets: Sheet[],
    conditions: CourtSetup,
    jobHost: JobHost<Tournament>,
    threads: number,
  ): Promise<Tournament> => helped(tournamentJob(sheets, conditions), jobHost, threads),
  fight,
  solveSome,
  titleChances,
  playOut: (field: Tournament, seed: number): SimulatedBout[][] => playing(field)(seededRandom(seed)),
};

export type SolverApi = typeof solver;

expose(solver);
