import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fuzzTarget } from '@recipkg-tests/core';
import { pinnedProgram, runWith } from '@recipkg-tests/core/testing';
import { examples } from '../src/cases.js';
import regex from '../src/index.js';
import { wrapped } from './wrapper.js';

const { path, skip } = await pinnedProgram(regex);
const settings = { seed: 1, timeoutSeconds: 60, shrinkSeconds: 600 };

test('the reference adapter agrees with a wrapper that only starts it', { skip }, async () => {
  const { summary } = await fuzzTarget(regex, { ...settings, candidate: wrapped(path), runs: 100 });
  assert.deepEqual(summary, { compared: 100, differing: 0, unanswered: 0 });
});

test(
  'a dot that matches line feeds is found, shrunk, and given as a row that only upstream passes',
  { skip },
  async () => {
    const candidate = wrapped(path, 'pattern="(?s)$pattern"');
    const { findings } = await fuzzTarget(regex, { ...settings, candidate, runs: 150 });
    assert.equal(findings[0].paste, "[ '.', '\\n', { matches: [] } ],");
    assert.ok(findings.every(({ cause }) => cause.includes('.')));
    const pasted = { ...regex, checks: [examples('pasted/row', new Function(`return [${findings[0].paste}]`)())] };
    const statusOn = async (program) => (await runWith(pasted, { RECIPKG_TEST_REGEX_ADAPTER: program }))[0].status;
    assert.deepEqual([await statusOn(path), await statusOn(candidate)], ['pass', 'fail']);
  },
);
