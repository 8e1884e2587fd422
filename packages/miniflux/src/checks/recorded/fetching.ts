// What Miniflux sends out, and what it makes of the answers.
import { site, topic, type Conversation, type HttpStep, type Page } from '@recipkg-tests/core';
import { conversations, QUIRK } from '../../driver.js';
import { HOME, htmlPage, item, rss, rssWith } from '../../feeds/documents.js';
import { iconOf } from '../../scenes/library.js';
import { ENTRIES, FEED, FORCE, REFRESH } from '../../scenes/requests.js';
import {
  fetched,
  forget,
  given,
  naming,
  redirect,
  serve,
  setUp,
  subscribe,
  subscriber,
  talk,
} from '../../scenes/steps.js';

const SENT = fetched('feed.xml');
const [MONDAY, TUESDAY] = ['Mon, 04 Mar 2024 08:00:00 GMT', 'Tue, 05 Mar 2024 08:00:00 GMT'];
const ONE = rss(item(1));
const TWO = rss([item(2), item(1)]);
const IDENTITY = {
  user_agent: 'Gull/1.0 (like Tern)',
  cookie: 'session=abc; theme="dark"',
  username: 'pilot',
  password: 'p:w é',
};

const withHeaders = (headers: Page['headers'], body = ONE): Page => ({ headers, body });
const change = (settings: object): HttpStep => setUp(subscriber('PUT /feeds/{feed}', settings));

function subscribedWith(name: string, settings: object): Conversation {
  return talk(name, given(subscriber, ONE, settings), SENT, forget, REFRESH, SENT);
}

/** A feed is served with some headers, then with others and one more item, and is refreshed twice. */
function revalidated(name: string, first: Page['headers'], second: Page['headers'], settings = {}): Conversation {
  const again = [forget, REFRESH, SENT, FEED];
  return talk(
    name,
    given(subscriber, withHeaders(first), settings),
    FEED,
    again,
    serve('feed.xml', withHeaders(second, TWO)),
    again,
    ENTRIES,
    again,
  );
}

function scheduled(name: string, page: Page): Conversation {
  return talk(name, given(subscriber, ONE), serve('feed.xml', page), REFRESH, FEED);
}

function failing(name: string, page: Page): Conversation {
  const mended = [serve('feed.xml', TWO), REFRESH, FEED, ENTRIES];
  return talk(
    name,
    given(subscriber, withHeaders({ ETag: '"1"' })),
    serve('feed.xml', page),
    REFRESH,
    REFRESH,
    FEED,
    ENTRIES,
    mended,
  );
}

