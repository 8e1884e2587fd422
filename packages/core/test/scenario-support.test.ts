import assert from 'node:assert/strict';
import { test } from 'node:test';
import { check, HttpClient, serveHttp } from '../src/index.js';
import { program, runToy } from './support.js';

test('a bearer token is sent, and the repro names its shell variable', async () => {
  let received;
  const denied = check('http/denied', async (context) => {
    const { port } = await serveHttp(context, (request, response) => {
      received = request.headers.authorization;
      response.writeHead(403).end(received);
    });
    const client = new HttpClient(context, port, { bearer: { token: 'issued-token', variable: 'owner' } });
    (await client.get('/tasks')).expect(200);
  });
  const { first } = await runToy([denied], program('true'));
  assert.equal(received, 'Bearer issued-token');
  assert.match(first.failures[0].repro, /'Authorization: Bearer '"\$owner"'' \S+\/tasks$/m);
  assert.doesNotMatch(JSON.stringify(first), /issued-token/);
});

test('validate is told which programs were chosen', async () => {
  const seen = [];
  const validate = (_env, chosen) => seen.push([...chosen.keys()]);
  const checks = [check('any/thing', async () => {})];
  await runToy(checks, program('true'), {}, { validate });
  await runToy(checks, undefined, {}, { validate });
  assert.deepEqual(seen, [['toy'], []]);
});
