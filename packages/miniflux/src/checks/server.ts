import { check, expectEqual, expectFields, topic } from '@recipkg-tests/core';
import { newAccount, startInstance } from '../instance.js';
import { apiKey, refusal } from '../replies.js';
import { FERRY, Site, TIDES } from '../site.js';
import { CATEGORY, entryId, listEntries, listFeeds, markEntry, newSubscriber, refreshFeed } from '../steps.js';

export default topic('server', [
  check('private-networks-are-refused-by-default', async (context) => {
    const on = await startInstance(context, { privateNetworks: false });
    const { api } = await newAccount(context, { on });
    const site = await Site.start(context);
    const reply = await api.post('/feeds', { feed_url: await site.publish([TIDES]) });
    expectEqual((await site.requests()).length, 0, 'the number of requests that reached the loopback feed');
    expectFields(reply.expect(500).json(refusal), { error_message: /private/i }, 'the reason');
    expectEqual(await listFeeds(api), [], 'the feeds');
  }),

  check('sigterm-is-a-clean-exit', async (context) => {
    const on = await startInstance(context);
    await newAccount(context, { on });
    expectEqual(await on.service.stop(), { status: 0, signal: null }, 'how it ended');
  }),

  check('restart-keeps-accounts-keys-and-reading-state', async (context) => {
    const on = await startInstance(context);
    const { api, anonymous, site, feedId } = await newSubscriber(context, [TIDES], await newAccount(context, { on }));
    const { token } = (await api.post('/api-keys', { description: 'Phone' })).expect(201).json(apiKey);
    const id = await entryId(api, TIDES);
    await markEntry(api, id, { status: 'read', starred: true });
    await on.service.restart();
    (await anonymous.get('/me', { headers: { 'X-Auth-Token': token } })).expect(200);
    expectFields(await listFeeds(api), [{ id: feedId, category: { title: CATEGORY } }], 'the feeds');
    await site.publish([TIDES, FERRY]);
    await refreshFeed(api, feedId);
    const expected = [{ id, status: 'read', starred: true }, { title: FERRY.title }];
    expectFields(await listEntries(api), expected, 'the entries');
  }),
]);
