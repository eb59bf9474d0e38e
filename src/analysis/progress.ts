/** Long work that yields the share of it that is done. */
export type Work<Result> = Generator<number, Result>;

export function complete<Result>(work: Work<Result>, onProgress?: (done: number) => void): Result {
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return step.value;
    onProgress?.(step.value);
  }
}
