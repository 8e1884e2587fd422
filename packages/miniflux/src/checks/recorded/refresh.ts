import { topic, type Conversation, type HttpStep } from '@recipkg-tests/core';
import { conversations } from '../../driver.js';
import { atom, dayOf, entry, HOME, item, jsonFeed, rss, rssWith, type Elements } from '../../feeds/documents.js';
import { ALL, FEED, FORCE, REFRESH } from '../../scenes/requests.js';
import {
  ABSENT,
  admin,
  category,
  fetched,
  forget,
  given,
  naming,
  nobody,
  other,
  reader,
  serve,
  setUp,
  subscriber,
  talk,
  until,
} from '../../scenes/steps.js';

const BY_ID = subscriber('GET /feeds/{feed}/entries?order=id');
const sound = (name: string, length = 5): string =>
  `<enclosure url="https://cdn.invalid/${name}.mp3" type="audio/mpeg" length="${length}"/>`;
const EDITED = rssWith({ title: 'Edited', description: 'New words' });

/** The first entry is read and starred, and then the site serves another version. */
function edited(
  name: string,
  before: Parameters<typeof serve>[1],
  after: typeof before,
  settings = {},
  more: HttpStep[] = [],
): Conversation {
  const marked = setUp(subscriber('PUT /entries', { entry_ids: ['{note}'], status: 'read', starred: true }));
  return talk(
    name,
    given(subscriber, before, settings),
    naming(subscriber, ['note']),
    marked,
    serve('feed.xml', after),
    REFRESH,
    BY_ID,
    more,
  );
}

const itemEdited = (name: string, before: Elements, after: Elements): Conversation =>
  edited(name, rssWith(before), rssWith({ ...before, ...after }));

/** Feeds that were never refreshed are due. A new ETag is the last thing that a refresh stores. */
function refreshedInBackground(request: string, awaited: string[]): Conversation {
  const feeds = {
    inside: { category_id: '{shelf}' },
    outside: {},
    disabled: { category_id: '{shelf}', disabled: true },
    recent: { category_id: '{shelf}' },
  };
  const names = [...Object.keys(feeds), 'theirs'];
  return talk(
    request,
    category(reader, 'shelf', { title: 'Shelf' }),
    Object.entries(feeds).flatMap(([name, settings]) => given(reader, rss([], { title: name }), settings, name)),
    given(other, rss([]), {}, 'theirs'),
    setUp(reader('PUT /feeds/{recent}/refresh')),
    names.map((name, index) => serve(`${name}.xml`, { headers: { ETag: 'new' }, body: rss(item(index + 1)) })),
    [forget, nobody(request), admin(request), reader(request)],
    awaited.map((name) => until(reader(`GET /feeds/{${name}}`), 'etag_header', 'new')),
    [ALL, ...names.map((name) => fetched(`${name}.xml`))],
  );
}

export default topic('refresh', [
  conversations('changed-items-update-their-entries-and-keep-their-state', () => [
    itemEdited(
      'a title and a text',
      { description: 'Old words' },
      { title: 'Edited', description: 'oar '.repeat(300) },
    ),
    itemEdited('a link and comments', {}, { link: `${HOME}/moved`, comments: `${HOME}/comments` }),
    itemEdited(
      'an author, a tag and a language',
      { author: 'Ada', category: 'old' },
      { author: 'Bo', category: 'new', 'dc:language': 'fr' },
    ),
    itemEdited(
      'elements that go away',
      { author: 'Ada', category: 'old', description: 'Old words' },
      { author: null, category: null, description: null },
    ),
    itemEdited('a date', {}, { pubDate: dayOf(20) }),
    itemEdited('a guid', {}, { guid: 'another' }),
    itemEdited('a link, without a guid', { guid: null }, { link: `${HOME}/moved` }),
    itemEdited('a title, without a guid', { guid: null }, { title: 'Edited' }),
    itemEdited('a text, without a guid or a link', { guid: null, link: null }, { description: 'New words' }),
    itemEdited(
      'tracking parameters, without a guid',
      { guid: null, link: `${HOME}/1?utm_source=a` },
      { link: `${HOME}/1?utm_source=b` },
    ),
    edited(
      'nothing, with one guid twice',
      rss([item(2, { guid: 'same' }), item(1, { guid: 'same' })]),
      rss([item(2, { guid: 'same' }), item(1, { guid: 'same' })]),
    ),
    edited(
      'items come, go and change places',
      rss([item(3), item(2), item(1)]),
      rss([item(2), item(5), item(4), item(3)]),
    ),
    edited('no items are left', rssWith({}), rss([])),
    edited('an Atom entry', atom(entry(1)), atom(entry(1, { title: 'Edited', updated: dayOf(9) }))),
    edited('RSS becomes JSON with the same ids', rssWith({}), jsonFeed([{ title: 'Edited' }, {}])),
    edited(
      'the channel',
      rssWith({}),
      rss(item(1), { title: 'Renamed', link: `${HOME}/moved`, description: 'New', language: 'de' }),
      {},
      [FEED],
    ),
    edited(
      'the search follows',
      rssWith({ description: 'Old words' }),
      EDITED,
      {},
      ['edited', 'old'].map((word) => subscriber(`GET /feeds/{feed}/entries?search=${word}`)),
    ),
    edited('updates are ignored until forced', rssWith({}), EDITED, { ignore_entry_updates: true }, [FORCE, BY_ID]),
    edited('a disabled feed', rssWith({}), EDITED, { disabled: true }),
    talk(
      'edits of the user',
      given(subscriber, rssWith({})),
      naming(subscriber, ['note']),
      setUp(subscriber('PUT /entries/{note}', { title: 'Mine', content: 'My words' })),
      setUp(subscriber('PUT /feeds/{feed}', { title: 'My feed', site_url: `${HOME}/mine`, description: 'Mine' })),
      setUp(subscriber('POST /feeds/{feed}/entries/import', { url: `${HOME}/in` })),
      REFRESH,
      BY_ID,
    ),
  ]),
  conversations('enclosures-follow-the-feed-and-keep-their-progress', () =>
    Object.entries({
      unchanged: sound('a'),
      'one more': sound('b') + sound('a'),
      replaced: sound('b'),
      'another length': sound('a', 9),
      gone: '',
    }).map(([name, after]) =>
      talk(
        name,
        given(subscriber, rssWith({}, sound('a'))),
        { ...BY_ID, save: { sound: 'entries.0.enclosures.0.id' } },
        setUp(subscriber('PUT /enclosures/{sound}', { media_progression: 30 })),
        [serve('feed.xml', rssWith({}, after)), REFRESH, BY_ID, subscriber('GET /enclosures/{sound}')],
      ),
    ),
  ),
  conversations('refreshing-many-takes-only-the-due-feeds-of-the-user', () => [
    refreshedInBackground('PUT /feeds/refresh', ['inside', 'outside']),
    refreshedInBackground('PUT /categories/{shelf}/refresh', ['inside']),
    talk(
      'absent categories',
      [ABSENT, 0, 'first'].map((id) => reader(`PUT /categories/${id}/refresh`)),
    ),
  ]),
]);
