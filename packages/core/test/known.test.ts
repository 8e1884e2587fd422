import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { LIMITS, runTargets } from '../src/index.js';
import { exitCodeOf, loadKnown, updateKnown } from '../src/runner.js';
import { scratchFolder } from '../src/testing.js';
import { toy } from './support.js';

const MANY = Array.from({ length: 200 }, (_, index) => `case ${index}`);
const CASES = { 'a/one': ['x', 'y', 'y'], 'a/two': ['z'], 'b/many': MANY };

function file(text) {
  const path = join(scratchFolder(), 'known.yaml');
  writeFileSync(path, text);
  return path;
}

/** Each name in `failing` fails one case. */
async function run(known, failing, options = {}) {
  const left = [...failing];
  const checks = Object.entries(CASES).map(([id, names]) => ({
    id,
    async run(context) {
      if (failing.includes(id)) throw new Error('no set-up');
      for (const name of names) {
        if (!left.includes(name)) context.pass();
        else context.fail(left.splice(left.indexOf(name), 1)[0], { expected: '', actual: '' });
      }
    },
  }));
  const target = toy(checks);
  const report = await runTargets([target], { candidate: 'true', known, ...options });
  const update = async () => {
    const { text } = await updateKnown(known, [target], report);
    if (text !== undefined) writeFileSync(known, text);
    return readFileSync(known, 'utf8');
  };
  return { ...report.targets[0], code: exitCodeOf(report), update };
}

test('a partial fix stays known, and a further case fails, even one of the same name', async () => {
  const known = file('');
  await (await run(known, ['x', 'y'])).update();
  assert.equal((await run(known, ['y'])).checks[0].status, 'known');
  const worse = await run(known, ['y', 'y']);
  assert.deepEqual([worse.code, worse.checks[0].known.newCases], [1, ['y']]);
});

test('a new case gets the details, however many known ones come before it', async () => {
  const known = file('');
  await (await run(known, MANY.slice(0, 100))).update();
  assert.equal((await run(known, MANY.slice(0, 101))).checks[2].failures[0].case, 'case 100');
});

test('a long fingerprint changes little when one case is fixed', async () => {
  const known = file('');
  const before = (await (await run(known, MANY.slice(1))).update()).split('\n');
  const after = (await (await run(known, MANY.slice(2))).update()).split('\n');
  assert.ok(after.filter((line) => !before.includes(line)).length <= 3);
  assert.equal((await run(known, MANY.slice(50))).code, 0);
});

test('an error is never excused', async () => {
  const result = await run(file('toy/a/one: later'), ['a/one']);
  assert.deepEqual([result.code, result.checks[0].status], [1, 'error']);
  assert.equal(await result.update(), 'toy/a/one: later');
});

test('an entry is stale when it passes or matches nothing, but not through a filter, a shard or its target', async () => {
  const known = file('toy/a: later\nother/x: not ours\n');
  assert.match((await run(known, ['x'])).stale[0].message, /toy\/a\/two passes/);
  assert.equal((await run(known, [], { filter: ['toy/b'] })).code, 0);
  for (const index of [1, 2]) assert.ok(!(await run(known, ['x', 'z'], { shard: { index, count: 2 } })).stale);
  const { stale, code } = await run(file('\ntoy/a/onr: later'), [], { filter: ['toy/b'] });
  assert.deepEqual(
    [code, stale[0].line, stale[0].message],
    [1, 2, 'toy/a/onr matches no check. Did you mean toy/a/one?'],
  );
});

