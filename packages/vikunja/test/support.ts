import { writeScript } from '@recipkg-tests/core/testing';

/** Not a Vikunja: it answers every request with an id, a token and how it was started. */
export function agreeableServer() {
  const source = `#!${process.execPath}
if (process.argv[2] !== 'web') process.exit(1);
const [host, port] = process.env.VIKUNJA_SERVICE_INTERFACE.split(':');
const config = require('node:fs').readFileSync('config.yml', 'utf8');
const reply = { id: 1, token: 'any-token', pid: process.pid, cwd: process.cwd(), env: process.env, config };
require('node:http')
  .createServer((request, response) => response.writeHead(request.method === 'PUT' ? 201 : 200).end(JSON.stringify(reply)))
  .listen(port, host);
`;
  return writeScript(source, 'server.cjs');
}
