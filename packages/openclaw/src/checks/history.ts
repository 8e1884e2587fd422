import { check, expectEqual, expectFields, expectShape, topic } from '@recipkg-tests/core';
import { secondTurn } from '../cli-turns.js';
import { cliCall, printed } from '../cli.js';
import { dialogue, unique } from '../model.js';
import { ask, converse, historyOf, historySchema, newSessionKey, sessionIdOf } from '../protocol.js';
import { socketCheck } from '../socket-check.js';

export default topic('history', [
  check('call-lists-both-turns-in-order', async (context) => {
    const { gateway, sessionKey, earlier, question } = await context.use(secondTurn);
    const result = await cliCall(context, gateway, 'chat.history', '--params', JSON.stringify({ sessionKey }));
    const { messages } = expectShape(printed(result, 0, 'gateway call chat.history'), historySchema, 'the history');
    expectEqual(messages, dialogue(gateway.model, [earlier, question]), 'the history');
  }),
  socketCheck('session-id-stays-the-same-between-turns', async (socket) => {
    const { sessionKey } = await converse(socket, 'first');
    const sessionId = sessionIdOf(await historyOf(socket, sessionKey));
    await ask(socket, sessionKey, unique('second'));
    expectEqual((await historyOf(socket, sessionKey)).sessionId, sessionId, 'the sessionId after another turn');
  }),
  socketCheck('limit-keeps-the-newest-messages', async (socket, { model }) => {
    const { sessionKey, questions } = await converse(socket, 'older', 'newer');
    const { messages } = await historyOf(socket, sessionKey, 2);
    expectEqual(messages, dialogue(model, questions).slice(-2), 'the history');
  }),
  socketCheck('question-keeps-its-unicode-quotes-and-lines', async (socket, { model }) => {
    const { sessionKey, questions } = await converse(socket, 'Grüße "日本語" 🦞 <b>&amp;\\n\n  indented');
    expectEqual((await historyOf(socket, sessionKey)).messages, dialogue(model, questions), 'the history');
  }),
  socketCheck('request-without-a-session-key-is-invalid', async (socket) => {
    const expected = { ok: false, error: { code: 'INVALID_REQUEST' } };
    expectFields(await socket.call('chat.history', {}), expected, 'the response');
    expectEqual((await historyOf(socket, newSessionKey())).messages, [], 'a history on the same connection afterwards');
  }),
]);
