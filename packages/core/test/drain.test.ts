import assert from 'node:assert/strict';
import { test } from 'node:test';
import { check, httpDriver, serveHttp } from '../src/index.js';
import { runToy } from './support.js';

test('the drain follows each change, in the run and in the repro, and a candidate need not know it', async () => {
  const received = [];
  const steps = ['POST /a', 'GET /b', 'POST /c'].map((request) => ({ request }));
  const talk = check('drain/follows', async (context) => {
    const { port } = await serveHttp(context, ({ url }, response) => {
      received.push(url);
      response.writeHead(url === '/drain' ? 404 : 200).end();
    });
    const driver = httpDriver({
      start: async () => ({ service: { port } }),
      drain: { request: 'POST /drain' },
      onlyReads: ({ request }) => request.startsWith('GET'),
    });
    const player = await driver.open(context);
    await player.begin(driver.scriptOf({ name: 'three', steps }));
    for (const step of steps) assert.equal((await player.play(step)).status, 200);
    assert.deepEqual(player.repro(steps).match(/(?<=:\d+)\/(a|b|c|drain)\b/g), ['/a', '/drain', '/c']);
  });
  const { first } = await runToy([talk], 'true');
  assert.equal(first.status, 'pass', JSON.stringify(first));
  assert.deepEqual(received, ['/a', '/drain', '/b', '/c', '/drain']);
});

test('a drain that breaks is sent again before the next step', async () => {
  const received = [];
  const steps = ['POST /a', 'POST /b'].map((request) => ({ request }));
  const talk = check('drain/breaks', async (context) => {
    const { port } = await serveHttp(context, ({ url }, response) => {
      response.writeHead(received.push(url) === 2 ? 500 : 200).end();
    });
    const driver = httpDriver({ start: async () => ({ service: { port } }), drain: { request: 'POST /drain' } });
    const player = await driver.open(context);
    await player.begin(driver.scriptOf({ name: 'two', steps }));
    for (const step of steps) await player.play(step);
  });
  const { first } = await runToy([talk], 'true');
  assert.equal(first.status, 'pass', JSON.stringify(first));
  assert.deepEqual(received, ['/a', '/drain', '/drain', '/b', '/drain']);
});
