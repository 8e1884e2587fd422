import { check, expectEqual, expectThat, topic } from '@recipkg-tests/core';
import { idsOf, ofKind, transcript } from '../events.js';
import { lastRequest } from '../model.js';
import { Api, UNKNOWN_ID } from '../server/api.js';
import { connectEvents, expectResent, untilMessage } from '../server/event-socket.js';
import { expectRefusal } from '../server/socket.js';

const LIVE = 'Said on the socket';

export default topic(
  'server-event-socket',
  [
    check('resend-all-replays-every-event-once', async (context) => {
      const api = await Api.shared(context);
      const chat = await api.finished();
      const stored = await api.events(chat);
      await expectResent(api, chat, 'resend_mode=all', { stored, wanted: stored });
    }),
    check('resend-since-replays-from-that-time-on', async (context) => {
      const api = await Api.shared(context);
      const chat = await api.finished();
      const stored = await api.events(chat);
      const since = ofKind(stored, 'MessageEvent').at(-1)?.timestamp ?? '';
      const wanted = stored.filter(({ timestamp }) => timestamp >= since);
      expectThat(wanted.length < stored.length, 'events from before the answer', stored);
      const query = `resend_mode=since&after_timestamp=${encodeURIComponent(since)}`;
      await expectResent(api, chat, query, { stored, wanted });
    }),
    check('a-message-runs-the-agent-and-arrives-live', async (context) => {
      const api = await Api.shared(context);
      const chat = await api.finished();
      const socket = await connectEvents(api, chat.id);
      socket.send(JSON.stringify({ role: 'user', content: LIVE }));
      await api.answered(chat, 2);
      const answer = `agent: ${lastRequest(chat.model, 2).uniqueText}`;
      const live = ofKind(await untilMessage(socket, answer), 'MessageEvent');
      expectEqual(transcript(live), [`user: ${LIVE}`, answer], 'the live messages');
      const stored = ofKind(await api.events(chat), 'MessageEvent').slice(2);
      expectEqual(idsOf(stored), idsOf(live), 'the ids of the messages that were stored');
    }),
    check('an-unknown-conversation-closes-it-with-4004', async (context) => {
      await expectRefusal(await connectEvents(await Api.shared(context), UNKNOWN_ID), 4004);
    }),
  ],
  { needs: ['server'] },
);
