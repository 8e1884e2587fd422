import { check, expectEqual, expectFields, expectShape, topic, z } from '@recipkg-tests/core';
import { firstTurn, secondTurn, type CliTurn } from '../cli-turns.js';
import { cliTurn, idleInstance, printed } from '../cli.js';
import { API_KEY, expectContext, MODEL, requestFor, requestsWith, unique } from '../model.js';
import { converse, messageSchema, newSessionKey, payloadOf, turnParams, turnSchema } from '../protocol.js';
import { socketCheck } from '../socket-check.js';

function expectModelsText({ gateway, question, result }: CliTurn): void {
  const reply = expectShape(printed(result, 0, 'agent'), turnSchema, 'the output of agent');
  expectEqual(reply, [requestFor(gateway.model, question).uniqueText], 'the reply');
}

export default topic('turns', [
  check('first-turn-prints-the-model-reply', async (context) => expectModelsText(await context.use(firstTurn))),
  check('second-turn-prints-its-own-reply', async (context) => expectModelsText(await context.use(secondTurn))),
  check('model-request-has-the-configured-model-and-key', async (context) => {
    const { gateway, question } = await context.use(firstTurn);
    const expected = { path: '/v1/chat/completions', model: MODEL.id, apiKey: API_KEY };
    expectFields(requestFor(gateway.model, question), expected, 'the model request');
  }),
  check('two-turns-make-two-model-requests', async (context) => {
    const { gateway, earlier, question } = await context.use(secondTurn);
    const requests = new Set([earlier, question].flatMap((text) => requestsWith(gateway.model, text)));
    expectEqual(requests.size, 2, 'the number of model requests');
  }),
  check('second-turn-sends-the-first-to-the-model', async (context) => {
    const { gateway, earlier, question } = await context.use(secondTurn);
    expectContext(gateway.model, [earlier], question);
  }),
  socketCheck('repeated-idempotency-key-runs-once', async (socket, { model }) => {
    const question = unique('repeated');
    const params = turnParams(newSessionKey(), question);
    payloadOf(await socket.call('agent', params), turnSchema, 'agent');
    const repeated = payloadOf(await socket.call('agent', params), turnSchema, 'agent');
    expectEqual(requestsWith(model, question).length, 1, 'the number of model requests');
    expectEqual(repeated, [requestFor(model, question).uniqueText], 'the reply to the repeated request');
  }),
  socketCheck('reply-is-announced-in-a-final-chat-event', async (socket, { model }) => {
    const { sessionKey, questions } = await converse(socket, 'announced');
    const { payload } = await socket.event('chat', { sessionKey, state: 'final' });
    const { message } = expectShape(payload, z.object({ message: messageSchema }), 'the chat event');
    const expected = questions.map((question) => `assistant: ${requestFor(model, question).uniqueText}`);
    expectEqual([message], expected, "the chat event's message");
  }),
  check('without-a-gateway-agent-fails-and-calls-no-model', async (context) => {
    const instance = await idleInstance(context);
    const result = await cliTurn(context, instance, newSessionKey(), unique('unheard'));
    expectFields(printed(result, 1, 'agent'), { ok: false }, 'the output of agent');
    expectEqual(instance.model.requests.length, 0, 'the number of model requests');
  }),
]);
