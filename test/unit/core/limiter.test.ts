import assert from 'node:assert/strict';
import { Limiter } from '../../../src/core/limiter';

/** Runs five tasks, of which the second fails. Gives the order in which they began, and the most at once. */
async function runFive(limiter) {
  const begun = [];
  let [running, most] = [0, 0];
  const task = async (number) => {
    begun.push(number);
    most = Math.max(most, ++running);
    await new Promise((resolve) => setImmediate(resolve));
    running--;
    if (number === 2) throw new Error('Failed');
  };
  const results = await Promise.allSettled([1, 2, 3, 4, 5].map((number) => limiter.run(() => task(number))));
  assert.deepEqual(
    results.map(({ status }) => status === 'rejected'),
    [false, true, false, false, false],
  );
  return { begun, most };
}

describe('a limiter', () => {
  it('is a queue by default, and goes on after a failure', async () => {
    assert.deepEqual(await runFive(new Limiter()), { begun: [1, 2, 3, 4, 5], most: 1 });
  });

  it('can run several at once, and the newest first', async () => {
    assert.deepEqual(await runFive(new Limiter(2, 'newest first')), { begun: [1, 2, 5, 4, 3], most: 2 });
  });
});
