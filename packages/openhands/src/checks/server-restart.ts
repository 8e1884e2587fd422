import { expectEqual, expectThat, topic } from '@recipkg-tests/core';
import { awaitRequests } from '@recipkg-tests/fake-model';
import { transcript, type AgentEvent } from '../events.js';
import { expectCounts } from '../expect-text.js';
import { expectRequests, lastRequest, startModel } from '../model.js';
import { countIn, isStateUpdate, userMessage, type Api, type Chat } from '../server/api.js';
import { expectResent } from '../server/event-socket.js';
import { acrossOne, claim } from '../server/lives.js';
import { everyCursor, expectReplays, numbered, openSession, MARKER } from '../server/session.js';

const FIRST_QUESTION = 'Asked in the first life';
const NEXT_QUESTION = 'Asked in the second life';

interface Remembered extends Chat {
  /** As they were stored before the server ended. */
  events: AgentEvent[];
}

async function finished(api: Api): Promise<Remembered> {
  const chat = await api.finished(FIRST_QUESTION);
  return { ...chat, events: await api.events(chat) };
}

async function waitingForItsModel(api: Api): Promise<Remembered> {
  const model = await startModel(api.scope, 'never');
  const chat = await api.start({ initial_message: userMessage(FIRST_QUESTION, true) }, model);
  await awaitRequests(api.scope, model, 1);
  return { ...chat, events: await api.events(chat) };
}

async function expectKept(api: Api, chat: Remembered, status: string): Promise<void> {
  const now = await api.events(chat);
  const kept = now.filter((event, index) => index < chat.events.length || !isStateUpdate(event));
  const listed = (events: typeof now): string[] => events.map(({ kind, id }) => `${kind} ${id}`);
  expectEqual(listed(kept), listed(chat.events), 'the events');
  expectEqual(transcript(kept), transcript(chat.events), 'the messages');
  expectEqual(await api.status(chat), status, 'the status');
  expectRequests(chat.model, 1);
}

/** The second run must reach the model with the stored key, and tell it each earlier message once. */
async function expectContinued(api: Api, chat: Remembered): Promise<void> {
  await api.send(chat, NEXT_QUESTION, true);
  await api.answered(chat, 2);
  const { text, uniqueText, apiKey } = lastRequest(chat.model, 2);
  const messages = [...transcript(chat.events), `user: ${NEXT_QUESTION}`];
  const once = messages.map((message) => [message.replace(/^\w+: /, ''), 1] as const);
  expectCounts(text, { [FIRST_QUESTION]: 1, ...Object.fromEntries(once) }, 'the second model request');
  expectEqual(apiKey, chat.model.requests[0]?.apiKey, 'the model key');
  expectEqual(transcript(await api.events(chat)), [...messages, `agent: ${uniqueText}`], 'the messages');
}

async function expectEveryCursor(api: Api, chat: Remembered): Promise<void> {
  await expectKept(api, chat, 'finished');
  await expectReplays(api, chat, await everyCursor(api, chat));
}

const afterSigterm = acrossOne('stop', [
  claim(
    'sigterm-stops-it',
    () => Promise.resolve(),
    (_api, _data, { ending }) => expectThat(ending.signal !== 'SIGKILL', 'an end after SIGTERM', 'it had to be killed'),
  ),
  claim('events-keep-their-ids-and-order', finished, (api, chat) => expectKept(api, chat, 'finished')),
  claim(
    'the-count-is-kept-and-the-deleted-stay-deleted',
    async (api) => {
      const [kept, deleted] = [await api.start(), await api.start()];
      (await api.http.delete(`/${deleted.id}`)).expect(200);
      return { kept, deleted };
    },
    async ({ http }, { kept, deleted }, { countBefore }) => {
      expectThat(countBefore > 0, 'a count above 0 before the restart', countBefore);
      expectEqual(countIn(await http.get('/count')), countBefore, 'the number of conversations');
      (await http.get(`/${kept.id}`)).expect(200);
      (await http.get(`/${deleted.id}`)).expect(404);
    },
  ),
  claim('a-conversation-goes-on-with-its-history', finished, expectContinued),
  claim(
    'events-keep-their-seq',
    async (api) => {
      const chat = await api.finished();
      return { chat, before: await expectReplays(api, chat, [-1]) };
    },
    async (api, { chat, before }) => {
      const after = await (await openSession(api, chat, -1)).through(`user: ${MARKER}`);
      expectEqual(numbered(after), numbered(before), 'the durable frames');
    },
  ),
  claim('every-cursor-replays-exactly-the-later-events', finished, expectEveryCursor),
  claim('the-event-socket-resends-the-same-events', finished, (api, chat) =>
    expectResent(api, chat, 'resend_mode=all', { stored: chat.events, wanted: chat.events }),
  ),
]);

const afterSigkill = acrossOne('kill', [
  claim('a-finished-conversation-survives-sigkill', finished, (api, chat) => expectKept(api, chat, 'finished')),
  claim('every-cursor-replays-after-sigkill', finished, expectEveryCursor),
  claim('a-run-cut-short-by-sigkill-is-an-error-and-can-go-on', waitingForItsModel, async (api, chat) => {
    await expectKept(api, chat, 'error');
    await expectContinued(api, chat);
  }),
]);

export default topic('server-restart', [...afterSigterm, ...afterSigkill], { needs: ['server'] });
