import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  check,
  CheckFailure,
  eventually,
  expectEqual,
  expectExit,
  expectFields,
  expectShape,
  expectThat,
  HttpClient,
  newCredentials,
  z,
} from '../src/index.js';
import { paste, writeScript } from '../src/testing.js';
import { runToy } from './support.js';

/** Keeps notes, whose ids and whose token differ from start to start. `fault` may answer first. */
function notes(fault = '') {
  return writeScript(`#!${process.execPath}
    if (process.argv[2] === '--version') process.exit();
    const token = require('crypto').randomBytes(12).toString('hex');
    const id = process.pid;
    let requests = 0, readyAt;
    require('http').createServer(async (request, reply) => {
      const { method, url, headers } = request;
      const body = await require('stream/consumers').text(request);
      const send = (status, json = {}) => reply.writeHead(status).end(JSON.stringify(json));
      if (url === '/ready') return send(200);
      requests += 1;
      ${fault}
      if (url === '/login') return send(200, { token });
      if (url === '/notes') return send(201, { id });
      if (url === '/job') return send(200, { done: Date.now() > (readyAt ??= Date.now() + 300) });
      const isRight = headers.authorization === 'Bearer ' + token && Date.now() > readyAt;
      if (url === '/notes/' + id + '?note_id=' + id && isRight) return send(200, { same: JSON.parse(body).note_ids[0] === id });
      send(404);
    }).listen(process.argv[2], '127.0.0.1');`);
}

async function start(scope) {
  const { port } = await scope.startService({
    name: 'toy',
    command: ({ port }) => ({ args: [String(port)] }),
    ready: async ({ port }) => (await new HttpClient(scope, port, { quiet: true }).get('/ready')).status === 200,
  });
  return new HttpClient(scope, port);
}

const run = async (steps, program = 'true') =>
  (await runToy([check('some/claim', steps)], program, { timeoutSeconds: 60 })).first;

async function printOf(steps, program) {
  const { differences, ...report } = await run(steps, program);
  assert.equal(report.status, 'fail', JSON.stringify(report));
  return `${differences[0].step} => ${differences[0].shape}`;
}

test('the same request by another actor, again, or failing in another way is another failure', async () => {
  const hides = async (context) => {
    const http = await start(context);
    const basicAuth = newCredentials(context, 'outsider');
    for (const options of [{}, { basicAuth }, { basicAuth }])
      (await http.get(`/repos/${basicAuth.username}/${http.port}`, options)).expect(404);
  };
  const faults = {
    'send(403)': 'as nobody => 403 for 404',
    'send(200)': 'as nobody => 200 for 404',
    'send(500)': 'as nobody => 500 for 404',
    'send(requests === 2 ? 403 : 404)': 'as outsider => 403 for 404',
    'send(requests === 3 ? 403 : 404)': 'as outsider (time 2) => 403 for 404',
    'process.exit(9)': 'as nobody => crashes; no reply',
  };
  for (const [fault, print] of Object.entries(faults))
    assert.equal(await printOf(hides, notes(`return ${fault};`)), `GET /repos/outsider-…/… ${print}`);
  assert.equal(await printOf(hides, 'false'), 'starting toy => does not start');
});

test('each assertion names its step and its shape, without what was received', async () => {
  const twice = (actual) => [{ a: 1 }, actual].forEach((one) => expectEqual(one, { a: 1 }, 'the note'));
  const user = z.object({ id: z.number(), tags: z.array(z.string()) });
  const exited = { status: 3, stdout: Buffer.alloc(0), stderr: Buffer.from('its own words') };
  const rows = [
    [() => twice({ a: 2, theirs: 1 }), 'the note (time 2) => other a; adds a field'],
    [() => expectEqual(['x', 'y'], ['x', 'z'], 'both'), 'both => other string in item 2'],
    [() => expectFields({ a: { b: 'theirs' } }, { a: { b: /ours/ }, c: 1 }, 'it'), 'it => other a.b; lacks c'],
    [() => expectShape({ tags: [1, 2] }, user, 'the user'), 'the user => lacks id; number for string at tags[]'],
    [() => expectThat(false, `the key ${crypto.randomUUID()}`, 'theirs'), 'the key … => does not hold'],
    [({ workspace }) => expectThat(false, `file://${workspace.home}/a`, ''), 'file:…home/a => does not hold'],
    [() => expectExit(exited, 0, 'pack'), 'pack => exit 3 for 0'],
    [() => expectExit({ ...exited, problem: { kind: 'timeout', text: 'took 9 s' } }, 0, 'pack'), 'pack => hangs'],
  ];
  for (const [steps, print] of rows) assert.equal(await printOf(steps), print);
});

