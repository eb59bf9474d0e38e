import { availableParallelism } from 'node:os';
import { type Job, runOnThreads, type Threads } from '../analysis/job.ts';
import { complete, type Work } from '../analysis/progress.ts';
import { percent, plain } from '../common/words.ts';
import { Interrupted } from './terminal.ts';

/** Milliseconds between reports: a terminal redraws one line, and a log gets a new one. */
const EVERY = process.stderr.isTTY ? 250 : 3000;
/** Each thread may hold a few hundred megabytes. */
const MOST_THREADS = 8;
export const INTERRUPTED = 130;

/** Says on standard error how far some work has got, once it has taken a while. */
function reporting(doing: string): {
  report(done: number, soFar?: () => string | undefined): void;
  end(): void;
} {
  const { stderr } = process;
  let last = performance.now();
  return {
    report(done, soFar) {
      if (performance.now() - last < EVERY) return;
      last = performance.now();
      const line = plain([`${doing}: ${percent(done)}`, soFar?.() ?? []].flat().join('. '));
      stderr.write(stderr.isTTY ? `\r${line.slice(0, (stderr.columns || 80) - 1)}\x1b[K` : `${line}\n`);
    },
    end: () => void (stderr.isTTY && stderr.write('\r\x1b[K')),
  };
}

export function withProgress<Result>(doing: string, work: Work<Result>): Result {
  const { report, end } = reporting(doing);
  const result = complete(work, report);
  end();
  return result;
}

/** Does a job on every core. Ctrl-C stops it with what it has found, which `soFar` may put in a few words meanwhile. */
export async function onEveryCore<Result>(
  doing: string,
  job: Job<Result>,
  soFar?: (result: Result) => string,
): Promise<Result> {
  const { Tinypool } = await import('tinypool');
  const count = Math.min(MOST_THREADS, availableParallelism());
  const pool = new Tinypool({
    filename: new URL('solver-thread.js', import.meta.url).href,
    minThreads: count,
    maxThreads: count,
  });
  const { report, end } = reporting(doing);
  const stopping = new AbortController();
  const stop = (): void => stopping.abort();
  const inWords = (): string => {
    const result = job.result();
    return result
      ? `${soFar ? `${soFar(result)}. ` : ''}Ctrl-C stops there, and shows what is solved`
      : 'Ctrl-C stops';
  };
  process.once('SIGINT', stop);
  // One solve can take long enough to look like a hang.
  const ticking = setInterval(() => report(job.done(), inWords), EVERY / 4);
  try {
    const threads: Threads = { count, answer: (question) => pool.run(question, { signal: stopping.signal }) };
    return await runOnThreads(job, threads);
  } catch (error) {
    if (!stopping.signal.aborted) throw error;
    const result = job.result();
    end();
    process.stderr.write(
      `Stopped ${percent(job.done())} of the way. ${result ? 'This is what had been found' : 'Too little was solved to show'}.\n`,
    );
    if (!result) throw new Interrupted();
    process.exitCode = INTERRUPTED;
    return result;
  } finally {
    clearInterval(ticking);
    end();
    process.off('SIGINT', stop);
    await pool.destroy();
  }
}
