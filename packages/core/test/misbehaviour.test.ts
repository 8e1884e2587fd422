import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { bytes, commandCheck } from '../src/index.js';
import { scratchFolder } from '../src/testing.js';
import { isRunning, leftovers, program, runToy } from './support.js';

const saysOk = commandCheck('basics/says-ok', [{ args: [], stdout: 'ok\n' }]);

const MISBEHAVIOURS = [
  ['hangs', 'echo ok; sleep 600', /did not finish within 1 s/],
  ['ignores SIGTERM', 'trap "" TERM INT; echo ok; while :; do sleep 1; done', /did not finish within 1 s/],
  ['crashes on a signal', 'echo ok; kill -SEGV $$', /was ended by SIGSEGV/],
  ['exits with the status that a shell gives a signal', 'echo ok; exit 139', /\[exit 139\]/],
  ['prints without end', 'yes', /more than 16 MiB on stdout/],
  ['complains without end', 'echo ok; yes >&2', /more than 16 MiB on stderr/],
  ['prints invalid UTF-8', "printf 'o\\377\\n'", /o\\xff/],
  ['prints escape codes', "printf '\\033[2J\\n'", /^\\x1b\[2J$/],
  ['leaves a child holding its pipes', 'echo ok; sleep 600 &', /left a child that held its output open/],
  ['leaves a child in the background', 'echo ok; sleep 600 >/dev/null 2>&1 &', /left a process running/],
  ['deletes its directory', 'echo ok; rmdir "$PWD"', /deleted its working directory/],
  ['makes its directory read-only', 'echo ok; mkdir -p a/b; chmod -R a-w .', /read-only/],
];

for (const [what, body, cause] of MISBEHAVIOURS) {
  test(`a candidate that ${what} fails with that cause, and leaves nothing`, async () => {
    const timeoutSeconds = /finish|held/.test(cause.source) ? 1 : 60;
    const { first } = await runToy([saysOk], program(body), { timeoutSeconds });
    assert.equal(first.status, 'fail');
    assert.match(first.failures[0].actual, cause);
    assert.deepEqual(leftovers(), []);
  });
}

test('a crash that does not repeat is still a failure', async () => {
  const { first } = await runToy([saysOk], program('echo ok; [ -e crashed ] || { : > crashed; kill -SEGV $$; }'));
  assert.match(first.failures[0].actual, /status 139, which may be a signal/);
});

test('a candidate that signals its whole group fails, and the next check runs', async () => {
  const other = commandCheck('basics/other', [{ args: ['calm'], stdout: 'ok\n' }]);
  const { checks } = await runToy([saysOk, other], program('echo ok; [ "$1" ] || kill -KILL 0'), { jobs: 1 });
  assert.match(checks[0].failures[0].actual, /was ended by SIGKILL/);
  assert.equal(checks[1].status, 'pass');
});

test('a timeout ends the whole process group', async () => {
  const file = join(scratchFolder(), 'pid');
  await runToy([saysOk], program(`sleep 600 & echo $! > ${file}; wait`), { timeoutSeconds: 2 });
  assert.equal(isRunning(readFileSync(file, 'utf8')), false);
});

test('a daemon that left the group is gone when the run ends', { skip: !existsSync('/proc/self') }, async () => {
  const file = join(scratchFolder(), 'pid');
  await runToy([saysOk], program(`setsid sleep 600 >/dev/null 2>&1 & echo $! > ${file}; echo ok`));
  assert.equal(isRunning(readFileSync(file, 'utf8')), false);
});

test('a candidate may close a large stdin unread', async () => {
  const big = commandCheck('basics/big', [{ args: [], stdin: 'x'.repeat(3_000_000), stdout: 'ok\n' }]);
  assert.equal((await runToy([big, saysOk], program('exec <&-; echo ok'))).report.summary.pass, 2);
});

test('bytes go in and out unchanged, through pipes that open as /dev/stdin and /dev/stdout', async () => {
  const all = bytes(...Array.from({ length: 256 }, (_, byte) => byte));
  const big = 'é\n'.repeat(500_000);
  const cases = [all, big, '', 'a\n\n'].map((text) => ({ args: [], stdin: text, stdout: text, stderr: 'done\n' }));
  const { first } = await runToy(
    [commandCheck('basics/copies', cases)],
    program('cat /dev/stdin >/dev/stdout; echo done >/dev/stderr'),
  );
  assert.deepEqual([first.status, first.cases], ['pass', 4]);
});

test('input that one launch left unread does not reach the next', async () => {
  const cases = [
    { args: ['skip'], stdin: 'stale' },
    { args: [], stdin: 'fresh', stdout: 'fresh' },
  ];
  assert.equal(
    (await runToy([commandCheck('basics/reads', cases)], program('[ "$1" = skip ] || cat'))).first.status,
    'pass',
  );
});

test('a deleted directory does not fail the next case', async () => {
  const cases = [{ args: ['wreck'] }, { args: [] }];
  const { first } = await runToy([commandCheck('basics/two', cases)], program('[ -z "$1" ] || rm -r "$PWD"'));
  assert.deepEqual(first.failedCases, ['wreck']);
});

test('links to files outside are neither read nor removed through', async () => {
  const outside = scratchFolder();
  writeFileSync(join(outside, 'precious'), 'private');
  const cases = [
    { args: [], outputs: { out: 'private' } },
    { args: [], outputs: { 'folder/precious': 'private' } },
    { args: [], outputs: { fifo: '' } },
  ];
  const body = `ln -s ${outside}/precious out; ln -s ${outside} folder; ln -s ${outside} "$HOME/link"; mkfifo fifo`;
  const { first } = await runToy([commandCheck('basics/links', cases)], program(body));
  assert.equal(first.failedCases.length, 3);
  for (const { actual } of first.failures) assert.doesNotMatch(actual, /private/);
  assert.equal(readFileSync(join(outside, 'precious'), 'utf8'), 'private');
  assert.deepEqual(leftovers(), []);
});

const many = Array.from({ length: 20 }, (_, index) => commandCheck(`basics/n${index}`, [{ args: [], stdout: 'ok\n' }]));

test('a candidate that always hangs stops its target, and the rest are skips', async () => {
  const { report, target } = await runToy(many, program('sleep 600'), { timeoutSeconds: 0.2, jobs: 1 });
  assert.deepEqual([report.complete, report.summary.fail, report.summary.skip], [false, 10, 10]);
  assert.match(target.stopped, /10 times in a row.*--timeout/);
});

test('waits in vain on a candidate that keeps answering end their checks, and not the target', async () => {
  async function run(context) {
    while (!context.exhausted) context.waitedInVain();
    context.fail('the wait');
  }
  const checks = many.map(({ id }) => ({ id, run }));
  const { report } = await runToy(checks, 'true', { jobs: 1 });
  assert.deepEqual([report.complete, report.summary.fail], [true, 20]);
});

test('a candidate that is slow to start is not stopped', async () => {
  const { report } = await runToy(many, program('sleep 0.3; echo ok'), { jobs: 4 });
  assert.deepEqual([report.complete, report.summary.pass], [true, 20]);
});
