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

const target = toy(
  [recordedCheck('words/are-bracketed', dialect, () => Array.from('zyxwvutsrqponmlkjihgfedcbaa012345'))],
  {
    recordings: pathToFileURL(`${scratchFolder()}/`),
    upstreamVersion: '1.0',
  },
);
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
    '["0",{"stdout":"[0]\\n"}]',
  ]);
  writeFileSync(file, text.replace('[a]', '[A]'));
  assert.deepEqual(await recordTarget(target, { ...upstream, check: true }), {
    cases: 32,
    changed: ['toy/words/are-bracketed'],
  });
  assert.match(readFileSync(file, 'utf8'), /\[A]/);
  await recordTarget(target, upstream);
  assert.equal(readFileSync(file, 'utf8'), text);
});

test('a good candidate takes one launch per batch, one for the probe, and one alone', async () => {
  const { status, cases, launches } = await run(bracket());
  assert.deepEqual([status, cases, launches], ['pass', 32, 6]);
});

test('a difference in a batch is shown as its single case', async () => {
  const { failedCases, failures, cases } = await run(bracket('c|k) echo wrong;;'));
  assert.deepEqual([failedCases.toSorted(), cases], [['c', 'k'], 32]);
  assert.match(failures[0].repro, /candidate [ck] <\/dev\/null$/);
});

test('a crash in a batch hides none of the cases after it', async () => {
  const { failedCases, cases } = await run(bracket('b|k) exit 9;; e) echo wrong;;'));
  assert.deepEqual([failedCases.toSorted(), cases], [['b', 'e', 'k'], 32]);
});

test('a candidate that fails everything takes at most twice the launches', async () => {
  for (const candidate of ['false', bracket('*) echo wrong;;')]) {
    const { failedCases, differences, skippedCases = [], launches } = await run(candidate);
    assert.deepEqual([failedCases.length + skippedCases.length, launches <= 12], [32, true]);
    assert.deepEqual(
      differences.map((difference) => difference.case),
      failedCases,
    );
  }
});

test('a fault that shows only in a batch still fails', async () => {
  const { status, failures } = await run(bracket('d) [ $# = 1 ] && echo "[d]" || echo stale;;'));
  assert.equal(status, 'fail');
  assert.match(failures[0].message, /right alone, but case 2 differs/);
});

test('every case that is wrong only in a batch fails, so that a known one hides no other', async () => {
  const { failedCases } = await run(bracket('d|e) [ $# = 1 ] && echo "[$1]" || echo stale;;'));
  assert.deepEqual(failedCases, ['together: d', 'together: e']);
});

test('a candidate that cannot batch gets every case alone', async () => {
  const { status, cases } = await run(program('[ $# = 1 ] && echo "[$1]"'));
  assert.deepEqual([status, cases], ['pass', 32]);
});

test('a live reference replaces the recording', async () => {
  const reference = bracket('c) echo other;;');
  assert.deepEqual((await run(bracket(), { reference })).failedCases, ['c']);
  assert.equal((await run(bracket('c)  echo other;;'), { reference })).status, 'pass');
});

test('a crash on the very first case hides none of the others', async () => {
  assert.deepEqual((await run(bracket('0) exit 9;;'))).failedCases, ['0']);
});

test('a candidate that is too slow only for a batch passes', async () => {
  const slow = program('for word; do case $word in [a-d]) sleep 0.6;; esac; echo "[$word]"; done');
  const { status, cases } = await run(slow, { timeoutSeconds: 2 });
  assert.deepEqual([status, cases], ['pass', 32]);
});

test('a candidate that hangs only in a batch fails', async () => {
  const { differences } = await run(bracket('c) [ $# = 1 ] || exec sleep 600; echo "[c]";;'), { timeoutSeconds: 1.5 });
  assert.deepEqual(
    differences.map(({ shape }) => shape),
    ['hangs; only among other cases'],
  );
});

test('a reference that crashes or hangs loses only those cases', async () => {
  const reference = bracket('1) sleep 600;; 2|3|4|5) kill -SEGV $$;;');
  const { failedCases, cases } = await run(bracket('z) echo wrong;;'), { reference, timeoutSeconds: 2 });
  assert.deepEqual([failedCases, cases], [['z'], 27]);
});

test('a candidate passes against a reference that shares its refusals and its faults in a batch', async () => {
  const branches = 'c|k) echo no >&2; exit 3;; m) [ $# = 1 ] && echo "[m]" || exit 0;;';
  const { status, cases } = await run(bracket(branches), { reference: bracket(` ${branches}`) });
  assert.deepEqual([status, cases], ['pass', 32]);
});
