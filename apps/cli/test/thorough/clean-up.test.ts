import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { scratchFolder, writeScript } from '@recipkg-tests/core/testing';
import { processesNamed, until } from '../support.js';
import { BIN, desk, echo, TOY } from '../toy.js';

let runs = 0;

async function hangingRun(TMPDIR = scratchFolder()) {
  const place = desk();
  const mark = `7${runs++}0.${process.pid}`;
  const candidate = writeScript(`[ "$1" = --version ] && exit; trap '' INT TERM; sleep ${mark}`);
  const run = place.start(
    ['run', TOY, '--candidate', candidate, '--jobs', '1', '--timeout', '600', '--json', 'r.json'],
    { TMPDIR },
  );
  await until(() => processesNamed(mark).length > 0);
  return { ...place, ...run, mark, TMPDIR };
}

for (const [signal, code] of [
  ['SIGINT', 130],
  ['SIGTERM', 143],
]) {
  test(`${signal} stops everything, writes an incomplete report and exits ${code}`, async () => {
    const { child, done, json, mark, TMPDIR } = await hangingRun();
    child.kill(signal);
    child.kill(signal);
    assert.equal((await done).status, code);
    const { complete, summary } = json('r.json');
    assert.deepEqual(
      [complete, summary.pass, summary.fail, readdirSync(TMPDIR), processesNamed(mark)],
      [false, 0, 0, [], []],
    );
  });
}

test('clean lists and removes what a killed run left, and spares a live run and strangers', async () => {
  const killed = await hangingRun();
  const { TMPDIR } = killed;
  const [deadRoot] = readdirSync(TMPDIR);
  const live = await hangingRun(TMPDIR);
  killed.child.kill('SIGKILL');
  await once(killed.child, 'exit');

  // A recorded server's id has since gone to someone else's process.
  const bystander = spawn('sleep', ['600'], { detached: true });
  writeFileSync(
    join(TMPDIR, deadRoot, 'services.jsonl'),
    `${JSON.stringify({ pid: bystander.pid, startedAt: '1' })}\n{"pid":`,
  );
  mkdirSync(join(TMPDIR, 'recipkg-tests-mine'));
  const elsewhere = scratchFolder();
  writeFileSync(join(elsewhere, 'owner.json'), readFileSync(join(TMPDIR, deadRoot, 'owner.json')));
  symlinkSync(elsewhere, join(TMPDIR, 'recipkg-tests-link'));
  try {
    const clean = (...flags) => killed.start(['clean', ...flags], { TMPDIR }).done;
    const listed = (await clean()).stdout;
    assert.deepEqual(
      listed.split('\n').filter((line) => line.startsWith(TMPDIR)),
      [join(TMPDIR, deadRoot)],
    );
    assert.match(listed, new RegExp(`process ${processesNamed(killed.mark)[0]} sleep`));
    assert.ok(existsSync(join(TMPDIR, deadRoot)));

    assert.equal((await clean('--yes')).status, 0);
    assert.deepEqual([existsSync(join(TMPDIR, deadRoot)), processesNamed(killed.mark)], [false, []]);
    assert.deepEqual(
      [readdirSync(TMPDIR).length, processesNamed(live.mark).length, bystander.signalCode],
      [3, 1, null],
    );
  } finally {
    bystander.kill();
    live.child.kill('SIGINT');
    await live.done;
  }
});

test('two runs at once do not disturb each other', async () => {
  const hanging = await hangingRun();
  const other = await desk().start(['run', TOY, '--candidate', echo()], { TMPDIR: hanging.TMPDIR }).done;
  assert.deepEqual([other.status, processesNamed(hanging.mark).length, readdirSync(hanging.TMPDIR).length], [0, 1, 1]);
  hanging.child.kill('SIGINT');
  await hanging.done;
});

test('an unwritable report path is refused before anything runs', async () => {
  const { run, write } = desk();
  const started = join(scratchFolder(), 'started');
  write('file', '');
  const result = await run(writeScript(`: > ${started}`), '--json', 'file/r.json');
  assert.deepEqual([result.status, existsSync(started)], [2, false]);
  assert.match(result.stderr, /Cannot write --json file\/r\.json/);
});

test('a closed pipe and a full disk give no stack trace', { skip: !existsSync('/dev/full') }, () => {
  const shell = (tail) =>
    spawnSync('sh', ['-c', `"$0" "$1" run "$2" --candidate "$3" ${tail}`, process.execPath, BIN, TOY, echo()], {
      encoding: 'utf8',
    });
  const [piped, stdoutFull, reportFull] = ['| true', '>/dev/full', '--json /dev/full'].map(shell);
  for (const { stderr } of [piped, stdoutFull, reportFull]) assert.doesNotMatch(stderr, /^\s+at /m);
  assert.doesNotMatch(piped.stderr, /EPIPE/);
  for (const { status, stderr } of [stdoutFull, reportFull])
    assert.deepEqual([status, /no space left/.test(stderr)], [2, true]);
});
