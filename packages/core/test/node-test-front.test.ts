import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { scratchFolder } from '../src/testing.js';
import { waitUntil } from '../src/system/process/groups.js';
import { isRunning, leftovers, program } from './support.js';

const file = join(scratchFolder(), 'suite.test.mjs');
writeFileSync(
  file,
  `import { commandCheck, defineTarget, registerSuite } from '${new URL('../dist/index.js', import.meta.url)}';
  const says = (word) => commandCheck('words/' + word, [{ args: [word], stdout: word + '\\n' }]);
  await registerSuite(defineTarget({ id: 'toy', programs: { toy: { variable: 'RECIPKG_TEST_TOY' } }, checks: [says('one'), says('two')] }));`,
);

function runSuite(variables) {
  const env = { PATH: process.env.PATH, TMPDIR: process.env.TMPDIR, ...variables };
  const { status, stdout } = spawnSync(process.execPath, ['--test', '--test-reporter=tap', file], {
    env,
    encoding: 'utf8',
  });
  const count = (name) => Number(new RegExp(`^# ${name} (\\d+)`, 'm').exec(stdout)[1]);
  return { stdout, counts: [status, count('pass'), count('fail'), count('skipped')] };
}

test('each check is one test, and a failure carries its command and its diff', () => {
  const { counts, stdout } = runSuite({ RECIPKG_TEST_TOY: program('echo one') });
  assert.deepEqual([counts, leftovers()], [[1, 1, 1, 0], []]);
  assert.match(stdout, /candidate two <\/dev\/null\s+- upstream +two\s+\+ candidate one/);
});

test('with no program every test is a loud skip, unless skips are forbidden', () => {
  const { counts, stdout } = runSuite({});
  assert.deepEqual(counts, [0, 0, 0, 2]);
  assert.match(stdout, /NOTHING WAS CHECKED.*RECIPKG_TEST_TOY/);
  assert.deepEqual(runSuite({ RECIPKG_TEST_NO_SKIPS: '1' }).counts, [1, 0, 2, 0]);
});

test('a missing program fails once, with its cause', () => {
  const { counts, stdout } = runSuite({ RECIPKG_TEST_TOY: '/no/such/toy' });
  assert.deepEqual(counts, [1, 0, 1, 0]);
  assert.match(stdout, /does not exist/);
});

test('repeated signals to a suite still end its programs and remove its files', async () => {
  const pidFile = join(scratchFolder(), 'pid');
  const RECIPKG_TEST_TOY = program(`echo $$ > ${pidFile}.$$; mv ${pidFile}.$$ ${pidFile}; exec sleep 600`);
  const suite = spawn(process.execPath, [file], {
    env: { PATH: process.env.PATH, TMPDIR: process.env.TMPDIR, RECIPKG_TEST_TOY },
    stdio: 'ignore',
  });
  assert.ok(await waitUntil(() => existsSync(pidFile), 60_000));
  const barrage = setInterval(() => suite.kill('SIGTERM'), 1);
  await once(suite, 'exit');
  clearInterval(barrage);
  assert.ok(await waitUntil(() => !isRunning(readFileSync(pidFile, 'utf8')), 10_000));
  assert.deepEqual(leftovers(), []);
});
