import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { dirname } from 'node:path';
import { test } from 'node:test';
import { fuzzTarget } from '@recipkg-tests/core';
import { pinnedProgram, recordTarget, scratchFolder, shellQuote, writeScript } from '@recipkg-tests/core/testing';
import valkey from '../../src/index.js';
import { notPassing, program, runOn } from '../support.js';

const { path, skip } = await pinnedProgram(valkey);
const upstream = shellQuote(path);
const slips = program('proxy', path, 'slips');

test('the recordings are what upstream replies', { skip }, async () => {
  assert.deepEqual((await recordTarget(valkey, { check: true })).changed, []);
});

test('shuffling unordered replies makes no difference', { skip }, async () => {
  const topics = ['sets', 'hashes', 'keys/keys-*', 'sorted-sets/zrandmember-*', 'scans', 'pubsub/pubsub-*'];
  assert.deepEqual(notPassing(await runOn(program('proxy', path, 'shuffle'), topics)), []);
});

test('one slip in a command fails its own check, and its repro shows it', { skip }, async () => {
  const near = ['lists/?pop-*', 'lists/lrem-*', 'sets/s{move,rem}-*', 'sorted-sets/z{,lex}count-*', 'strings/get*'];
  const checks = await runOn(slips, near);
  assert.deepEqual(notPassing(checks), [
    'fail lists/lrem-counts-from-either-end',
    'fail lists/rpop-takes-from-the-tail',
    'fail sets/smove-moves-one-member',
    'fail sorted-sets/zcount-obeys-open-bounds',
    'fail strings/getset-returns-the-old-value',
  ]);
  const [{ repro, expected, actual }] = checks.find(({ id }) => id.includes('zcount')).failures;
  const env = { PATH: `${dirname(path)}:${process.env.PATH}`, TMPDIR: scratchFolder() };
  const shown = spawnSync('sh', ['-c', repro], { env, encoding: 'utf8', timeout: 60_000 }).stdout;
  assert.notEqual(actual, expected);
  assert.equal(shown.trimEnd().split('\n').at(-1), `(integer) ${actual.slice(1)}`);
});

test('a time to live that is two seconds short fails', { skip }, async () => {
  const checks = await runOn(program('proxy', path, 'hasty'), ['strings/{,p}setex-*', 'field-expiry/hexpire-*']);
  assert.deepEqual(
    notPassing(checks).map((line) => line.replace(/(\/\w+)-.*/, '$1')),
    ['fail field-expiry/hexpire', 'fail strings/setex'],
  );
});

test('recorded cases follow a live reference', { skip }, async () => {
  const reference = program('proxy', path, 'slips', '--hz', '10');
  assert.deepEqual(notPassing(await runOn(slips, ['lists/lrem-*'], { reference })), []);
  assert.equal(notPassing(await runOn(path, ['lists/lrem-*'], { reference })).length, 1);
});

test('persistence that is switched off behind our back is caught', { skip }, async () => {
  const forgetful = writeScript(`exec ${upstream} "$@" --appendonly no --dbfilename "$$.rdb"`);
  const checks = await runOn(forgetful, ['persistence', 'values']);
  assert.deepEqual(
    checks.filter(({ id, status }) => status !== (id.includes('/values/') ? 'pass' : 'fail')).map(({ id }) => id),
    ['valkey/persistence/nothing-is-kept-when-both-are-off'],
  );
});

test(
  'on TCP the data checks need only --port and --bind, and only a check of FLUSHALL needs that',
  { skip },
  async () => {
    const young = writeScript(
      `[ "$# $1 $3" = '4 --port --bind' ] && exec ${upstream} "$@" --rename-command FLUSHALL '' --rename-command FLUSHDB ''`,
    );
    const env = { RECIPKG_TEST_VALKEY_TRANSPORT: 'tcp' };
    assert.deepEqual(notPassing(await runOn(young, ['hashes', 'values', 'transactions'], { env })), [
      'fail transactions/emptying-a-database-trips-the-watch-on-what-it-held',
    ]);
  },
);

test('fuzzing upstream against itself finds nothing', { skip }, async () => {
  const { summary } = await fuzzTarget(valkey, { candidate: writeScript(`exec ${upstream} "$@"`), seed: 1, runs: 300 });
  assert.deepEqual(summary, { compared: 300, differing: 0, unanswered: 0 });
});

test('fuzzing shrinks a slip to the commands that it needs', { skip }, async () => {
  const { findings } = await fuzzTarget(valkey, { candidate: slips, seed: 1673, runs: 1 });
  const { paste } = findings.find(({ cause }) => cause === 'LREM');
  assert.match(paste, /^"RPUSH [^;]+ ; LREM [^;]+",$/);
});
