import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checksNotFailing, writeScript } from '@recipkg-tests/core/testing';
import gitea from '../src/index.js';

test('every check fails against a program that does nothing', async () => {
  assert.deepEqual(await checksNotFailing(gitea, 'true'), []);
});

test('every check fails against a server that creates whatever it is asked to and then finds nothing', async () => {
  const forgetful = writeScript(`#!${process.execPath}
    if (process.argv.at(-1) !== 'web') process.exit();
    const [, port] = /HTTP_PORT = (\\d+)/.exec(require('fs').readFileSync(process.argv[3], 'utf8'));
    const statuses = { POST: 201, PUT: 204 };
    require('http')
      .createServer(({ method, url }, reply) => reply.writeHead(url.endsWith('/version') ? 200 : statuses[method] ?? 404).end('{"id":1,"number":1}'))
      .listen(port, '127.0.0.1');`);
  assert.deepEqual(await checksNotFailing(gitea, forgetful), []);
});
