import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pinnedProgram, shellQuote, writeScript } from '@recipkg-tests/core/testing';
import valkey from '../../src/index.js';
import { notPassing, program, runOn } from '../support.js';

const { path, skip } = await pinnedProgram(valkey);
const withFlags = (flags) => writeScript(`exec ${shellQuote(path)} "$@" ${flags}`);

for (const [fault, candidate, checks, count] of [
  ['lax commands', () => program('proxy', path, 'lax'), '{set-obeys,an-unknown,a-wrong-type,a-user,a-saved}-*', 5],
  ['no append-only file', () => withFlags('--appendonly no'), 'appended-*', 2],
  ['a replica that takes writes', () => withFlags('--replica-read-only no'), 'a-replica-follows-*', 1],
  ['no promotion', () => withFlags('--rename-command REPLICAOF ""'), 'a-promoted-*', 1],
  [
    'a replica that forgets its primary over a restart',
    () => writeScript(`[ -e started ] && set -- "$@" --replicaof no one; : >started; exec ${shellQuote(path)} "$@"`),
    'a-stopped-*',
    1,
  ],
]) {
  test(`the recipe's samples fail on ${fault}`, { skip }, async () => {
    const ran = await runOn(candidate(), [`samples/${checks}`]);
    assert.equal(notPassing(ran).filter((line) => line.startsWith('fail ')).length, count);
    for (const { differences } of ran) assert.notEqual(differences[0].shape, 'does not start');
  });
}
