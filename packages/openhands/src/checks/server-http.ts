import { check, eventually, expectEqual, expectFields, expectThat, topic, z, type Fixture } from '@recipkg-tests/core';
import { awaitRequests, startScriptedModel } from '@recipkg-tests/fake-model';
import { idsOf, ofKind, transcript } from '../events.js';
import { expectCounts, expectText } from '../expect-text.js';
import { expectRequests, lastRequest, MODEL_KEY, startModel, UNAUTHORIZED } from '../model.js';
import { Api, countIn, infoSchema, UNKNOWN_ID, userMessage } from '../server/api.js';
import { startServer, type AgentServer } from '../server/start.js';

const QUESTION = 'How deep is the fjord at Flåm?';

/** A server whose counts mean something, with its first one. Only one check adds to it. */
const unshared: Fixture<{ server: AgentServer; firstCount: number }> = async (scope) => {
  const api = new Api(scope, await startServer(scope));
  return { server: api.server, firstCount: countIn(await api.http.get('/count')) };
};

export default topic(
  'server-http',
  [
    check('creating-gives-an-idle-conversation', async (context) => {
      const api = await Api.shared(context);
      const created = (await api.create(await startModel(context))).expect(201).json(infoSchema);
      expectEqual([created.execution_status, await api.status(created)], ['idle', 'idle'], 'the status, twice');
    }),
    check('a-conversation-does-not-show-the-model-key', async (context) => {
      const api = await Api.shared(context);
      const { id, model } = await api.start();
      const { text } = (await api.http.get(`/${id}`)).expect(200);
      expectText(text, { has: [model.baseUrl], lacks: [MODEL_KEY] }, 'the conversation');
    }),
    check('a-message-without-run-is-only-stored', async (context) => {
      const api = await Api.shared(context);
      const chat = await api.start();
      await api.send(chat, QUESTION, false);
      expectEqual(transcript(await api.events(chat)), [`user: ${QUESTION}`], 'the messages');
      expectEqual(await api.status(chat), 'idle', 'the status');
      expectRequests(chat.model, 0);
    }),
    check('a-run-answers-the-stored-message', async (context) => {
      const api = await Api.shared(context);
      const chat = await api.start();
      await api.send(chat, QUESTION, false);
      (await api.http.post(`/${chat.id}/run`)).expect(200);
      await api.answered(chat, 1);
      const answer = lastRequest(chat.model, 1).uniqueText;
      expectEqual(transcript(await api.events(chat)), [`user: ${QUESTION}`, `agent: ${answer}`], 'the messages');
    }),
    check('a-run-goes-on-in-the-background', async (context) => {
      const api = await Api.shared(context);
      let release = (): void => undefined;
      const released = new Promise<void>((resolve) => (release = resolve));
      const model = await startScriptedModel(context, [{ reply: 'never' }], (_, text) =>
        released.then(() => ({ text })),
      );
      const chat = await api.start({}, model);
      await api.send(chat, QUESTION, false);
      (await api.http.post(`/${chat.id}/run`)).expect(200);
      await awaitRequests(context, model, 1);
      expectEqual(await api.status(chat), 'running', 'the status while the model thinks');
      release();
      await api.answered(chat, 1);
      const answer = lastRequest(model, 1).uniqueText;
      expectEqual(transcript(await api.events(chat)), [`user: ${QUESTION}`, `agent: ${answer}`], 'the messages');
    }),
    check(
      'an-initial-message-runs-even-with-run-false',
      async (context) => {
        const api = await Api.shared(context);
        const chat = await api.start({ initial_message: userMessage(QUESTION, false) });
        await api.answered(chat, 1);
        expectCounts(lastRequest(chat.model, 1).text, { [QUESTION]: 1 }, 'the model request');
      },
      { tags: ['quirk'] },
    ),
    check('a-model-401-ends-the-run-in-error', async (context) => {
      const api = await Api.shared(context);
      const model = await startModel(context, UNAUTHORIZED);
      const chat = await api.start({ initial_message: userMessage(QUESTION, true) }, model);
      await api.answered(chat, 1, 'error');
      const firstError = async (): Promise<unknown> => ofKind(await api.events(chat), 'ConversationErrorEvent')[0];
      expectFields(
        await eventually(context, 'an error event', firstError),
        { code: 'LLMAuthenticationError' },
        'the first error event',
      );
    }),
    check('a-run-stays-on-loopback', async (context) => {
      const api = await Api.shared(context);
      await api.finished();
      expectEqual(api.server.refused, [], 'what the server asked for beyond loopback');
    }),
    check('pages-of-events-join-up', async (context) => {
      const api = await Api.shared(context);
      const chat = await api.start();
      const texts = ['one', 'two', 'three', 'four', 'five'];
      for (const text of texts) await api.send(chat, text, false);
      const whole = idsOf(await api.events(chat));
      const paged = await api.events(chat, 2);
      expectEqual(idsOf(paged).slice(0, whole.length), whole, 'the event ids in pages of two');
      expectEqual(
        transcript(paged),
        texts.map((text) => `user: ${text}`),
        'the messages',
      );
    }),
    check('an-unknown-conversation-is-404', async (context) => {
      const api = await Api.shared(context);
      await api.status(await api.start());
      (await api.http.get(`/${UNKNOWN_ID}`)).expect(404);
    }),
    check('a-deleted-conversation-is-gone', async (context) => {
      const api = await Api.shared(context);
      const [doomed, spared] = [await api.start(), await api.start()];
      (await api.http.delete(`/${doomed.id}`)).expect(200);
      (await api.http.get(`/${doomed.id}`)).expect(404);
      const { items } = (await api.http.get('/search')).expect(200).json(z.object({ items: z.array(infoSchema) }));
      const ids = items.map(({ id }) => id);
      expectThat(
        ids.includes(spared.id) && !ids.includes(doomed.id),
        'the spared conversation, and not the deleted one',
        ids,
      );
    }),
    check('the-count-starts-at-zero', async (context) => {
      expectEqual((await context.use(unshared)).firstCount, 0, 'the first count');
    }),
    check('the-count-follows-creating-and-deleting', async (context) => {
      const api = new Api(context, (await context.use(unshared)).server);
      const { id } = await api.start();
      expectEqual(countIn(await api.http.get('/count')), 1, 'the count after creating');
      (await api.http.delete(`/${id}`)).expect(200);
      expectEqual(countIn(await api.http.get('/count')), 0, 'the count after deleting');
    }),
  ],
  { needs: ['server'] },
);
