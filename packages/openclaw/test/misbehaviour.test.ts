import assert from 'node:assert/strict';
import { test } from 'node:test';
import { idsWith } from '@recipkg-tests/core/testing';
import { misbehaving, run } from './support.js';

const CHALLENGE = `socket.send('{"type":"event","event":"connect.challenge"}');`;

for (const [what, onSocket, cause, settings] of [
  ['stays silent', '', /still waiting/, { CLI_TIMEOUT: '0.5' }],
  ['closes at once', 'socket.close(4000);', /closed with code 4000/],
  ['closes after its challenge', `${CHALLENGE} socket.close(4000);`, /closed with code 4000/],
  ['sends what is not JSON', "socket.send('<html>');", /malformed frame: <html>/],
  [
    'sends without end',
    `const more = () => socket.send(JSON.stringify({ type: 'x'.repeat(1 << 20) }), (error) => error || more()); more();`,
    /more than 16 MiB/,
  ],
]) {
  test(`a socket that ${what} fails with that cause`, async () => {
    const [check] = await run(misbehaving({ onSocket }), 'sessions/unused-key-has-no-messages', settings);
    assert.equal(check.status, 'fail');
    assert.match(check.failures[0].actual, cause);
    assert.match(check.failures[0].repro, / gateway run /);
    assert.doesNotMatch(check.failures[0].repro, /\*\*\*/);
  });
}

test('a gateway that says yes to everything, and asks no model, passes only the readiness check', async () => {
  const yes = { ok: true, status: 'ok', result: { payloads: [] }, messages: [], sessions: [] };
  const onSocket = `${CHALLENGE} socket.on('message', (data) =>
    socket.send(JSON.stringify({ type: 'res', id: JSON.parse(data).id, ok: true, payload: ${JSON.stringify(yes)} })));`;
  const program = misbehaving({ onSocket, onCommand: `console.log('${JSON.stringify(yes)}');` });
  // These two would wait out a timeout.
  const exclude = ['*/gateway-exits-78-on-an-unknown-key', '*/reply-is-announced-in-a-final-chat-event'];
  const checks = await run(program, '**', { READY_PATH: '/readyz' }, { exclude });
  assert.deepEqual(idsWith('pass', checks), ['openclaw/health/readyz-reports-ready-without-a-token']);
  assert.equal(idsWith('fail', checks).length, checks.length - 1);
});
