import {
  check,
  expectEqual,
  expectFields,
  expectThat,
  topic,
  z,
  type HttpClient,
  type HttpReply,
  type Scope,
} from '@recipkg-tests/core';
import type { XmlElement } from '@rgrove/parse-xml';
import { newAccount, type Account } from '../instance.js';
import { Site, TIDES } from '../site.js';
import { categoryTitles, listEntries, listFeeds } from '../steps.js';

type Subscription = [category: string, title: string, url: string];

function opml(outlines: string): string {
  return `<opml version="2.0"><head/><body>${outlines}</body></opml>`;
}

function upload(api: HttpClient, body: string): Promise<HttpReply> {
  return api.send('POST', '/import', { body, headers: { 'Content-Type': 'text/xml' } });
}

async function subscriptions(api: HttpClient): Promise<Subscription[]> {
  return (await listFeeds(api)).map((feed): Subscription => [feed.category.title, feed.title, feed.feed_url]).sort();
}

function children(parent: XmlElement | undefined, name: string): XmlElement[] {
  return (parent?.children ?? []).filter((child): child is XmlElement => 'attributes' in child && child.name === name);
}

async function parseExport(text: string): Promise<unknown[]> {
  const { parseXml } = await import('@rgrove/parse-xml');
  let root: XmlElement | undefined;
  try {
    root = parseXml(text).root ?? undefined;
  } catch {
    expectThat(false, 'well-formed XML', text);
  }
  expectEqual([root?.name, root?.attributes.version], ['opml', '2.0'], 'the root element and its version');
  const groups = children(children(root, 'body')[0], 'outline');
  expectEqual(groups.length, new Set(groups.map(({ attributes }) => attributes.text)).size, 'the number of groups');
  return groups
    .flatMap((group) =>
      children(group, 'outline').map(({ attributes }) => [group.attributes.text, attributes.text, attributes.xmlUrl]),
    )
    .sort();
}

/** A user who has imported one ungrouped feed and three in nested groups. */
async function importer(
  scope: Scope,
): Promise<Account & { site: Site; document: string; reply: HttpReply; expected: Subscription[] }> {
  const user = await newAccount(scope);
  const site = await Site.start(scope);
  const at = (name: string): string => `${site.origin}/${name}.xml`;
  await site.publish([TIDES], { path: '/loose.xml' });
  const feed = (text: string, name: string): string => `<outline text="${text}" xmlUrl="${at(name)}"/>`;
  const inner = `<outline text="Ports">${feed('Nets &amp; ropes', 'nets')}${feed('Quays', 'quays')}</outline>`;
  const document = opml(`${feed('Loose', 'loose')}<outline text="Coast">${feed('Cliffs', 'cliffs')}${inner}</outline>`);
  const expected: Subscription[] = [
    ['All', 'Loose', at('loose')],
    ['Coast', 'Cliffs', at('cliffs')],
    ['Ports', 'Nets & ropes', at('nets')],
    ['Ports', 'Quays', at('quays')],
  ];
  return { ...user, site, document, expected, reply: (await upload(user.api, document)).expect(201) };
}

export default topic('opml', [
  check('feed-joins-its-innermost-group', async (context) => {
    const { api, expected } = await importer(context);
    expectEqual(await subscriptions(api), expected, 'the subscriptions');
  }),

  check(
    'import-reports-success',
    async (context) => {
      const { reply } = await importer(context);
      expectFields(reply.json(z.unknown()), { message: 'Feeds imported successfully' }, 'the reply');
    },
    { tags: ['wording'] },
  ),

  check('import-fetches-nothing', async (context) => {
    const { api, site, expected } = await importer(context);
    expectEqual((await listFeeds(api)).length, expected.length, 'the number of feeds');
    expectEqual(await listEntries(api), [], 'the entries');
    expectEqual((await site.requests('/loose.xml')).length, 0, 'the number of requests for an imported feed');
  }),

  check('repeated-import-adds-nothing', async (context) => {
    const { api, document, expected } = await importer(context);
    (await upload(api, document)).expect(201);
    expectEqual(await subscriptions(api), expected, 'the subscriptions');
    expectEqual(await categoryTitles(api), ['All', 'Coast', 'Ports'], 'the categories');
  }),

  check('export-has-one-flat-group-per-category', async (context) => {
    const { api, expected } = await importer(context);
    const reply = (await api.get('/export')).expect(200);
    expectFields(reply.headers['content-type'], /^text\/xml\b/, 'the content type');
    expectEqual(await parseExport(reply.text), expected, 'the exported subscriptions');
  }),

  check('export-moves-subscriptions-to-another-user', async (context) => {
    const { api, expected } = await importer(context);
    const other = (await newAccount(context)).api;
    (await upload(other, (await api.get('/export')).expect(200).text)).expect(201);
    expectEqual(await subscriptions(other), expected, "the second user's subscriptions");
    const ids = [...(await listFeeds(api)), ...(await listFeeds(other))].map(({ id }) => id);
    expectEqual(new Set(ids).size, 2 * expected.length, 'the number of distinct feed ids');
  }),

  check(
    'bad-address-stops-the-import-halfway',
    async (context) => {
      const { api } = await newAccount(context);
      const good = await (await Site.start(context)).publish([TIDES]);
      const bad = `<outline text="Late"><outline text="Bad" xmlUrl="${good.replace('http:', 'ftp:')}"/></outline>`;
      (await upload(api, opml(`<outline text="Good" xmlUrl="${good}"/>${bad}`))).expect(500);
      expectEqual(await subscriptions(api), [['All', 'Good', good]], 'the subscriptions');
      expectEqual(await categoryTitles(api), ['All', 'Late'], 'the categories');
    },
    { tags: ['quirk'] },
  ),

  check(
    'body-that-is-not-xml-answers-500',
    async (context) => {
      const { api } = await importer(context);
      (await upload(api, 'Not a document')).expect(500);
    },
    { tags: ['quirk'] },
  ),
]);
