import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import {
  check,
  commandDialect,
  commandFuzzer,
  defineFuzzer,
  fuzzReportSchema,
  fuzzTarget,
  withoutSome,
  z,
} from '../src/index.js';
import { scratchFolder, writeScript } from '../src/testing.js';
import { leftovers, program, toy } from './support.js';

const withFuzzer = (fuzzer, rest = {}) =>
  toy([check('any/thing', async () => {})], { fuzzer: async () => fuzzer, ...rest });

const flags = withFuzzer(
  commandFuzzer({
    dialect: commandDialect,
    arbitrary: (fc) => fc.array(fc.constantFrom('-a', '-b', '-c', '-d'), { maxLength: 6 }).map((args) => ({ args })),
    smaller: ({ args }) => [...withoutSome(args)].map((fewer) => ({ args: fewer })),
  }),
);
const counts = program('echo $#');
const twoFaults = program('case "$*" in *-d*) exit 4;; *-b*-c*) echo wrong;; *) echo $#;; esac');

// The toy doubles each number that it is given.
const numbers = withFuzzer(
  commandFuzzer({
    dialect: {
      schema: z.int(),
      toInput: (number) => ({ args: [String(number)] }),
      batcher: {
        size: 20,
        pack: (cases) => ({ args: cases.map(String) }),
        unpack: (stdout) =>
          (stdout.toString().match(/.*\n/g) ?? []).map((line) => ({ status: 0, stdout: line, stderr: '' })),
        probe: [[1, { stdout: '2\n' }]],
      },
    },
    arbitrary: (fc) => fc.integer({ min: 0, max: 1000 }),
  }),
);
const doubling = (before = ':') => program(`for n; do ${before}; echo $((n * 2)); done`);

test('differences are shrunk, grouped by cause, and replayed by their seed', async () => {
  const sides = { candidate: twoFaults, reference: counts };
  const report = fuzzReportSchema.parse(await fuzzTarget(flags, { ...sides, seed: 1, runs: 60 }));
  assert.deepEqual(report.findings.map(({ cause }) => cause).sort(), ['-b -c', '-d']);
  assert.equal(report.findings[0].count + report.findings[1].count, report.summary.differing);
  const pair = report.findings.find(({ cause }) => cause === '-b -c');
  assert.equal(pair.paste, '{"args":["-b","-c"],"stdout":"2\\n"},');
  assert.equal(spawnSync('sh', ['-c', pair.repro], { encoding: 'utf8' }).stdout, 'wrong\n');
  const replay = await fuzzTarget(flags, { ...sides, seed: pair.seed, runs: 1 });
  assert.deepEqual(replay.findings, [{ ...pair, count: 1 }]);
  assert.deepEqual(leftovers(), []);
});

test('programs that agree give no finding, in few launches and from a fresh seed', async () => {
  const run = () => fuzzTarget(numbers, { candidate: doubling('true'), reference: doubling(), runs: 100 });
  const [first, second] = [await run(), await run()];
  assert.deepEqual([first.summary, first.findings], [{ compared: 100, differing: 0, unanswered: 0 }, []]);
  assert.ok(first.target.launches <= 11);
  assert.notEqual(first.seed, second.seed);
});

test('a difference in a batch is shrunk to its edge, and shown as a launch of its own', async () => {
  const candidate = doubling('[ $n -lt 700 ] || n=0');
  const { findings } = await fuzzTarget(numbers, { candidate, reference: doubling(), seed: 1, runs: 20 });
  assert.deepEqual(
    findings.map(({ repro, expected, actual }) => [repro, expected, actual]),
    [[`${candidate} 700 </dev/null`, '1400', '0']],
  );
});

test('a fault that shows only alone, or only in a batch, is still found', async () => {
  const causes = async (fault) =>
    (await fuzzTarget(numbers, { candidate: doubling(fault), reference: doubling(), seed: 1, runs: 20 })).findings;
  assert.equal((await causes('[ $# -gt 1 ] || echo noise >&2'))[0].case, 0);
  assert.equal((await causes('[ $# -eq 1 ] || n=7'))[0].cause, 'only among other cases');
});

test('a case that crashes the reference is not compared', async () => {
  const report = await fuzzTarget(flags, { candidate: counts, reference: program('kill -SEGV $$'), runs: 5 });
  assert.deepEqual([report.summary, report.findings], [{ compared: 0, differing: 0, unanswered: 5 }, []]);
});

