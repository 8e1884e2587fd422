import assert from 'node:assert/strict';
import { basename, dirname } from 'node:path';
import { test } from 'node:test';
import { refuseNearMisses, variablesOf } from '@recipkg-tests/core/runner';
import { pinnedProgram, writeScript } from '@recipkg-tests/core/testing';
import jq from '@recipkg-tests/jq';
import { loadTargets } from '../src/targets.js';
import { desk, echo, TOY } from './toy.js';

const { path: upstream, skip } = await pinnedProgram(jq);
const ONE = ['--filter', 'jq/collections/keys-sorts-by-code-point'];

const SLIPS = [
  [['run', 'qj'], /Did you mean jq\?/],
  [['rnu'], /Did you mean run\?/],
  [['run', 'jq', '--candidat', 'x'], /Did you mean --candidate\?/],
  [['run', 'jq', '--candidate', './absent'], /absent does not exist/],
  [['run', '--candidate', 'true'], /exactly one target/],
  [['run', 'jq', '--filter', 'jq/strnigs'], /Did you mean jq\/strings\?/],
  [['run', 'jq', '--jobs', '0'], /whole number/],
  [['run', 'jq', '--timeout', 'soon'], /Give seconds/],
  [['run', 'jq', '--failed-in', 'absent.json'], /absent\.json/],
  [['run', 'jq', '--candidate', 'true {port}'], /jq cannot be started as written/],
  [['run', 'valkey', '--candidate', 'redis://:pw@127.0.0.1:1'], /pass --connect redis:\/\/:\*\*\*@127/],
  [['run', '--connect', 'redis://127.0.0.1:1'], /exactly one target/],
  [['run', 'jq', '--connect', 'redis://127.0.0.1:1'], /--connect does not work for jq/],
  [['run', 'valkey', '--connect', 'redis://127.0.0.1:1', '--isolate'], /a network of its own/],
  [['fuzz', 'valkey', '--connect', 'redis://127.0.0.1:1'], /fuzz does not take --connect/],
  [['install', 'vikunja'], /no pinned build.*RECIPKG_TEST_VIKUNJA/],
];
for (const [args, message] of SLIPS) {
  test(`"${args.join(' ')}" exits 2 with its cause`, async () => {
    const { status, stdout, stderr } = await desk().cli(...args);
    assert.deepEqual([status, stdout], [2, '']);
    assert.match(stderr, message);
    assert.doesNotMatch(stderr, /^\s+at /m);
  });
}

test('a run of the pin says first and last that upstream checks itself', { skip }, async () => {
  const { status, stdout } = await desk().cli('run', 'jq', '--upstream', ...ONE);
  const lines = stdout.trimEnd().split('\n');
  assert.equal(status, 0);
  for (const line of [lines[0], lines.at(-1)]) assert.match(line, /upstream jq checking itself/);
});

test(
  'a failure is a command and a diff, and a relative candidate starts from where it was typed',
  { skip },
  async () => {
    const wrong = writeScript(`${upstream} "$@" | sed 's/"B","b"/"b","B"/'`, 'my jq');
    const env = { RECIPKG_TEST_CWD: dirname(wrong), RECIPKG_TEST_JQ: `./${basename(wrong)}` };
    const { status, stdout } = await desk().start(['run', 'jq', ...ONE], env).done;
    assert.equal(status, 1);
    const shown = [
      '✗ jq/collections/keys-sorts-by-code-point   1 of 3 cases',
      `    printf '%s' '{"b":1,"B":2}' | '${wrong}' -c keys`,
      '    - upstream   ["B","b"]',
      '    + candidate  ["b","B"]',
    ];
    assert.ok(stdout.includes(shown.join('\n')), stdout);
  },
);

test('hundreds of failures stay readable, and say how to see the rest', async () => {
  const { status, stdout } = await desk().cli(
    'run',
    'jq',
    '--candidate',
    'false',
    '--filter',
    'jq/{math,strings,regex}',
  );
  assert.equal(status, 1);
  assert.match(stdout, /^1\. almost every case: exits 1 where upstream succeeds +frees \d{3} checks/m);
  assert.ok(stdout.length < 4000, stdout);
  assert.match(stdout, /To see more: --filter a topic/);
});

test('--json - leaves stdout to the report, and --failed-in runs what failed in it', async () => {
  const { run, write } = desk();
  const checksIn = ({ stdout }) => JSON.parse(stdout).targets[0].checks;
  const first = await run(writeScript('echo a'), '--json', '-');
  write('r.json', first.stdout);
  const failed = checksIn(first)
    .filter(({ status }) => status === 'fail')
    .map(({ id }) => id);
  assert.ok(failed.length > 0);
  const again = await run(echo(), '--failed-in', 'r.json', '--json', '-');
  assert.deepEqual([again.status, checksIn(again).map(({ id }) => id)], [0, failed]);
});

test('a named target with no program exits 3, and names the variable to set', async () => {
  const { status, stdout } = await desk().cli('run', 'valkey');
  assert.equal(status, 3);
  assert.match(stdout, /RECIPKG_TEST_VALKEY_SERVER[^]*Nothing was checked/);
});

test('list counts cases, and doctor tells what would run', async () => {
  const { cli, start } = desk();
  const { checks } = JSON.parse((await cli('list', 'jq', '--json')).stdout).targets[0];
  assert.deepEqual([checks.length, checks.filter(({ cases }) => !(cases > 0))], [jq.checks.length, []]);
  assert.match((await cli('doctor', TOY, '--candidate', echo())).stdout, /toy 1\.0[^]*checks would run/);
  assert.match((await cli('doctor', 'gitea')).stdout, /would be skipped.*RECIPKG_TEST_GITEA/);
  const broken = await start(['doctor', 'gitea'], { RECIPKG_TEST_GITEA: '/absent' }).done;
  assert.deepEqual([broken.status, /does not exist/.test(broken.stdout)], [2, true]);
});

test("no target takes another's variable for a slip", async () => {
  const targets = await loadTargets([]);
  const env = Object.fromEntries(
    targets.flatMap((target) => Object.keys(variablesOf(target))).map((name) => [name, 'x']),
  );
  assert.equal(targets.length, 13);
  for (const target of targets) assert.doesNotThrow(() => refuseNearMisses(target, env), target.id);
});

test('piped output has no colour, in CI too, unless it is forced', async () => {
  const coloured = async (env) =>
    (await desk().start(['run', TOY, '--candidate', echo()], env).done).stdout.includes('\x1b');
  assert.equal(await coloured({ CI: 'true' }), false);
  assert.equal(await coloured({ FORCE_COLOR: '1', NO_COLOR: '' }), true);
  assert.equal(await coloured({ FORCE_COLOR: '1', NO_COLOR: '1' }), false);
});
