import { type Remote, wrap } from 'comlink';
import type { Solver } from './worker.ts';

/** Milliseconds after which work that is no longer wanted is stopped, rather than waited for. */
const PATIENCE = 300;

/** A worker that solves one thing at a time, and is started only when first needed. */
export class Lane {
  private worker: Worker | null = null;
  private remote: Remote<Solver> | null = null;
  private running = 0;
  private busySince = 0;

  async run<Result>(work: (solver: Remote<Solver>) => Promise<Result>): Promise<Result> {
    const worker = this.worker ?? new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    if (worker !== this.worker || !this.remote) Object.assign(this, { worker, running: 0 });
    this.remote ??= wrap<Solver>(worker);
    if (!this.running++) this.busySince = performance.now();
    const broken = new Promise<never>((_, reject) => {
      worker.onerror = () => {
        this.stop();
        reject(new Error('The solver could not be loaded. Reload the page.'));
      };
    });
    try {
      return await Promise.race([work(this.remote), broken]);
    } finally {
      if (worker === this.worker) this.running--;
    }
  }

  /** As `run`, where only the newest answer matters. */
  latest<Result>(work: (solver: Remote<Solver>) => Promise<Result>): Promise<Result> {
    if (this.running && performance.now() - this.busySince > PATIENCE) this.stop();
    return this.run(work);
  }

  private stop(): void {
    this.worker?.terminate();
    this.worker = null;
    this.remote = null;
  }
}

export const lanes = { duel: new Lane(), odds: new Lane(), slow: new Lane() };
