import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { check, HttpClient, httpDriver, site } from '../src/index.js';
import { writeScript } from '../src/testing.js';
import { runToy } from './support.js';

/** Posts its request's body to the address in `X-To`, and answers with what came back. */
const courier = writeScript(`#!${process.execPath}
  if (process.argv[2] === '--version') process.exit();
  require('http').createServer(async ({ headers }, reply) => {
    if (!headers['x-to']) return reply.end();
    const sent = { 'Content-Type': 'application/json', 'If-None-Match': headers['x-tag'] ?? 'none' };
    const got = await fetch(headers['x-to'], { method: 'POST', headers: sent, body: '{"tide":3}' });
    reply.end(got.status + ' ' + Buffer.from(await got.arrayBuffer()).toString('hex'));
  }).listen(process.argv[2], '127.0.0.1');`);

const driver = httpDriver({
  given: ['site'],
  start: async (scope) => ({
    neighbours: { site: await scope.use(site.port) },
    service: await scope.startService({
      name: 'toy',
      command: ({ port }) => ({ args: [String(port)] }),
      ready: async ({ port }) => (await new HttpClient(scope, port, { quiet: true }).get('/')).status === 200,
    }),
  }),
});

const send = (path, headers = {}) => ({ request: 'GET /', headers: { 'X-To': `{site}/{run}${path}`, ...headers } });

test('the site serves what steps set and tells what it received, in a run and in its repro', async () => {
  const steps = [
    site.serve('/{run}/hook', { body: 'é', encoding: 'latin1', compress: 'gzip', headers: { ETag: 'one' } }),
    send('/hook?a=1'),
    send('/absent'),
    site.forget('/{run}/'),
    send('/hook', { 'X-Tag': 'one' }),
    site.received('/{run}/', { headers: ['If-None-Match'], count: 1 }),
  ];
  const replies = [];
  let repro;
  const talks = check('site/talks', async (scope) => {
    const player = await driver.open(scope);
    await player.begin(driver.scriptOf({ name: 'hooks', steps }));
    for (const step of steps) replies.push(await player.play(step));
    repro = player.repro(steps);
  });
  const { first } = await runToy([talks], courier, { timeoutSeconds: 60 });
  assert.equal(first.status, 'pass', JSON.stringify(first));
  assert.deepEqual([replies[1].text, replies[2].text, replies[4].text], ['200 e9', '404 ', '304 ']);
  const request = { method: 'POST', path: '/«run»/hook', headers: { 'if-none-match': 'one' }, json: { tide: 3 } };
  assert.deepEqual(replies[5].json, { count: 1, requests: [request] });
  assert.match(execFileSync('sh', ['-c', repro], { encoding: 'utf8' }), /"count":1,.*"json":\{"tide":3\}/);
});
