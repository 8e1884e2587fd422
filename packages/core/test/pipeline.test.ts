import assert from 'node:assert/strict';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import {
  commandCheck,
  commandDriver,
  fill,
  fuzzer,
  fuzzTarget,
  recorded,
  runTargets,
  scenario,
  written,
  z,
} from '../src/index.js';
import { NO_REASON, updateKnown, wholeSurface } from '../src/runner.js';
import { recordTarget, scratchFolder } from '../src/testing.js';
import { program, runToy, toy } from './support.js';

const { PATH } = process.env;

/** Prints each word in brackets, after trying these `case` branches on it. A word's first letter is its feature. */
const bracket = (branches = '') => program(`for word; do case $word in ${branches} *) echo "[$word]";; esac; done`);

const words = commandDriver({
  uses: ({ args }) => [args[0][0]],
  dialect: {
    schema: z.string(),
    toInput: (word) => ({ args: [word] }),
    batcher: {
      size: 10,
      pack: (args) => ({ args }),
      unpack: (stdout) =>
        (stdout.toString().match(/.*\n/g) ?? []).map((line) => ({ status: 0, stdout: line, stderr: '' })),
      probe: [
        ['p', { stdout: '[p]\n' }],
        ['q', { stdout: '[q]\n' }],
      ],
    },
  },
});

async function recordedToy(checks, upstream, rest = {}) {
  const target = toy(checks, { recordings: pathToFileURL(`${scratchFolder()}/`), ...rest });
  await recordTarget(target, { env: { PATH, RECIPKG_TEST_TOY: upstream } });
  return target;
}

const surface = { list: () => ['a', 'b', 'c', 'd', 'e', 'x', 'y1', 'y2'], reasons: { 'y*': 'They need a printer.' } };
const forty = recorded('words/are-bracketed', words, () => fill('§§', [...'abcd'], [...'0123456789']));
const refused = recorded('words/some-are-refused', words, () => ['e0']);
const target = await recordedToy([forty, refused], bracket('e*) echo no >&2; exit 2;;'), { surface });

const FORTY = 'toy/words/are-bracketed';

async function run(candidate, options = {}) {
  const filter = [FORTY];
  const { targets, summary } = await runTargets([target], { candidate, upstream: false, filter, ...options });
  return { ...targets[0].checks[0], summary, launches: targets[0].launches, surface: targets[0].surface };
}

test('every case that fails in a batch has its step, shape, features and both replies', async () => {
  const { differences, passingUses } = await run(bracket('b*) echo wrong;;'));
  assert.deepEqual(
    differences.map(({ step, shape, uses, expected, actual }) => [step, shape, uses, expected, actual]).sort(),
    [...'0123456789'].map((digit) => [`b${digit}`, 'other output', ['b'], `[b${digit}]`, 'wrong']),
  );
  assert.ok(differences.every(({ step, repro }) => repro.endsWith(`candidate ${step} </dev/null`)));
  assert.deepEqual(passingUses, { a: 10, c: 10, d: 10 });
});

test('the cases of a missing feature are not run, and are not counted as failing', async () => {
  const lacking = program(
    'case " $*" in *" b"*) echo "b/0 is not defined" >&2; exit 3;; esac; for word; do echo "[$word]"; done',
  );
  const { differences, skippedCases, summary, launches } = await run(lacking);
  assert.deepEqual([summary.cases, summary.casesFailed, summary.casesNotRun], [33, 3, 7]);
  assert.ok([...differences.map(({ step }) => step), ...skippedCases].every((name) => name.startsWith('b')));
  assert.equal(differences[0].clue, '… is not defined');
  assert.ok(launches < 20, `${launches} launches`);
});

const THROWS = 'b[1-6]) echo "ValueError: $word" >&2; exit 1;;';

test('after three cases of a feature have ended their launch alike, its other cases are not run', async () => {
  const { failedCases, skippedCases, cases } = await run(bracket(THROWS));
  assert.deepEqual([failedCases, skippedCases, cases], [['b1', 'b2', 'b3'], fill('b§', [...'456789']), 34]);
  const unlike = await run(bracket('b[1-6]) echo "no $(echo $word | tr 1-6 u-z)" >&2; exit 1;;'));
  assert.deepEqual([unlike.failedCases.length, unlike.skippedCases], [6, undefined]);
});

