import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { check, expectEqual, HttpClient, WebSocketClient, z } from '../src/index.js';
import { paste, writeScript } from '../src/testing.js';
import { runToy } from './support.js';

/** Echoes each frame a little later, and closes on "bye". */
const echo = writeScript(`#!${process.execPath}
  if (process.argv[2] === '--version') process.exit();
  const server = require('http').createServer((_, reply) => reply.end()).listen(process.argv[2], '127.0.0.1');
  const { WebSocketServer } = require(${JSON.stringify(createRequire(import.meta.url).resolve('ws'))});
  new WebSocketServer({ server, path: '/echo' }).on('connection', (socket) => socket.on('message', (data) =>
    setTimeout(() => String(data) === 'bye' ? socket.close(4001) : socket.send(JSON.stringify({ said: String(data) })), 100)));`);

async function failureOf(path, steps) {
  const talks = check('socket/talks', async (context) => {
    const { port } = await context.startService({
      name: 'toy',
      command: ({ port }) => ({ args: [String(port)] }),
      ready: async ({ port }) => (await new HttpClient(context, port, { quiet: true }).get('/')).status === 200,
    });
    await steps(await WebSocketClient.open(context, { port, path, frame: z.object({ said: z.string() }) }));
  });
  const { first } = await runToy([talks], echo, { timeoutSeconds: 60 });
  return { ...first.differences[0], ...first.failures[0] };
}

test('a pasted repro sends the same frames, and shows the frames and the close that it gets', async () => {
  const { step, shape, repro } = await failureOf('/echo', async (socket) => {
    socket.send("it's\ntwo lines");
    expectEqual(await socket.until('an echo', (frames) => frames.length > 0), [{ said: "it's\ntwo lines" }], 'it');
    socket.send('bye');
    await socket.until('an echo', (frames) => frames.length > 1);
  });
  assert.deepEqual([step, shape], ['waiting for an echo (time 2)', 'closes with 4001']);
  assert.equal(paste(repro).stdout, `socket open\nframe {"said":"it's\\ntwo lines"}\nsocket closed: 4001\n`);
});

test('a refused upgrade fails with its status', async () => {
  assert.equal((await failureOf('/other', () => undefined)).shape, '400 for 101');
});
