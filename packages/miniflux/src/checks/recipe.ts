// What the recipe asks for, where the checks of the other topics read more of a reply than it describes.
import { check, expectEqual, expectFields, expectThat, topic, type HttpClient } from '@recipkg-tests/core';
import { newAccount } from '../instance.js';
import { apiKey, entryPage, identified, refusal } from '../replies.js';
import { FEED_PATH, FEED_TITLE, FERRY, Site, STORM, TIDES, type Item } from '../site.js';
import {
  addCategory,
  addFeed,
  categoryTitles,
  entryId,
  getEntry,
  listEntries,
  markEntry,
  newSubscriber,
  refreshFeed,
  titlesOf,
} from '../steps.js';

/** By name: a document with one entry, whose title is that name. */
function documentsAt(origin: string): Record<string, [type: string, body: string]> {
  const link = (name: string): string => `${origin}/posts/${name}`;
  const atom = (name: string, root: string, date: string): [string, string] => [
    'application/atom+xml',
    `<feed ${root}><title>Log</title><link href="${origin}/"/><entry><id>urn:${name}</id><title>${name}</title><link rel="alternate" href="${link(name)}"/><${date}>2024-03-01T08:00:00Z</${date}></entry></feed>`,
  ];
  const json = (name: string, version: string): [string, string] => [
    'application/feed+json',
    JSON.stringify({
      version: `https://jsonfeed.org/version/${version}`,
      title: 'Log',
      home_page_url: `${origin}/`,
      items: [{ id: name, title: name, url: link(name), content_text: 'Calm' }],
    }),
  ];
  return {
    atom03: atom('atom03', 'version="0.3" xmlns="http://purl.org/atom/ns#"', 'modified'),
    atom10: atom('atom10', 'xmlns="http://www.w3.org/2005/Atom"', 'updated'),
    json10: json('json10', '1'),
    json11: json('json11', '1.1'),
    rss10: [
      'application/rdf+xml',
      `<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="http://purl.org/rss/1.0/"><channel><title>Log</title><link>${origin}/</link></channel><item><title>rss10</title><link>${link('rss10')}</link></item></rdf:RDF>`,
    ],
  };
}

async function expectFound(api: HttpClient, query: string, found: Item[], total = found.length): Promise<void> {
  const page = (await api.get(`/entries?${query}`)).expect(200).json(entryPage);
  expectEqual({ total: page.total, titles: titlesOf(page.entries) }, { total, titles: titlesOf(found) }, query);
}

export default topic('recipe', [
  check('accounts-are-kept-apart', async (context) => {
    const { api, anonymous, categoryId, username } = await newSubscriber(context);
    (await anonymous.get('/categories')).expect(401).json(refusal);
    const { token } = (await api.post('/api-keys', { description: 'Phone' })).expect(201).json(apiKey);
    (await anonymous.get('/me', { headers: { 'X-Auth-Token': context.secret(token) } })).expect(200, { username });
    const other = (await newAccount(context)).api;
    expectEqual(await categoryTitles(other), ['All'], "another user's categories");
    await expectFound(other, '', []);
    (await other.put(`/categories/${categoryId}`, { title: 'Taken' })).expect(404);
  }),

  check('each-format-gives-its-entry', async (context) => {
    const { api } = await newAccount(context);
    const site = await Site.start(context);
    const category_id = await addCategory(api, 'Coast');
    for (const [name, [type, body]] of Object.entries(documentsAt(site.origin))) {
      const url = await site.serve(`/${name}`, { headers: { 'Content-Type': type }, body });
      const feed = await addFeed(api, url, { category_id });
      (await api.get(`/feeds/${feed}/entries`)).expect(200, { total: 1, entries: [{ title: name }] });
    }
  }),

  check('a-refresh-adds-only-what-is-new-and-a-failed-one-loses-nothing', async (context) => {
    const { api, site, feedId } = await newSubscriber(context);
    (await api.get(`/feeds/${feedId}`)).expect(200, { title: FEED_TITLE });
    expectFields(await listEntries(api), [{ status: 'unread', starred: false }], 'the first entries');
    const kept = { id: await entryId(api, TIDES), status: 'read', starred: true };
    await markEntry(api, kept.id, { status: 'read', starred: true });
    await refreshFeed(api, feedId);
    await site.publish([TIDES, FERRY]);
    await refreshFeed(api, feedId);
    const both = [kept, { title: FERRY.title, status: 'unread' }];
    expectFields(await listEntries(api), both, 'the entries');
    for (const page of [{ body: 'No feed' }, { status: 503, body: '' }]) {
      await site.serve(FEED_PATH, page);
      // The recipe leaves the status open, and upstream's is 500.
      const { status } = await api.put(`/feeds/${feedId}/refresh`);
      expectFields(await listEntries(api), both, `the entries after a refresh that failed with HTTP ${status}`);
    }
  }),

  check('entries-are-filtered-searched-and-paged', async (context) => {
    const { api } = await newSubscriber(context, [STORM, FERRY, TIDES]);
    const id = await entryId(api, FERRY);
    await markEntry(api, id, { status: 'read', starred: true });
    for (const query of ['status=read', 'starred=true', 'search=Ferry']) await expectFound(api, query, [FERRY]);
    for (const query of ['', 'limit=-1', 'starred=maybe']) await expectFound(api, query, [TIDES, FERRY, STORM]);
    await expectFound(api, 'order=title&direction=desc', [STORM, TIDES, FERRY]);
    await expectFound(api, 'order=id&direction=asc&limit=1&offset=1', [FERRY], 3);
    (await api.get('/entries/ids?starred=true')).expect(200, { total: 1, entry_ids: [id] });
    for (const query of ['status=skimmed', 'order=colour', 'direction=up', 'feed_id=999999999', 'limit=1001'])
      (await api.get(`/entries?${query}`)).expect(400);
    for (const query of ['starred=maybe', 'status=skimmed']) (await api.get(`/entries/ids?${query}`)).expect(400);
  }),

  check('an-imported-entry-loses-its-script', async (context) => {
    const { api, site, feedId } = await newSubscriber(context);
    const entry = { url: `${site.origin}/saved`, content: '<p>Safe</p><script>go()</script>' };
    const { id } = (await api.post(`/feeds/${feedId}/entries/import`, entry)).expect(201).json(identified);
    const { content } = await getEntry(api, id);
    expectThat(content.includes('Safe') && !content.includes('<script'), 'the text, and no script', content);
  }),
]);
