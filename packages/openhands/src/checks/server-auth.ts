import { check, expectEqual, HttpClient, newSecret, topic, type Check, type Scope } from '@recipkg-tests/core';
import { transcript } from '../events.js';
import { Api, CONVERSATIONS, userMessage } from '../server/api.js';
import { connectEvents } from '../server/event-socket.js';
import { connectSession } from '../server/session.js';
import { expectRefusal } from '../server/socket.js';

const wrongKey = (scope: Scope): string => newSecret(scope, 'wrong_key');

function stranger(scope: Scope, { server }: Api, headers: Record<string, string> = {}): HttpClient {
  return new HttpClient(scope, server.service.port, { headers });
}

function refuses(id: string, headers: (key: string, scope: Scope) => Record<string, string>): Check {
  return check(id, async (context) => {
    const api = await Api.shared(context);
    (await api.http.get('/search')).expect(200);
    (await stranger(context, api, headers(api.server.key, context)).get(`${CONVERSATIONS}/search`)).expect(401);
  });
}

export default topic(
  'server-auth',
  [
    check('ready-needs-no-key', async (context) => {
      const reply = await stranger(context, await Api.shared(context)).get('/ready');
      reply.expect(200, { status: 'ready' });
    }),
    refuses('no-key-is-refused', () => ({})),
    refuses('a-wrong-key-is-refused', (_, scope) => ({ 'X-Session-API-Key': wrongKey(scope) })),
    refuses('the-key-as-a-bearer-token-is-refused', (key) => ({ Authorization: `Bearer ${key}` })),
    check('a-wrong-key-cannot-read-or-change-a-conversation', async (context) => {
      const api = await Api.shared(context);
      const chat = await api.start();
      const http = api.http.with({ headers: { 'X-Session-API-Key': wrongKey(context) } });
      (await http.get(`/${chat.id}/events/search`)).expect(401);
      (await http.post(`/${chat.id}/events`, userMessage('Let me in', false))).expect(401);
      (await http.delete(`/${chat.id}`)).expect(401);
      expectEqual(transcript(await api.events(chat)), [], 'the messages');
    }),
    check('a-wrong-key-closes-the-session-socket', async (context) => {
      const api = await Api.shared(context);
      await expectRefusal(await connectSession(api, (await api.start()).id, wrongKey(context)), 4001);
    }),
    check('a-wrong-key-closes-the-event-socket', async (context) => {
      const api = await Api.shared(context);
      await expectRefusal(await connectEvents(api, (await api.start()).id, wrongKey(context)), 4001);
    }),
  ],
  { needs: ['server'] },
);
