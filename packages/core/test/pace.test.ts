import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LearnedPace } from '../src/engine/pace.js';
import { launch } from '../src/system/process/launch.js';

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
  pace.answered(60_000, 'batch');
  assert.deepEqual([pace.boundMs, pace.batchBoundMs], [100_000, 120_000]);
  pace.answered(HOUR / 2);
  assert.equal(pace.boundMs, HOUR);
});

test('a bound that the user chose stays', () => {
  const pace = new LearnedPace(HOUR, true);
  pace.answered(2);
  pace.hung();
  assert.deepEqual([pace.boundMs, pace.batchBoundMs], [HOUR, HOUR]);
});

test('a launch that is under way is held to a bound that has shrunk since', async () => {
  const bounds = [HOUR];
  const { problem } = await launch(
    { path: '/bin/sh', args: ['-c', 'exec sleep 600'], cwd: '/', env: { PATH: process.env.PATH } },
    { timeoutMs: HOUR, boundNow: () => bounds.pop() ?? 300, signal: new AbortController().signal },
  );
  assert.deepEqual(problem, { kind: 'timeout', text: 'did not finish within 0.3 s' });
});
