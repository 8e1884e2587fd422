import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { dirname } from 'node:path';
import { test } from 'node:test';
import { runTargets, shellJoin } from '@recipkg-tests/core';
import { pinnedProgram, scratchFolder } from '@recipkg-tests/core/testing';
import valkey from '../../src/index.js';
import { runOn } from '../support.js';

const { path, skip } = await pinnedProgram(valkey);
const without = (...names) => shellJoin([path, ...names.flatMap((name) => ['--rename-command', name, ''])]);

test('without HELLO and scripts real clients fail, and their repros show it', { skip }, async () => {
  const checks = await runOn(without('HELLO', 'EVAL', 'EVALSHA', 'SCRIPT'), ['clients'], { upstream: false });
  for (const { id, status } of checks) assert.equal(status, id.endsWith('-over-resp2') ? 'pass' : 'fail', id);
  for (const name of ['bullmq-completes-a-job', 'redis-py-lock-admits-one-holder']) {
    const [{ repro, actual }] = checks.find(({ id }) => id.endsWith(name)).failures;
    const env = { PATH: `${dirname(path)}:${process.env.PATH}`, TMPDIR: scratchFolder() };
    const shown = spawnSync('sh', ['-c', repro], { env, encoding: 'utf8', timeout: 60_000 }).stdout;
    const gist = /^throws: .*unknown command '\w+'/.exec(actual);
    assert.ok(gist && shown.includes(gist[0]), `${actual}\n${shown}`);
  }
});

test('where the libraries cannot be installed, their checks are skipped with the remedy', { skip }, async () => {
  const env = { PATH: scratchFolder(), RECIPKG_TEST_CACHE: scratchFolder() };
  const filter = ['valkey/clients/bullmq-completes-a-job', 'valkey/clients/redis-py-lock-*'];
  const { targets } = await runTargets([valkey], { candidate: path, env, filter, requirePins: true });
  assert.deepEqual(
    targets[0].checks.map(({ status, reason }) => [
      status,
      /(?:needs|has no) (npm|python3).*install valkey/.exec(reason)?.[1],
    ]),
    [
      ['skip', 'npm'],
      ['skip', 'python3'],
    ],
  );
});
