import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { assertPassed, CheckFailure, runTargets } from '../src/index.js';
import { compareReports, updateKnown } from '../src/runner.js';
import { scratchFolder } from '../src/testing.js';
import { program, toy } from './support.js';

/** Each ending is "NAME" for a pass, "NAME: not run", "NAME: SHAPE" or "NAME: SHAPE @ STEP". "set-up" breaks off. */
function targetOf(rounds) {
  const run = async (context) => {
    for (const ending of rounds.length > 1 ? rounds.shift() : rounds[0]) {
      const [, name, shape, step] = /^([^:]*)(?:: (.*?)(?: @ (.*))?)?$/s.exec(ending);
      const difference = { shape, step, expected: '', actual: '', clue: String(Math.random()) };
      if (name === 'set-up') throw new CheckFailure(difference);
      if (shape === undefined) context.pass();
      else if (shape === 'not run') context.skipCase(name);
      else if (shape === 'unanswered') context.unanswered(name);
      else context.fail(name, difference);
    }
  };
  return toy([{ id: 'a/b', run }]);
}

const run = (endings, known = false) => runTargets([targetOf([endings])], { candidate: 'true', known });

function file(text = '') {
  const path = join(scratchFolder(), 'known.yaml');
  writeFileSync(path, text);
  return path;
}

async function accepted(report) {
  const path = file();
  writeFileSync(path, (await updateKnown(path, [targetOf([])], report)).text);
  return path;
}

const TEN = [...'abcdefghij'];

for (const [what, before, after, status, kind] of [
  ['the same difference', ['x: 403 for 404'], ['x: 403 for 404'], 'known', undefined],
  ['another shape', ['x: 403 for 404'], ['x: 200 for 404'], 'fail', 'changed'],
  ['another step', ['x: 500 for 200 @ GET /b'], ['x: 500 for 200 @ GET /a'], 'fail', 'changed'],
  ['one of two fields mended', ['x: lacks a; lacks b'], ['x: lacks b'], 'known', 'better'],
  ['a further field lost', ['x: lacks b'], ['x: lacks a; lacks b'], 'fail', 'changed'],
  ['the shape of another case', ['x: lacks a', 'y: lacks b'], ['x: lacks b', 'y: lacks b'], 'fail', 'changed'],
  ['namesakes in another order', ['x: a', 'x: a; b'], ['x: a; b', 'x: a'], 'known', undefined],
  ['a namesake that takes the same shape', ['x: a', 'x: b'], ['x: b', 'x: b'], 'fail', 'changed'],
  ['a difference that was not run before', ['x: hangs', 'y: not run'], ['x', 'y: other output'], 'fail', 'worse'],
  ['a pass that was not run before', ['x: hangs', 'y: not run'], ['x: hangs', 'y'], 'known', 'better'],
  ['a pass that is no longer run', ['x: hangs', 'y'], ['x: hangs', 'y: not run'], 'fail', 'worse'],
  ['a difference that is no longer run', ['x: hangs', 'y: hangs'], ['x: hangs', 'y: not run'], 'known', undefined],
  [
    'a difference that is now unanswered',
    [...TEN, 'x: a', 'y: a'],
    [...TEN, 'x: a', 'y: unanswered'],
    'known',
    undefined,
  ],
  ['breaking off sooner', ['x', 'y', 'set-up: no reply @ login'], ['x', 'set-up: no reply @ login'], 'fail', 'changed'],
  ['a shape with odd text', ['x: adds a\n# b = c;  not run'], ['x: adds a\n# b = c;  not run'], 'known', undefined],
  ['a long shape that ends otherwise', [`x: ${'a'.repeat(300)}b`], [`x: ${'a'.repeat(300)}c`], 'fail', 'changed'],
  ['the same long shape', [`x: ${'a '.repeat(300)}`], [`x: ${'a '.repeat(300)}`], 'known', undefined],
]) {
  test(`${what} is ${status}, and for diff ${kind ?? 'no change'}`, async () => {
    const older = await run(before);
    const newer = await run(after, await accepted(older));
    assert.equal(newer.targets[0].checks[0].status, status);
    (status === 'fail' ? assert.throws : assert.doesNotThrow)(() => assertPassed(newer));
    const [change] = compareReports(older, newer).changes;
    assert.deepEqual([change?.kind, change?.regressed ?? false], [kind, status === 'fail']);
  });
}

