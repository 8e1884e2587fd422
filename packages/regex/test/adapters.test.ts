import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { shellJoin } from '@recipkg-tests/core';
import { idsWith, pinnedProgram, runWith } from '@recipkg-tests/core/testing';
import regex from '../src/index.js';
import { normalize } from '../src/protocol.js';

const { path, skip } = await pinnedProgram(regex);
const example = shellJoin([process.execPath, fileURLToPath(new URL('../examples/js-adapter.mjs', import.meta.url))]);

test('the reference adapter explains bad arguments, before it looks at the pattern', { skip }, () => {
  for (const args of [
    [],
    ['a'],
    ['a', 'b', 'c'],
    ['--replace-all', 'a', 'b'],
    ['--bytes', '[', '6'],
    ['--bytes', 'a', 'zz'],
  ]) {
    const { status, stdout, stderr } = spawnSync(path, args, { encoding: 'utf8' });
    assert.deepEqual([status, stdout], [64, '']);
    assert.match(stderr, /usage: /);
  }
});

test('the layout of a reply and the text of stderr do not count, but its value does', () => {
  const normalized = (stdout) => normalize({ status: 0, stdout, stderr: 'a warning' });
  const plain = { status: 0, stdout: '{"names":[null,"é"],"captures":[]}\n', stderr: '' };
  assert.deepEqual(normalized('{ "captures": [], "names": [null, "\\u00e9"] }'), plain);
  for (const stdout of ['{"matches":[],"more":1}', '{"matches":[[0]]}', '{"matches":[]}\n{"matches":[]}', 'null', ''])
    assert.deepEqual(normalized(stdout), { status: 0, stdout, stderr: 'a warning' });
});

test('the example adapter keeps to the protocol, and its differences have true repros', async () => {
  const filter = [
    'regex/protocol',
    'regex/syntax/look-around-is-rejected',
    'regex/matching/no-empty-match-follows-a-match',
  ];
  const checks = await runWith(regex, { RECIPKG_TEST_REGEX_ADAPTER: example }, { filter });
  assert.deepEqual(idsWith('fail', checks).sort(), filter.slice(1).sort());
  for (const { repro, actual } of checks.flatMap(({ failures }) => failures.slice(0, 1)))
    assert.equal(spawnSync('sh', ['-c', repro], { encoding: 'utf8' }).stdout.trim(), actual.split('\n')[0]);
});
