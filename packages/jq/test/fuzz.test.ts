import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { fuzzTarget, rolled, sample } from '@recipkg-tests/core';
import { pinnedProgram, runWith, shellQuote, writeScript } from '@recipkg-tests/core/testing';
import { examples, FAILS, REJECTED } from '../src/cases.js';
import { rollCase } from '../src/fuzz/generate.js';
import { printCase } from '../src/fuzz/index.js';
import { smallerCases } from '../src/fuzz/smaller.js';
import jq from '../src/index.js';

const { path, skip } = await pinnedProgram(jq);
const settings = { reference: path, seed: 1, timeoutSeconds: 60, shrinkSeconds: 600 };

test('upstream ends on every case, and agrees with a wrapper that only starts it', { skip }, async () => {
  const candidate = writeScript(`exec ${shellQuote(path)} "$@"`);
  const { summary } = await fuzzTarget(jq, { ...settings, candidate, runs: 1200 });
  assert.deepEqual(summary, { compared: 1200, differing: 0, unanswered: 0 });
});

test('generated programs, and what they shrink to, compile', { skip }, async () => {
  const cases = await sample(2, 300, rolled(rollCase));
  const shrunk = cases.slice(0, 60).flatMap((one) => smallerCases(one).slice(-5));
  for (const some of [cases.slice(0, 150), cases.slice(150), shrunk]) {
    const unused = some.map((one) => `(empty | (${printCase(one)[1]}))`).join(', ');
    const { status, stderr } = spawnSync(path, ['-n', unused], { encoding: 'utf8' });
    assert.deepEqual({ status, stderr }, { status: 0, stderr: '' });
  }
});

test('one wrong builtin is found, shrunk, and given as a row that only upstream passes', { skip }, async () => {
  const candidate = writeScript(
    `[ "$1" = -c ] || exec ${shellQuote(path)} "$@"
    for filter; do :; done
    exec ${shellQuote(path)} -c "def keys_unsorted: keys; $filter"`,
  );
  const { findings } = await fuzzTarget(jq, { ...settings, candidate, runs: 3000 });
  const { paste } = findings.find(({ cause }) => cause === 'keys_unsorted');
  assert.ok(findings.every(({ cause }) => cause.includes('keys_unsorted')));
  const row = new Function('FAILS', 'REJECTED', `return [${paste}][0]`)(FAILS, REJECTED);
  assert.equal(row[1], 'keys_unsorted');
  assert.equal(Object.keys(JSON.parse(row[0])).length, 2);
  const pasted = { ...jq, checks: [examples('pasted/row', [row])] };
  const statusOn = async (program) => (await runWith(pasted, { RECIPKG_TEST_JQ: program }))[0].status;
  assert.deepEqual([await statusOn(path), await statusOn(candidate)], ['pass', 'fail']);
});
