import { expect, test } from 'vitest';
import { withoutSecrets } from './secrets.ts';

test('a word longer than any line costs no more look-ups than a line does', () => {
  const lookUps = (length) => {
    let count = 0;
    withoutSecrets({ prose: 'x'.repeat(length) }, () => {
      count++;
      return false;
    });
    return count;
  };
  expect([lookUps(23), lookUps(24), lookUps(25)]).toEqual([0, 1, 2]);
  expect(lookUps(50_000)).toBe(lookUps(500));
});
