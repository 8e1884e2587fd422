import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Pools } from '../src/engine/pools.js';
import { Slots } from '../src/engine/slots.js';

/** Each list is one check's items. A step doubles them, up to the first that `breaks`. */
async function share(lists, { size = 10, jobs = 2, breaks = () => false, play } = {}) {
  const slots = new Slots(jobs);
  const pools = new Pools(slots);
  const steps = [];
  const kind = {};
  const double = async (all) => {
    steps.push(all);
    const broken = all.findIndex(breaks);
    return all.slice(0, broken < 0 ? undefined : broken).map((item) => 2 * item);
  };
  const joined = lists.map((items) => slots.run(() => pools.join({ kind, size, items, play: play ?? double })));
  return { results: await Promise.all(joined), steps };
}

test('checks share a step, even with one slot, and each gets its own results', async () => {
  const { results, steps } = await share([[1, 2], [3], [4, 5]], { jobs: 1 });
  assert.deepEqual(results, [[2, 4], [6], [8, 10]]);
  assert.equal(steps.length, 1);
});

test('no step is larger than the size, and a check that is left alone makes its own', async () => {
  const { results, steps } = await share([[1, 2], [3], [4, 5], [6], [7]], { size: 3, jobs: 1 });
  assert.deepEqual(steps, [
    [1, 2, 3],
    [4, 5, 6],
  ]);
  assert.equal(results.at(-1), undefined);
});

test('only the check whose item broke a step lacks results, from that item on', async () => {
  const { results } = await share([[1], [2, 3, 6], [4], [5]], { breaks: (item) => item === 3 });
  assert.deepEqual(results, [[2], [4], [8], [10]]);
});

test('sharing ends when the steps keep coming to nothing', async () => {
  const lists = Array.from({ length: 100 }, (_, item) => [item]);
  const { results, steps } = await share(lists, { size: 2, breaks: () => true });
  assert.deepEqual(new Set(results), new Set([undefined]));
  assert.ok(steps.length < 10, String(steps.length));
});

test('an error in a shared step reaches the checks that wait for it', async () => {
  const play = () => Promise.reject(new Error('stopped'));
  await assert.rejects(share([[1], [2]], { play }), /stopped/);
});

test('no more tasks work at once than there are slots, until they are widened', async () => {
  const slots = new Slots(2);
  let open;
  const gate = new Promise((resolve) => (open = resolve));
  let started = 0;
  const tasks = Array.from({ length: 5 }, () => slots.run(() => ((started += 1), gate)));
  await new Promise(setImmediate);
  assert.equal(started, 2);
  slots.widenTo(4);
  await new Promise(setImmediate);
  assert.equal(started, 4);
  open();
  await Promise.all(tasks);
  assert.equal(started, 5);
});
