import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { recordedCheck, runTargets, z } from '../src/index.js';
import { recordTarget, scratchFolder } from '../src/testing.js';
import { program, toy } from './support.js';

/** Prints each argument in brackets, after trying these `case` branches on it. */
const bracket = (branches = '') => program(`for word; do case $word in ${branches} *) echo "[$word]";; esac; done`);

const dialect = {
  schema: z.string(),
  toInput: (word) => ({ args: [word] }),
  batcher: {
    size: 8,
    pack: (words) => ({ args: words }),
    unpack: (stdout) =>
      (stdout.toString().match(/.*\n/g) ?? []).map((line) => ({ status: 0, stdout: line, stderr: '' })),
    probe: [
      ['p', { stdout: '[p]\n' }],
      ['q', { stdout: '[q]\n' }],
    ],
  },
};

const target = toy([recordedCheck('words/are-bracketed', dialect, () => Array.from('ponmlkjihgfedcbaa'))], {
  recordings: pathToFileURL(`${scratchFolder()}/`),
  upstreamVersion: '1.0',
});
const file = new URL('words.txt', target.recordings);
const upstream = { env: { PATH: process.env.PATH, RECIPKG_TEST_TOY: bracket() } };
await recordTarget(target, upstream);

async function run(candidate, options = {}) {
  const [{ checks, launches }] = (await runTargets([target], { candidate, upstream: false, ...options })).targets;
  return { ...checks[0], launches };
}

test('a recording is sorted text with its version, and --check finds an edit without undoing it', async () => {
  const text = readFileSync(file, 'utf8');
  assert.deepEqual(text.split('\n').slice(0, 3), [
    '# upstream toy 1.0',
    '## words/are-bracketed',
    '["a",{"stdout":"[a]\\n"}]',
  ]);
  writeFileSync(file, text.replace('[a]', '[A]'));
  assert.deepEqual(await recordTarget(target, { ...upstream, check: true }), {
    cases: 16,
    changed: ['toy/words/are-bracketed'],
  });
  assert.match(readFileSync(file, 'utf8'), /\[A]/);
  await recordTarget(target, upstream);
  assert.equal(readFileSync(file, 'utf8'), text);
});

test('a good candidate takes one launch per batch, and one for the probe', async () => {
  const { status, cases, launches } = await run(bracket());
  assert.deepEqual([status, cases, launches], ['pass', 16, 3]);
});

test('a difference in a batch is shown as its single case', async () => {
  const { failedCases, failures, cases } = await run(bracket('c|k) echo wrong;;'));
  assert.deepEqual([failedCases, cases], [['c', 'k'], 16]);
  assert.match(failures[0].repro, /candidate c <\/dev\/null$/);
});

test('a crash in a batch hides none of the cases after it', async () => {
  const { failedCases, cases } = await run(bracket('b|k) exit 9;; e) echo wrong;;'));
  assert.deepEqual([failedCases, cases], [['b', 'e', 'k'], 16]);
});

test('a candidate that fails everything takes at most twice the launches', async () => {
  for (const candidate of ['false', bracket('*) echo wrong;;')]) {
    const { failedCases, launches } = await run(candidate);
    assert.deepEqual([failedCases.length, launches <= 6], [16, true]);
  }
});

test('a fault that shows only in a batch still fails', async () => {
  const { status, failures } = await run(bracket('d) [ $# = 1 ] && echo "[d]" || echo stale;;'));
  assert.equal(status, 'fail');
  assert.match(failures[0].message, /right alone, but case 4 differs/);
});

test('a candidate that cannot batch gets every case alone', async () => {
  const { status, cases } = await run(program('[ $# = 1 ] && echo "[$1]"'));
  assert.deepEqual([status, cases], ['pass', 16]);
});

test('a live reference replaces the recording', async () => {
  const reference = bracket('c) echo other;;');
  assert.deepEqual((await run(bracket(), { reference })).failedCases, ['c']);
  assert.equal((await run(bracket('c)  echo other;;'), { reference })).status, 'pass');
});
