import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { readReport } from '@recipkg-tests/core';
import { desk, echo, fixture, timeless } from './toy.js';

const KNOWN = ['--known', 'known.yaml'];

test('--update-known makes a run green, and one more broken case makes it red for --known and for diff', async () => {
  const { run, cli, read, write } = desk();
  const [young, worse] = [echo('a|b) echo no;;'), echo('a|b|c) echo no;;')];
  assert.match((await run(young, ...KNOWN)).stderr, /does not exist.*--update-known/);
  const update = await run(young, ...KNOWN, '--update-known');
  assert.equal(update.status, 0);
  assert.match(update.stdout, /Newly excused: toy\/words\/letters \(2 cases\)/);
  write('known.yaml', read('known.yaml').replace('Not explained yet.', 'No alphabet. # soon'));
  assert.equal((await run(young, ...KNOWN, '--json', 'old.json')).status, 0);

  const caught = await run(worse, ...KNOWN, '--json', 'new.json');
  assert.equal(caught.status, 1);
  assert.match(caught.stdout, /Known: No alphabet\.\n.*not cover 1 failing case:\n +c\n.*candidate c </);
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
