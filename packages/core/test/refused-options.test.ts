import assert from 'node:assert/strict';
import { test } from 'node:test';
import { commandCheck } from '../src/index.js';
import { program, runToy } from './support.js';

const rows = (option, words) => [...words].map((word) => ({ args: [option, word], stdout: `${word}\n` }));
const check = commandCheck('words/are-printed', [...rows('--loud', 'abcde'), ...rows('-q', 'fg')]);

/** How many cases failed, and how many were not run. */
async function countsWith(refusal, options) {
  const { report } = await runToy([check], program(`${refusal}; echo $2`), options);
  return [report.summary.casesFailed, report.summary.casesNotRun];
}

const LACKS = '[ $1 = --loud ] && { echo "toy: unknown option $1" >&2; exit 2; }';

test('an option that is refused by name costs three launches, and the other cases still run', async () => {
  assert.deepEqual(await countsWith(LACKS), [3, 2]);
});

test('a known-differences file is made from every case', async () => {
  assert.deepEqual(await countsWith(LACKS, { forKnownFile: true }), [5, 0]);
});

test('a refusal that names no option, or one that has worked, leaves no case out', async () => {
  assert.deepEqual(await countsWith('[ $1 = --loud ] && { echo "toy: bad word" >&2; exit 2; }'), [5, 0]);
  assert.deepEqual(await countsWith(`[ $2 != a ] && ${LACKS}`), [4, 0]);
});
