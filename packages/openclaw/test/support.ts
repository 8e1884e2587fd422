import { createRequire } from 'node:module';
import { runWith, writeScript } from '@recipkg-tests/core/testing';
import openclaw from '../src/index.js';

/** A program that listens as a gateway would, and then behaves as the source of `onRequest` and `onSocket` says. */
export function misbehaving({ onRequest = 'reply.end(\'{"ready":true}\');', onSocket = '', onCommand = '' } = {}) {
  return writeScript(`#!${process.execPath}
    const args = process.argv.slice(2);
    if (args[0] === '--version') process.exit();
    if (args[1] !== 'run') { ${onCommand} } else {
      let requests = 0;
      const server = require('http').createServer((request, reply) => { requests += 1; ${onRequest} });
      const { WebSocketServer } = require(${JSON.stringify(createRequire(import.meta.url).resolve('ws'))});
      new WebSocketServer({ server }).on('connection', (socket) => { socket.on('error', () => {}); ${onSocket} });
      server.listen(args.at(-1), '127.0.0.1');
    }`);
}

/** `settings` are named without their prefix. */
export function run(program, filter, settings = {}, options = {}) {
  const variables = Object.entries(settings).map(([name, value]) => [`RECIPKG_TEST_OPENCLAW_${name}`, value]);
  return runWith(
    openclaw,
    { RECIPKG_TEST_OPENCLAW: program, ...Object.fromEntries(variables) },
    { filter: [filter].flat().map((id) => `openclaw/${id}`), ...options },
  );
}
