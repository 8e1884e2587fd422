import assert from 'node:assert/strict';
import { test } from 'node:test';
import { check, fuzzTarget, runTargets } from '../src/index.js';
import { program, toy } from './support.js';

const seen = [];
const look = async (context) =>
  seen.push(context.program('back').path, context.branch('reference').program('back').path);
const target = toy([check('back/sees-both', look, { needs: ['back'] })], {
  programs: {
    front: { variable: 'RECIPKG_TEST_FRONT' },
    back: { variable: 'RECIPKG_TEST_BACK', referenceVariable: 'RECIPKG_TEST_BACK_REFERENCE' },
  },
  fuzzer: async () => ({
    needs: ['back'],
    arbitrary: (fc) => fc.nat(),
    compare: async (_case, { candidate }) => (candidate.name === 'back' ? 'same' : 'unanswered'),
  }),
});
const [ours, theirs] = [program('echo ours'), program('echo theirs')];
const withVariables = (variables, more = {}) => ({
  upstream: false,
  env: { PATH: process.env.PATH, ...variables },
  ...more,
});

test('a reference stands for the program that names its variable, and may equal another candidate', async () => {
  const variables = { RECIPKG_TEST_FRONT: theirs, RECIPKG_TEST_BACK: ours };
  await runTargets([target], withVariables(variables, { reference: theirs }));
  await runTargets([target], withVariables({ ...variables, RECIPKG_TEST_BACK_REFERENCE: theirs }));
  assert.deepEqual(seen, [ours, theirs, ours, theirs]);
});

test('a reference is refused when only another program is selected', async () => {
  const options = withVariables({ RECIPKG_TEST_FRONT: ours }, { reference: theirs });
  await assert.rejects(runTargets([target], options), /stands for its back, but .* set RECIPKG_TEST_BACK/);
});

test('the fuzzer needs only that program, and names its variable', async () => {
  const { summary } = await fuzzTarget(
    target,
    withVariables({ RECIPKG_TEST_BACK: ours }, { reference: theirs, runs: 3 }),
  );
  assert.equal(summary.compared, 3);
  await assert.rejects(fuzzTarget(target, withVariables({ RECIPKG_TEST_FRONT: ours })), /Set RECIPKG_TEST_BACK\./);
});
