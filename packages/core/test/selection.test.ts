import assert from 'node:assert/strict';
import { copyFileSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { test } from 'node:test';
import { commandCheck, runTargets } from '../src/index.js';
import { resolveCommand } from '../src/system/process/command.js';
import { refuseNearMisses } from '../src/engine/selection/variables.js';
import { scratchFolder, writeScript } from '../src/testing.js';
import { program, runToy, toy } from './support.js';

const saysOk = commandCheck('basics/says-ok', [{ args: [], stdout: 'ok\n' }]);
const { PATH } = process.env;
const resolveIn = (cwd, text) => resolveCommand(text, '--candidate', { PATH }, cwd);

test('a command may be a relative path, a path with spaces, or an interpreter with a script', () => {
  const spaced = writeScript('', 'my jq');
  const cwd = dirname(spaced);
  writeFileSync(join(cwd, 'main.py'), '');
  mkdirSync(join(cwd, 'myjq'));
  for (const text of ['./my jq', 'my jq', spaced, '"./my jq"'])
    assert.deepEqual(resolveIn(cwd, text), { path: spaced, args: [] });
  assert.deepEqual(resolveIn(cwd, 'sh -e main.py --lib=./myjq').args, [
    '-e',
    join(cwd, 'main.py'),
    `--lib=${cwd}/myjq`,
  ]);
  assert.deepEqual(resolveIn(cwd, 'sh -m myjq').args, ['-m', 'myjq']);
});

test('a link is started as given, and not by its real path', async () => {
  const link = join(scratchFolder(), 'ok');
  symlinkSync(writeScript('basename "$0"'), link);
  assert.equal((await runToy([saysOk], link)).first.status, 'pass');
});

test('a bad selection is refused with its cause', async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'plain'), '');
  const causes = {
    '': /empty/,
    ' ': /empty/,
    './absent': /does not exist/,
    nowhere: /neither on PATH/,
    './plain': /chmod \+x/,
    '.': /is a folder/,
    'sh gone.py': /gone\.py does not exist/,
    'sh "open': /unclosed quote/,
  };
  for (const [text, message] of Object.entries(causes))
    assert.throws(() => resolveIn(cwd, text), { name: 'UsageError', message });
  await assert.rejects(runToy([saysOk], writeScript('#!/no/such/interpreter\n')), /could not be started.*#! line/);
  await assert.rejects(
    runToy([saysOk], undefined, { env: { RECIPKG_TEST_TOY: '' } }),
    /RECIPKG_TEST_TOY is "", but it is empty/,
  );
});

test('the flag beats the variable, which beats the pin, which beats PATH', async () => {
  const [flag, variable, found] = ['flag', 'variable', 'toy'].map((name) => writeScript('echo ok', name));
  const pin = { name: 'toy', version: '1', routes: [async ({ folder }) => copyFileSync(flag, join(folder, 'pinned'))] };
  const target = toy([saysOk], {
    programs: { toy: { variable: 'RECIPKG_TEST_TOY', onPath: 'toy', pinned: { pin, path: 'pinned' } } },
  });
  const chosen = async (options, env = {}) => {
    const report = await runTargets([target], {
      ...options,
      env: { PATH: dirname(found), RECIPKG_TEST_CACHE: scratchFolder(), ...env },
    });
    return report.targets[0].programs[0]
      ? basename(report.targets[0].programs[0].path)
      : report.targets[0].checks[0].reason;
  };
  assert.equal(await chosen({ candidate: flag, upstream: true }, { RECIPKG_TEST_TOY: variable }), 'flag');
  assert.equal(await chosen({ upstream: true }, { RECIPKG_TEST_TOY: variable }), 'variable');
  assert.equal(await chosen({}, { RECIPKG_TEST_UPSTREAM: '1' }), 'pinned');
  assert.equal(await chosen({}), 'toy');
  assert.match(await chosen({}, { PATH: '' }), /set RECIPKG_TEST_TOY/);
});

