import { execFileSync, spawnSync } from 'node:child_process';
import { cold, median, report } from './measure.js';

const ICEPOOL = `
import time, icepool
start = time.perf_counter()
die = icepool.d10.explode(depth=12)
for rolled in range(1, 11):
    for kept in range(1, rolled + 1):
        die.highest(rolled, kept).mean()
print(1000 * (time.perf_counter() - start))
`;

function allPools({ distributionOf }) {
  const start = performance.now();
  for (let rolled = 1; rolled <= 10; rolled++) {
    for (let kept = 1; kept <= rolled; kept++)
      distributionOf({ pool: { rolled, kept, flat: 0 }, explodes: 10, emphasis: false }).mean;
  }
  return performance.now() - start;
}

export default function dice() {
  const own = median(7, () => cold(allPools));
  if (spawnSync('python3', ['-c', 'import icepool']).status !== 0) {
    report(
      'all 55 pools, cold',
      `${own.toFixed(1)} ms. Python cannot import icepool, so there is nothing beside it; put it on PYTHONPATH`,
    );
    return;
  }
  const theirs = median(3, () => Number(execFileSync('python3', ['-c', ICEPOOL], { encoding: 'utf8' })));
  report(
    'all 55 pools, cold, at least 100× icepool',
    `${(theirs / own).toFixed(0)}× (${own.toFixed(1)} ms, ${theirs.toFixed(0)} ms)`,
    theirs / own >= 100,
  );
}
