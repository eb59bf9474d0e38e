// Gradient descent on the net's weights, by Adam, over a store of recent lessons.
import { FIRST, OUTPUTS, SECOND } from '../../dist/lib/solve/search/net.js';

const BATCH = 256;
const STORED = 400_000;
/** A weight must fit in 16 bits. */
const MOST = 7.9;

export class Learner {
  constructor(net, random) {
    const zeros = () => new Float32Array(net.weights.length);
    Object.assign(this, {
      net,
      random,
      slopes: zeros(),
      means: zeros(),
      squares: zeros(),
      store: [],
      seen: 0,
      steps: 0,
    });
    this.sums = new Float32Array(FIRST);
    this.hidden = new Float32Array(SECOND);
    this.back = {
      live: new Int32Array(FIRST),
      first: new Float32Array(FIRST),
      second: new Float32Array(SECOND),
    };
    this.packed = new WeakMap();
  }

  remember({ features, wanted }) {
    const flat = [];
    for (const group of features) {
      if (!group.length) continue;
      if (!this.packed.has(group))
        this.packed.set(
          group,
          group.flatMap(([name, value]) =>
            this.net.rows.has(name) && value ? [this.net.rows.get(name), value] : [],
          ),
        );
      flat.push(...this.packed.get(group));
    }
    this.store[this.seen++ % STORED] = Float32Array.from([...wanted, ...flat]);
  }

  /** Gives the mean square of the batch's errors in score. */
  learn(rate) {
    const { slopes, means, squares, store, net } = this;
    let error = 0;
    for (let each = 0; each < BATCH; each++)
      error += this.addSlopes(store[Math.floor(this.random() * store.length)]) / BATCH;
    const step = rate * Math.min(1, ++this.steps / 300);
    for (let at = 0; at < slopes.length; at++) {
      means[at] = 0.9 * means[at] + 0.1 * slopes[at];
      squares[at] = 0.998 * squares[at] + 0.002 * slopes[at] * slopes[at];
      const weight =
        net.weights[at] * (1 - 0.01 * step) - (step * means[at]) / (Math.sqrt(squares[at]) + 1e-3);
      net.weights[at] = Math.max(-MOST, Math.min(MOST, weight));
      // Numbers that have dwindled to nothing are very slow to work with.
      if (squares[at] < 1e-20) means[at] = squares[at] = 0;
      slopes[at] = 0;
    }
    return error;
  }

  addSlopes(lesson) {
    const { slopes, sums, hidden, back } = this;
    const { weights, second, third } = this.net;
    // Four sums at once stay in registers.
    for (let at = 0; at < FIRST; at += 4) {
      let one = 0;
      let two = 0;
      let three = 0;
      let four = 0;
      for (let each = OUTPUTS; each < lesson.length; each += 2) {
        const row = (lesson[each] | 0) + at;
        const value = lesson[each + 1];
        one += value * weights[row];
        two += value * weights[row + 1];
        three += value * weights[row + 2];
        four += value * weights[row + 3];
      }
      sums[at] = one;
      sums[at + 1] = two;
      sums[at + 2] = three;
      sums[at + 3] = four;
    }
    for (let to = 0; to < SECOND; to++) hidden[to] = weights[second + FIRST * SECOND + to];
    for (let from = 0; from < FIRST; from++) {
      const sum = sums[from];
      if (sum > 0)
        for (let to = 0, at = second + from * SECOND; to < SECOND; to++, at++)
          hidden[to] += sum * weights[at];
    }
    const odds = [];
    for (let to = 0; to < OUTPUTS; to++) {
      let total = weights[third + SECOND * OUTPUTS + to];
      for (let from = 0; from < SECOND; from++)
        total += Math.max(0, hidden[from]) * weights[third + from * OUTPUTS + to];
      odds.push(Math.exp(Math.min(30, total)));
    }
    const misses = odds.map((each, to) => each / (1 + (to < 2 ? odds[0] + odds[1] : each)) - lesson[to]);
    back.second.fill(0);
    for (let to = 0; to < OUTPUTS; to++) {
      // Who dies matters less than who wins.
      const miss = to < 2 ? misses[to] : 0.2 * misses[to];
      slopes[third + SECOND * OUTPUTS + to] += miss;
      for (let from = 0; from < SECOND; from++) {
        if (hidden[from] <= 0) continue;
        slopes[third + from * OUTPUTS + to] += miss * hidden[from];
        back.second[from] += miss * weights[third + from * OUTPUTS + to];
      }
    }
    for (let to = 0; to < SECOND; to++) slopes[second + FIRST * SECOND + to] += back.second[to];
    const { live, first, second: slopesOfSecond } = back;
    let count = 0;
    for (let from = 0; from < FIRST; from++) {
      const sum = sums[from];
      if (sum <= 0) continue;
      let total = 0;
      for (let to = 0, at = second + from * SECOND; to < SECOND; to++, at++) {
        slopes[at] += slopesOfSecond[to] * sum;
        total += slopesOfSecond[to] * weights[at];
      }
      live[count] = from;
      first[count++] = total;
    }
    for (let each = OUTPUTS; each < lesson.length; each += 2) {
      const row = lesson[each] | 0;
      const value = lesson[each + 1];
      for (let at = 0; at < count; at++) slopes[row + live[at]] += value * first[at];
    }
    return ((misses[0] - misses[1]) / 2) ** 2;
  }
}

export { BATCH };
