import { availableParallelism } from 'node:os';
import pLimit, { type LimitFunction } from 'p-limit';
import Tinypool from 'tinypool';
import { Denial } from './denial.ts';
import type { Limits } from './limits.ts';
import type { Tasks } from './solver-thread.ts';

const THREADS = Math.min(4, Math.max(2, availableParallelism() - 1));
/** More than everyone at one table can be waiting for. */
const MOST_FROM_A_DUEL = 8;

/** One duel's questions. They take turns, so that no table can fill the threads by itself. */
interface Questions {
  readonly inTurn: LimitFunction;
  readonly answers: Map<string, Promise<unknown>>;
}

/** Solving happens on other threads, so that no table waits for another's. */
export class Solvers {
  private readonly pool: Tinypool;
  private readonly limits: Limits;
  /** The pool's own queue would not move on after a thread was stopped, and waiting in it would count as solving. */
  private readonly onFreeThread = pLimit(THREADS);
  private readonly asked = new Map<string, Questions>();

  constructor(thread: URL, limits: Limits) {
    this.limits = limits;
    this.pool = new Tinypool({
      filename: thread.href,
      minThreads: 0,
      maxThreads: THREADS,
      idleTimeout: 60_000,
    });
  }

  /** Those who ask the same question at once share its answer. */
  async run<Name extends keyof Tasks>(
    duel: string,
    name: Name,
    args: Parameters<Tasks[Name]>[0],
  ): Promise<ReturnType<Tasks[Name]>> {
    const questions = this.asked.get(duel) ?? { inTurn: pLimit(1), answers: new Map() };
    const { inTurn, answers } = questions;
    const key = JSON.stringify([name, args]);
    if (!answers.has(key)) {
      if (answers.size >= MOST_FROM_A_DUEL || this.onFreeThread.pendingCount >= this.limits['solver-queue'])
        throw new Denial('busy', 'The server has too much to solve just now. Try again in a moment.');
      const answer = inTurn(() => this.onFreeThread(() => this.solve(duel, name, args))).finally(() => {
        answers.delete(key);
        if (!answers.size) this.asked.delete(duel);
      });
      answers.set(key, answer);
      this.asked.set(duel, questions);
    }
    return (await answers.get(key)) as ReturnType<Tasks[Name]>;
  }

  private async solve(duel: string, name: keyof Tasks, args: unknown): Promise<unknown> {
    const longest = this.limits['solver-milliseconds'];
    const signal = AbortSignal.timeout(longest);
    try {
      return await this.pool.run({ name, args }, { signal });
    } catch (error) {
      if (!signal.aborted) throw error;
      console.error(`Gave up trying to ${name} in duel ${duel} after ${longest} ms, and stopped its thread.`);
      throw new Denial('given-up', 'That was taking too long to solve, and was given up.');
    }
  }
}
