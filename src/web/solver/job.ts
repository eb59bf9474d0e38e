import { proxy, type Remote } from 'comlink';
import { useRef, useState } from 'preact/hooks';
import type { OddsQuestion } from '../../analysis/question.ts';
import { type AsyncResult, useAsync } from '../ui/hooks.ts';
import { helpers, leastBusyHelper, type SerialWorker } from './client.ts';
import type { JobHost, SolverApi } from './worker.ts';

/** Its value is the best so far, until it is done. */
export interface RunningJob<Result> extends AsyncResult<Result> {
  readonly done: number;
  readonly isStopped: boolean;
  stop(): void;
}

/** One worker runs the job, and hands its solves back to be shared among the others. Without `start` nothing runs. */
export function useJob<Result>(
  key: unknown,
  worker: SerialWorker,
  start:
    | ((solver: Remote<SolverApi>, jobHost: JobHost<Result>, threads: number) => Promise<Result>)
    | undefined,
): RunningJob<Result> {
  const [soFar, setSoFar] = useState<{ key: unknown; done: number; result: Result | undefined }>();
  const stopping = useRef(new AbortController());
  const finished = useAsync(key, async (signal) => {
    const own = new AbortController();
    stopping.current = own;
    signal.addEventListener('abort', () => own.abort());
    setSoFar(undefined);
    const jobHost = proxy({
      answer: (question: OddsQuestion) =>
        leastBusyHelper().run((solver) => solver.answer(question), own.signal),
      report: (done: number, result: Result | undefined) =>
        void (own.signal.aborted || setSoFar({ key, done, result })),
    });
    const result = start && worker.run((solver) => start(solver, jobHost, helpers.length), own.signal);
    return result?.catch((error: unknown) => {
      if (!own.signal.aborted) throw error;
    });
  });
  const latest = soFar?.key === key ? soFar : undefined;
  return {
    ...finished,
    value: finished.value ?? latest?.result,
    done: latest?.done ?? 0,
    isStopped: Boolean(start) && !finished.pending && !finished.error && !finished.value,
    stop: () => stopping.current.abort(),
  };
}
