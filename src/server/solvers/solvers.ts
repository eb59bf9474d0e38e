import Tinypool from 'tinypool';
import { ApiError } from '../api-error.ts';
import type { Limits } from '../limits.ts';
import type { Tasks } from './solver-process.ts';

/** There are more solvers than cores, so that a quick question shares a core with a slow one, and does not wait for it. */
const FOR_ANYONE = 4;
/** These are kept for clients who have none at work. */
const IN_RESERVE = 4;
/** Work that nobody waits for is given this long to finish, since a fresh solver is slow. */
const GRACE_MS = 1000;

export interface Requester {
  /** Their address, as the limits count it. */
  readonly client: string;
  readonly left?: AbortSignal;
}

interface Job {
  readonly client: string;
  readonly task: { readonly name: keyof Tasks; readonly args: unknown };
  /** The duel or tournament, for the log. */
  readonly about: string;
  readonly abandoned: AbortController;
  readonly answer: Promise<unknown>;
  /** Lets `answer` be worked out. */
  start(): void;
  askers: number;
}

/** Solving happens in other processes, which are shared out so that no client waits on another's slow questions. */
export class Solvers {
  private readonly pool: Tinypool;
  private readonly limits: Limits;
  private readonly jobs = new Map<string, Job>();
  private readonly waiting = new Set<Job>();
  private readonly running = new Set<Job>();
  private isStopping = false;

  constructor(script: URL, limits: Limits) {
    this.limits = limits;
    this.pool = new Tinypool({
      filename: script.href,
      runtime: 'child_process',
      serialization: 'advanced',
      env: { ...process.env, SOLVER_BYTES: `${limits['solver-megabytes'] * 1e6}` },
      minThreads: 0,
      maxThreads: FOR_ANYONE + IN_RESERVE,
      idleTimeout: 60_000,
    });
  }

  /** The signal that stops the server may reach the solvers too, and the computer must not play on without them. */
  stop(): void {
    this.isStopping = true;
  }

  /** Those who ask the same question at once share its answer. */
  async run<Name extends keyof Tasks>(
    { client, left }: Requester,
    about: string,
    name: Name,
    args: Parameters<Tasks[Name]>[0],
  ): Promise<ReturnType<Tasks[Name]>> {
    if (left?.aborted) throw busy();
    const key = JSON.stringify([about, name, args]);
    const job = this.jobs.get(key) ?? this.enqueue(key, { client, about, task: { name, args } });
    job.askers++;
    const leave = (): void => {
      job.askers--;
      setTimeout(() => job.askers || this.abandon(job), this.running.has(job) ? GRACE_MS : 0);
    };
    left?.addEventListener('abort', leave);
    try {
      return (await job.answer) as ReturnType<Tasks[Name]>;
    } finally {
      left?.removeEventListener('abort', leave);
    }
  }

  private enqueue(key: string, asked: Pick<Job, 'client' | 'about' | 'task'>): Job {
    if (countFor(asked.client, this.waiting) >= this.limits['solver-queue']) throw busy();
    let start = (): void => {};
    const answer = new Promise<void>((started) => {
      start = started;
    })
      .then(() => this.solve(job))
      .finally(() => {
        this.jobs.delete(key);
        this.running.delete(job);
        this.startNext();
      });
    const job: Job = { ...asked, abandoned: new AbortController(), answer, start, askers: 0 };
    this.jobs.set(key, job);
    this.waiting.add(job);
    this.startNext();
    return job;
  }

  private abandon(job: Job): void {
    job.abandoned.abort();
    if (this.waiting.delete(job)) job.start();
  }

  /** Whoever has the fewest at work is next, and of those the first to ask. */
  private startNext(): void {
    const atWork = (job: Job): number => countFor(job.client, this.running);
    const [next] = [...this.waiting].sort((x, y) => atWork(x) - atWork(y));
    if (!next || this.running.size >= FOR_ANYONE + (atWork(next) ? 0 : IN_RESERVE)) return;
    this.waiting.delete(next);
    this.running.add(next);
    next.start();
    this.startNext();
  }

  private async solve({ task, about, abandoned }: Job): Promise<unknown> {
    const { 'solver-milliseconds': longest, 'solver-megabytes': largest } = this.limits;
    const timer = setTimeout(() => abandoned.abort('late'), longest);
    try {
      abandoned.signal.throwIfAborted();
      return await this.pool.run(task, { signal: abandoned.signal });
    } catch (error) {
      const isLate = abandoned.signal.reason === 'late';
      if (this.isStopping || (abandoned.signal.aborted && !isLate)) throw busy();
      // A task's own error comes back as plain data, so a true `Error` says that its process has ended.
      if (!isLate && !(error instanceof Error)) throw error;
      const why = isLate ? `after ${longest} ms` : `when its solver ended, as one does at ${largest} MB`;
      console.error(`Gave up trying to ${task.name} in duel ${about} ${why}.`);
      throw new ApiError(
        'given-up',
        `That was taking too ${isLate ? 'long' : 'much memory'} to solve, and was given up.`,
      );
    } finally {
      clearTimeout(timer);
    }
  }
}

function countFor(client: string, jobs: ReadonlySet<Job>): number {
  return [...jobs].filter((job) => job.client === client).length;
}

function busy(): ApiError {
  return new ApiError('busy', 'The server has too much to solve just now. Try again in a moment.');
}
