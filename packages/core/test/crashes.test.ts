import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import {
  assertPassed,
  check,
  commandCheck,
  commandDriver,
  eventually,
  fuzzer,
  fuzzTarget,
  HttpClient,
  httpDriver,
  recorded,
  runTargets,
} from '../src/index.js';
import { compareReports, exitCodeOf } from '../src/runner.js';
import { recordTarget, scratchFolder, writeScript } from '../src/testing.js';
import { program, runToy, toy } from './support.js';

const { PATH } = process.env;
const CRASH = "process.kill(process.pid, 'SIGSEGV')";

/** Answers 200, unless `handling` returns first. With `atEnd`, it does that when it is told to stop. */
const server = (handling = '', atEnd = 'process.exit()') =>
  writeScript(`#!${process.execPath}
    if (process.argv[2] === '--version') { console.log('1.0'); process.exit(0); }
    let polls = 0;
    process.on('SIGTERM', () => { ${atEnd} });
    require('http').createServer(({ url, socket }, reply) => { ${handling}; reply.end(); }).listen(process.argv[2], '127.0.0.1');`);

const start = async (scope) => ({
  service: await scope.startService({
    name: 'toy',
    command: ({ port }) => ({ args: [String(port)] }),
    ready: async ({ port }) => Boolean(await new HttpClient(scope, port, { quiet: true }).get('/')),
  }),
});

const visit = { name: 'visit', steps: [{ request: 'GET /slow', until: { status: 200 } }, { request: 'GET /last' }] };
const [shared, own] = [httpDriver({ start }), httpDriver({ start, ownServer: true })];
const target = toy([recorded('web/shared', shared, () => [visit]), recorded('web/own', own, () => [visit])], {
  recordings: pathToFileURL(`${scratchFolder()}/`),
});
await recordTarget(target, { env: { PATH, RECIPKG_TEST_TOY: server() } });

const run = (id, candidate) => runTargets([target], { candidate, filter: [`toy/web/${id}`] });
const shapesOf = (report) => (report.targets[0].checks[0].differences ?? []).map(({ shape }) => shape);

test('a server that crashes after its last reply fails its check, or if it is shared, the run', async () => {
  assert.deepEqual(shapesOf(await run('own', server('', CRASH))), ['crashes']);
  const report = await run('shared', server('', CRASH));
  assert.equal(exitCodeOf(report), 1);
  assert.throws(() => assertPassed(report), /toy was ended by SIGSEGV/);
  assert.equal(exitCodeOf(await run('shared', server())), 0);
});

test('the fuzzer tells of such a crash too', async () => {
  for (const driver of [shared, own]) {
    const fuzzed = { ...target, fuzzer: async () => fuzzer(driver, { arbitrary: (fc) => fc.constant(visit) }) };
    const report = await fuzzTarget(fuzzed, { candidate: server('', CRASH), reference: server(), runs: 1 });
    assert.match(report.target.crashes[0], /SIGSEGV/);
  }
});

test('a crash is not taken for a dropped connection', async () => {
  assert.deepEqual(shapesOf(await run('shared', server("if (url === '/last') return socket.destroy()"))), ['no reply']);
  const crashed = await run('shared', server(`if (url === '/last') return ${CRASH}`));
  assert.deepEqual([shapesOf(crashed), crashed.targets[0].crashes], [['no reply', 'crashes'], undefined]);
});

test('a wait goes on past a 404, and not past a 500 or a dropped connection', async () => {
  const atFirst = async (action) =>
    shapesOf(await run('shared', server(`if (url === '/slow' && polls++ < 2) ${action}`)));
  assert.deepEqual(await atFirst('reply.statusCode = 404'), []);
  assert.deepEqual(await atFirst('reply.statusCode = 500'), ['500 for 200']);
  assert.deepEqual(await atFirst('return socket.destroy()'), ['no reply']);
});

test('a second 5xx that nothing judged changes the shape', async () => {
  const careless = check('web/careless', async (context) => {
    const http = new HttpClient(context, (await start(context)).service.port);
    for (const path of ['/a', '/b']) await http.get(path);
  });
  const shapeWith = async (paths) =>
    (await runToy([careless], server(`if (${JSON.stringify(paths)}.includes(url)) reply.statusCode = 500`))).first
      .differences[0].shape;
  assert.notEqual(await shapeWith(['/a']), await shapeWith(['/a', '/b']));
});

test('a broken reference sets no expectation that a stub could meet', async () => {
  const words = toy([recorded('words/echo', commandDriver(), () => [{ args: ['a'] }])], {
    recordings: pathToFileURL(`${scratchFolder()}/`),
  });
  await recordTarget(words, { env: { PATH, RECIPKG_TEST_TOY: program('echo "$1"') } });
  const fuzzed = {
    ...words,
    fuzzer: async () => fuzzer(commandDriver(), { arbitrary: (fc) => fc.constant({ args: ['a'] }) }),
  };
  for (const body of ['echo broken >&2; exit 1', 'exit 0']) {
    const sides = { candidate: program(`${body} # a stub`), reference: program(body) };
    assert.equal((await runTargets([words], sides)).targets[0].checks[0].status, 'error');
    await assert.rejects(fuzzTarget(fuzzed, { ...sides, runs: 1 }), /reference cannot be used/);
  }
});

