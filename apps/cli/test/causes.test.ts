import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { writeScript } from '@recipkg-tests/core/testing';
import { BIN, desk, fixture } from './toy.js';

const FLAGS = fixture('flags.mjs');
/** It lacks five flags, and is wrong about --wide. */
const young = writeScript(`case "$1" in
  --version) echo young 0.1;;
  --one|--two|--three|--four|--five) echo "young: unknown flag $1" >&2; exit 2;;
  --wide) printf '"%02000d"\\n' 0;;
  *) echo "$2";;
esac`);
const run = (cli, ...flags) => cli('run', FLAGS, '--candidate', young, ...flags);

test('a failing run leads with its causes, and the printed command runs only one of them', async () => {
  const { cli, cwd, json, read } = desk();
  const { status, stdout } = await run(cli, '--json', 'r.json', '--markdown', 'r.md');
  const { causes } = json('r.json').targets[0];
  assert.equal(status, 1);
  assert.deepEqual(
    causes.map(({ title, frees, cases }) => [title, frees, cases]),
    [
      ['says "unknown flag …": --one, --two, --three and 2 more', 5, 10],
      ['--wide: gives string where upstream gives number', 1, 12],
    ],
  );
  assert.match(stdout, /^1\. says "unknown flag.* frees 5 checks, 10 cases.*\n +with: .*--five\n✗ .*\n.* --one 1 /m);
  assert.match(stdout, /Checks: 4 passed, 6 failed, 0 skipped \(62 cases, 22 failed/);
  assert.match(read('r.md'), /What to fix next[^]*#### 1\. says "unknown flag[^]*#### 2\. \\--wide/);
  const [, command] = /only this: +recipkg-tests (.*)/.exec(stdout);
  const again = execFileSync('sh', ['-c', `"$0" "$1" ${command} --json - 2>/dev/null; :`, process.execPath, BIN], {
    cwd,
  });
  const [target] = JSON.parse(again).targets;
  assert.deepEqual([target.checks.map(({ id }) => id), target.causes[0].id], [causes[0].checks, causes[0].id]);
});

test('--cases has every failing case, whole and with its cause', async () => {
  const { cli, json, read } = desk();
  await run(cli, '--json', 'r.json', '--cases', 'c.jsonl');
  const lines = read('c.jsonl').trimEnd().split('\n').map(JSON.parse);
  const { summary, targets } = json('r.json');
  assert.equal(lines.length, summary.casesFailed);
  for (const { id, cases } of targets[0].causes) assert.equal(lines.filter(({ cause }) => cause === id).length, cases);
  const last = lines.at(-1);
  assert.deepEqual([last.check, last.actual], ['flags/flags/wide', `"${'0'.repeat(2000)}"`]);
  assert.ok(last.repro.length > 600 && last.repro.includes(last.expected));
  assert.equal(execFileSync('sh', ['-c', last.repro]).toString().trim(), last.actual);
});

test('filtering to one check shows all of its cases, and a few checks show the first five', async () => {
  const { cli } = desk();
  const shown = ({ stdout }) => stdout.match(/ --wide \d+ </g);
  assert.equal(shown(await run(cli, '--filter', 'flags/flags/wide')).length, 12);
  const few = await run(cli, '--filter', 'flags/flags/{wide,one}');
  assert.equal(shown(few).length, 5);
  assert.match(few.stdout, /7 more cases: --filter flags\/flags\/wide shows all/);
});

test('known differences do not bury a new failure', async () => {
  const { cli } = desk();
  await run(cli, '--known', 'k.yaml', '--update-known');
  const worse = writeScript(`if [ "$1 $2" = '--six 3' ]; then echo 4; else exec '${young}' "$@"; fi`);
  const { stdout } = await cli('run', FLAGS, '--candidate', worse, '--known', 'k.yaml');
  assert.match(stdout, /1 cause of 1 failing case\n\n1\. --six: gives another number/);
});

test("a traceback keeps its exception, in the terminal and in every case's values", async () => {
  const { cli, json } = desk();
  const crashes = writeScript(`[ "$1" = --version ] && exit
    { echo 'Traceback (most recent call last):'; seq -f '  File "jq.py", line %g' 200; echo 'KeyError: no flag'; } >&2; exit 1`);
  const { stdout } = await cli('run', FLAGS, '--candidate', crashes, '--json', 'r.json');
  assert.match(stdout, /^1\. says "KeyError: no flag"[^]*Traceback[^]*more lines[^]*\+ +KeyError: no flag/m);
  for (const { actual } of json('r.json').targets[0].checks.flatMap(({ differences }) => differences))
    assert.match(actual, /\nKeyError: no flag$/);
});
