import { constants, getPriority, setPriority } from 'node:os';
import { Worker } from 'node:worker_threads';
import { advise, ranking } from '../../analysis/advice/advice.ts';
import { type Review, review } from '../../analysis/advice/review.ts';
import type { Chances } from '../../analysis/chances.ts';
import { complete } from '../../analysis/progress.ts';
import type { Prompt } from '../../game/prompt.ts';
import type { Viewer } from '../../game/seat.ts';
import type { Duel } from '../../referee/duel.ts';
import type { History } from '../../referee/log.ts';
import type { SetupRequest } from '../../referee/setup.ts';
import type { View } from '../../referee/view.ts';
import { titleChances } from '../../tournament/chances.ts';
import { fight, solveSome } from '../../tournament/solving.ts';
import type { LiveTournament } from '../../tournament/state.ts';
import { tuneV8 } from './tune-v8.ts';

/**
 * Solving never yields, so another thread ends this process if it grows too large or outlives the server. V8's own
 * limits would not do: they leave out typed arrays, and one large allocation in a thread ends the whole server.
 */
const WATCHDOG = `
  const { bytes, server } = require('node:worker_threads').workerData;
  setInterval(() => {
    if (process.memoryUsage.rss() > bytes || process.ppid !== server) process.kill(process.pid, 'SIGKILL');
  }, 50);`;

const workerData = { bytes: Number(process.env.SOLVER_BYTES), server: process.ppid };
new Worker(WATCHDOG, { eval: true, execArgv: [], workerData }).unref();
setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
tuneV8();

export const tasks = {
  advise: ([view, prompt]: [View, Prompt]): ReturnType<typeof advise> => advise(view, prompt),
  ranking: ([view, prompt]: [View, Prompt]): ReturnType<typeof ranking> => ranking(view, prompt),
  review: ([history, viewer]: [History, Viewer]): Review => complete(review(history, viewer)),
  fight: ([request, seed]: [SetupRequest, number]): Duel => fight(request, seed),
  solve: ([requests, milliseconds]: [readonly SetupRequest[], number]): Chances[] =>
    solveSome(requests, milliseconds),
  forecast: ([live, solved]: [LiveTournament, readonly Chances[]]): number[] => titleChances(live, solved),
};

export type Tasks = typeof tasks;

export default function run({ name, args }: { name: keyof Tasks; args: never }): unknown {
  return tasks[name](args);
}