test('a case that was never compared does not count as fixed', async () => {
  const fixed = async (before, after) => compareReports(await run(before), await run(after)).changes[0].fixedCases;
  assert.deepEqual(await fixed(['x: hangs', 'y: not run', 'z: not run'], ['x', 'y', 'z: a']), ['x']);
  assert.deepEqual(await fixed(['x: a', 'y: a'], ['set-up: does not start']), []);
});

test('a check in which every case fails is still held to how', async () => {
  const all = (shape) => Array.from({ length: 50 }, (_, index) => `${index}: ${shape}`);
  const known = await accepted(await run(all('key order')));
  assert.doesNotMatch(readFileSync(known, 'utf8'), /all 50/);
  assert.equal((await run(all('crashes'), known)).summary.fail, 1);
});

test('fingerprints of the first format keep their meaning, and count the cases that were not run', async () => {
  const statusOf = async (fingerprint, endings) =>
    (await run(endings, file(`toy/a/b:\n  reason: r\n  fingerprint: ${fingerprint}`))).targets[0].checks[0].status;
  assert.equal(await statusOf('all 2 cases', ['a: x', 'b: not run']), 'known');
  assert.equal(await statusOf('all 2 cases', ['a: x', 'b: not run', 'c: not run']), 'fail');
  assert.equal(await statusOf('3e23e816 ca978112', ['a: x', 'b: not run', 'c']), 'known');
  assert.equal(await statusOf('3e23e816 ca978112', ['a: x', 'b: y', 'c: not run']), 'fail');
});

test('a check whose shape varies between repeats is flaky, and so never known', async () => {
  const known = await accepted(await run(['x: 403 for 404']));
  const target = targetOf([['x: 403 for 404'], ['x: 200 for 404']]);
  const [check] = (await runTargets([target], { candidate: 'true', known, repeat: 2 })).targets[0].checks;
  assert.equal(check.status, 'flaky');
  assert.match(check.reason, /1 × fail \(403 for 404\), 1 × fail \(200 for 404\)/);
});

test('a comparison reports a failing check that has turned flaky', async () => {
  const target = targetOf([['x: 403 for 404'], ['x: crashes']]);
  const flaky = await runTargets([target], { candidate: 'true', known: false, repeat: 2 });
  const { changes, regressed } = compareReports(await run(['x: 403 for 404']), flaky);
  assert.deepEqual([changes.map(({ kind }) => kind), regressed], [['changed'], true]);
});

test('the node:test suite calls old fingerprints weaker, and they excuse no server that never starts', () => {
  const source = `import { check, registerSuite } from '${new URL('../dist/index.js', import.meta.url).href}';
    const starts = (id) => check(id, (context) => context.startService({ name: 'toy', command: () => ({ args: [] }), ready: async () => false }));
    await registerSuite({ id: 'toy', programs: { toy: {} }, checks: [starts('a/b'), starts('a/c')] }, { candidate: process.env.C, filter: ['toy/a/b'] });`;
  const RECIPKG_TEST_KNOWN = file('toy/a/b:\n  reason: Exits 1 on SIGTERM.\n  fingerprint: all 1 cases');
  const env = { ...process.env, NODE_TEST_CONTEXT: undefined, C: program('exit 1'), RECIPKG_TEST_KNOWN };
  const { status, stdout } = spawnSync(process.execPath, ['--input-type=module', '-e', source], {
    env,
    encoding: 'utf8',
  });
  assert.equal(status, 1);
  assert.match(stdout, /weaker[^]*Partial run: it leaves out 1 check[^]*The candidate does not start/);
});
