import assert from 'node:assert/strict';
import { test } from 'node:test';
import { writeScript } from '@recipkg-tests/core/testing';
import { ALL_FORMATS, desk, echo, timeless } from '../toy.js';

const statusesIn = ({ targets }) => targets.flatMap(({ checks }) => checks.map(({ status }) => status)).join(' ');

test('halves of one run are one run, whose failures count', async () => {
  const { run, cli, json } = desk();
  const candidate = echo('+) echo no;;');
  await Promise.all(
    ['words', 'marks'].map((topic) => run(candidate, '--filter', `toy/${topic}`, '--json', `${topic}.json`)),
  );
  const { status, stdout } = await cli('report', 'words.json', 'marks.json', '--json', 'r.json');
  assert.deepEqual(
    [status, json('r.json').targets.length, statusesIn(json('r.json'))],
    [1, 1, 'pass pass pass pass fail pass'],
  );
  assert.doesNotMatch(stdout, /Partial/);
});

test('shards beside their own merged file count once', async () => {
  const { run, cli, json } = desk();
  const candidate = echo('+) echo no;;');
  await Promise.all([1, 2].map((index) => run(candidate, '--shard', `${index}/2`, '--json', `${index}.json`)));
  await cli('report', '1.json', '2.json', '--json', 'whole.json');
  const { status } = await cli('report', '1.json', '2.json', 'whole.json', '--json', 'r.json');
  assert.deepEqual([status, json('r.json').summary], [1, json('whole.json').summary]);
});

test('only different candidates on the same checks exit 0 with failures', async () => {
  const { run, cli, write, json } = desk();
  const [one, other] = [echo('+) echo no;;'), echo('a) echo no;;')];
  await run(one, '--json', 'one.json');
  await run(other, '--json', 'other.json');
  await run(one, '--filter', 'toy/marks', '--json', 'marks.json');
  await run(other, '--filter', 'toy/words', '--json', 'words.json');
  write(
    'again.json',
    JSON.stringify({
      ...json('other.json'),
      targets: [{ ...json('other.json').targets[0], programs: json('one.json').targets[0].programs }],
    }),
  );
  write('stranger.json', JSON.stringify(json('one.json')).replaceAll('"toy', '"stranger'));
  const exitOf = async (...names) => (await cli('report', ...names.map((name) => `${name}.json`))).status;
  assert.equal(await exitOf('one', 'other'), 0);
  assert.equal(await exitOf('marks', 'words'), 1, 'they share no check');
  await run(other, '--filter', 'toy/words', '--filter', 'toy/marks/dots', '--json', 'overlap.json');
  assert.equal(await exitOf('marks', 'overlap'), 1, 'they share few');
  assert.equal(await exitOf('one', 'again'), 1, 'they are one candidate');
  assert.equal(await exitOf('one', 'other', 'stranger'), 1, 'the third stands alone');
});

test('shards keep their --no-skips, and so does their merged file', async () => {
  const { cli, write, read } = desk();
  write(
    'skips.mjs',
    `import { commandCheck, defineTarget } from '@recipkg-tests/core';
    const one = (id, options) => commandCheck(id, [{ args: [] }], options);
    export default defineTarget({ id: 's', programs: { s: {} }, checks: [one('a/b'), one('a/c', { skipIf: () => 'not today' })] });`,
  );
  for (const index of [1, 2])
    await cli(
      'run',
      './skips.mjs',
      '--candidate',
      'true',
      '--no-skips',
      '--shard',
      `${index}/2`,
      '--json',
      `${index}.json`,
    );
  assert.equal((await cli('report', '1.json', '2.json', ...ALL_FORMATS)).status, 3);
  assert.equal((await cli('report', 'r.json')).status, 3);
  assert.match(read('r.xml'), /<error type="skips"/);
  assert.match(read('r.md'), /Skips were not allowed/);
});

test('shards of one script that tells two versions are not merged', async () => {
  const { run, cli, write, cwd } = desk();
  const candidate = writeScript(`[ "$1" = --version ] && exec cat '${cwd}/version'; printf '%s\\n' "$1"`);
  for (const index of [1, 2]) {
    write('version', `toy 1.${index}`);
    await run(candidate, '--shard', `${index}/2`, '--json', `${index}.json`);
  }
  const { status, stderr } = await cli('report', '1.json', '2.json');
  assert.deepEqual([status, /another program or version/.test(stderr)], [2, true]);
});

