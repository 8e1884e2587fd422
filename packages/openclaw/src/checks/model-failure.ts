import { check, expectEqual, expectFields, topic, type Fixture } from '@recipkg-tests/core';
import { takeTurn, type CliTurn } from '../cli-turns.js';
import { printed } from '../cli.js';
import { REFUSED_MODEL, REJECT_ONCE, requestFor, requestsWith, unique } from '../model.js';
import { ask, connect, historyOf, newSessionKey, turnParams } from '../protocol.js';
import { socketCheck } from '../socket-check.js';

const refusedTurn: Fixture<CliTurn> = (scope) =>
  takeTurn(scope, newSessionKey(), 'refused', '--model', `${REFUSED_MODEL.provider}/${REFUSED_MODEL.id}`);

export default topic('model-failure', [
  check('401-makes-agent-exit-1', async (context) => {
    const { gateway, question, result } = await context.use(refusedTurn);
    expectFields(printed(result, 1, 'agent'), { ok: false }, 'the output of agent');
    expectEqual(requestFor(gateway.model, question).model, REFUSED_MODEL.id, 'the model that was asked');
  }),
  check('401-is-not-retried', async (context) => {
    const { gateway, question } = await context.use(refusedTurn);
    const asked = requestsWith(gateway.model, question).map(({ model }) => model);
    expectEqual(asked, [REFUSED_MODEL.id], 'the model of each request');
  }),
  check('401-leaves-the-question-in-the-history', async (context) => {
    const { gateway, sessionKey, question } = await context.use(refusedTurn);
    expectEqual(requestFor(gateway.model, question).model, REFUSED_MODEL.id, 'the model that was asked');
    const { messages } = await historyOf(await connect(context, gateway), sessionKey);
    expectEqual(
      messages.filter((message) => message.startsWith('user: ')),
      [`user: ${question}`],
      'the questions in the history',
    );
  }),
  socketCheck('400-fails-one-turn-and-the-session-goes-on', async (socket, { model }) => {
    const sessionKey = newSessionKey();
    const response = await socket.call('agent', turnParams(sessionKey, unique(REJECT_ONCE)));
    expectFields(response, { ok: false, payload: { status: 'error' } }, 'the response to the failed turn');
    const question = unique('next');
    const reply = await ask(socket, sessionKey, question);
    expectEqual(reply, [requestFor(model, question).uniqueText], 'the reply to the next turn');
  }),
]);
