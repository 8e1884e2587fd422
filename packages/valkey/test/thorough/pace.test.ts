import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pinnedProgram, runWith } from '@recipkg-tests/core/testing';
import valkey from '../../src/index.js';
import { notPassing, program } from '../support.js';

const { path, skip } = await pinnedProgram(valkey);

const run = (mode, filter, options) =>
  runWith(
    valkey,
    { RECIPKG_TEST_VALKEY_SERVER: program('stalling', path, mode) },
    { filter, timeoutSeconds: undefined, ...options },
  );

test('after a first hang the bound is shorter, and every other case is still run', { skip }, async () => {
  const [check] = await run('hangs', ['valkey/resp3/sorted-sets-*'], { jobs: 1 });
  assert.equal(check.skippedCases, undefined);
  assert.ok(check.differences.length >= Math.floor(check.cases / 50), String(check.differences.length));
  assert.deepEqual([...new Set(check.differences.map(({ shape }) => shape))], ['hangs']);
  assert.equal(check.differences[0].actual, 'no whole reply within 10 s');
  assert.match(check.differences.at(-1).actual, /shortened after an earlier hang/);
});

test('a server that takes 2 s on a few cases passes', { skip }, async () => {
  const checks = await run('dawdles', ['valkey/lists/lrange-*']);
  assert.ok(checks[0].cases > 50);
  assert.deepEqual(notPassing(checks), []);
});
