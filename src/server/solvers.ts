import { availableParallelism } from 'node:os';
import Tinypool from 'tinypool';
import { Denial } from './denial.ts';
import type { Tasks } from './solver-thread.ts';

const LONGEST_MS = 60_000;

/** Solving happens on other threads, so that no table waits for another's. */
export class Solvers {
  private readonly pool: Tinypool;
  private readonly longestQueue: number;

  constructor(thread: URL, longestQueue: number) {
    this.longestQueue = longestQueue;
    this.pool = new Tinypool({
      filename: thread.href,
      minThreads: 0,
      maxThreads: Math.min(4, Math.max(2, availableParallelism() - 1)),
      idleTimeout: 60_000,
    });
  }

  async run<Name extends keyof Tasks>(
    name: Name,
    args: Parameters<Tasks[Name]>[0],
  ): Promise<ReturnType<Tasks[Name]>> {
    if (this.pool.queueSize >= this.longestQueue)
      throw new Denial('busy', 'The server has too much to solve just now. Try again in a moment.');
    const signal = AbortSignal.timeout(LONGEST_MS);
    try {
      return await this.pool.run({ name, args }, { signal });
    } catch (error) {
      if (signal.aborted) throw new Denial('busy', 'That was taking too long to solve, and was given up.');
      throw error;
    }
  }
}
