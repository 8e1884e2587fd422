// Only the web pages can set up an integration, and a conversation cannot fill in their forms.
import { check, eventually, expectFields, HttpClient, topic, z, type Scope } from '@recipkg-tests/core';
import { Forms } from '../forms.js';
import { FERRY, TIDES } from '../site.js';
import { entryId, getJson, newSubscriber, refreshFeed, type Subscriber } from '../steps.js';

const HOOK = '/hook';
/** The form always sends this choice of another service, and Miniflux insists on it. */
const REQUIRED = { linktaco_visibility: 'PUBLIC' };
const deliveries = z.object({ requests: z.array(z.unknown()) });

async function withWebhook(scope: Scope): Promise<Subscriber> {
  const user = await newSubscriber(scope);
  const forms = new Forms(scope, user.api.port);
  await forms.submit('/', '/login', { username: user.username, password: user.password });
  const webhook = { webhook_enabled: '1', webhook_url: await user.site.serve(HOOK, {}) };
  await forms.submit('/integrations', '/integration', { ...REQUIRED, ...webhook });
  return user;
}

async function firstDelivery(scope: Scope, { site }: Subscriber): Promise<unknown> {
  const receiver = new HttpClient(scope, Number(new URL(site.origin).port));
  return eventually(
    scope,
    'a request to the webhook',
    async () => (await receiver.get(`/.site${HOOK}`)).expect(200, { count: 1 }).json(deliveries).requests[0],
  );
}

export default topic('webhooks', [
  check(
    'saved-entry-is-delivered',
    async (context) => {
      const user = await withWebhook(context);
      expectFields(await getJson(user.api, '/integrations/status'), { has_integrations: true }, 'the status');
      const id = await entryId(user.api, TIDES);
      (await user.api.post(`/entries/${id + 1_000_000}/save`)).expect(404);
      (await user.api.post(`/entries/${id}/save`)).expect(202);
      const json = { event_type: 'save_entry', entry: { id, title: TIDES.title, feed: { id: user.feedId } } };
      expectFields(
        await firstDelivery(context, user),
        { method: 'POST', headers: { 'x-miniflux-event-type': 'save_entry' }, json },
        'the delivery',
      );
    },
    { covers: ['POST /entries/{entry}/save'] },
  ),
  check('refresh-delivers-only-new-entries', async (context) => {
    const user = await withWebhook(context);
    await user.site.publish([FERRY, TIDES]);
    await refreshFeed(user.api, user.feedId);
    const entries = [{ id: await entryId(user.api, FERRY), title: FERRY.title, status: 'unread' }];
    const json = { event_type: 'new_entries', feed: { id: user.feedId, feed_url: user.feedUrl }, entries };
    expectFields(
      await firstDelivery(context, user),
      { method: 'POST', headers: { 'x-miniflux-event-type': 'new_entries' }, json },
      'the delivery',
    );
  }),
]);
