import { check, expectEqual, expectFields, topic, type Check } from '@recipkg-tests/core';
import { cliCall, printed } from '../cli.js';
import { sharedGateway, type Gateway } from '../gateway.js';
import { requestsWith, unique } from '../model.js';
import { newSessionKey, turnParams } from '../protocol.js';
import { connectParams, GatewaySocket, socketUrl } from '../socket.js';

const POLICY_VIOLATION = 1008;
const MISMATCH = { ok: false, error: { details: { code: 'AUTH_TOKEN_MISMATCH' } } };

function refusedFirstRequest(
  id: string,
  method: string,
  params: (gateway: Gateway) => object,
  expected: object,
): Check {
  return check(id, async (context) => {
    const gateway = await context.use(sharedGateway);
    const socket = await GatewaySocket.open(context, gateway);
    expectFields(await socket.call(method, params(gateway)), expected, 'the response');
    expectEqual(await socket.client.closeCode(), POLICY_VIOLATION, 'the close code');
  });
}

export default topic('auth', [
  check('call-with-a-wrong-token-exits-1', async (context) => {
    const gateway = await context.use(sharedGateway);
    const result = await cliCall(context, gateway, 'health', '--url', socketUrl(gateway), '--token', 'not-the-token');
    expectFields(printed(result, 1, 'gateway call health'), MISMATCH, 'the output');
  }),
  refusedFirstRequest(
    'socket-with-a-wrong-token-is-closed',
    'connect',
    ({ token }) => connectParams(`${token}0`),
    MISMATCH,
  ),
  refusedFirstRequest('socket-without-a-token-is-closed', 'connect', () => connectParams(undefined), { ok: false }),
  refusedFirstRequest('request-before-the-handshake-is-refused', 'health', () => ({}), { ok: false }),
  check('read-scope-cannot-run-a-turn', async (context) => {
    const gateway = await context.use(sharedGateway);
    const socket = await GatewaySocket.open(context, gateway);
    expectFields(
      await socket.call('connect', connectParams(gateway.token, ['operator.read'])),
      { ok: true },
      'the handshake',
    );
    const sessionKey = newSessionKey();
    expectFields(await socket.call('chat.history', { sessionKey }), { ok: true }, 'the response to chat.history');
    const question = unique('forbidden');
    const expected = { ok: false, error: { details: { missingScope: 'operator.write' } } };
    expectFields(await socket.call('agent', turnParams(sessionKey, question)), expected, 'the response to agent');
    expectEqual(requestsWith(gateway.model, question).length, 0, 'the number of model requests');
  }),
]);
