import { expectEqual, expectThat, topic, z } from '@recipkg-tests/core';
import { dialogue, expectContext, occurrences, requestFor, textsOf, unique } from '../model.js';
import { ask, converse, historyOf, newSessionKey, payloadOf, sessionIdOf } from '../protocol.js';
import { socketCheck } from '../socket-check.js';

export default topic('sessions', [
  socketCheck('model-sees-only-the-turns-of-the-same-key', async (socket, { model }) => {
    const one = await converse(socket, 'private');
    const stranger = unique('stranger');
    await ask(socket, newSessionKey(), stranger);
    const leaked = occurrences(requestFor(model, stranger), textsOf(model, one.questions));
    expectEqual(leaked, [], "the first session's texts in the second's model request");
    const followUp = unique('follow-up');
    await ask(socket, one.sessionKey, followUp);
    expectContext(model, one.questions, followUp);
    const leakedBack = occurrences(requestFor(model, followUp), textsOf(model, [stranger]));
    expectEqual(leakedBack, [], "the second session's texts in the first's model request");
  }),
  socketCheck('each-key-has-its-own-history-and-id', async (socket, { model }) => {
    const ids: string[] = [];
    for (const { sessionKey, questions } of [await converse(socket, 'left'), await converse(socket, 'right')]) {
      const history = await historyOf(socket, sessionKey);
      expectEqual(history.messages, dialogue(model, questions), `the history of ${sessionKey}`);
      ids.push(sessionIdOf(history));
    }
    expectThat(ids[0] !== ids[1], 'two different session ids', ids);
  }),
  socketCheck('unused-key-has-no-messages', async (socket, { model }) => {
    const used = await converse(socket, 'elsewhere');
    const { messages } = await historyOf(socket, used.sessionKey);
    expectEqual(messages, dialogue(model, used.questions), 'the history of a used key');
    expectEqual((await historyOf(socket, newSessionKey())).messages, [], 'the history of an unused key');
  }),
  socketCheck('list-names-a-used-key-once-with-its-id', async (socket) => {
    const { sessionKey } = await converse(socket, 'listed');
    const sessionId = sessionIdOf(await historyOf(socket, sessionKey));
    const schema = z.object({ sessions: z.array(z.object({ key: z.string(), sessionId: z.string().nullish() })) });
    const { sessions } = payloadOf(await socket.call('sessions.list', {}), schema, 'sessions.list');
    expectEqual(
      sessions.filter(({ key }) => key === sessionKey),
      [{ key: sessionKey, sessionId }],
      "the session's rows",
    );
  }),
]);
