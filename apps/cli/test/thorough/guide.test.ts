import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fuzzReportSchema } from '@recipkg-tests/core';
import { scratchFolder, writeScript } from '@recipkg-tests/core/testing';
import { desk, fixture } from '../toy.js';

const source = (path) => readFileSync(new URL(`../../../../${path}`, import.meta.url), 'utf8');

// Not a version manager's shim, which needs the user's own HOME.
const python = spawnSync('python3', ['-c', 'import sys; print(sys.executable)'], { encoding: 'utf8' }).stdout.trim();
const honest = writeScript(`exec ${python} "$@"`);
const calledPlain = writeScript(`[ "$1" = -m ] || exec ${python} "$@"; shift 2
exec ${python} -c 'import mimetypes, runpy; mimetypes.add_type("text/plain", ".json"); runpy.run_module("http.server", run_name="__main__")' "$@"`);

test("the guide's HTTP target is short, and gets recording, a reference, a fuzzer and a surface", async () => {
  const example = source('examples/file-server.mjs');
  assert.ok(source('docs/writing-a-target.md').includes(example));
  assert.ok(example.split('\n').length < 60);
  const { cli, write, json, read } = desk();
  write('own.mjs', example);
  const run = (...args) => cli('run', './own.mjs', ...args);

  assert.match((await cli('record', './own.mjs')).stdout, /9 recorded cases written/);
  assert.match(read('recordings/files.txt'), /"location":"\/docs\/"/);
  const green = await run();
  assert.equal(green.status, 0, green.stdout);
  assert.match(green.stdout.trimEnd().split('\n').at(-1), /covered 1 of the 2 .*"recipkg-tests surface \.\/own\.mjs"/);
  assert.deepEqual(JSON.parse((await cli('surface', './own.mjs', '--json')).stdout).targets, [
    {
      id: 'file-server',
      surface: {
        total: 2,
        covered: 1,
        missing: [{ name: 'HEAD /{path}', reason: 'Only the fuzzer sends it so far.' }],
      },
    },
  ]);

  assert.equal((await run('--candidate', calledPlain, '--json', 'r.json')).status, 1);
  const [{ differences, failures }] = json('r.json').targets[0].checks;
  assert.deepEqual(
    differences.map(({ step, shape }) => [step, shape]),
    [['GET /data.json', 'text for JSON; other content-type header']],
  );
  const env = { PATH: process.env.PATH, TMPDIR: scratchFolder() };
  const pasted = spawnSync('sh', ['-c', failures[0].repro], { env, encoding: 'utf8', timeout: 120_000 });
  assert.match(pasted.stdout, /^content-type: text\/plain\r$[^]*\{"a":1\}$/im);
  assert.equal((await run('--candidate', honest, '--reference', calledPlain)).status, 1);
  assert.equal((await run('--candidate', `sh ${calledPlain}`, '--reference', calledPlain)).status, 0);

  const fuzz = (candidate) =>
    cli(
      'fuzz',
      './own.mjs',
      '--candidate',
      candidate,
      '--reference',
      python,
      '--runs',
      '30',
      '--seed',
      '1',
      '--json',
      'f.json',
    );
  assert.equal((await fuzz(honest)).status, 0);
  const found = await fuzz(calledPlain);
  assert.equal(found.status, 1);
  assert.match(found.stdout, /add its flags to: recipkg-tests fuzz \.\/own\.mjs /);
  assert.doesNotMatch(found.stdout, /as nobody/);
  for (const finding of json('f.json').findings)
    assert.match(JSON.stringify(finding.case.steps), /^\[\{"request":"\w+ \/data\.json"\}\]$/);
});

test("a user's target and recording from the first release run, and record again unchanged", async () => {
  const { cwd, cli } = desk();
  cpSync(fixture('own-1'), cwd, { recursive: true });
  assert.match((await cli('run', './own.mjs')).stdout, /2 passed, 0 failed, 0 skipped \(6 cases/);
  assert.equal((await cli('record', './own.mjs', '--check')).status, 0);
  const reversed = writeScript('exec sort -r "$@"');
  assert.equal((await cli('run', './own.mjs', '--candidate', reversed)).status, 1);
  assert.equal(
    (await cli('fuzz', './own.mjs', '--candidate', reversed, '--reference', 'sort', '--runs', '20', '--seed', '1'))
      .status,
    1,
  );
});

test('a fuzz report of the first release opens whole', () => {
  const written = JSON.parse(readFileSync(fixture('fuzz-1.json'), 'utf8'));
  assert.equal(written.findings.length, 1);
  assert.deepEqual(fuzzReportSchema.parse(written), written);
});