test('an update keeps comments, reasons, globs and what did not run', async () => {
  const known = file(
    '# top\r\n\r\n# above\r\ntoy/gone: &why old\r\ntoy/a/*: *why # beside\r\ntoy/b/many: "as: is"\r\nother/x: theirs\r\n# end\r\n',
  );
  const text = await (await run(known, ['x'], { filter: ['toy/a/one'] })).update();
  for (const kept of [
    '# top',
    '# above',
    'reason: old # beside',
    'toy/b/many: "as: is"\r\n',
    'other/x: theirs',
    '# end',
  ])
    assert.ok(text.includes(kept), `${kept} in ${text}`);
  assert.match(text, /toy\/a\/one: \|-\r\n +[0-9a-f]{8} = differs\r\n +toy\/a\/two: any/);
  assert.doesNotMatch(text, /gone/);
  assert.doesNotMatch(await (await run(known, ['x'])).update(), /a\/two|b\/many/);
  assert.equal((await run(known, ['x'])).code, 0);
  assert.equal((await run(known, ['x', 'z'])).code, 1);
  assert.match(await (await run(file('# only this\n'), ['z'])).update(), /^# only this\n[^]*toy\/a\/two/);
});

test('thousands of aliases are read and rewritten', async () => {
  const entries = Array.from({ length: 10_000 }, (_, index) => `other/a/b${index}: *r\n`);
  const known = file(`other/a/a: &r later\n${entries.join('')}`);
  await (await run(known, ['x'])).update();
  assert.equal((await loadKnown({ known })).entries.filter(({ reason }) => reason === 'later').length, 10_001);
});

test('a BOM, CRLF, UTF-16 or no entries reads like a clean file', async () => {
  const text = '\ufefftoy/a/one:\r\n  reason: später\r\n';
  for (const content of [text, Buffer.from(text, 'utf16le')])
    assert.equal((await loadKnown({ known: file(content) })).entries[0].reason, 'später');
  for (const content of ['', '\ufeff\r\n', '# nothing\n', '---\n', '{}'])
    assert.deepEqual((await loadKnown({ known: file(content) })).entries, []);
});

test('a broken file is refused with its line and cause', async () => {
  const causes = [
    ['toy/a: again', /line 2: toy\/a is also on line 1/],
    ['toy/b:', /line 2: toy\/b needs a reason/],
    ['toy/b:\n  raeson: x', /line 3: .*Did you mean reason/],
    ['toy/b:\n  reason: x\n  fingerprint: 12', /line 4: This fingerprint is damaged/],
    ['toy/b:\n\treason: x', /line 3: .*Indent with spaces/],
    ['```', /line 2: .*Markdown fence/],
    ['<<<<<<< HEAD', /line 2: .*merge conflict/],
    ['format: recipkg-tests/known@3', /line 2: .*known@3.*Upgrade/],
    [`toy/b: ${'['.repeat(100_000)}`, /line 2: It nests deeper than 32/],
    [`toy/${'*[a-z]'.repeat(12)}: x`, /line 2: The glob .* could take too long/],
    [
      `toy/b: &r ${'x'.repeat(2 ** 20)}\n${MANY.map((_, index) => `toy/${index}: *r`).join('\n')}`,
      /Its aliases stand for/,
    ],
    ['toy/b: sp\xe4ter', /line 2: This is not UTF-8/],
  ];
  for (const [text, cause] of causes)
    await assert.rejects(loadKnown({ known: file(Buffer.from(`toy/a: fine\n${text}\n`, 'latin1')) }), cause);
  const wide = Buffer.from('toy/a: fine\n', 'utf16le');
  for (const bytes of [wide, Buffer.from(wide).swap16()])
    await assert.rejects(loadKnown({ known: file(bytes) }), /UTF-16 without a byte-order mark\. Save it as UTF-8/);
  await assert.rejects(loadKnown({ known: file('toy/a:\u00a0x\n\n# c\ntoy/b: y\n') }), /line 1: .*no-break space/);
  const huge = file('');
  truncateSync(huge, LIMITS.knownBytes + 1);
  await assert.rejects(loadKnown({ known: huge }), /larger than \d+ MiB/);
});

test('the node:test suite takes RECIPKG_TEST_KNOWN', () => {
  const source = `import { commandCheck, registerSuite } from '${new URL('../dist/index.js', import.meta.url).href}';
    await registerSuite({ id: 'toy', programs: { toy: {} }, checks: [commandCheck('a/one', [{ args: [] }])] }, { candidate: process.env.C });`;
  const suite = (C, known) => {
    const env = { ...process.env, NODE_TEST_CONTEXT: undefined, C, RECIPKG_TEST_KNOWN: file(known) };
    return spawnSync(process.execPath, ['--test-reporter=tap', '--input-type=module', '-e', source], {
      env,
      encoding: 'utf8',
    });
  };
  const known = suite('false', 'toy/a/one: later');
  assert.deepEqual([known.status, known.stdout.includes('# TODO known: later')], [0, true]);
  const stale = suite('true', 'toy/a/one: later\ntoy/gone: later');
  assert.deepEqual([stale.status, /matches no check[^]*passes, but is listed/.test(stale.stdout)], [1, true]);
});