test('a known crash hides no new fault in the cases after it, and a file made from a plain report holds', async () => {
  const knownFrom = async (options) => {
    const path = join(scratchFolder(), 'known.yaml');
    const report = await runTargets([target], { candidate: bracket(THROWS), filter: [FORTY], ...options });
    writeFileSync(path, (await updateKnown(path, [target], report)).text);
    return path;
  };
  const known = await knownFrom({ forKnownFile: true });
  assert.equal((await run(bracket(THROWS), { known })).status, 'known');
  assert.deepEqual((await run(bracket(`${THROWS} b8) echo wrong;;`), { known })).known.newCases, ['b8']);
  assert.equal((await run(bracket(THROWS), { known: await knownFrom({}) })).status, 'known');
});

test('written cases are batched too, but every step of a longer script is played', async () => {
  const step = (word) => ({ step: { args: [word] }, expected: { stdout: `[${word}]\n` } });
  const scriptOf = (...own) => ({ source: own[0], cases: [{ exchanges: own.map(step) }] });
  const runWritten = async (scripts) => {
    const options = { candidate: bracket('a1) echo wrong;;') };
    const [{ checks, launches }] = (await runTargets([toy([written('a/b', words, scripts)])], options)).targets;
    return { failed: checks[0].failedCases, launches };
  };
  const { failed, launches } = await runWritten(fill('a§', [...'0123456789']).map((word) => scriptOf(word)));
  assert.deepEqual([failed, launches < 10], [['a1'], true]);
  assert.deepEqual((await runWritten([scriptOf('b0', 'a1'), scriptOf('b1'), scriptOf('b2')])).failed, ['a1']);
});

test('only the cases that were seen to hang are failures', async () => {
  const { failedCases, skippedCases, cases } = await run(bracket('a[3-7]) exec sleep 600;;'), { timeoutSeconds: 1.5 });
  assert.deepEqual([failedCases, cases + skippedCases.length], [['a3', 'a4', 'a5'], 40]);
});

test('a candidate that is right only inside a batch fails in every case', async () => {
  const { failedCases } = await run(program('[ $# = 1 ] && echo wrong || for word; do echo "[$word]"; done'));
  assert.equal(failedCases.length, 40);
});

test('cases that the reference does not answer are shown, and too many are an error', async () => {
  const few = await run(bracket(), { reference: bracket('a[0-3]) kill -SEGV $$;;') });
  assert.deepEqual(
    [few.status, few.unansweredCases, few.summary.casesUnanswered],
    ['pass', ['a0', 'a1', 'a2', 'a3'], 4],
  );
  const many = await run(bracket('a*) echo wrong;;'), { reference: bracket('a*) exit 139;;') });
  assert.equal(many.status, 'error');
  assert.match(many.reason, /no answer to 10 of 40 cases/);
});

test('a reference works through its variable, and is refused where nothing would follow it', async () => {
  const env = { PATH, RECIPKG_TEST_TOY_REFERENCE: bracket('c1) echo other;;') };
  assert.deepEqual((await run(bracket(), { env })).failedCases, ['c1']);
  const table = [commandCheck('a/b', [{ args: [] }])];
  await assert.rejects(
    runToy(table, 'true', { reference: 'false' }),
    /toy has no recorded cases.*Leave out --reference/,
  );
  await assert.rejects(
    runToy(table, 'true', { env }),
    /RECIPKG_TEST_TOY_REFERENCE is set, but toy has no recorded cases/,
  );
});

test('the surface counts what is compared and not refused, and gives reasons for the rest', async () => {
  const printer = 'They need a printer.';
  assert.deepEqual(wholeSurface(target), {
    total: 8,
    covered: 4,
    missing: Object.entries({ e: NO_REASON, x: NO_REASON, y1: printer, y2: printer }).map(([name, reason]) => ({
      name,
      reason,
    })),
  });
  assert.equal((await run(bracket())).surface.covered, 4);
  assert.equal((await run(bracket(), { filter: ['toy/words/some-are-refused'] })).surface.covered, 0);
});

