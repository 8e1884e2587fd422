import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Masker } from '../src/engine/masker.js';
import { commandCheck, LIMITS, readReport, scenario, shellJoin, z } from '../src/index.js';
import { reportJsonSchema } from '../src/report/schema.js';
import { combineReports, compareReports } from '../src/runner.js';
import { scratchFolder } from '../src/testing.js';
import { program, runToy } from './support.js';

test('report.schema.json is what the zod schema generates', () => {
  const committed = readFileSync(new URL('../report.schema.json', import.meta.url), 'utf8');
  assert.ok(committed === reportJsonSchema(), 'Run "pnpm --filter @recipkg-tests/core schema".');
});

test('a truncated, newer, damaged, deep or huge report is refused by name', async () => {
  const whole = JSON.stringify((await runToy([commandCheck('a/b', [{ args: [] }])], 'true')).report);
  const path = join(scratchFolder(), 'mine.json');
  const causes = [
    [whole.slice(0, -20), /mine\.json is truncated/],
    [whole.replace('report@1', 'report@2'), /mine\.json has the newer format recipkg-tests\/report@2/],
    [whole.replace('"status":"pass"', '"status":"good"'), /mine\.json is damaged at targets\[0\]\.checks\[0\]\.status/],
    [`{\n<<<<<<< HEAD\n${whole.slice(1)}`, /mine\.json, line 2: It holds a merge conflict/],
    [Buffer.from(whole, 'utf16le'), /mine\.json seems to be UTF-16 without a byte-order mark/],
    ['[]', /mine\.json is not a recipkg-tests report/],
    ['['.repeat(1e6), /mine\.json nests deeper than 32/],
  ];
  for (const [text, cause] of causes) {
    writeFileSync(path, text);
    assert.throws(() => readReport(path), cause);
  }
  truncateSync(path, LIMITS.reportBytes + 1);
  assert.throws(() => readReport(path), /mine\.json is larger than 256 MiB/);
});

test('each change of a check has its kind, and only a loss is a regression', () => {
  const reportOf = (state) => {
    const [status, ...failedCases] = state.split(' ');
    return {
      targets: [{ id: 't', checks: state ? [{ id: 't/a/b', status, tags: [], failures: [], failedCases }] : [] }],
    };
  };
  for (const [before, after, kind, regressed] of [
    ['fail x', 'known x', undefined, undefined],
    ['known x', 'pass', 'fixed', false],
    ['pass', 'known x', 'broken', true],
    ['pass', 'flaky x', 'broken', true],
    ['skip', 'fail x', 'broken', true],
    ['fail x y', 'fail x', 'better', false],
    ['fail x y', 'fail z', 'worse', true],
    ['fail x', 'error', 'worse', true],
    ['pass', 'skip', 'newly skipped', true],
    ['fail x', 'skip', 'newly skipped', false],
    ['', 'fail x', 'added', false],
    ['pass', '', 'removed', false],
  ]) {
    const [change] = compareReports(reportOf(before), reportOf(after)).changes;
    assert.deepEqual([change?.kind, change?.regressed], [kind, regressed], `${before} → ${after}`);
  }
});

test('shards of different programs do not merge', async () => {
  const checks = 'abcdefgh'.split('').map((name) => commandCheck(`a/${name}`, [{ args: [] }]));
  const part = async (candidate, index) => ({
    path: `${index}.json`,
    report: (await runToy(checks, candidate, { shard: { index, count: 2 } })).report,
  });
  const parts = [await part('true', 1), await part('false', 2)];
  assert.throws(() => combineReports(parts), /Shard 2\/2 is missing.*another program/);
});

test('an interrupt during an install ends it, and gives an incomplete report', async () => {
  const controller = new AbortController();
  const route = ({ run }) => Promise.all([run('sleep', ['600']), controller.abort()]);
  const programs = { toy: { pinned: { pin: { name: 'toy', version: '1', routes: [route] }, path: 'toy' } } };
  const env = { PATH: process.env.PATH, RECIPKG_TEST_CACHE: scratchFolder() };
  const options = { upstream: true, env, signal: controller.signal };
  const { report, first } = await runToy([commandCheck('a/b', [{ args: [] }])], undefined, options, { programs });
  assert.deepEqual([report.complete, first.reason], [false, 'not reached: the run was interrupted']);
});

test('repeats mark a check as flaky when its status or its failing cases vary', async () => {
  const varying = (id, ...rounds) => ({
    id,
    async run(context) {
      const name = rounds.shift();
      if (name) context.fail(name);
      else context.pass();
    },
  });
  const all = [
    varying('a/a', '', 'x', ''),
    varying('a/b', 'x', 'x', 'y'),
    varying('a/c', 'x', 'x', 'x'),
    varying('a/d'),
  ];
  const { checks } = await runToy(all, 'true', { repeat: 3 });
  assert.equal(checks.map(({ status }) => status).join(), 'flaky,flaky,fail,pass');
  assert.match(checks[0].reason, /2 × pass, 1 × fail/);
});

test('a masked command gives the same words, however the value was quoted', () => {
  const TOKEN = "it's a $ecret";
  const words = [TOKEN, `x ${TOKEN} y`, `\t${TOKEN.slice(0, 2)}`, 'plain-value', '\tplain-value'];
  const masker = new Masker({ TOKEN, PLAIN: 'plain-value', ON: '1' });
  const command = masker.command(`ON=1 ${shellJoin(['printf', '%s|', ...words])}`);
  assert.doesNotMatch(command, /ecret|plain-value|=1/);
  const printed = execFileSync('/bin/sh', ['-c', command], { env: { TOKEN, PLAIN: 'plain-value' } });
  assert.equal(printed.toString(), `${words.join('|')}|`);
  assert.equal(masker.text('1 of 10, plain-va… [3 more characters]'), '1 of 10, ***… [3 more characters]');
});

test('a scenario shares its files, skips what a failed step blocks, and gives a command that replays it', async () => {
  const store = program(`case $1 in put) echo "$2" > k1; echo '{"id":"k1"}';; get) cat "$2";; esac`);
  const steps = [
    { name: 'put', args: ['put', 'v'], stdout: { json: z.object({ id: z.string() }) } },
    { name: 'get', requires: ['put'], args: ({ put }) => ['get', JSON.parse(put).id], stdout: 'w\n' },
    { name: 'blocked', requires: ['get'], args: [] },
    { name: 'free', args: ['get', 'absent'], status: [1, 2], stderr: true },
  ];
  const programs = { toy: {}, tool: { helper: 'optional' } };
  const needy = scenario('a/needy', [{ name: 'tool', program: 'tool', args: [] }]);
  const { first, checks } = await runToy([scenario('a/store', steps), needy], store, {}, { programs });
  assert.deepEqual([first.cases, first.failedCases, first.skippedCases], [3, ['get'], ['blocked']]);
  assert.equal(
    execFileSync('sh', ['-c', first.failures[0].repro], {
      env: { ...process.env, TMPDIR: scratchFolder() },
    }).toString(),
    'v\n',
  );
  assert.equal(checks[1].status, 'skip');
  assert.throws(() => scenario('a/b', steps.slice(1)), /requires "put", which is not an earlier step/);
});
