import { check, expectEqual, expectThat, topic } from '@recipkg-tests/core';
import { transcript } from '../events.js';
import { lastRequest } from '../model.js';
import { Api, UNKNOWN_ID } from '../server/api.js';
import { connectSession, everyCursor, expectReplays, numbered, openSession } from '../server/session.js';
import { expectRefusal } from '../server/socket.js';

const LIVE = 'Said on the socket';
const SAYS_LIVE = JSON.stringify({ role: 'user', content: LIVE });

export default topic(
  'server-session-socket',
  [
    check('minus-one-replays-every-event-once', async (context) => {
      const api = await Api.shared(context);
      await expectReplays(api, await api.finished(), [-1]);
    }),
    check('every-cursor-replays-exactly-the-later-events', async (context) => {
      const api = await Api.shared(context);
      const chat = await api.finished();
      await expectReplays(api, chat, await everyCursor(api, chat));
    }),
    check('no-cursor-replays-nothing', async (context) => {
      const api = await Api.shared(context);
      await expectReplays(api, await api.finished(), [undefined]);
    }),
    check('a-frame-that-is-not-json-is-an-error-and-no-more', async (context) => {
      const api = await Api.shared(context);
      const { socket, through } = await openSession(api, await api.start());
      socket.send('not JSON');
      await socket.until('an error frame', (frames) => frames.some(({ type }) => type === 'error'));
      socket.send(SAYS_LIVE);
      await through(`user: ${LIVE}`);
    }),
    check('a-message-runs-the-agent-and-replays-with-the-same-seq', async (context) => {
      const api = await Api.shared(context);
      const chat = await api.finished();
      const { socket, sync, through } = await openSession(api, chat);
      const top = sync.through_seq ?? -1;
      socket.send(SAYS_LIVE);
      await api.answered(chat, 2);
      const answer = `agent: ${lastRequest(chat.model, 2).uniqueText}`;
      const live = await through(answer);
      expectEqual(transcript(live.map(({ event }) => event)), [`user: ${LIVE}`, answer], 'the live messages');
      expectThat(
        live.every(({ seq }) => seq > top),
        `every seq above ${top}`,
        numbered(live),
      );
      const again = await (await openSession(api, chat, top)).through(answer);
      expectEqual(numbered(again), numbered(live), 'the frames on a new connection');
    }),
    check('an-unknown-conversation-closes-it-with-4004', async (context) => {
      await expectRefusal(await connectSession(await Api.shared(context), UNKNOWN_ID), 4004);
    }),
  ],
  { needs: ['server'] },
);
