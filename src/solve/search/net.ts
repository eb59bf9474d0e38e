import { weakMemo } from '../../common/memo.ts';
import type { Feature, FittedNet } from '../../game/index.ts';

export const FIRST = 96;
export const SECOND = 32;
/** A win and a loss, each beside a draw, and then each duelist's death. */
export const OUTPUTS = 4;
/** Weights are stored, and first sums kept, as whole numbers of this size. Then the order of adding cannot change them. */
export const GRAIN = 1 / 4096;

export class Net {
  readonly rows: ReadonlyMap<string, number>;
  /** Where the weights of the second and third layers begin. Each has its biases last. */
  readonly second: number;
  readonly third: number;
  private readonly live = new Int32Array(FIRST);
  private readonly values = new Float64Array(FIRST);
  private readonly hidden = new Float64Array(SECOND);
  readonly out = new Float64Array(OUTPUTS);

  constructor(
    features: readonly string[],
    readonly weights: Float32Array,
  ) {
    this.rows = new Map(features.map((name, at) => [name, at * FIRST]));
    this.second = features.length * FIRST;
    this.third = this.second + (FIRST + 1) * SECOND;
  }

  /** What these features add to the first sums. One that it was never fitted to adds nothing. */
  sumsOf(features: readonly Feature[]): Int32Array {
    const sums = new Int32Array(FIRST);
    for (const [name, value] of features) {
      const row = this.rows.get(name);
      if (row === undefined || !value) continue;
      for (let at = 0; at < FIRST; at++)
        sums[at] = (sums[at] as number) + ((this.weights[row + at] as number) * value) / GRAIN;
    }
    return sums;
  }

  /** Leaves the four chances in `out`. */
  run(sums: Int32Array, more: Int32Array): void {
    const { weights, hidden, out, second, third, live, values } = this;
    let count = 0;
    for (let from = 0; from < FIRST; from++) {
      const value = (sums[from] as number) + (more[from] as number);
      live[count] = second + from * SECOND;
      values[count] = value * GRAIN;
      if (value > 0) count++;
    }
    // Four sums at once stay in registers.
    for (let to = 0, bias = second + FIRST * SECOND; to < SECOND; to += 4, bias += 4) {
      let one = weights[bias] as number;
      let two = weights[bias + 1] as number;
      let three = weights[bias + 2] as number;
      let four = weights[bias + 3] as number;
      for (let each = 0; each < count; each++) {
        const at = (live[each] as number) + to;
        const value = values[each] as number;
        one += value * (weights[at] as number);
        two += value * (weights[at + 1] as number);
        three += value * (weights[at + 2] as number);
        four += value * (weights[at + 3] as number);
      }
      hidden[to] = one;
      hidden[to + 1] = two;
      hidden[to + 2] = three;
      hidden[to + 3] = four;
    }
    for (let to = 0; to < OUTPUTS; to++) {
      let total = weights[third + SECOND * OUTPUTS + to] as number;
      for (let from = 0; from < SECOND; from++)
        if ((hidden[from] as number) > 0)
          total += (hidden[from] as number) * (weights[third + from * OUTPUTS + to] as number);
      out[to] = Math.exp(Math.min(30, total));
    }
    const results = 1 + (out[0] as number) + (out[1] as number);
    for (let to = 0; to < OUTPUTS; to++)
      out[to] = (out[to] as number) / (to < 2 ? results : 1 + (out[to] as number));
  }
}

export const netOf = weakMemo(({ features, weights }: FittedNet): Net => {
  const bytes = Uint8Array.from(atob(weights), (letter) => letter.charCodeAt(0));
  return new Net(
    features,
    Float32Array.from(new Int16Array(bytes.buffer), (weight) => weight * GRAIN),
  );
});
