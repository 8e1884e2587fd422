import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { readReport } from '@recipkg-tests/core';
import { desk, echo, fixture, timeless } from '../toy.js';

const KNOWN = ['--known', 'known.yaml'];

test('--update-known makes a run green, and one more broken case makes it red for --known and for diff', async () => {
  const { run, cli, read, write } = desk();
  const [young, worse] = [echo('a|b) echo no;;'), echo('a|b|c) echo no;;')];
  assert.match((await run(young, ...KNOWN)).stderr, /does not exist.*--update-known/);
  const update = await run(young, ...KNOWN, '--update-known');
  assert.equal(update.status, 0);
  assert.match(update.stdout, /Newly excused: toy\/words\/letters \(2 cases\)/);
  write('known.yaml', read('known.yaml').replace(/reason: .*/, 'reason: No alphabet. # soon'));
  assert.equal((await run(young, ...KNOWN, '--json', 'old.json')).status, 0);

  const caught = await run(worse, ...KNOWN, '--json', 'new.json');
  assert.equal(caught.status, 1);
  assert.match(caught.stdout, /Known: No alphabet\.\n.*not cover 1 case:\n +c\n.*candidate c </);
  const diff = await cli('diff', 'old.json', 'new.json');
  assert.equal(diff.status, 1);
  assert.match(diff.stdout, /old +candidate.*\n[^]*Worse \(1\)\n +toy\/words\/letters.*\(1 new, 0 fixed\)/);
  const back = await cli('diff', 'new.json', 'old.json');
  assert.deepEqual([back.status, /Changes: 1 better/.test(back.stdout)], [0, true]);

  const stale = await run(echo(), ...KNOWN, '--junit', 'r.xml');
  assert.equal(stale.status, 1);
  assert.match(stale.stdout, /Stale known difference on line \d+: toy\/words\/letters passes/);
  assert.match(read('r.xml'), /<failure type="stale"/);
});

test('a broken known-differences file is refused with its line, and no flag overwrites one', async () => {
  const { run, read, write } = desk();
  const broken = 'toy/words: fine\ntoy/marks: not: fine\n';
  write('known.yaml', broken);
  const { status, stderr } = await run(echo(), ...KNOWN, '--update-known');
  assert.deepEqual([status, /known\.yaml, line 2: /.test(stderr), read('known.yaml')], [2, true, broken]);
  write('known.yaml', '');
  assert.match((await run(echo(), ...KNOWN, '--json', './known.yaml')).stderr, /would overwrite/);
});

test('three shards merge into the whole run, and a missing or repeated one is refused', async () => {
  const { run, cli, json } = desk();
  const candidate = echo('a|+) echo no;;');
  await run(candidate, '--json', 'whole.json');
  await Promise.all([1, 2, 3].map((index) => run(candidate, '--shard', `${index}/3`, '--json', `${index}.json`)));
  assert.equal((await cli('report', '3.json', '1.json', '2.json', '--json', 'merged.json')).status, 1);
  assert.deepEqual(timeless(json('merged.json')), timeless(json('whole.json')));
  const missing = await cli('report', '1.json', '3.json');
  assert.deepEqual([missing.status, /Shard 2\/3 is missing/.test(missing.stderr)], [2, true]);
  assert.match((await cli('report', '1.json', '2.json', '3.json', '2.json')).stderr, /Shard 2\/3 is repeated/);
});

test('a report and a known-differences file of the first format open whole', async () => {
  const path = fixture('report-1.json');
  const gained = /^(causes|casesFailed|casesNotRun|casesUnanswered)$/;
  const opened = JSON.stringify(readReport(path), (key, value) => (gained.test(key) ? undefined : value));
  assert.deepEqual(JSON.parse(opened), JSON.parse(readFileSync(path, 'utf8')));
  const { run, json } = desk();
  const result = await run(echo('a|b|1|.|+) echo no;;'), '--known', fixture('known-1.yaml'), '--json', 'r.json');
  assert.deepEqual([result.status, json('r.json').summary.known], [0, 4]);
  assert.equal((await run(echo('a|c|1|.|+) echo no;;'), '--known', fixture('known-1.yaml'))).status, 1);
});

