import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { HttpClient, httpDriver, newSecret, recorded, runTargets } from '../src/index.js';
import { recordTarget, scratchFolder, writeScript } from '../src/testing.js';
import { toy } from './support.js';

/** A notes service with random ids and tokens. `fault` is code that may alter `reply` before it is sent. */
const service = (fault = '') =>
  writeScript(`#!${process.execPath}
    if (process.argv[2] === '--version') process.exit(0);
    const [port, key] = process.argv.slice(2);
    const [users, notes] = [new Map(), new Map()];
    let next = Math.floor(Math.random() * 1e6) + 1;
    require('http').createServer(async (request, response) => {
      let text = '';
      for await (const chunk of request) text += chunk;
      const [{ method, url }, body, user] = [request, JSON.parse(text || '{}'), users.get(request.headers.authorization)];
      const reply = { status: 200, headers: { 'Content-Type': 'application/json' } };
      const note = notes.get(Number(url.split('/')[2]));
      if (url === '/users' && request.headers.authorization === key) {
        reply.json = { token: crypto.randomUUID() };
        users.set(reply.json.token, { id: next++, login: body.login });
      } else if (!user) Object.assign(reply, { status: 401, json: { message: 'Who are you?' } });
      else if (method === 'POST') {
        const id = next++;
        notes.set(id, { id, title: body.title, parent_id: body.parent ?? 0, author: user, due: '2001-02-03T04:05:06Z', made: new Date().toISOString() });
        Object.assign(reply, { status: 201, json: notes.get(id) });
        reply.headers.Location = 'http://127.0.0.1:' + port + '/notes/' + id;
      } else if (url === '/notes') reply.json = [...notes.values()].filter(({ author }) => author === user);
      else if (note?.author === user) reply.json = note;
      else Object.assign(reply, { status: 404, json: { message: 'No such note' } });
      reply.json = structuredClone(reply.json);
      const child = method === 'GET' && reply.json.title === 'Child' ? reply.json : {};
      ${fault};
      response.writeHead(reply.status, reply.headers).end(JSON.stringify(reply.json));
    }).listen(port, '127.0.0.1');`);

const api = {
  async start(scope) {
    const key = newSecret(scope);
    const server = await scope.startService({
      name: 'notes',
      command: ({ port }) => ({ args: [String(port), key] }),
      ready: async ({ port }) => Boolean(await new HttpClient(scope, port, { quiet: true }).get('/')),
    });
    return { service: server, values: { key } };
  },
  given: ['key'],
  join: (actor) => [
    {
      request: 'POST /users',
      headers: { Authorization: '{key}' },
      json: { login: `{${actor}}` },
      save: { [`${actor}_token`]: 'token' },
    },
  ],
  signIn: (actor) => ({ headers: { Authorization: `{${actor}_token}` } }),
  objects: { note: { has: ['title'], sometimes: ['secret'] }, user: { has: ['login'] } },
  references: { parent_id: 'note' },
  patterns: [[/(?<=\/notes\/)\d+/, 'note']],
};

const talk = {
  name: 'family',
  actors: ['owner', 'outsider'],
  steps: [
    { as: 'owner', request: 'POST /notes', json: { title: 'It\'s "$HOME" {{here}}' }, save: { parent: 'id' } },
    { as: 'owner', request: 'POST /notes', json: { title: 'Child', parent: '{parent}' }, save: { child: 'id' } },
    { as: 'outsider', request: 'GET /notes/{child}' },
    { as: 'owner', request: 'GET /notes/{child}' },
    { as: 'owner', request: 'GET /notes' },
  ],
};

const checkWith = (id, options) => recorded(`notes/${id}`, httpDriver({ ...api, ...options }), () => [talk]);
const recordings = pathToFileURL(`${scratchFolder()}/`);
const target = toy(
  [checkWith('plain'), checkWith('wording', { wording: true }), checkWith('fields', { exactFields: 'note' })],
  { recordings },
);
await recordTarget(target, { env: { PATH: process.env.PATH, RECIPKG_TEST_TOY: service() } });

const run = async (fault, options) =>
  (await runTargets([target], { candidate: service(fault), ...options })).targets[0].checks;
const shapesOf = ({ differences = [] }) => differences.map(({ shape }) => shape);

test('a recording has a line for each case, with symbols for what varies', async () => {
  const text = readFileSync(new URL('notes.txt', recordings), 'utf8');
  assert.match(text, /"location":"http:\/\/«origin»\/notes\/«note 2»"/);
  assert.match(text, /"login":"owner-«run»".*"due":"2001-02-03T04:05:06Z".*"made":"«now 0000-00-00T00:00:00Z»"/);
  assert.match(text, /"json":\["«=note 1»","«=note 2»"\]/);
  assert.deepEqual(
    (await run('')).map(({ status, cases }) => [status, cases]),
    Array(3).fill(['pass', 6]),
  );
});

