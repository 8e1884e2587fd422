import assert from 'node:assert/strict';
import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { check, eventually, expectEqual, HttpClient, serveHttp } from '../src/index.js';
import { scratchFolder, writeScript } from '../src/testing.js';
import { isRunning, leftovers, runToy } from './support.js';

function server(routes = '', before = '') {
  return writeScript(`#!${process.execPath}
    if (process.argv[2] === '--version') process.exit();
    const fs = require('fs');
    ${before}
    console.log('booting');
    require('http').createServer((request, reply) => {
      if (request.url === '/ready') return reply.end();
      if (request.url === '/pid') return reply.end(String(process.pid));
      ${routes}
    }).listen(process.argv[2], '127.0.0.1');`);
}

async function start(scope, options = {}) {
  const service = await scope.startService({
    name: 'toy',
    command: ({ port }) => ({ args: [String(port)] }),
    ready: async ({ port }) => (await new HttpClient(scope, port, { quiet: true }).get('/ready')).status === 200,
    ...options,
  });
  return { service, http: new HttpClient(scope, service.port) };
}

const asks = (options = {}) =>
  check('http/answers', async (context) => {
    const { http } = await start(context);
    (await http.with(options).get('/x')).expect(200);
  });

test('a server restarts on the same data and port, and nothing is left', async () => {
  const pids = [];
  const restarts = check('life/restarts', async (context) => {
    const { service, http } = await start(context);
    expectEqual((await http.get('/count')).text, 'x', 'first');
    pids.push((await http.get('/pid')).text);
    expectEqual(await service.kill(), { status: null, signal: 'SIGKILL' }, 'the kill');
    await service.start();
    await service.restart();
    pids.push((await http.get('/pid')).text);
    expectEqual((await http.get('/count')).text, 'xx', 'second');
  });
  const { first } = await runToy([restarts], server("fs.appendFileSync('n', 'x'); reply.end(fs.readFileSync('n'));"));
  assert.equal(first.status, 'pass', JSON.stringify(first));
  assert.deepEqual([pids.map(isRunning), leftovers()], [[false, false], []]);
});

const MISBEHAVIOURS = [
  ['accepts and never answers', '', /no whole reply within/, { timeoutMs: 300 }],
  [
    'sends an endless reply',
    'const more = () => reply.write(Buffer.alloc(1 << 20), (e) => e || more()); more();',
    /more than 16 MiB/,
  ],
  ['sends a malformed reply', "request.socket.end('nonsense\\r\\n\\r\\n');", /HPE_INVALID/],
  [
    'cuts its reply short',
    "request.socket.end('HTTP/1.1 200 OK\\r\\nContent-Length: 9\\r\\n\\r\\nab');",
    /no whole reply/,
  ],
  ['dies in mid-check', "console.log('last words'); process.exit(7);", /no whole reply/],
];
for (const [what, route, cause, options] of MISBEHAVIOURS) {
  test(`a server that ${what} fails with that cause, its log and the request`, async () => {
    const { first } = await runToy([asks(options)], server(route));
    assert.equal(first.status, 'fail');
    assert.match(first.failures[0].actual, cause);
    assert.equal(first.failures[0].log, what === 'dies in mid-check' ? 'toy:\nlast words' : undefined);
    assert.match(first.failures[0].repro, /&\n.*\ncurl -i http:\/\/127\.0\.0\.1:\d+\/x\n\)$/);
    assert.deepEqual(leftovers(), []);
  });
}

test('a redirect is a reply, and is not followed', async (t) => {
  let visits = 0;
  const other = await serveHttp({ defer: (close) => t.after(close) }, (_, reply) => reply.end(String(++visits)));
  const { first } = await runToy([asks()], server(`reply.writeHead(302, { location: '${other.origin}/' }).end();`));
  assert.deepEqual([first.failures[0].actual, visits], ['HTTP 302', 0]);
});

test('a server that exits is not waited for, and its last words are shown', async () => {
  const exits = check('life/starts', (context) => start(context, { startTimeoutMs: 600_000 }));
  const { first } = await runToy([exits], server('', "console.error('bad config'); process.exit(3);"));
  assert.match(first.failures[0].actual, /exited with status 3 before it was ready/);
  assert.match(first.failures[0].log, /bad config/);
});

test('whoever catches a failed start has its last words too', async () => {
  const catches = check('life/starts', (context) =>
    assert.rejects(start(context), ({ difference }) => difference.log.includes('bad config')),
  );
  const { first } = await runToy([catches], server('', "console.error('bad config'); process.exit(3);"));
  assert.equal(first.status, 'pass', JSON.stringify(first));
});

test('a server that never listens costs one wait', async () => {
  const checks = ['a', 'b', 'c'].map((name) =>
    check(`life/${name}`, (context) => start(context, { startTimeoutMs: 300 })),
  );
  const { report, target } = await runToy(checks, writeScript('[ "$1" = --version ] || exec sleep 600'), { jobs: 1 });
  assert.deepEqual([report.summary.fail, target.launches], [3, 1]);
});

test('a port clash is retried on another port', async () => {
  const clashOnce =
    "if (!fs.existsSync('tried')) { fs.writeFileSync('tried', ''); console.error('bind: address already in use'); process.exit(1); }";
  const { first, target } = await runToy([asks()], server('reply.end();', clashOnce));
  assert.deepEqual([first.status, target.launches], ['pass', 2]);
});