test('--cause chooses the checks of a cause, for run and for report, and --failed-in takes known checks', async () => {
  const { run, cli, json } = desk();
  const candidate = echo('a) echo no;; +) exit 3;;');
  const idsIn = (name) => json(name).targets[0].checks.map(({ id }) => id);
  await run(candidate, '--json', 'all.json');
  const { id } = json('all.json').targets[0].causes.find(({ checks }) => checks.includes('toy/marks/signs'));
  const { stdout } = await run(candidate, '--failed-in', 'all.json', '--cause', id, '--json', 'run.json');
  assert.match(stdout, new RegExp(`chosen by --failed-in all.json --cause ${id}\\.`));
  await cli('report', 'all.json', '--cause', id, '--json', 'report.json');
  assert.deepEqual([idsIn('run.json'), idsIn('report.json')], [['toy/marks/signs'], ['toy/marks/signs']]);
  assert.match((await run(candidate, '--cause', id)).stderr, /Add --failed-in/);
  assert.match(
    (await run(candidate, '--failed-in', 'all.json', '--cause', 'none')).stderr,
    new RegExp(`no cause none[^]*${id}`),
  );
  await run(candidate, ...KNOWN, '--update-known', '--json', 'known.json');
  await run(candidate, '--failed-in', 'known.json', '--json', 'run.json');
  assert.deepEqual(idsIn('run.json'), ['toy/words/letters', 'toy/marks/signs']);
});

test('--tag chooses checks for list, run and report', async () => {
  const { cli, json, write } = desk();
  write(
    'tags.mjs',
    `import { commandCheck, defineTarget } from '@recipkg-tests/core';
    const one = (id, ...tags) => commandCheck(id, [{ args: [] }], { tags });
    export default defineTarget({ id: 't', programs: { t: {} }, checks: [one('a/a'), one('a/b', 'recipe'), one('a/c', 'recipe', 'quirk')] });`,
  );
  const idsIn = ({ stdout }) => JSON.parse(stdout).targets[0].checks.map(({ id }) => id);
  const run = (...flags) => cli('run', './tags.mjs', '--candidate', 'true', ...flags);
  await run('--json', 'all.json');
  const flags = ['--tag', 'recipe', '--exclude-tag', 'quirk', '--json'];
  assert.deepEqual(idsIn(await cli('list', './tags.mjs', ...flags)), ['t/a/b']);
  assert.deepEqual(idsIn(await run(...flags, '-')), ['t/a/b']);
  assert.deepEqual(idsIn(await cli('report', 'all.json', ...flags, '-')), ['t/a/b']);
  assert.equal(json('all.json').filters, undefined);
  assert.match((await run('--tag', 'recipes')).stderr, /No check is tagged recipes\. Did you mean recipe\?/);
  assert.match((await run('--filter', 't/z')).stderr, /"recipkg-tests list \.\/tags\.mjs"/);
});

test('diff of a whole run against a filtered one compares what both ran, and names the causes that moved', async () => {
  const { run, cli, json } = desk();
  await run(echo('a) echo no;; +) exit 4;;'), '--json', 'old.json');
  await run(echo('1) exit 3;;'), '--filter', 'toy/words', '--json', 'new.json');
  const { status, stdout } = await cli('diff', 'old.json', 'new.json', '--json', 'd.json');
  assert.equal(status, 1);
  assert.match(
    stdout,
    /Causes that went \(1\)[^]*Causes that came \(1\)[^]*Not compared: 3 checks.*\nChanges: 1 fixed, 1 broken/,
  );
  const { changes, causes, regressed } = json('d.json');
  assert.deepEqual(
    changes.map(({ id, kind, before, after }) => [id, kind, before, after]),
    [
      ['toy/words/letters', 'fixed', 'fail', 'pass'],
      ['toy/words/digits', 'broken', 'pass', 'fail'],
    ],
  );
  assert.deepEqual(
    [regressed, causes.gone[0].checks, causes.new[0].checks],
    [true, ['toy/words/letters'], ['toy/words/digits']],
  );
  assert.match((await cli('diff', 'old.json', 'old.json')).stdout, /Any that they load may have changed/);
  assert.match((await cli('diff', 'old.json', 'new.json', '--json', 'new.json')).stderr, /would overwrite/);
});

test('diff fails on a crash that only the new run has', async () => {
  const { run, cli, json, write } = desk();
  await run(echo(), '--json', 'old.json');
  const report = json('old.json');
  report.targets[0].crashes = ['the server was ended by SIGSEGV'];
  write('new.json', JSON.stringify(report));
  const { status, stdout } = await cli('diff', 'old.json', 'new.json');
  assert.deepEqual([status, /A new crash.*SIGSEGV/.test(stdout)], [1, true]);
  assert.equal((await cli('diff', 'new.json', 'new.json')).status, 0);
});
