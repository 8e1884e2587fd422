import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { writeScript } from '@recipkg-tests/core/testing';
import { ALL_FILES, ALL_FORMATS, desk, echo, fixture, SERVER, server } from '../toy.js';

const KNOWN = ['--known', 'known.yaml'];
const UPDATE = [...KNOWN, '--update-known'];

test('a known case that fails in a new way is red in every format, and diff says how', async () => {
  const { run, cli, read } = desk();
  await run(echo('a) echo no;;'), ...UPDATE, '--json', 'old.json');
  assert.equal((await run(echo('a) echo reworded;;'), ...KNOWN)).status, 0);
  const crashed = await run(echo('a) kill -SEGV $$;;'), ...KNOWN, ...ALL_FORMATS);
  assert.equal(crashed.status, 1);
  for (const text of [crashed.stdout, ...ALL_FILES.map(read)])
    assert.match(text, /now .{1,6}crashes.{1,6}, was .{1,6}other output/);
  const diff = await cli('diff', 'old.json', 'r.json');
  assert.equal(diff.status, 1);
  assert.match(diff.stdout, /Changed \(1\)\n.*letters.*1 changed\)\n +a: now "crashes", was "other output"/);
});

test('a server that never starts is excused by no entry that is about something else', async () => {
  const { cli, write } = desk();
  const run = (candidate, ...flags) =>
    cli('run', SERVER, '--candidate', candidate, '--filter', 'server/life/stops', ...flags);
  const [rude, dead] = [server('trap "exit 1" TERM'), server('exit 1')];
  assert.equal((await run(rude, ...UPDATE)).status, 0);
  assert.equal((await run(dead, ...KNOWN)).status, 1);
  // The key of "scenario", as the first format has it.
  for (const entry of ['Exits 1.', '\n  reason: Exits 1.\n  fingerprint: ee26f413']) {
    write('known.yaml', `server/life/stops: ${entry}`);
    assert.deepEqual([(await run(rude, ...KNOWN)).status, (await run(dead, ...KNOWN)).status], [0, 1]);
  }
});

test('--update-known writes nothing for a candidate that is dead', async () => {
  const { cli, run, cwd } = desk();
  for (const result of [
    await cli('run', SERVER, '--candidate', server('kill -SEGV $$'), ...UPDATE),
    await cli('run', 'jq', '--candidate', 'false', '--shard', '1/20', ...UPDATE),
    await run(writeScript('kill -SEGV $$'), ...UPDATE),
  ]) {
    assert.deepEqual([result.status, existsSync(join(cwd, 'known.yaml'))], [1, false]);
    assert.match(result.stderr, /known\.yaml is left as it was, because the candidate/);
  }
  assert.equal((await run(echo('*) exit 1;;'), '--filter', 'toy/words', ...UPDATE)).status, 0, 'it lacks a feature');
});

test("shards that update one file at once keep each other's entries", async () => {
  const { run, read, write } = desk();
  // Reading a long file is what gives the runs time to overlap.
  write('known.yaml', Array.from({ length: 3000 }, (_, index) => `jq/a/b${index}: later\n`).join(''));
  const candidate = echo('*) echo no;;');
  const runs = await Promise.all([1, 2, 3, 4].map((index) => run(candidate, '--shard', `${index}/4`, ...UPDATE)));
  assert.ok(runs.every(({ status }) => status === 0 || status === 3));
  assert.equal(read('known.yaml').match(/^toy\//gm).length, 6);
});

test('a file of the first format keeps its meaning, is called weaker once, and is upgraded with its words', async () => {
  const { run, read, write } = desk();
  write('known.yaml', readFileSync(fixture('known-1.yaml')));
  const [young, crashing] = [echo('a|b|1|.|+) echo no;;'), echo('a|b|1|.|+) kill -SEGV $$;;')];
  const weak = await run(crashing, ...KNOWN, ...ALL_FORMATS);
  assert.deepEqual([weak.status, (weak.stdout + weak.stderr).match(/weaker/g)?.length], [0, 1]);
  for (const name of ['r.xml', 'r.md', 'r.html']) assert.match(read(name), /3 fingerprints of an earlier release/);
  assert.doesNotMatch((await run(young, ...UPDATE)).stdout, /weaker|Newly excused:/);
  for (const kept of [
    'known@2',
    '# A glob.',
    'No punctuation yet.',
    'Any case may fail.',
    '3e23e816 ca978112 = other output',
  ])
    assert.ok(read('known.yaml').includes(kept), kept);
  assert.deepEqual([(await run(young, ...KNOWN)).status, (await run(crashing, ...KNOWN)).status], [0, 1]);
});

test('a file of the second format opens whole', async () => {
  const { run } = desk();
  const statusWith = async (branches) =>
    (await run(echo(`${branches} b|.) echo no;;`), '--known', fixture('known-2.yaml'))).status;
  assert.deepEqual(
    await Promise.all(['a) exit 3;;', 'a) ;;', 'a) exit 4;;', 'c) echo no;;'].map(statusWith)),
    [0, 0, 1, 1],
  );
});

test('report writes and applies a known-differences file as a run would, with causes for reasons', async () => {
  const { run, cli, read, json, write } = desk();
  const candidate = echo('a|+) echo no;;');
  await run(candidate, '--json', 'plain.json');
  await run(candidate, ...UPDATE);
  assert.equal((await cli('report', 'plain.json', '--known', 'again.yaml', '--update-known')).status, 0);
  assert.equal(read('again.yaml'), read('known.yaml'));
  const { status } = await cli('report', 'plain.json', ...KNOWN, '--json', 'judged.json');
  const titles = json('plain.json').targets[0].causes.map(({ title }) => title);
  const reasons = json('judged.json').targets[0].checks.flatMap(({ known }) => known?.reason ?? []);
  assert.deepEqual([status, reasons.map((reason) => titles.includes(reason))], [0, [true, true]]);

  await run(candidate, '--filter', 'toy/words/letters', '--json', 'part.json');
  write('known.yaml', 'toy: Young.\ntoy/marks/signs: Later.\n');
  assert.equal((await cli('report', 'part.json', ...UPDATE)).status, 0);
  assert.match(
    read('known.yaml'),
    /^toy: Young\.\ntoy\/marks\/signs: Later\.\n\ntoy\/words\/letters:\n +reason: Young\./,
  );
});

test('a report that does not say how cases fail is not taken to fail in the known way', async () => {
  const { run, cli, json } = desk();
  const old = fixture('report-1.json');
  await run(echo('a|c|1|.) echo no;;'), ...UPDATE, '--json', 'new.json');
  await cli('report', old, ...KNOWN, '--json', 'r.json');
  assert.deepEqual([json('r.json').summary.fail, json('r.json').summary.known], [3, 0]);
  assert.match((await cli('report', old, ...UPDATE)).stderr, /earlier release.*run --update-known/);
  const diff = await cli('diff', old, 'new.json');
  assert.deepEqual(
    [diff.status, /in 3 checks a new way to fail would not show\.\nChanges: none/.test(diff.stdout)],
    [0, true],
  );
});
