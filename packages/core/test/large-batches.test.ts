import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { recordedCheck, runTargets, z } from '../src/index.js';
import { recordTarget, scratchFolder } from '../src/testing.js';
import { program, toy } from './support.js';

/** Prints each word but "quiet" in brackets, after running `before`. */
const bracket = (before = ':') =>
  program(
    `${before}; for word; do case $word in quiet*) echo;; *) echo "[$word]";; esac; done | sed "$([ $# = 1 ] && echo '/^$/d')"`,
  );

const dialect = {
  schema: z.string(),
  toInput: (word) => ({ args: [word] }),
  batcher: {
    size: 100,
    pack: (words) => ({ args: words }),
    unpack: (stdout) =>
      (stdout.toString().match(/.*\n/g) ?? []).map((line) => ({ status: 0, stdout: line.trim() && line, stderr: '' })),
    probe: [['p', { stdout: '[p]\n' }]],
  },
};

const wordsOf = (stem, length) => Array.from({ length }, (_, index) => `${stem}${index}`);
const checks = {
  'small/a': wordsOf('a', 6),
  'small/b': wordsOf('b', 6),
  'large/c': wordsOf('c', 80),
  'mixed/d': ['d', ...wordsOf('quiet', 6)],
};
const target = toy(
  Object.entries(checks).map(([id, words]) => recordedCheck(id, dialect, () => words)),
  { recordings: pathToFileURL(`${scratchFolder()}/`) },
);
await recordTarget(target, { env: { PATH: process.env.PATH, RECIPKG_TEST_TOY: bracket() } });

async function run(topic, candidate, options = {}) {
  // With one job, every small check has joined the shared batch before that is played.
  const report = await runTargets([target], { candidate, filter: [`toy/${topic}`], jobs: 1, ...options });
  return report.targets[0].checks;
}

const shapesIn = (ran) => ran.flatMap(({ differences = [] }) => differences.map(({ shape }) => shape));

test('a large batch may be refused, but a crash on it fails', async () => {
  assert.deepEqual(shapesIn(await run('large', bracket('[ $# -gt 60 ] && exit 3'))), []);
  assert.deepEqual(shapesIn(await run('large', bracket('[ $# -gt 60 ] && kill -SEGV $$'))), [
    'crashes; only among other cases',
  ]);
});

test('a crash that needs the cases of two checks fails one of them', async () => {
  const ran = await run('small', bracket('case "$*" in *a*b*|*b*a*) kill -SEGV $$;; esac'));
  assert.deepEqual(shapesIn(ran), ['crashes; only among other cases']);
});

test("one case's crash in a shared batch fails no other check", async () => {
  const ran = await run('small', bracket('case "$*" in *b1*) kill -SEGV $$;; esac'));
  assert.deepEqual(
    ran.map(({ failedCases }) => failedCases),
    [undefined, ['b1']],
  );
});

test('a shared batch that ends early at a case which is right alone leaves no case out', async () => {
  const ran = await run('small', bracket('[ $# -gt 7 ] && { printf "[%s]\\n" $1 $2 $3 $4 $5 $6 $7; exit 3; }'));
  assert.deepEqual(
    ran.map(({ status, cases }) => [status, cases]),
    Array(2).fill(['pass', 6]),
  );
});

test('the case that is launched alone is one with a result', async () => {
  const [{ failedCases }] = await run('mixed', bracket('[ $# = 1 ] && exit'));
  assert.deepEqual(failedCases, ['d']);
});

test('a reference that is quietly without results in one check is no expectation, but one that complains is', async () => {
  const quiet = 'case $1 in a*) exit;; esac';
  const statuses = async (fault) =>
    (await run('small', bracket(fault), { reference: bracket(`:; ${fault}`) })).map(({ status }) => status);
  assert.deepEqual(await statuses(quiet), ['error', 'pass']);
  assert.deepEqual(await statuses('case "$*" in *a*) echo no >&2; exit 3;; esac'), ['pass', 'pass']);
});

test('a reference with results in only a few checks is no expectation anywhere', async () => {
  const ran = await run('small', bracket(), { reference: bracket('case $1 in a*) ;; *) exit;; esac') });
  assert.deepEqual(
    ran.map(({ status }) => status),
    ['error', 'error'],
  );
});