const echoes = ['one', 'two', 'three'].map((id) => commandCheck(`words/${id}`, [{ args: ['a'], stdout: 'a\n' }]));

test('an entry without a fingerprint does not excuse a candidate that never answers', async () => {
  const known = join(scratchFolder(), 'known.yaml');
  writeFileSync(known, 'toy/words: Not written yet.\n');
  assert.equal((await runToy(echoes, 'false', { known })).first.status, 'fail');
  assert.equal((await runToy(echoes, program('echo b'), { known })).first.status, 'known');
});

test('new failing cases after an error are worse, and not better', async () => {
  const { report: before, first } = await runToy(echoes, program('echo a'));
  first.status = 'error';
  const { changes } = compareReports(before, (await runToy(echoes, program('echo b'))).report);
  assert.deepEqual(
    changes.map(({ kind }) => kind),
    ['worse', 'broken', 'broken'],
  );
});

test('losing one more key of an output is not the known difference', async () => {
  const prints = [commandCheck('keys/all', [{ args: [], stdout: '{"a":1,"b":2,"c":3}\n' }])];
  const shapeOf = async (json) => (await runToy(prints, program(`echo '${json}'`))).first.differences[0].shape;
  assert.deepEqual(
    [await shapeOf('{"a":1,"b":2}'), await shapeOf('{"a":1}')],
    ['other keys; lacks key 3', 'other keys; lacks key 2; lacks key 3'],
  );
});

test("one server's crash in a check does not hide another's, which no check saw", async () => {
  const candidate = server(`if (url === '/boom') return ${CRASH}`, CRASH);
  const boom = check('web/boom', async (context) => {
    (await new HttpClient(context, (await start(context)).service.port).get('/boom')).expect(200);
  });
  const { targets } = await runTargets([{ ...target, checks: [boom, target.checks[0]] }], { candidate });
  assert.deepEqual([targets[0].checks.map(({ status }) => status), targets[0].crashes.length], [['fail', 'pass'], 1]);
});

test('a shared server that exits with 0 unasked fails the run', async () => {
  const quits = server("if (url === '/last') return reply.end(() => process.exit(0))");
  const waits = check('web/waits', async (context) => {
    const { service } = await context.use(start);
    (await new HttpClient(context, service.port).get('/last')).expect(200);
    await eventually(context, 'its end', () => service.died !== undefined);
  });
  assert.deepEqual(shapesOf((await runToy([waits], quits)).report), ['crashes']);
});

test('a panic with a status is a crash, and so is a signal that a wrapper reports; a plain status at the end is not', async () => {
  const atEnd = async (action) => shapesOf(await run('own', server('', action)));
  assert.deepEqual(await atEnd("console.error('panic: nil map'); process.exit(2)"), ['crashes']);
  assert.deepEqual(await atEnd('process.exit(139)'), ['crashes']);
  assert.deepEqual(await atEnd('process.exit(143)'), []);
});

test('a known crash of one server of a check does not cover a second one', async () => {
  const two = check('web/two', async (context) => {
    const [first] = [await start(context), await start(context)];
    (await new HttpClient(context, first.service.port).get('/boom')).expect(200);
  });
  const failuresWith = async (atEnd) =>
    shapesOf((await runToy([two], server(`if (url === '/boom') return ${CRASH}`, atEnd))).report).length;
  assert.deepEqual([await failuresWith(undefined), await failuresWith(CRASH)], [1, 2]);
});

test('a 5xx in reply to the drain fails its step, unless it is 501', async () => {
  const draining = httpDriver({ start, drain: { request: 'POST /drain' } });
  const steps = [{ request: 'POST /a' }];
  const drains = toy([recorded('web/drains', draining, () => [{ name: 'one', steps }])], {
    recordings: pathToFileURL(`${scratchFolder()}/`),
  });
  await recordTarget(drains, { env: { PATH, RECIPKG_TEST_TOY: server() } });
  const answering = async (status) =>
    shapesOf(await runTargets([drains], { candidate: server(`if (url === '/drain') reply.statusCode = ${status}`) }));
  assert.deepEqual([await answering(501), await answering(500)], [[], ['unexpected 500']]);
});

test('a candidate that cannot start is dead, though it passes a check that asks for a refusal', async () => {
  const many = [...'abcdefghijkl'].map((id) => commandCheck(`words/${id}`, [{ args: [], stdout: 'a\n' }]));
  const refusal = commandCheck('words/refusal', [{ args: [], status: 2, stderr: true }]);
  const { target } = await runToy([refusal, ...many], writeScript('if then'));
  assert.match(target.cannotStart, /syntax error/i);
});

test('the function holds a run to RECIPKG_TEST_NO_SKIPS, as the CLI does', async () => {
  const skipping = [echoes[0], commandCheck('words/skipped', [{ args: [] }], { skipIf: () => 'it has no printer' })];
  const reportWith = async (env) => (await runToy(skipping, program('echo a'), { env: { PATH, ...env } })).report;
  assertPassed(await reportWith({}));
  const strict = await reportWith({ RECIPKG_TEST_NO_SKIPS: '1' });
  assert.throws(() => assertPassed(strict), /no printer/);
});

test('a new crash outside any check is a regression', async () => {
  const [before, after] = [await run('shared', server()), await run('shared', server('', CRASH))];
  assert.deepEqual([compareReports(before, after).regressed, compareReports(after, after).regressed], [true, false]);
});
