import { check, expectEqual, expectThat, topic } from '@recipkg-tests/core';
import { transcript } from '../events.js';
import { expectCounts } from '../expect-text.js';
import { expectRequests, lastRequest } from '../model.js';
import { Api, countIn, isStateUpdate } from '../server/api.js';
import { expectResent } from '../server/event-socket.js';
import { FIRST_QUESTION, killed, restarted, type Remembered } from '../server/lives.js';
import { everyCursor, expectReplays, numbered, openSession, MARKER } from '../server/session.js';

const NEXT_QUESTION = 'Asked in the second life';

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

export default topic(
  'server-restart',
  [
    check('sigterm-stops-it', async (context) => {
      expectThat(!(await context.use(restarted)).hadToBeKilled, 'an end after SIGTERM', 'it had to be killed');
    }),
    check('events-keep-their-ids-and-order', async (context) => {
      const { server, untouched } = await context.use(restarted);
      await expectKept(new Api(context, server), untouched, 'finished');
    }),
    check('the-count-is-kept-and-the-deleted-stay-deleted', async (context) => {
      const { server, deletedId } = await context.use(restarted);
      const { http } = new Api(context, server);
      expectEqual(countIn(await http.get('/count')), 5, 'the number of conversations');
      (await http.get(`/${deletedId}`)).expect(404);
    }),
    check('a-conversation-goes-on-with-its-history', async (context) => {
      const { server, continued } = await context.use(restarted);
      await expectContinued(new Api(context, server), continued);
    }),
    check('events-keep-their-seq', async (context) => {
      const { server, numbered: chat } = await context.use(restarted);
      const before = await chat.frames;
      const after = await (await openSession(new Api(context, server), chat, -1)).through(`user: ${MARKER}`);
      expectEqual(numbered(after), numbered(before), 'the durable frames');
    }),
    check('every-cursor-replays-exactly-the-later-events', async (context) => {
      const { server, replayed } = await context.use(restarted);
      const api = new Api(context, server);
      await expectKept(api, replayed, 'finished');
      await expectReplays(api, replayed, await everyCursor(api, replayed));
    }),
    check('the-event-socket-resends-the-same-events', async (context) => {
      const { server, resent } = await context.use(restarted);
      const { events } = resent;
      await expectResent(new Api(context, server), resent, 'resend_mode=all', { stored: events, wanted: events });
    }),
    check('a-finished-conversation-survives-sigkill', async (context) => {
      const { server, untouched } = await context.use(killed);
      await expectKept(new Api(context, server), untouched, 'finished');
    }),
    check('every-cursor-replays-after-sigkill', async (context) => {
      const { server, replayed } = await context.use(killed);
      const api = new Api(context, server);
      await expectKept(api, replayed, 'finished');
      await expectReplays(api, replayed, await everyCursor(api, replayed));
    }),
    check('a-run-cut-short-by-sigkill-is-an-error-and-can-go-on', async (context) => {
      const { server, interrupted } = await context.use(killed);
      const api = new Api(context, server);
      await expectKept(api, interrupted, 'error');
      await expectContinued(api, interrupted);
    }),
  ],
  { needs: ['server'] },
);
