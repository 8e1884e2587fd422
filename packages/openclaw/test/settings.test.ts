import assert from 'node:assert/strict';
import { test } from 'node:test';
import { writeScript } from '@recipkg-tests/core/testing';
import { misbehaving, run } from './support.js';

const READY = 'health/readyz-reports-ready-without-a-token';

for (const [name, value] of [
  ['CONFIG_VARIANT', 'newest'],
  ['READY_PATH', 'readyz'],
  ['READY_PATH', '/a b'],
  ['START_TIMEOUT', '0'],
  ['CLI_TIMEOUT', ''],
  ['AGENT_TIMEOUT', '2m'],
]) {
  test(`${name}="${value}" is refused, with the remedy`, async () => {
    const message = new RegExp(`^RECIPKG_TEST_OPENCLAW_${name} is "${value}". Set it to .+, or unset it`);
    await assert.rejects(run('true', READY, { [name]: value }), { name: 'UsageError', message });
  });
}

test('only the legacy variant has the heartbeat field', async () => {
  const counts = writeScript('echo "fields: $(grep -c heartbeat "$OPENCLAW_CONFIG_PATH")"; exit 9');
  for (const [variant, fields] of [
    [undefined, 1],
    ['legacy', 1],
    ['current', 0],
  ]) {
    const [check] = await run(counts, 'config/gateway-exits-78-on-an-unknown-key', { CONFIG_VARIANT: variant });
    assert.equal(check.failures[0].actual, `[exit 9]\nfields: ${fields}`);
  }
});

test('the readiness path is polled through 503 until 200', async () => {
  const onRequest = `reply.statusCode = requests > 3 ? 200 : request.url === '/up' ? 503 : 404; reply.end('{"ready":true}');`;
  const [check] = await run(misbehaving({ onRequest }), READY, { READY_PATH: '/up' });
  assert.equal(check.status, 'pass');
});

test('an unexpected readiness status fails, unless no path was named', async () => {
  const program = misbehaving({
    onRequest: `reply.statusCode = requests > 1 ? 200 : 404; reply.end('{"ready":true}');`,
  });
  const [named] = await run(program, READY, { READY_PATH: '/readyz' });
  assert.deepEqual([named.status, named.failures[0].actual.split('\n')[0]], ['fail', 'HTTP 404']);
  const [unnamed] = await run(program, READY);
  assert.equal(unnamed.status, 'pass');
});

for (const [name, id] of [
  ['START_TIMEOUT', READY],
  ['CLI_TIMEOUT', 'health/call-reports-ok-and-no-channels'],
  ['AGENT_TIMEOUT', 'turns/first-turn-prints-the-model-reply'],
]) {
  test(`running past ${name} is a failure`, async () => {
    const onRequest = name === 'START_TIMEOUT' ? 'reply.statusCode = 503; reply.end();' : undefined;
    const program = misbehaving({ onRequest, onCommand: 'setInterval(() => {}, 1000);' });
    const [check] = await run(program, id, { [name]: '0.5' });
    assert.equal(check.status, 'fail');
    assert.match(check.failures[0].actual, /within 0\.5 s/);
  });
}