test('a candidate that hangs is a finding, and ends the run early', async () => {
  const options = { reference: counts, runs: 100_000, timeoutSeconds: 1, shrinkSeconds: 0.1, jobs: 1 };
  const report = await fuzzTarget(flags, { ...options, candidate: program('exec sleep 600') });
  assert.equal(report.complete, false);
  assert.match(report.target.stopped, /--timeout/);
  assert.ok(report.findings.length > 0);
});

test('an interrupt keeps what was found, and blames nobody for the launches that it ends', async () => {
  for (const candidate of [twoFaults, program('echo "$#"')]) {
    const controller = new AbortController();
    const onProgress = ({ compared }) => compared >= 20 && controller.abort();
    const options = { candidate, reference: counts, seed: 1, runs: 100_000, signal: controller.signal, onProgress };
    const report = await fuzzTarget(flags, options);
    assert.equal(report.complete, false);
    assert.equal(report.findings.length > 0, candidate === twoFaults);
  }
  assert.deepEqual(leftovers(), []);
});

test('the reference defaults to the pin, and what is missing is named', async () => {
  const pin = {
    name: 'toy',
    version: '1.0',
    routes: [async ({ folder }) => copyFileSync(counts, join(folder, 'toy'))],
  };
  const pinned = { ...flags, programs: { toy: { pinned: { pin, path: 'toy' } } } };
  const env = { PATH: process.env.PATH, RECIPKG_TEST_CACHE: scratchFolder() };
  const { target } = await fuzzTarget(pinned, { candidate: twoFaults, env, runs: 1 });
  assert.equal(target.programs.find(({ role }) => role === 'reference').source, 'pin');
  await assert.rejects(fuzzTarget(pinned, { candidate: counts, env }), /the same program/);
  await assert.rejects(fuzzTarget(pinned, { env }), /Pass --candidate/);
  await assert.rejects(fuzzTarget(flags, { candidate: counts }), /Pass --reference/);
  await assert.rejects(fuzzTarget({ ...flags, fuzzer: undefined }), /has no fuzzer/);
});

test('a target with its own comparison shrinks a sequence on two shared servers', async () => {
  const counter = (floor) =>
    writeScript(`#!${process.execPath}
      if (process.argv[2] === '--version') process.exit(0);
      let n = 0;
      require('http').createServer((request, reply) => {
        n = { '/reset': 0, '/up': n + 1, '/down': n === 2 ? ${floor} : n - 1, '/get': n }[request.url];
        reply.end(String(request.url === '/get' ? n : 'ok'));
      }).listen(process.argv[2], '127.0.0.1');`);
  const ask = async (port, path) => (await fetch(`http://127.0.0.1:${port}/${path}`)).text();
  let starts = 0;
  const serverOf = (name, programOf) => (scope) => {
    starts += 1;
    const ready = async ({ port }) => (await ask(port, 'reset')) === 'ok';
    return scope.startService({
      name,
      program: programOf(scope),
      command: ({ port }) => ({ args: [`${port}`] }),
      ready,
    });
  };
  const servers = [
    serverOf('reference', (scope) => scope.reference),
    serverOf('candidate', (scope) => scope.program()),
  ];
  const fuzzer = defineFuzzer({
    serial: true,
    arbitrary: (fc) => fc.array(fc.constantFrom('up', 'down', 'get'), { minLength: 8 }),
    smaller: withoutSome,
    features: (steps) => steps,
    async compare(steps, { context }) {
      const replies = [];
      for (const server of servers) {
        const { port } = await context.use(server);
        let said = '';
        for (const step of ['reset', ...steps]) said += await ask(port, step);
        replies.push(said);
      }
      return replies[0] === replies[1] ? 'same' : { expected: replies[0], actual: replies[1], repro: steps.join(' ') };
    },
  });
  const report = await fuzzTarget(withFuzzer(fuzzer), {
    candidate: counter(0),
    reference: counter(1),
    seed: 1,
    runs: 12,
  });
  assert.deepEqual([report.findings.map(({ repro }) => repro), starts], [['up up down get'], 2]);
  assert.deepEqual(leftovers(), []);
});
