import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { planChecks } from '../src/engine/filter.js';
import { assertPassed, check, commandCheck, eventually, z } from '../src/index.js';
import { exitCodeOf } from '../src/report/summary.js';
import { removeTree } from '../src/system/workspace/remove.js';
import { leftovers, program, runToy, temp, toy } from './support.js';

const passes = (id, options) => check(id, async () => {}, options);
const fails = (id) => check(id, async () => assert.equal(1, 2));
const skips = (id) => passes(id, { skipIf: () => 'it says it lacks this' });

test('checks run in parallel, and are reported in their own order', async () => {
  let secondDone = false;
  const checks = [
    check('a/waits', (context) => eventually(context, 'the other', () => secondDone)),
    check('a/ends', async () => void (secondDone = true)),
  ];
  const { checks: reports } = await runToy(checks, 'true', { jobs: 2 });
  assert.deepEqual(
    reports.map(({ id, status }) => `${id} ${status}`),
    ['toy/a/waits pass', 'toy/a/ends pass'],
  );
});

test('a harness error, and a check that runs no case, are errors and not passes', async () => {
  const checks = [check('a/throws', async () => JSON.parse('{')), { id: 'a/idle', cases: 1, run: async () => {} }];
  assert.deepEqual(
    (await runToy(checks, 'true')).checks.map(({ status }) => status),
    ['error', 'error'],
  );
});

test('exit codes never count a skip as a pass', async () => {
  const codeOf = async (checks, rules) => exitCodeOf((await runToy(checks, 'true')).report, rules);
  assert.equal(await codeOf([passes('a/a'), skips('a/b')]), 0);
  assert.equal(await codeOf([passes('a/a'), skips('a/b')], { noSkips: true }), 3);
  assert.equal(await codeOf([skips('a/b')]), 3);
  assert.equal(await codeOf([passes('a/a'), fails('a/b')], { noSkips: true }), 1);
  const { report } = await runToy([skips('a/b')], 'true');
  assert.throws(() => assertPassed(report), /it says it lacks this/);
});

test('bail leaves the rest as skips of an incomplete run', async () => {
  const { report, checks } = await runToy([passes('a/a'), fails('a/b'), passes('a/c'), passes('a/d')], 'true', {
    bail: true,
    jobs: 1,
  });
  assert.deepEqual([report.complete, checks.map(({ status }) => status)], [false, ['pass', 'fail', 'skip', 'skip']]);
});

test('filters take ids, prefixes and globs, and a slip is refused', () => {
  const target = toy([passes('text/trim'), passes('text/trim-left', { tags: ['quirk'] }), passes('texture/rough')]);
  const ids = (options) => planChecks([target], options)[0].checks.map(({ id }) => id);
  assert.deepEqual(ids({ filter: ['toy/text/trim'] }), ['text/trim']);
  assert.deepEqual(ids({ filter: ['toy/text'] }), ['text/trim', 'text/trim-left']);
  assert.deepEqual(ids({ filter: ['*left', 'toy/*/rough'] }), ['text/trim-left', 'texture/rough']);
  assert.deepEqual(ids({ exclude: ['toy/texture/'], excludeTags: ['quirk'] }), ['text/trim']);
  assert.throws(() => ids({ filter: ['toy/txet'] }), /Did you mean toy\/text\?/);
  assert.throws(() => ids({ excludeTags: ['quirks'] }), /Did you mean quirk\?/);
});

test('every kind of expectation passes on the right result and fails on a wrong one', async () => {
  const candidate = program("printf '[2]\\n'; echo b >&2; echo a >&2; printf new > out; exit 4");
  const right = { args: [], status: 4, stdout: '[2]\n', stderr: true };
  const pairs = [
    [{ status: [1, 4] }, { status: [0, 1] }],
    [{ status: 'nonzero' }, { status: undefined }],
    [{ stdout: /^\[\d]$/m }, { stdout: '[2]' }],
    [{ stdout: { contains: '2' } }, { stdout: { not: { contains: '2' } } }],
    [{ stdout: { json: z.array(z.number()) } }, { stdout: { json: z.array(z.string()) } }],
    [{ stderr: { lines: ['a', 'b'] } }, { stderr: { lines: ['a', 'b', 'b'] } }],
    [{ stderr: [/a/, /b/] }, { stderr: undefined }],
    [{ outputs: { out: 'new', other: null } }, { outputs: { out: null } }],
    [{ outputs: { out: /ne/ } }, { outputs: { other: '' } }],
  ];
  const side = (index) =>
    commandCheck(
      `table/side${index}`,
      pairs.map((pair, row) => ({ ...right, ...pair[index], name: `row ${row}` })),
    );
  const { checks } = await runToy([side(0), side(1)], candidate);
  assert.deepEqual(
    [checks[0].status, checks[1].failedCases.length, checks[1].failures.length],
    ['pass', pairs.length, 5],
  );
});

test('keep spares the files of failed checks only', async () => {
  const row = (stdout) => [{ args: [], files: { given: 'text' }, stdout }];
  const { checks } = await runToy(
    [commandCheck('a/good', row('')), commandCheck('a/bad', row('no'))],
    program('true'),
    {
      keep: true,
    },
  );
  assert.equal(checks[0].kept, undefined);
  assert.equal(readFileSync(join(checks[1].kept[0], 'work/given'), 'utf8'), 'text');
  const [root] = leftovers();
  assert.equal(existsSync(join(temp, root, 'owner.json')), true);
  removeTree(join(temp, root));
});