for (const [name, fault, shape] of [
  ['a wrong reference', 'child.parent_id = child.id', 'other parent_id'],
  ['a reference to nothing', 'child.parent_id = 7e7', 'other parent_id'],
  ['a blank reference', 'child.parent_id = 0', 'number for string at parent_id'],
  ['an id as text', 'child.id = String(child.id)', 'other id'],
  ['a time that is not set', 'child.made = null', 'null for string at made'],
  ['a time in another format', "child.made &&= child.made.replace('Z', '+00:00')", 'other made'],
  ['a given time that became now', 'child.due = new Date().toISOString()', 'other due'],
  ['a missing field', 'delete child.author?.login', 'lacks author.login'],
  ['a field that upstream sends only at times', 'child.secret = 1', 'adds secret'],
  ['a symbol that the server spells out', "child.parent_id = '«#note 1»'", 'other parent_id'],
  ['another status', 'if (reply.status === 404) reply.status = 403', '403 for 404'],
  ['another envelope', "if (reply.status === 404) reply.json = { error: 'No such note' }", 'lacks message; adds error'],
  ['a missing header', "if (body.title === 'Child') delete reply.headers.Location", 'lacks location header'],
  ['a list in another order', 'reply.json.reverse?.()', 'item order'],
]) {
  test(`${name} is one difference, and stops no later step`, async () => {
    const [plain] = await run(fault, { filter: ['toy/notes/plain'] });
    assert.deepEqual([shapesOf(plain), plain.cases], [[shape], 6]);
  });
}

test('a read that differs names the changes before it, and a change names none', async () => {
  const only = { filter: ['toy/notes/plain'] };
  const [[read], [change]] = [
    await run('child.made = null', only),
    await run("if (body.title === 'Child') delete reply.headers.Location", only),
  ];
  assert.deepEqual(read.differences[0].after, ['POST /notes', 'POST /users']);
  assert.equal(change.differences[0].after, undefined);
});

test('the words of an error and a new field fail only their own checks', async () => {
  assert.deepEqual((await run("reply.json.message &&= 'Nope'")).map(shapesOf), [[], ['other message'], []]);
  assert.deepEqual((await run('child.colour = 1')).map(shapesOf), [[], [], ['adds colour']]);
});

test('steps that need a missing value, or follow a failed set-up, are not run', async () => {
  const endOf = async (fault) => {
    const [{ differences, skippedCases }] = await run(fault, { filter: ['toy/notes/plain'] });
    return [differences[0].shape, skippedCases.length];
  };
  assert.deepEqual(await endOf("if (body.title === 'Child') Object.assign(reply, { status: 500, json: {} })"), [
    '500 for 201',
    2,
  ]);
  assert.deepEqual(await endOf("if (url === '/users') reply.status = 500"), ['500 for 200', 5]);
});

test('a repro starts its server, makes its own users and tokens, and shows the difference', async () => {
  const [{ failures }] = await run("if (url === '/notes' && method === 'GET') reply.json[1].title = 'Planted'", {
    filter: ['toy/notes/plain'],
  });
  assert.doesNotMatch(failures[0].repro, /\*\*\*|recipkg-tests-/);
  const env = { PATH: process.env.PATH, TMPDIR: scratchFolder() };
  const { stdout } = spawnSync('sh', ['-c', failures[0].repro], { env, encoding: 'utf8', timeout: 120_000 });
  const [parent, child] = JSON.parse(stdout.split('\r\n\r\n')[1]);
  assert.deepEqual([parent.title, child.title, child.parent_id], ['It\'s "$HOME" {here}', 'Planted', parent.id]);
});

test('a repro whose server does not start says so', async () => {
  const [{ failures }] = await run('this is not JavaScript', { filter: ['toy/notes/plain'] });
  const pasted = spawnSync('sh', ['-c', failures[0].repro], {
    env: { PATH: process.env.PATH, TMPDIR: scratchFolder() },
    encoding: 'utf8',
  });
  assert.deepEqual([pasted.status, /Cannot reach notes\. Its log:/.test(pasted.stderr)], [1, true]);
});

test('conversations follow a live reference', async () => {
  const fault = 'if (reply.status === 404) reply.status = 410';
  const options = { filter: ['toy/notes/plain'], reference: service(`${fault};`) };
  assert.deepEqual([await run(fault, options), await run('', options)].flat().map(shapesOf), [[], ['404 for 410']]);
});

test('a placeholder that nothing gives is refused', () => {
  const slip = { ...talk, steps: [talk.steps[0], { request: 'GET /notes/{parnet}' }] };
  assert.throws(() => httpDriver(api).scriptOf(slip), /needs \{parnet\}.*Did you mean parent\?/);
});
