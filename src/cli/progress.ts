import { complete, type Work } from '../analysis/progress.ts';
import { percent } from '../common/words.ts';

/** Milliseconds between reports: a terminal redraws one line, and a log gets a new one. */
const EVERY = process.stderr.isTTY ? 250 : 3000;

/** Runs long work, and says on standard error how far it has got once it has taken a while. */
export function withProgress<Result>(doing: string, work: Work<Result>): Result {
  const { stderr } = process;
  let last = performance.now();
  const result = complete(work, (done) => {
    if (performance.now() - last < EVERY) return;
    last = performance.now();
    stderr.write(stderr.isTTY ? `\r${doing}: ${percent(done)} ` : `${doing}: ${percent(done)}\n`);
  });
  if (stderr.isTTY) stderr.write('\r\x1b[K');
  return result;
}
