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

const HEALTH = 'health/call-reports-ok-and-no-channels';
const onCommand = `console.log('{"ok":true,"channels":{}}');`;

test('the readiness path is polled through 503 until 200', async () => {
  const onRequest = `reply.statusCode = request.url !== '/up' ? 404 : requests > 3 ? 200 : 503; reply.end();`;
  const [check] = await run(misbehaving({ onRequest, onCommand }), HEALTH, { READY_PATH: '/up' });
  assert.equal(check.status, 'pass');
});

test('an unexpected readiness status fails', async () => {
  const [named] = await run(misbehaving({ onRequest: 'reply.writeHead(404).end();' }), READY, {
    READY_PATH: '/readyz',
  });
  assert.deepEqual([named.status, named.failures[0].actual], ['fail', 'HTTP 404']);
});

test('with no path named, a listening socket is enough, and no path is asked for', async () => {
  const program = misbehaving({ onRequest: 'process.exit(9);', onSocket: 'socket.close();', onCommand });
  const checks = await run(program, 'health');
  assert.deepEqual(
    checks.map(({ status }) => status),
    ['pass', 'skip'],
  );
});

test('a gateway that says that it is starting is waited for', async () => {
  const error = { code: 'UNAVAILABLE', retryable: true };
  const onSocket = `socket.send('{"type":"event","event":"connect.challenge"}');
    socket.on('message', () => socket.send('${JSON.stringify({ type: 'res', id: '1', ok: false, error })}'));`;
  const [check] = await run(misbehaving({ onSocket }), HEALTH, { START_TIMEOUT: '5' });
  assert.match(check.failures[0].actual, /not ready within 5 s .*still starting/);
});

for (const [name, id] of [
  ['START_TIMEOUT', READY],
  ['CLI_TIMEOUT', 'health/call-reports-ok-and-no-channels'],
  ['AGENT_TIMEOUT', 'turns/first-turn-prints-the-model-reply'],
]) {
  test(`running past ${name} is a failure`, async () => {
    const onRequest = name === 'START_TIMEOUT' ? 'reply.statusCode = 503; reply.end();' : undefined;
    const program = misbehaving({ onRequest, onCommand: 'setInterval(() => {}, 1000);' });
    const [check] = await run(program, id, { [name]: '0.5', READY_PATH: '/readyz' });
    assert.equal(check.status, 'fail');
    assert.match(check.failures[0].actual, /within 0\.5 s/);
  });
}
