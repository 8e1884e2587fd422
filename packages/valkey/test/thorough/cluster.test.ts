import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { dirname } from 'node:path';
import { test } from 'node:test';
import { shellJoin } from '@recipkg-tests/core';
import { pinnedProgram, scratchFolder } from '@recipkg-tests/core/testing';
import valkey from '../../src/index.js';
import { notPassing, runOn } from '../support.js';

const { path, skip } = await pinnedProgram(valkey);

function paste(repro) {
  const env = { PATH: `${dirname(path)}:${process.env.PATH}`, TMPDIR: scratchFolder() };
  return spawnSync('sh', ['-c', repro], { env, encoding: 'utf8', timeout: 120_000 }).stdout;
}

test('a redirection without its host fails, and its repro forms a cluster and shows it', { skip }, async () => {
  const hostless = shellJoin([path, '--cluster-preferred-endpoint-type', 'unknown-endpoint']);
  const checks = await runOn(hostless, ['cluster/{a-migrating-slot,slots-gives,nodes-has,keyslot}-*'], { jobs: 1 });
  assert.deepEqual(notPassing(checks), [
    'fail cluster/a-migrating-slot-asks-for-keys-that-it-lacks',
    'fail cluster/slots-gives-each-range-with-its-node',
  ]);
  const { failures } = checks.find(({ id }) => id.includes('a-migrating-slot'));
  const { repro, expected } = failures.find(({ actual }) => actual === '-ASK 3300 :<B.port>');
  assert.equal(expected, '-ASK 3300 127.0.0.1:<B.port>');
  assert.match(paste(repro), /\(error\) ASK 3300 :\d+\n$/);
});

test('a server without CLUSTER fails at once, with the command that it lacks', { skip }, async () => {
  const checks = await runOn(shellJoin([path, '--rename-command', 'CLUSTER', '']), [
    'cluster/{moved,addslots,failover}-*',
  ]);
  assert.equal(checks.length, 3);
  for (const { status, failures } of checks) {
    assert.equal(status, 'fail');
    assert.match(failures[0].actual, /unknown command 'CLUSTER'/);
  }
  assert.match(paste(checks[0].failures[0].repro), /unknown command 'CLUSTER'/);
});
