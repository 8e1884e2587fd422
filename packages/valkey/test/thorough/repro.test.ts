import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { test } from 'node:test';
import { pinnedProgram, scratchFolder, shellQuote, writeScript } from '@recipkg-tests/core/testing';
import valkey from '../../src/index.js';
import { program, runOn } from '../support.js';

const { path, skip } = await pinnedProgram(valkey);
const SYSTEM = '/usr/bin:/bin';
const upstream = `exec ${shellQuote(path)} "$@"`;

function paste(repro, PATH = `${dirname(path)}:${process.env.PATH}`) {
  // A repro waits a minute for a server that is only slow, so one that does not give up at once is stopped here.
  return spawnSync('sh', ['-c', repro], { env: { PATH, TMPDIR: scratchFolder() }, encoding: 'utf8', timeout: 50_000 });
}

/** A candidate with a fault, the first failure that it causes, and a way to turn it into another program. */
async function planted(fault, check, step) {
  const server = writeScript(fault);
  const [{ differences }] = await runOn(server, [check]);
  const { repro, expected, actual } = differences.find((one) => one.repro && step.test(one.step));
  return { repro, expected, actual, become: (source) => writeFileSync(server, `#!/bin/sh\n${source}\n`) };
}

test('a repro with two connections shows a push that is lost', { skip }, async () => {
  const { repro, become } = await planted(`exec ${program('proxy', path, 'deaf')} "$@"`, 'tracking/noloop-*', /pushes/);
  assert.doesNotMatch(paste(repro).stdout, /invalidate/);
  become(upstream);
  assert.match(paste(repro).stdout, /^A: .*invalidate/m);
});

test('a repro carries a kept reply to a later step', { skip }, async () => {
  const without = `${upstream} --rename-command RESTORE ''`;
  const { repro, become } = await planted(without, 'objects/only-an-access-*', /^RESTORE/);
  assert.match(paste(repro).stdout, /unknown command 'RESTORE'/);
  become(upstream);
  assert.match(paste(repro).stdout, /A: OK\n$/);
});

test('a repro that cannot reach its server, or lacks valkey-cli, says so', { skip }, async () => {
  const { repro, become } = await planted(`${upstream} --rename-command EVAL ''`, 'scripting/blocking-*', /script/);
  assert.match(paste(repro).stdout, /unknown command 'EVAL'/);
  if (spawnSync('sh', ['-c', 'command -v valkey-cli'], { env: { PATH: SYSTEM } }).status !== 0)
    assert.equal(paste(repro, SYSTEM).stderr, 'This needs valkey-cli on PATH.\n');
  become('echo no room; exit 1');
  const { status, stderr } = paste(repro);
  assert.deepEqual([status, stderr], [1, 'Cannot reach the server. Its log:\nno room\n']);
});