test('a near miss of a variable is refused with the right spelling', () => {
  const target = toy([saysOk], {
    id: 'jq',
    programs: { jq: { variable: 'RECIPKG_TEST_JQ', referenceVariable: 'RECIPKG_TEST_JQ_REFERENCE' } },
  });
  const slips = [
    'RECIPKG_TESTS_JQ',
    'RECIPKG_JQ',
    'recipkg_test_jq',
    'RECIPEKG_TEST_JQ',
    'RECIPKG_TEST_QJ',
    'RECIPKG_TEST_JQ_BIN',
    'RECPIKG_TEST_JQ',
    'RECIPKG_TEST_JG',
  ];
  for (const name of slips)
    assert.throws(() => refuseNearMisses(target, { [name]: 'x' }), /Did you mean RECIPKG_TEST_JQ\?/, name);
  for (const name of ['RECIPKG_TEST_JQ_REF', 'RECIPKG_TEST_JQ_REFRENCE']) {
    assert.throws(() => refuseNearMisses(target, { [name]: 'x' }), /Did you mean RECIPKG_TEST_JQ_REFERENCE\?/, name);
  }
  refuseNearMisses(target, { RECIPKG_TEST_RG: 'x', RECIPKG_HOME: 'x', JQ: 'x', REDIS_URL: 'x' });
});

test('programs that belong together are refused when only one is set', async () => {
  const programs = { one: { variable: 'RECIPKG_TEST_FIRST' }, two: { variable: 'RECIPKG_TEST_SECOND' } };
  await assert.rejects(
    runToy([saysOk], undefined, { env: { PATH, RECIPKG_TEST_FIRST: 'true' } }, { programs, allOrNone: true }),
    /together, or neither/,
  );
});

test('a reference with the content and arguments of the candidate is refused', async () => {
  const [original, copy, other] = [program('echo ok'), program('echo ok'), program('echo  ok')];
  const rest = { upstreamVersion: '2.0', programs: { toy: { referenceVariable: 'RECIPKG_TEST_TOY_REFERENCE' } } };
  const against = (candidate, reference) => runToy([saysOk], candidate, { reference }, rest);
  await assert.rejects(against(original, copy), /same program as the candidate/);
  await assert.rejects(against(`sh ${original}`, `sh ${copy}`), /same program as the candidate/);
  const { target } = await against(`sh ${original}`, `sh ${other}`);
  assert.match(target.warnings[0], /reference is not toy 2\.0/);
  assert.notEqual(target.programs[0].files[0].sha256, target.programs[1].files[0].sha256);
});

test('a program sees only a clean environment and what is passed on', async () => {
  const seen = commandCheck('basics/env', [{ args: [], stdout: '|yes-please|UTC|<home>|<tmp>|<cwd>\n' }]);
  const candidate = program('[ "$WANTED" = yes-please ] && echo "$SECRET|$WANTED|$TZ|$HOME|$TMPDIR|$(pwd)"');
  const env = { PATH, SECRET: 'no', WANTED: 'yes-please', TZ: 'JST-9' };
  assert.equal((await runToy([seen], candidate, { env, passEnv: ['WANTED'] })).first.status, 'pass');
  await assert.rejects(runToy([seen], candidate, { env, passEnv: ['UNSET'] }), /UNSET is not/);
});

test('a candidate with no --version is still checked, and one that cannot start is told so', async () => {
  const { first, target } = await runToy([saysOk], writeScript('[ "$1" ] && { echo "what?" >&2; exit 2; }; echo ok'));
  assert.deepEqual([first.status, target.programs[0].version, target.cannotStart], ['pass', '', undefined]);
  const broken = await runToy([saysOk], writeScript('echo "No module named myjq" >&2; exit 1'));
  assert.deepEqual([broken.first.status, broken.target.cannotStart], ['fail', 'No module named myjq']);
});

test('a candidate that crashes at every start cannot start', async () => {
  assert.equal((await runToy([saysOk], writeScript('kill -SEGV $$'))).target.cannotStart, 'was ended by SIGSEGV');
});
