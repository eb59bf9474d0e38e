import { type Remote, wrap } from 'comlink';
import pLimit from 'p-limit';
import type { SolverApi } from './worker.ts';
import SolverWorker from './worker.ts?worker';

/** A worker that solves one thing at a time, and is started only when first needed. */
export class SerialWorker {
  private readonly inTurn = pLimit(1);
  /** For how many milliseconds work may run and still be let finish when it is unwanted, to keep the worker warm. */
  private readonly timeoutMs: number;
  /** How much it has been given and has not finished. */
  load: number = 0;
  private started: { worker: Worker; solver: Remote<SolverApi> } | null = null;

  constructor(timeoutMs: number) {
    this.timeoutMs = timeoutMs;
  }

  run<Result>(work: (solver: Remote<SolverApi>) => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    this.load++;
    return this.inTurn(async () => {
      signal?.throwIfAborted();
      this.started ??= start();
      const { worker, solver } = this.started;
      let isDone = false;
      const stopped = new Promise<never>((_, reject) => {
        const stop = (why: string): void => {
          if (isDone) return;
          worker.terminate();
          this.started = null;
          reject(new Error(why));
        };
        const timedOut = new Promise((done) => setTimeout(done, this.timeoutMs));
        worker.onerror = () => stop('The solver could not be loaded. Reload the page.');
        signal?.addEventListener('abort', () => timedOut.then(() => stop('That is no longer wanted.')));
      });
      try {
        return await Promise.race([work(solver), stopped]);
      } finally {
        isDone = true;
      }
    }).finally(() => this.load--);
  }
}

function start(): { worker: Worker; solver: Remote<SolverApi> } {
  const worker = new SolverWorker();
  return { worker, solver: wrap<SolverApi>(worker) };
}

export const workers = {
  duel: new SerialWorker(3000),
  odds: new SerialWorker(300),
  slow: new SerialWorker(300),
  tuning: new SerialWorker(300),
  training: new SerialWorker(300),
  replays: new SerialWorker(3000),
};

/** A phone has more cores than it has memory for solvers. */
const MOST_HELPERS = 4;

/** Those that share out the solves of a long job. */
export const helpers: readonly SerialWorker[] = Array.from(
  { length: Math.min(MOST_HELPERS, navigator.hardwareConcurrency || 1) },
  (_, at) => (at ? new SerialWorker(300) : workers.odds),
);

export function leastBusyHelper(): SerialWorker {
  return helpers.reduce((best, worker) => (worker.load < best.load ? worker : best));
}