test('a green run that was partial says so in every format', async () => {
  const { run, read, json } = desk();
  const flags = ['--filter', 'toy/words', '--exclude-tag', 'wording', '--no-skips'];
  const { status, stdout } = await run(echo(), ...flags, ...ALL_FORMATS);
  const { filters, noSkips } = json('r.json');
  assert.deepEqual(
    [status, filters, noSkips],
    [0, { filter: ['toy/words'], excludeTags: ['wording'], leftOut: 3 }, true],
  );
  for (const text of [stdout, ...['r.xml', 'r.md', 'r.html'].map(read)])
    assert.match(
      text.replaceAll('\\', ''),
      /Partial run: only 3 of the 6 toy checks, chosen by --filter toy\/words --exclude-tag wording/,
    );
  await run(echo(), '--shard', '1/2', '--junit', 'r.xml');
  assert.match(read('r.xml'), /only shard 1 of 2/);
});

test('--fold gives the score of a whole run of the later build, and a skip hides no failure', async () => {
  const { run, cli, json, write } = desk();
  await run(echo('a|+) echo no;;'), '--json', 'base.json');
  await run(echo('+) echo no;;'), '--filter', 'toy/words', '--json', 'fix.json');
  const { status, stdout } = await cli('report', '--fold', 'base.json', 'fix.json', '--json', 'score.json');
  assert.deepEqual([status, statusesIn(json('score.json'))], [1, 'pass pass pass pass fail pass']);
  assert.deepEqual(
    json('score.json').targets[0].causes.flatMap(({ checks }) => checks),
    ['toy/marks/signs'],
  );
  assert.deepEqual(json('score.json').targets[0].programs, json('fix.json').targets[0].programs);
  assert.match(stdout, /Folded from 2 runs: the last one did not repeat 3 checks/);

  await run(echo(), '--failed-in', 'score.json', '--json', 'last.json');
  assert.equal((await cli('report', '--fold', 'score.json', 'last.json')).status, 0);
  write('skipped.json', JSON.stringify(json('last.json')).replace('"status":"pass"', '"status":"skip"'));
  assert.equal((await cli('report', '--fold', 'score.json', 'skipped.json')).status, 1);
});

test('report filters as a run does, surface and causes too', async () => {
  const { cli, json } = desk();
  const run = (...flags) => cli('run', 'jq', '--candidate', 'echo', ...flags);
  const [one, other] = ['jq/collections/keys-sorts-by-code-point', 'jq/math/floor-*'];
  await run('--filter', one, '--filter', other, '--json', 'both.json');
  await run('--filter', one, '--json', 'one.json');
  assert.equal((await cli('report', 'both.json', '--filter', one, '--json', 'r.json')).status, 1);
  const [narrowed, direct] = ['r.json', 'one.json'].map((name) => {
    const report = timeless(json(name));
    return { ...report, targets: report.targets.map((target) => ({ ...target, launches: 0 })) };
  });
  assert.deepEqual(narrowed, direct);
  assert.match((await cli('report', 'one.json', '--filter', 'jq/math')).stderr, /matches no check.*these reports/);
});

test('a shard or a half that ran without the candidate does not vanish in the merge', async () => {
  const { run, cli, json, write } = desk();
  const parts = {
    shard: (index) => ['--shard', `${index + 1}/2`],
    half: (index) => ['--filter', `toy/${['words', 'marks'][index]}`],
  };
  const statuses = [];
  for (const part of Object.values(parts)) {
    await Promise.all([0, 1].map((index) => run(echo(), ...part(index), '--json', `${index}.json`)));
    const report = json('1.json');
    const checks = report.targets[0].checks.map(({ id, tags }) => ({
      id,
      tags,
      status: 'skip',
      cases: 0,
      failures: [],
    }));
    write('1.json', JSON.stringify({ ...report, targets: [{ ...report.targets[0], programs: [], checks }] }));
    statuses.push((await cli('report', '0.json', '1.json')).status);
  }
  assert.deepEqual(statuses, [2, 3]);
});
