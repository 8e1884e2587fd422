import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LearnedPace } from '../src/engine/pace.js';

const HOUR = 3_600_000;

test('a program that has never hung gets the whole bound, however quick it has been', () => {
  const pace = new LearnedPace(HOUR, false);
  pace.answered(2);
  assert.equal(pace.boundMs, HOUR);
});

test('after a hang the bound follows the slowest answer, and a batch has a bound of its own', () => {
  const pace = new LearnedPace(HOUR, false);
  pace.hung();
  assert.equal(pace.boundMs, HOUR);
  pace.answered(20_000);
  pace.answered(50_000, 'batch');
  assert.deepEqual([pace.boundMs, pace.batchBoundMs], [100_000, 250_000]);
  pace.answered(HOUR / 2);
  assert.equal(pace.boundMs, HOUR);
});

test('a bound that the user chose stays', () => {
  const pace = new LearnedPace(HOUR, true);
  pace.answered(2);
  pace.hung();
  assert.deepEqual([pace.boundMs, pace.batchBoundMs], [HOUR, HOUR]);
});