test('node:assert is known by its line, and a bare failure by the commands before it', async () => {
  const asserts = (note) => () => {
    assert.equal(note.title, 'ours');
    assert.equal(note.body, 'ours');
  };
  assert.equal(await printOf(asserts({ title: 'theirs' })), "assert.equal(note.title, 'ours'); => other string");
  assert.equal(await printOf(asserts({ title: 'ours' })), "assert.equal(note.body, 'ours'); => undefined for string");
  const bare = (commands, actual) => (context) => {
    expectEqual(1, 1, 'the first');
    for (let count = 0; count < commands; count += 1) context.note('cli GET k');
    throw new CheckFailure({ message: 'GET k', expected: "'v'", actual });
  };
  assert.equal(await printOf(bare(1, 'nil')), 'GET k, at command 1 after the first => gives null');
  assert.equal(await printOf(bare(2, "'w'")), 'GET k, at command 2 after the first => gives a string');
});

test('a wait counts once, however often it polls, and tells how it was last wrong', async () => {
  const waits = async (context) => {
    const http = await start(context);
    await eventually(context, 'the job', async () => (await http.get('/job')).expect(200, { done: true }));
    (await http.get('/job')).expect(404);
  };
  assert.equal(await printOf(waits, notes()), 'GET /job as nobody => 200 for 404');
  const never = (context) => eventually(context, 'one', () => expectEqual({ n: 2 }, { n: 1 }, 'it'), Boolean, 30);
  assert.equal(await printOf(never), 'waiting for one => never settles; other n');
});

test('a failure in a fixture is the same, whichever check asked for it first', async () => {
  const fixture = async () => expectEqual(1, 2, 'the count');
  const uses = (name) =>
    check(`some/${name}`, async (context) => {
      expectEqual(1, 1, 'the count');
      await context.use(fixture);
    });
  const { checks } = await runToy([uses('a'), uses('b')], 'true');
  assert.deepEqual(
    checks.map(({ differences }) => differences[0].step),
    ['set-up 1: the count', 'set-up 1: the count'],
  );
});

test('a 5xx fails the check unless the check expected it', async () => {
  const program = notes("if (url === '/x' && requests === 1) return send(503);");
  const ignores = async (scope) => void (await (await start(scope)).put('/x'));
  const readsBody = async (scope) => (await (await start(scope)).put('/x')).json(z.object({}));
  const polls = async (scope) => {
    const http = await start(scope);
    await eventually(scope, 'a 404', async () => (await http.put('/x')).expect(404));
  };
  for (const steps of [ignores, readsBody, polls, (context) => context.use(ignores)])
    assert.match(await printOf(steps, program), /PUT \/x as nobody => unexpected 503$/);
  const failsLater = (context) => ignores(context).then(() => expectEqual(1, 2, 'the count'));
  assert.equal(await printOf(failsLater, program), 'the count => other number; unexpected 503 at PUT /x as nobody');
  for (const judge of [(reply) => reply.expect(503), (reply) => assert.equal(reply.status, 503)])
    assert.equal((await run(async (scope) => judge(await (await start(scope)).put('/x')), program)).status, 'pass');
});

test('a pasted repro waits as the check did, and takes its ids and its token from its own replies', async () => {
  const { failures } = await run(async (context) => {
    const anonymous = await start(context);
    const login = await anonymous.post('/login', newCredentials(context, 'owner'));
    const { token } = login.json(z.object({ token: z.string() }));
    const http = anonymous.with({ headers: { Authorization: `Bearer ${token}` } });
    const { id } = (await http.post('/notes')).json(z.object({ id: z.number() }));
    await eventually(context, 'the job', async () => (await http.get('/job')).expect(200, { done: true }));
    (await http.put(`/notes/${id}?note_id=${id}`, { note_ids: [id] })).expect(200, { same: false });
  }, notes());
  const { repro } = failures[0];
  assert.doesNotMatch(repro, /\*\*\*/);
  const { stdout, stderr } = paste(repro);
  assert.match(stdout, /\{"same":true\}\n$/, `${repro}\n${stderr}`);
});