test('record refuses by name a case that upstream does not repeat, and writes nothing', async () => {
  const recordings = pathToFileURL(`${scratchFolder()}/`);
  for (const driver of [
    words,
    commandDriver({ dialect: { schema: z.string(), toInput: (word) => ({ args: [word] }) } }),
  ]) {
    const unsteady = recorded('words/vary', driver, () => ['steady', 'random', 'same', 'also']);
    const upstream = bracket('random) od -An -N8 -tx1 /dev/urandom;;');
    await assert.rejects(
      recordedToy([unsteady], upstream, { recordings }),
      /1 case differently[^]*random: other output\n +first:/,
    );
  }
  assert.equal(existsSync(new URL('words.txt', recordings)), false);
});

test('a recorded case may name its files in outputs', async () => {
  const writes = recorded('files/are-written', commandDriver(), () => [{ args: [], outputs: { out: true } }]);
  const own = await recordedToy([writes], program('echo a > out'));
  const statusOf = async (body) => (await runTargets([own], { candidate: program(body) })).targets[0].checks[0].status;
  assert.deepEqual([await statusOf('echo a > out'), await statusOf('echo b > out')], ['pass', 'fail']);
});

test('an unknown key is refused with the nearest right one', async () => {
  assert.throws(
    () => commandCheck('a/b', [{ args: [], stdinn: 'x' }]),
    /Row 1 of a\/b .*"stdinn"\. Did you mean stdin\?/,
  );
  assert.throws(() => commandCheck('a/b', [{ args: [], output: {} }]), /Did you mean outputs\?/);
  assert.throws(() => commandCheck('a/b', [{ args: [] }], { normalise: String }), /Did you mean normalize\?/);
  assert.throws(() => commandCheck('a/b', [{ args: [], stdout: { contain: 'x' } }]), /Did you mean contains\?/);
  assert.throws(() => commandCheck('a/b', [{ args: [], files: { a: { contents: 'x' } } }]), /Did you mean content\?/);
  assert.throws(() => scenario('a/b', [{ name: 'one', args: [], require: [] }]), /Did you mean requires\?/);
  assert.throws(() => toy([forty], { recording: '' }), /Did you mean recordings\?/);
  assert.throws(() => toy([forty], { programs: { toy: { onpath: 'x' } } }), /Did you mean onPath\?/);
  const slip = recorded('a/b', commandDriver(), () => [{ args: [], stdinn: 'x' }]);
  await assert.rejects(recordedToy([slip], 'true'), /Did you mean stdin\?/);
});

test('a written script must expect something of every step', () => {
  assert.throws(() => written('a/b', words, [words.scriptOf('a0')]), /expects nothing/);
});

test('a template needs one pool for each hole, and a filling is never filled again', () => {
  assert.deepEqual(fill('§-§', ['§', '$&'], ['1', '2']), ['§-1', '§-2', '$&-1', '$&-2']);
  assert.throws(() => fill('§-§', ['a']), /2 holes, and 1 pool/);
});

test('a crash that needs a batch fails, also beside a wrong value in that batch', async () => {
  const { differences } = await run(bracket('a1) echo wrong;; a5) [ "$1" = a5 ] && echo "[a5]" || kill -SEGV $$;;'));
  assert.deepEqual(
    differences.map(({ shape }) => shape),
    ['other output', 'crashes; only among other cases'],
  );
});

test('the fuzzer reports a crash that needs a batch', async () => {
  const fuzzed = { ...target, fuzzer: async () => fuzzer(words, { arbitrary: (fc) => fc.constantFrom('a0', 'b1') }) };
  const candidate = program('[ $# -gt 4 ] && kill -SEGV $$; for word; do echo "[$word]"; done');
  const { findings } = await fuzzTarget(fuzzed, { candidate, reference: bracket(), runs: 10 });
  assert.match(findings[0].actual, /SIGSEGV/);
});

test('the fuzzer reports a hang that needs a batch', async () => {
  const fuzzed = { ...target, fuzzer: async () => fuzzer(words, { arbitrary: (fc) => fc.constantFrom('a0', 'b1') }) };
  const candidate = program('[ $# -gt 4 ] && exec sleep 600; for word; do echo "[$word]"; done');
  const { findings } = await fuzzTarget(fuzzed, { candidate, reference: bracket(), runs: 10, timeoutSeconds: 2 });
  assert.equal(findings[0].cause, 'only among other cases');
});
