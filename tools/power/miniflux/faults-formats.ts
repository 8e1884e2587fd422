import { at, isObject, listOf, textAt } from '../http/json.js';
import { editEach, editObject, textOf } from '../http/message.js';
import { isAtom, onDocuments, onEntries, REPORTS } from './plants.js';
import { atom, fieldWitness, jsonFeed, rss, subscriptionWitness, type MinifluxFault } from './stage.js';

const RSS_ITEM = /<item[\s>][^]*?<\/item>/g;
const relativeLinksByFeedUrl = new Map<string, string[]>();

function withoutRepeatedGuids(text: string): string {
  const seen = new Set<string>();
  return text.replace(RSS_ITEM, (item) => {
    const guid = /<guid[^>]*>([^<]+)</.exec(item)?.[1];
    if (guid === undefined) return item;
    if (seen.has(guid)) return '';
    seen.add(guid);
    return item;
  });
}

export const formatFaults: MinifluxFault[] = [
  {
    id: 'miniflux-atom-link-stays-relative',
    mistake: "An Atom entry's link that starts with a slash is returned as it is, not made absolute.",
    source: `${REPORTS}/issues/899`,
    witness: fieldWitness('url', atom('<title>One</title><link href="/posts/one"/>')),
    outgoing: {
      routes: ['GET *'],
      reply(reply, call) {
        const text = textOf(reply);
        if (!isAtom(text)) return;
        const links = [...text.matchAll(/<link\s[^>]*href=["'](\/[^/"'][^"']*)/g)].map(([, link = '']) => link);
        relativeLinksByFeedUrl.set(call.url.href, links);
      },
    },
    incoming: onEntries((entry) => {
      const links = relativeLinksByFeedUrl.get(textAt(entry, 'feed.feed_url'));
      const path = textAt(entry, 'url').replace(/^\w+:\/\/[^/]+/, '');
      if (links?.includes(path)) entry.url = path;
    }),
  },
  {
    id: 'miniflux-permalink-not-used',
    mistake: "An item whose only address is its permalink gets the site's address.",
    source: `${REPORTS}/issues/1587`,
    witness: fieldWitness('url', rss('<title>One</title><guid isPermaLink="true">http://example.invalid/one</guid>')),
    outgoing: onDocuments((text) =>
      text.replace(RSS_ITEM, (item) =>
        /<(\w+:)?link[\s>]/.test(item)
          ? item
          : item.replace(/<guid(\s+isPermaLink=.true.)?>(?=\s*http)/, '<guid isPermaLink="false">'),
      ),
    ),
  },
  {
    id: 'miniflux-repeated-guid-loses-items',
    mistake: 'Of different RSS items that share a guid, only one becomes an entry.',
    source: `${REPORTS}/issues/4197`,
    witness: fieldWitness(
      'status',
      rss(...['one', 'two'].map((name) => `<guid isPermaLink="false">same</guid><link>/${name}</link>`)),
    ),
    outgoing: onDocuments(withoutRepeatedGuids),
  },
  {
    id: 'miniflux-pacific-time-read-as-utc',
    mistake: 'A date in PST or PDT is read as if it were in UTC.',
    source: `${REPORTS}/issues/290`,
    witness: fieldWitness('published_at', rss('<title>One</title><pubDate>Tue, 02 Jan 2024 03:04:05 PST</pubDate>')),
    outgoing: onDocuments((text) => text.replace(/(?<=\d )P[SD]T(?=\s*<\/)/g, 'GMT')),
  },
  {
    id: 'miniflux-external-url-ignored',
    mistake: "A JSON Feed item with an external_url and no url gets the feed's address.",
    source: `${REPORTS}/issues/3800`,
    witness: fieldWitness('url', jsonFeed({ external_url: 'http://example.invalid/one' })),
    outgoing: {
      routes: ['GET *'],
      reply: (reply, call) => editEach(reply, ['external_url'], (item) => (item.url ||= call.url.href)),
    },
  },
  {
    id: 'miniflux-single-author-object-refused',
    mistake: 'A JSON Feed is refused when the authors of an item are one object, not a list.',
    source: `${REPORTS}/issues/3988`,
    witness: subscriptionWitness(jsonFeed({ authors: { name: 'Writer' } })),
    outgoing: {
      routes: ['GET *'],
      reply: (reply) =>
        editObject(reply, (feed) => {
          // A value of the wrong type gets the same kind of refusal.
          if (listOf(feed.items).some((item) => isObject(at(item, 'authors')))) feed.items = {};
        }),
    },
  },
];
