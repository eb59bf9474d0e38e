import pLimit from 'p-limit';
import { forecast } from './odds/forecast.ts';
import type { Work } from './progress.ts';
import { figuresFor, type OddsQuestion, type SolvedChances } from './question.ts';

/** A duel to solve, and what to do with its figures. */
export interface Task {
  question(): OddsQuestion;
  take(figures: SolvedChances): void;
}

/** Work that is many solves. Those of one batch may be done in any order, and the next batch waits for them all. */
export interface Job<Result> {
  readonly batches: Iterable<readonly Task[]>;
  /** About what share of it is done. */
  done(): number;
  /** The best that can be said so far, if anything can. */
  result(): Result | undefined;
}

export function answer(question: OddsQuestion): SolvedChances {
  return question.inFull ? forecast(question.setup, question.first, question.accuracy) : figuresFor(question);
}

/** Does a job on this thread. */
export function* runHere<Result>(job: Job<Result>): Work<Result> {
  for (const batch of job.batches)
    for (const { question, take } of batch) {
      take(answer(question()));
      yield job.done();
    }
  return job.result() as Result;
}

/** Other threads, each of which answers one question at a time. */
export interface Threads {
  readonly count: number;
  answer(question: OddsQuestion): Promise<SolvedChances>;
}

/** Does a job on all of them, to the same result. If one is stopped, so is the job, and its `result` is what it had found. */
export async function runOnThreads<Result>(
  job: Job<Result>,
  threads: Threads,
  onProgress?: () => void,
): Promise<Result> {
  const limit = pLimit(threads.count);
  try {
    for (const batch of job.batches)
      await limit.map(batch, async ({ question, take }) => {
        take(await threads.answer(question()));
        onProgress?.();
      });
  } finally {
    limit.clearQueue();
  }
  return job.result() as Result;
}
