// What the other checks forgive: the words of errors, and fields that upstream lacks.
import { topic, type Check, type HttpStep } from '@recipkg-tests/core';
import { conversations, QUIRK, WORDING } from '../../driver.js';
import { HOME, htmlPage, item, rss, rssWith } from '../../feeds/documents.js';
import { iconOf } from '../../scenes/library.js';
import { eachOf } from '../../scenes/scene.js';
import { CATEGORIES, ENTRIES, FEED } from '../../scenes/requests.js';
import {
  ABSENT,
  admin,
  category,
  given,
  naming,
  nobody,
  reader,
  serve,
  setUp,
  subscriber,
  talk,
} from '../../scenes/steps.js';

const worded = (area: string, ...steps: (HttpStep | HttpStep[])[]): Check[] =>
  topic(area, [conversations('errors-are-worded-as-upstream', () => [talk('refusals', ...steps)], WORDING)]);

const SUBSCRIBED = given(reader, rssWith({}, '<enclosure url="https://cdn.invalid/a.mp3"/>'));
const BAD_RULES = ['Title=a', 'EntryTitle', 'EntryTitle=', 'EntryTitle=a\nEntryTag=('];
const BAD_FEED_SETTINGS = eachOf({
  category_id: [ABSENT],
  blocklist_rules: ['('],
  keeplist_rules: ['('],
  urlrewrite_rules: ['x'],
  rewrite_rules: ['no_such_rule', 'replace("a")'],
  block_filter_entry_rules: BAD_RULES,
  proxy_url: ['no address'],
});
const BAD_USER_SETTINGS = eachOf({
  ...Object.fromEntries(
    [
      'theme',
      'language',
      'timezone',
      'entry_sorting_direction',
      'entry_sorting_order',
      'categories_sorting_order',
      'display_mode',
      'gesture_nav',
      'default_home_page',
      'external_font_hosts',
      'password',
    ].map((name) => [name, ['?']]),
  ),
  username: ['', '?', '{admin}'],
  entries_per_page: [0],
  default_reading_speed: [0],
  media_playback_rate: [9],
  keep_filter_entry_rules: BAD_RULES,
  is_admin: [true],
});

const wording = [
  worded(
    'auth',
    nobody('GET /me'),
    reader('GET /users'),
    ['', 'checks'].map((description) => reader('POST /api-keys', { description })),
    [0, ABSENT].map((id) => reader(`DELETE /api-keys/${id}`)),
  ),
  worded(
    'users',
    BAD_USER_SETTINGS.map((json) => reader('PUT /users/{reader_id}', json)),
    [{}, { username: '{reader}' }, { username: 'a b' }, { username: 'new-{run}' }].map((json) =>
      admin('POST /users', json),
    ),
    [admin('DELETE /users/{admin_id}'), admin('DELETE /users/0'), admin('GET /users/nobody')],
  ),
  worded(
    'categories',
    category(reader, 'shelf', { title: 'Shelf' }),
    ['', 'All'].flatMap((title) => [
      reader('POST /categories', { title }),
      reader('PUT /categories/{shelf}', { title }),
    ]),
    [0, ABSENT].map((id) => reader(`DELETE /categories/${id}`)),
  ),
  worded(
    'feeds',
    SUBSCRIBED,
    ['', 'feed.xml', `${HOME}/feed.xml`].map((feed_url) => reader('POST /feeds', { feed_url })),
    BAD_FEED_SETTINGS.map((json) => reader('POST /feeds', { feed_url: `${HOME}/new.xml`, ...json })),
    eachOf({ feed_url: ['', 'x'], site_url: ['', 'x'], title: [''], category_id: [ABSENT] }).map((json) =>
      reader('PUT /feeds/{feed}', json),
    ),
    ['/feeds/0', `/feeds/${ABSENT}`, '/icons/0'].map((path) => reader(`GET ${path}`)),
    reader('POST /discover', { url: 'x' }),
  ),
  worded(
    'entries',
    SUBSCRIBED,
    naming(reader, ['note']),
    [{}, { entry_ids: ['{note}'] }, { entry_ids: ['{note}'], status: 'new' }].map((json) =>
      reader('PUT /entries', json),
    ),
    [{ title: '' }, { content: '' }].map((json) => reader('PUT /entries/{note}', json)),
    [
      reader('POST /feeds/{feed}/entries/import', {}),
      reader(`POST /feeds/${ABSENT}/entries/import`, {}),
      reader('POST /entries/{note}/save'),
    ],
    [
      reader('GET /entries/0'),
      reader('GET /enclosures/0'),
      reader(`PUT /enclosures/${ABSENT}`, { media_progression: -1 }),
    ],
  ),
  worded(
    'queries',
    [
      '?status=x',
      '?order=x',
      '?direction=x',
      '?limit=1001',
      `?feed_id=${ABSENT}`,
      `?category_id=${ABSENT}`,
      '/ids?status=x',
      '/ids?starred=x',
    ].map((query) => reader(`GET /entries${query}`)),
  ),
  topic('fetching', [
    conversations(
      'errors-are-worded-as-upstream',
      () => {
        const refreshed = [reader('PUT /feeds/{feed}/refresh'), reader('GET /feeds/{feed}')];
        const challenge = { status: 403, headers: { 'cf-mitigated': 'challenge', 'Content-Type': 'text/html' } };
        const pages = [
          ...[401, 403, 404, 410, 418, 429, 500, 502, 503, 504].map((status) => ({ status })),
          challenge,
          htmlPage(''),
        ];
        const inFrench = [
          setUp(reader('PUT /users/{reader_id}', { language: 'fr_FR' })),
          serve('feed.xml', { status: 404 }),
        ];
        return [
          talk(
            'failing sites',
            SUBSCRIBED,
            pages.flatMap((page) => [serve('feed.xml', page), ...refreshed]),
            inFrench,
            refreshed,
          ),
        ];
      },
      { wording: true, tags: ['wording', 'quirk'] },
    ),
  ]),
].flat();

const STATE = [
  serve('crest', iconOf('exact fields')),
  ...given(subscriber, rss(item(1, {}, '<enclosure url="https://cdn.invalid/a.mp3"/>'), { image: '<url>crest</url>' })),
];

const SHOWING: Record<string, HttpStep[]> = {
  user: [reader('GET /me'), reader('PUT /users/{reader_id}', {})],
  key: [reader('POST /api-keys', { description: 'Phone' }), reader('GET /api-keys')],
  category: [reader('POST /categories', { title: 'Shelf' }), reader('GET /categories'), CATEGORIES],
  version: [subscriber('GET /version')],
  feed: [...STATE, FEED, ENTRIES],
  'icon link': [...STATE, FEED],
  icon: [...STATE, subscriber('GET /feeds/{feed}/icon')],
  page: [...STATE, ENTRIES],
  entry: [...STATE, ENTRIES],
  enclosure: [...STATE, ENTRIES],
  suggestion: [serve('feed.xml', rssWith({})), subscriber('POST /discover', { url: `${HOME}/feed.xml` })],
};

const fields = Object.entries(SHOWING).map(([kind, steps]) =>
  conversations(`${kind.replace(' ', '-')}-has-only-the-fields-of-upstream`, () => [talk(kind, steps)], {
    ...QUIRK,
    exactFields: kind,
  }),
);

export default [...wording, ...topic('fields', fields)];