test('a server that ignores its stop signal is killed', async () => {
  let ending;
  const stops = check('life/stops', async (context) => {
    ending = await (await start(context, { stopTimeoutMs: 200 })).service.stop();
  });
  await runToy([stops], server('', "process.on('SIGTERM', () => {});"));
  assert.equal(ending.signal, 'SIGKILL');
});

test('checks share a fixture, and get a new one after a crash', async () => {
  const pids = [];
  const shared = async (scope) => (await start(scope)).service;
  const uses = (name, crash) =>
    check(`life/${name}`, async (context) => {
      const http = new HttpClient(context, (await context.use(shared)).port);
      const pid = (await http.get('/pid')).text;
      pids.push(pid);
      if (!crash) return;
      await http
        .get('/crash')
        .finally(() => eventually(context, 'its end', () => !existsSync(`/proc/${pid}`) && !isRunning(pid)));
    });
  const { checks } = await runToy([uses('a'), uses('b', true), uses('c')], server('process.exit(9);'), { jobs: 1 });
  assert.deepEqual(
    checks.map(({ status }) => status),
    ['pass', 'fail', 'pass'],
  );
  assert.match(checks[1].failures[0].message, /exited with status 9 while it should have been serving/);
  assert.deepEqual([pids[0] === pids[1], pids[1] === pids[2]], [true, false]);
});

test('clean-ups run last first, and a failing one is reported beside the failure', async () => {
  const order = [];
  const both = check('life/both', async (context) => {
    context.defer(() => order.push('first'));
    context.defer(() => assert.fail('stuck'));
    context.defer(() => order.push('last'));
    expectEqual(1, 2, 'the number');
  });
  const { first } = await runToy([both], 'true');
  assert.deepEqual([order, first.status, first.failures[0].message], [['last', 'first'], 'error', 'the number']);
  assert.match(first.reason, /clean-up failed: stuck/);
});

test('eventually fails with the last value seen', async () => {
  const waits = check('life/waits', (context) =>
    eventually(
      context,
      'a ripe one',
      () => 'green',
      (seen) => seen === 'ripe',
      50,
    ),
  );
  const [failure] = (await runToy([waits], 'true')).first.failures;
  assert.deepEqual([failure.expected, failure.actual], ['a ripe one', "'green'"]);
});

test('credentials are masked in the repro', async () => {
  const options = { basicAuth: { username: 'owner', password: 'hunter2-x' }, headers: { 'X-API-Key': 'key-12345' } };
  const { first } = await runToy([asks(options)], server("reply.writeHead(500).end(request.headers['x-api-key']);"));
  assert.doesNotMatch(JSON.stringify(first), /hunter2|key-12345/);
  assert.match(first.failures[0].repro, /-u owner:/);
});

test('an unprivileged server does not run as root, even from a private folder', async () => {
  const path = server("fs.writeFileSync('mine', ''); reply.end(String(process.getuid()));");
  chmodSync(dirname(path), 0o700);
  let uid;
  const who = check('life/who', async (context) => {
    uid = (await (await start(context, { unprivileged: true })).http.get('/uid')).text;
  });
  const { first } = await runToy([who], path);
  assert.equal(first.status, 'pass', JSON.stringify(first));
  assert.equal(uid, String(process.getuid() || 65534));
});

test('an interrupt ends the server and removes its data', async () => {
  const file = join(scratchFolder(), 'pid');
  const controller = new AbortController();
  const waits = check('life/waits', async (context) => {
    const { http } = await start(context);
    controller.abort();
    await http.get('/x');
  });
  const { report, first } = await runToy([waits], server('', `fs.writeFileSync('${file}', String(process.pid));`), {
    signal: controller.signal,
  });
  assert.deepEqual(
    [report.complete, first.status, isRunning(readFileSync(file, 'utf8')), leftovers()],
    [false, 'skip', false, []],
  );
});

test('a quiet service is left out of the repro', async () => {
  const fails = check('http/answers', async (context) => {
    const { service, http } = await start(context, { quiet: true });
    await service.restart();
    (await http.get('/ready')).expect(404);
  });
  const { first } = await runToy([fails], server());
  assert.match(first.failures[0].repro, /^\(\ncurl\(\).*\ncurl [^\n]*\/ready\n\)$/);
});

test('a crash that no request saw still fails the check', async () => {
  const unaware = check('life/unaware', async (context) => {
    const { service, http } = await start(context);
    await http.get('/x');
    await eventually(context, 'its end', () => service.died);
    await service.restart();
  });
  const { first } = await runToy([unaware], server("reply.end(() => process.kill(process.pid, 'SIGKILL'));"));
  assert.match(first.failures[0].actual, /ended by SIGKILL while it should have been serving/);
});

test('a crash is a failure of its own after another difference, so that a known one cannot hide it', async () => {
  const both = check('life/both', async (context) => {
    const { service, http } = await start(context);
    await context.case('first', async () => assert.fail('it differs'));
    await http.get('/x');
    await eventually(context, 'its end', () => service.died);
  });
  const { first } = await runToy([both], server("reply.end(() => process.kill(process.pid, 'SIGKILL'));"));
  assert.deepEqual(first.failedCases, ['first', 'the server']);
});
