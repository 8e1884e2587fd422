import { check, expectEqual, expectFields, topic, type Check, type Page } from '@recipkg-tests/core';
import { newAccount } from '../instance.js';
import { FEED_PATH, FERRY, Site, TIDES } from '../site.js';
import { addFeed, entryId, getJson, listEntries, markEntry, newSubscriber, refreshFeed, titlesOf } from '../steps.js';

function revalidates(id: string, validator: string, condition: string, [first, second]: [string, string]): Check {
  return check(id, async (context) => {
    const { api } = await newAccount(context);
    const site = await Site.start(context);
    const feedId = await addFeed(api, await site.publish([TIDES], { headers: { [validator]: first } }));
    const refreshSends = async (value: string): Promise<void> => {
      const before = (await site.requests()).length;
      await refreshFeed(api, feedId);
      expectEqual((await site.requests())[before]?.[condition], value, `the ${condition} header of the refresh`);
    };
    await refreshSends(first);
    expectEqual(titlesOf(await listEntries(api)), [TIDES.title], 'the entries after HTTP 304');
    await site.publish([TIDES, FERRY], { headers: { [validator]: second } });
    await refreshSends(first);
    expectEqual(titlesOf(await listEntries(api)), [TIDES.title, FERRY.title], 'the entries after a change');
    await refreshSends(second);
  });
}

function survives(id: string, broken: Page): Check {
  return check(
    id,
    async (context) => {
      const { api, site, feedId } = await newSubscriber(context);
      await site.serve(FEED_PATH, broken);
      (await api.put(`/feeds/${feedId}/refresh`)).expect(500);
      const failing = { parsing_error_count: 1, parsing_error_message: /\S/ };
      expectFields(await getJson(api, `/feeds/${feedId}`), failing, 'the broken feed');
      expectEqual(titlesOf(await listEntries(api)), [TIDES.title], 'the entries of the broken feed');
      await site.publish([TIDES, FERRY]);
      await refreshFeed(api, feedId);
      const mended = { parsing_error_count: 0, parsing_error_message: '' };
      expectFields(await getJson(api, `/feeds/${feedId}`), mended, 'the mended feed');
      expectEqual(titlesOf(await listEntries(api)), [TIDES.title, FERRY.title], 'the entries of the mended feed');
    },
    { tags: ['quirk'] },
  );
}

export default topic('refresh', [
  check('new-item-arrives-and-old-state-stays', async (context) => {
    const { api, site, feedId } = await newSubscriber(context);
    const id = await entryId(api, TIDES);
    await markEntry(api, id, { status: 'read', starred: true });
    await site.publish([FERRY, TIDES]);
    await refreshFeed(api, feedId);
    const expected = [
      { id, title: TIDES.title, status: 'read', starred: true },
      { title: FERRY.title, status: 'unread', starred: false },
    ];
    expectFields(await listEntries(api), expected, 'the entries');
  }),

  check('edited-item-updates-its-entry', async (context) => {
    const { api, site, feedId } = await newSubscriber(context);
    const id = await entryId(api, TIDES);
    await site.publish([{ ...TIDES, title: 'Neap tides', html: '<p>Corrected.</p>' }]);
    await refreshFeed(api, feedId);
    expectFields(await listEntries(api), [{ id, title: 'Neap tides', content: '<p>Corrected.</p>' }], 'the entries');
  }),

  check('withdrawn-item-keeps-its-entry', async (context) => {
    const { api, site, feedId } = await newSubscriber(context);
    await site.publish([FERRY]);
    await refreshFeed(api, feedId);
    expectEqual(titlesOf(await listEntries(api)), [TIDES.title, FERRY.title], 'the entries');
  }),

  revalidates('etag-makes-the-request-conditional', 'ETag', 'if-none-match', ['"one"', '"two"']),

  revalidates('last-modified-makes-the-request-conditional', 'Last-Modified', 'if-modified-since', [
    'Fri, 01 Mar 2024 08:00:00 GMT',
    'Sat, 02 Mar 2024 08:00:00 GMT',
  ]),

  check('ignoring-the-cache-fetches-in-full', async (context) => {
    const { api } = await newAccount(context);
    const site = await Site.start(context);
    const headers = { ETag: '"stuck"' };
    const feedId = await addFeed(api, await site.publish([TIDES], { headers }), { ignore_http_cache: true });
    await site.publish([TIDES, FERRY], { headers });
    await refreshFeed(api, feedId);
    expectEqual(titlesOf(await listEntries(api)), [TIDES.title, FERRY.title], 'the entries');
  }),

  survives('malformed-feed-is-an-error-until-mended', { body: '<rss version="2.0"><channel><item><title>Cut o' }),

  survives('failing-server-is-an-error-until-mended', { status: 503, body: 'Back soon' }),
]);
