import { check, expectEqual, expectFields, topic, z } from '@recipkg-tests/core';
import { newAccount } from '../instance.js';
import { FEED_PATH, FEED_TITLE, FERRY, Site, STORM, TIDES } from '../site.js';
import { addCategory, addFeed, CATEGORY, getJson, listEntries, listFeeds, newSubscriber, titlesOf } from '../steps.js';

export default topic('feeds', [
  check('subscribing-stores-the-channel', async (context) => {
    const { api, id, site, feedId, feedUrl, categoryId } = await newSubscriber(context);
    expectFields(
      await getJson(api, `/feeds/${feedId}`),
      {
        id: feedId,
        user_id: id,
        title: FEED_TITLE,
        feed_url: feedUrl,
        site_url: `${site.origin}/`,
        category: { id: categoryId, title: CATEGORY },
      },
      'the feed',
    );
  }),

  check('first-entries-arrive-unread', async (context) => {
    const { api, feedId } = await newSubscriber(context);
    const entries = [{ feed_id: feedId, title: TIDES.title, status: 'unread', starred: false }];
    expectFields(await getJson(api, `/feeds/${feedId}/entries`), { total: 1, entries }, "the feed's entries");
  }),

  check('second-subscription-is-refused', async (context) => {
    const { api, feedUrl, categoryId } = await newSubscriber(context);
    (await api.post('/feeds', { feed_url: feedUrl, category_id: categoryId })).expect(400);
    expectEqual((await listFeeds(api)).length, 1, 'the number of feeds');
  }),

  check('address-must-be-http', async (context) => {
    const { api } = await newAccount(context);
    const url = await (await Site.start(context)).publish([TIDES]);
    for (const bad of ['', 'no address', url.replace('http:', 'ftp:')]) {
      (await api.post('/feeds', { feed_url: bad })).expect(400);
    }
    await addFeed(api, url);
  }),

  check(
    'unreadable-feed-answers-500',
    async (context) => {
      const { api } = await newAccount(context);
      const site = await Site.start(context);
      for (const resource of [{ body: 'Nothing to see.' }, { status: 404, body: '' }]) {
        (await api.post('/feeds', { feed_url: await site.serve(FEED_PATH, resource) })).expect(500);
      }
      expectEqual(await listFeeds(api), [], 'the feeds');
      await addFeed(api, await site.publish([TIDES]));
    },
    { tags: ['quirk'] },
  ),

  check('redirect-is-followed-and-remembered', async (context) => {
    const { api } = await newAccount(context);
    const site = await Site.start(context);
    const url = await site.publish([TIDES]);
    await addFeed(api, await site.serve('/old.xml', { status: 301, headers: { Location: url }, body: '' }));
    expectFields(await listFeeds(api), [{ feed_url: url, title: FEED_TITLE }], 'the feeds');
  }),

  check('feed-can-be-renamed-and-moved', async (context) => {
    const { api, feedId, categoryId } = await newSubscriber(context);
    const inland = await addCategory(api, 'Inland');
    (await api.put(`/feeds/${feedId}`, { title: 'Renamed', category_id: inland })).expect(201);
    expectFields(
      await getJson(api, `/categories/${inland}/feeds`),
      [{ id: feedId, title: 'Renamed' }],
      'the new category',
    );
    expectEqual(await getJson(api, `/categories/${categoryId}/feeds`), [], 'the old category');
  }),

  check('block-rule-drops-matching-items', async (context) => {
    const { api } = await newAccount(context);
    const site = await Site.start(context);
    await addFeed(api, await site.publish([TIDES, FERRY, STORM]), {
      block_filter_entry_rules: 'EntryTitle=(?i)^ferry',
    });
    expectEqual(titlesOf(await listEntries(api)), [TIDES.title, STORM.title], 'the entries');
  }),

  check('discovery-finds-the-feed-of-a-page', async (context) => {
    const { api } = await newAccount(context);
    const site = await Site.start(context);
    const url = await site.publish([TIDES], { path: '/linked/log.rss' });
    const page = await site.serve('/about', {
      headers: { 'Content-Type': 'text/html' },
      body: '<html><head><link rel="alternate" type="application/rss+xml" title="Log" href="/linked/log.rss"></head></html>',
    });
    const reply = (await api.post('/discover', { url: page })).expect(200);
    expectFields(reply.json(z.unknown()), [{ url, title: 'Log', type: 'rss' }], 'the feeds found');
  }),

  check('deletion-takes-its-entries', async (context) => {
    const { api, feedId, categoryId } = await newSubscriber(context);
    expectEqual((await listEntries(api)).length, 1, 'the number of entries at first');
    (await api.delete(`/feeds/${feedId}`)).expect(204);
    (await api.get(`/feeds/${feedId}`)).expect(404);
    expectEqual(await listEntries(api), [], 'the entries');
    (await api.delete(`/categories/${categoryId}`)).expect(204);
  }),

  check('feeds-are-private', async (context) => {
    const { api, site, feedId, categoryId } = await newSubscriber(context);
    const other = (await newAccount(context)).api;
    expectEqual(await listFeeds(other), [], "another user's feeds");
    (await other.get(`/feeds/${feedId}`)).expect(404);
    (await other.put(`/feeds/${feedId}`, { title: 'Taken' })).expect(404);
    (await other.delete(`/feeds/${feedId}`)).expect(404);
    (
      await other.post('/feeds', { feed_url: await site.publish([FERRY], { path: '/b.xml' }), category_id: categoryId })
    ).expect(400);
    expectFields(await listFeeds(api), [{ id: feedId, title: FEED_TITLE }], "the owner's feeds");
  }),
]);