export default topic('fetching', [
  conversations('requests-carry-the-agent-cookie-and-credentials-of-the-feed', () => [
    subscribedWith('nothing of its own', {}),
    ...Object.entries(IDENTITY).map(([name, value]) => subscribedWith(`only ${name}`, { [name]: value })),
    subscribedWith('all of them', IDENTITY),
    subscribedWith('empty ones', { user_agent: '', cookie: '', username: '', password: '' }),
    talk(
      'changed and then cleared',
      given(subscriber, ONE),
      change(IDENTITY),
      forget,
      REFRESH,
      SENT,
      change({ title: 'Renamed' }),
      forget,
      FORCE,
      SENT,
      change({ user_agent: '', cookie: '', username: '', password: '' }),
      forget,
      REFRESH,
      SENT,
    ),
    talk(
      'a query in the address',
      serve('feed.xml', ONE),
      subscribe(subscriber, 'feed', { feed_url: `${HOME}/feed.xml?b=2&a=%2F+x&utm_source=y#end` }),
      REFRESH,
      SENT,
      FEED,
    ),
    talk(
      'a new address',
      given(subscriber, withHeaders({ ETag: '"1"' })),
      serve('moved.xml', TWO),
      change({ feed_url: `${HOME}/moved.xml` }),
      REFRESH,
      fetched('moved.xml'),
      ENTRIES,
    ),
  ]),
  conversations('pages-and-icons-are-fetched-in-the-name-of-the-feed', () =>
    Object.entries({ 'nothing of its own': {}, 'an agent, a cookie and credentials': IDENTITY }).map(
      ([name, settings]) =>
        talk(
          name,
          serve('crest.ico', iconOf('requests')),
          serve('notes/1', htmlPage('<p>The whole story</p>')),
          given(subscriber, rss(item(1), { image: `<url>${HOME}/crest.ico</url>` }), { ...settings, crawler: true }),
          [fetched('crest.ico'), fetched('notes/'), naming(subscriber, ['note']), forget],
          [subscriber('GET /entries/{note}/fetch-content'), fetched('notes/'), forget],
          [subscriber('POST /discover', { url: `${HOME}/feed.xml`, ...settings }), SENT],
        ),
    ),
  ),
  conversations('a-proxy-of-the-feed-gets-its-requests', () => [
    subscribedWith('the feed', { proxy_url: '{site}' }),
    talk('set later', given(subscriber, ONE), change({ proxy_url: '{site}' }), forget, REFRESH, SENT),
    talk(
      'discovery',
      serve('feed.xml', ONE),
      subscriber('POST /discover', { url: `${HOME}/feed.xml`, proxy_url: '{site}' }),
      SENT,
    ),
  ]),
  conversations('validators-make-later-requests-conditional', () => [
    revalidated('an ETag', { ETag: '"1"' }, { ETag: '"2"' }),
    revalidated('a weak and a bare ETag', { ETag: 'W/"1"' }, { ETag: 'bare' }),
    revalidated('a date', { 'Last-Modified': MONDAY }, { 'Last-Modified': TUESDAY }),
    revalidated(
      'both, and only the ETag changes',
      { ETag: '"1"', 'Last-Modified': MONDAY },
      { ETag: '"2"', 'Last-Modified': MONDAY },
    ),
    revalidated(
      'both, and a 304 brings a new date',
      { ETag: '"1"', 'Last-Modified': MONDAY },
      { ETag: '"1"', 'Last-Modified': TUESDAY },
    ),
    revalidated('validators that go away', { ETag: '"1"', 'Last-Modified': MONDAY }, {}),
    revalidated('validators that appear', {}, { ETag: '"1"' }),
    revalidated('an Expires of 0', { ETag: '"1"', Expires: '0' }, { ETag: '"1"', Expires: '0' }),
    revalidated(
      'the cache is ignored',
      { ETag: '"1"', 'Last-Modified': MONDAY },
      { ETag: '"1"' },
      { ignore_http_cache: true },
    ),
    talk(
      'a 304 without validators',
      given(subscriber, withHeaders({ ETag: '"1"', 'Last-Modified': MONDAY })),
      serve('feed.xml', { status: 304 }),
      REFRESH,
      FEED,
      forget,
      REFRESH,
      SENT,
    ),
    talk(
      'a forced refresh',
      given(subscriber, withHeaders({ ETag: '"1"' })),
      serve('feed.xml', withHeaders({ ETag: '"1"' }, TWO)),
      forget,
      FORCE,
      SENT,
      ENTRIES,
    ),
    // The site compares only the header that is spelt `ETag`.
    talk(
      'a 200 with the old ETag',
      given(subscriber, withHeaders({ etag: '"1"' })),
      serve('feed.xml', withHeaders({ etag: '"1"' }, TWO)),
      REFRESH,
      ENTRIES,
    ),
  ]),
  conversations('redirects-are-followed', () => [
    ...[301, 302, 303, 307, 308].map((status) =>
      talk(
        `${status} when subscribing`,
        serve('new/home.xml', rss(item(1, { link: 'one' }), { link: null })),
        redirect('feed.xml', status, 'new/home.xml'),
        subscribe(subscriber, 'feed', IDENTITY),
        FEED,
        ENTRIES,
        fetched('new/home.xml'),
      ),
    ),
    ...[301, 302].map((status) =>
      talk(
        `${status} when refreshing`,
        given(subscriber, withHeaders({ ETag: '"1"' })),
        serve('new.xml', TWO),
        redirect('feed.xml', status, `${HOME}/new.xml`),
        REFRESH,
        FEED,
        ENTRIES,
        fetched('new.xml'),
      ),
    ),
  ]),
  conversations('the-next-check-follows-what-the-site-asks-for', () => [
    scheduled('nothing', { body: ONE }),
    ...['10', '180', '100000', 'often'].map((ttl) => scheduled(`a ttl of ${ttl}`, { body: rss(item(1), { ttl }) })),
    ...['max-age=7200', 'public, max-age=10800, s-maxage=60', 'no-cache', 'max-age=60'].map((value) =>
      scheduled(value, withHeaders({ 'Cache-Control': value })),
    ),
    ...['Thu, 31 Dec 2099 00:00:00 GMT', MONDAY, '-1'].map((Expires) =>
      scheduled(`Expires: ${Expires}`, withHeaders({ Expires })),
    ),
    scheduled(
      'a ttl and a longer max-age',
      withHeaders({ 'Cache-Control': 'max-age=14400' }, rss(item(1), { ttl: '120' })),
    ),
  ]),
  conversations(
    'a-failing-site-answers-500-and-is-counted-until-mended',
    () => [
      ...[401, 403, 404, 410, 418, 500, 503].map((status) => failing(`status ${status}`, { status, body: TWO })),
      ...['14400', 'Thu, 31 Dec 2099 00:00:00 GMT', 'later'].map((wait) =>
        failing(`429 with Retry-After: ${wait}`, { status: 429, headers: { 'Retry-After': wait } }),
      ),
      failing('an empty body', { headers: { 'Content-Length': '0' } }),
      failing('a web page', htmlPage('<p>Moved</p>')),
      failing('a broken document under a new ETag', withHeaders({ ETag: '"2"' }, TWO.slice(0, -40))),
      failing('a redirect to itself', { status: 302, headers: { Location: 'feed.xml' } }),
      talk(
        'mended by a 304',
        given(subscriber, withHeaders({ ETag: '"1"' })),
        serve('feed.xml', { status: 500 }),
        REFRESH,
        serve('feed.xml', { status: 304 }),
        REFRESH,
        FEED,
      ),
      talk(
        'edited while broken',
        given(subscriber, ONE),
        serve('feed.xml', { status: 500 }),
        REFRESH,
        subscriber('PUT /feeds/{feed}', { title: '' }),
        FEED,
        subscriber('PUT /feeds/{feed}', { title: 'Renamed' }),
        FEED,
        REFRESH,
        FEED,
      ),
      talk(
        'a redirect to another subscription',
        given(subscriber, ONE),
        given(subscriber, TWO, {}, 'second'),
        redirect('feed.xml', 301, 'second.xml'),
        REFRESH,
        FEED,
        redirect('third.xml', 301, 'second.xml'),
        subscriber('POST /feeds', { feed_url: `${HOME}/third.xml` }),
      ),
      talk(
        'subscribing',
        [401, 404, 429, 500, 204, 304].flatMap((status) => [
          serve(`${status}.xml`, { status }),
          subscriber('POST /feeds', { feed_url: `${HOME}/${status}.xml` }),
        ]),
      ),
    ],
    QUIRK,
  ),
  conversations(
    'requests-have-just-the-headers-of-upstream',
    () => [
      talk('subscribing and refreshing', given(subscriber, rssWith({})), REFRESH, site.received('/{run}/feed.xml')),
    ],
    QUIRK,
  ),
]);
