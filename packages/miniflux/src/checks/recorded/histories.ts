import { topic, type Conversation, type HttpStep } from '@recipkg-tests/core';
import { conversations, QUIRK } from '../../driver.js';
import { HOME, item, rss, rssWith } from '../../feeds/documents.js';
import { library } from '../../scenes/library.js';
import { ALL, CATEGORIES, COUNTERS, FEEDS } from '../../scenes/requests.js';
import {
  ABSENT,
  category,
  given,
  naming,
  nobody,
  other,
  reader,
  serve,
  setUp,
  subscribe,
  talk,
  until,
} from '../../scenes/steps.js';

const OVERVIEW = [
  ALL,
  reader('GET /entries?globally_visible=true'),
  reader('GET /entries/ids'),
  COUNTERS,
  CATEGORIES,
  FEEDS,
  other('GET /entries'),
];

const after = (name: string, ...steps: HttpStep[]): Conversation => talk(name, library(), steps, OVERVIEW);

export default topic('entries', [
  conversations('lists-and-counts-follow-what-happened', () => [
    after(
      'a feed is moved and hidden',
      reader('PUT /feeds/{tides}', { category_id: '{quiet}' }),
      reader('PUT /feeds/{boats}', { hide_globally: true }),
      reader('GET /categories/{quiet}/entries'),
      reader('GET /categories/{quiet}/feeds'),
      reader('GET /categories/{coast}/entries/{storm}'),
    ),
    after(
      'a category is renamed and shown',
      reader('PUT /categories/{quiet}', { title: 'Aloud', hide_globally: false }),
      reader('PUT /users/{reader_id}', { categories_sorting_order: 'alphabetical' }),
      reader('GET /export'),
    ),
    after(
      'a feed is deleted and added again',
      reader('DELETE /feeds/{tides}'),
      reader('GET /entries/{storm}'),
      reader('GET /enclosures/{sound}'),
      subscribe(reader, 'tides'),
    ),
    after(
      'a category is deleted',
      reader('DELETE /categories/{coast}'),
      reader('GET /feeds/{tides}'),
      reader('GET /entries/{storm}'),
    ),
    after(
      'a feed is disabled, read and refreshed',
      reader('PUT /feeds/{tides}', { disabled: true }),
      reader('PUT /feeds/{tides}/mark-all-as-read'),
      reader('PUT /feeds/{tides}/refresh'),
    ),
    after(
      'the user moves east',
      reader('PUT /users/{reader_id}', { timezone: 'Asia/Kolkata' }),
      reader('PUT /feeds/{tides}/refresh'),
      reader('GET /entries/{bell}'),
      reader('GET /me'),
      reader('GET /api-keys'),
    ),
    after(
      'two users share an address',
      subscribe(other, 'theirs', { feed_url: `${HOME}/boats.xml` }),
      other('PUT /feeds/{theirs}/mark-all-as-read'),
      other('DELETE /feeds/{theirs}'),
    ),
    talk(
      'a user with nothing',
      ['entries', 'entries/ids', 'feeds', 'feeds/counters', 'categories?counts=true', 'export'].map((path) =>
        reader(`GET /${path}`),
      ),
      category(reader, 'empty', { title: 'Empty' }),
      reader('GET /categories/{empty}/feeds'),
      reader('GET /categories/{empty}/entries'),
      reader('PUT /categories/{empty}/mark-all-as-read'),
    ),
    talk(
      'the last category is deleted',
      reader('GET /categories', undefined, { save: { all: '0.id' } }),
      reader('DELETE /categories/{all}'),
      CATEGORIES,
      serve('feed.xml', rssWith({})),
      reader('POST /feeds', { feed_url: `${HOME}/feed.xml` }),
      category(reader, 'next', { title: 'Next' }),
      subscribe(reader),
      FEEDS,
    ),
  ]),
  conversations('marking-all-as-read-meets-future-entries-and-moves-changed-at', () =>
    ['/feeds/{feed}', '/categories/{shelf}', '/users/{reader_id}'].map((owner) =>
      talk(
        owner,
        category(reader, 'shelf', { title: 'Shelf', hide_globally: true }),
        given(reader, rss([item(3, { pubDate: '2099-01-01T00:00:00Z' }), item(2), item(1)]), {
          category_id: '{shelf}',
        }),
        naming(reader, ['older', 'newer']),
        setUp(reader('PUT /entries', { entry_ids: ['{newer}'], status: 'read' })),
        [reader(`PUT ${owner}/mark-all-as-read`), ALL, reader('GET /entries?order=changed_at&before=4000000000')],
        [reader('PUT /entries/{newer}/star'), reader('GET /entries?order=changed_at&before=4000000000')],
      ),
    ),
  ),
  conversations('flushed-entries-are-gone-and-stay-gone', () =>
    ['PUT', 'DELETE'].map((method) =>
      after(
        method,
        setUp(other('PUT /entries', { entry_ids: ['{their_entry}'], status: 'read' })),
        nobody(`${method} /flush-history`),
        reader(`${method} /flush-history`),
        reader('GET /entries/{spring}', undefined, { until: { status: 404 } }),
        reader('PUT /feeds/{tides}/refresh?force=true'),
        reader('PUT /entries', { entry_ids: ['{spring}'], status: 'unread' }),
      ),
    ),
  ),
  conversations('an-import-is-known-again-by-its-id-or-address', () => {
    const send = (json: object, feed = 'feed'): HttpStep[] => [
      reader(`POST /feeds/{${feed}}/entries/import`, { url: `${HOME}/a`, ...json }),
      reader('GET /entries?order=id'),
    ];
    return [
      talk(
        'one feed and another',
        [...given(reader, rss([])), ...given(reader, rss([]), {}, 'second')],
        [
          { status: 'unread', starred: true },
          { title: 'Again', starred: false },
          { external_id: 'x' },
          { external_id: 'x', url: `${HOME}/b`, starred: true },
        ].flatMap((json) => send(json)),
        send({ external_id: 'x' }, 'second'),
        [
          reader('PUT /flush-history'),
          until(reader('GET /entries/ids'), 'total', 2),
          ...send({ external_id: 'x' }, 'second'),
        ],
      ),
    ];
  }),
  conversations('saving-needs-an-integration', () => [
    talk(
      'none is set up',
      given(reader, rssWith({})),
      naming(reader, ['note']),
      [reader, other, nobody].map((send) => send('POST /entries/{note}/save')),
      [ABSENT, 0].map((id) => reader(`POST /entries/${id}/save`)),
    ),
  ]),
  conversations(
    'starring-an-entry-that-the-user-lacks-answers-500',
    () => [
      talk(
        'absent and foreign',
        given(reader, rssWith({})),
        naming(reader, ['note']),
        ['bookmark', 'star'].flatMap((name) => [
          other(`PUT /entries/{note}/${name}`),
          ALL,
          ...[ABSENT, 0, 'first'].map((id) => reader(`PUT /entries/${id}/${name}`)),
        ]),
      ),
    ],
    QUIRK,
  ),
]);
