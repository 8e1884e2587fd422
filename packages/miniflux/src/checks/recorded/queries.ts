import { topic, type Check, type HttpStep } from '@recipkg-tests/core';
import { conversations, QUIRK, type Options } from '../../driver.js';
import { HOME, item, rss } from '../../feeds/documents.js';
import { library } from '../../scenes/library.js';
import { ALL } from '../../scenes/requests.js';
import { ABSENT, given, other, reader, setUp, talk } from '../../scenes/steps.js';

const list = (query: string): HttpStep => reader(`GET /entries?${query}`);
/** The time at which the library's entry of that day was published. */
const day = (number: number): number => Date.UTC(2024, 2, number, 8) / 1000;
const FUTURE = 4102444800;

function asking(id: string, steps: HttpStep[], options?: Options): Check {
  return conversations(id, () => [talk('library', library(), steps)], options);
}

const bothWays = (query: string): string[] => [`${query}&direction=asc`, `${query}&direction=desc`];

export default topic('queries', [
  asking('each-order-sorts-both-ways', [
    ...['published_at', 'id', 'title', 'author', 'created_at', 'changed_at']
      .flatMap((order) => bothWays(`order=${order}`))
      .map(list),
    // Only two entries have this tag, so these orders have no tie.
    ...['status', 'category_title', 'category_id'].flatMap((order) => bothWays(`tags=pair&order=${order}`)).map(list),
    ...[
      'direction=desc',
      'order=',
      'direction=',
      'order=ID',
      'order=url',
      'order=starred',
      'direction=DESC',
      'order=title&order=id',
    ].map(list),
    setUp(
      reader('PUT /users/{reader_id}', {
        entry_sorting_direction: 'desc',
        entry_sorting_order: 'created_at',
        entries_per_page: 2,
      }),
    ),
    ALL,
  ]),
  asking('filters-narrow-alone-and-together', [
    ...[
      'status=read',
      'status=unread',
      'status=read&status=unread',
      'status=read&status=read',
      'status=read,unread',
      'status=removed',
      'status=',
      'status=read&status=new',
    ].map(list),
    ...['true', 'false', '1', '0'].map((value) => list(`starred=${value}`)),
    ...['true', 'false', '1', ''].map((value) => list(`globally_visible=${value}`)),
    ...['{tides}', '{shy}', '{theirs}', ABSENT, 0].map((id) => list(`feed_id=${id}`)),
    ...['{coast}', '{quiet}', '{their_category}', ABSENT, 0].map((id) => list(`category_id=${id}`)),
    ...[
      'weather',
      'WEATHER',
      'sea%20state',
      'sea',
      'weather&tags=sea+state',
      'weather&tags=sound',
      'weather,sound',
      '%22',
      '%7B%5C',
      '',
    ].map((tags) => list(`tags=${tags}`)),
    ...[
      'before_entry_id={storm}',
      'after_entry_id={storm}',
      'after_entry_id={spring}&before_entry_id={neap}',
      'after_entry_id=0',
    ].map(list),
    ...[
      'status=unread&starred=true',
      'status=read&category_id={coast}',
      'feed_id={boats}&category_id={coast}',
      'feed_id={shy}&globally_visible=true',
      'category_id={quiet}&globally_visible=true',
      'tags=weather&starred=false&search=harbour',
    ].map(list),
    other('GET /entries?tags=weather'),
    other('GET /entries?search=storm'),
    ...[
      '/feeds/{shy}/entries',
      '/categories/{quiet}/entries',
      '/feeds/{boats}/entries/{storm}',
      '/categories/{quiet}/entries/{storm}',
      '/feeds/{tides}/entries/{their_entry}',
    ].map((path) => reader(`GET ${path}`)),
  ]),
  asking('times-bound-publication-and-change', [
    ...['before', 'after', 'published_before', 'published_after'].flatMap((name) =>
      [day(5) - 1, day(5), day(5) + 1, 0].map((time) => list(`${name}=${time}`)),
    ),
    ...['changed_before', 'changed_after'].flatMap((name) => [day(5), FUTURE].map((time) => list(`${name}=${time}`))),
    list(`published_after=${day(2)}&published_before=${day(6)}&status=unread`),
    list(`after=${day(6)}&before=${day(2)}`),
    setUp(reader('PUT /users/{reader_id}', { timezone: 'Asia/Tokyo' })),
    ...[`before=${day(5)}`, `before=${day(5) + 1}`, `after=${day(5) - 1}`].map(list),
  ]),
  asking('search-finds-words-of-titles-and-texts', [
    ...[
      'storm',
      'STORM',
      'storms',
      'stor',
      'harbour',
      'high water',
      'water high',
      '"high water"',
      '"water high"',
      'storm or otters',
      'storm -ferry',
      'café',
      'cafe',
      'Ada',
      'sound',
      'crew@harbour.invalid',
      'R&D',
      'b',
      'the',
      "it's (a) | !b:*",
      '%',
      ' ',
      '',
    ].map((words) => list(`search=${encodeURIComponent(words)}`)),
    ...[
      'search=storm&direction=desc',
      'search=storm&order=title',
      'search=storm&limit=1&offset=1',
      'search=storm&status=read',
    ].map(list),
    setUp(reader('PUT /entries/{neap}', { title: 'Kelp', content: 'Seaweed' })),
    setUp(
      reader('POST /feeds/{boats}/entries/import', {
        url: `${HOME}/in`,
        title: 'Anchor',
        content: 'Chain',
        published_at: day(20),
      }),
    ),
    ...['kelp', 'seaweed', 'neap', 'lighthouse', 'anchor', 'chain'].map((word) => list(`search=${word}`)),
  ]),
  asking('pages-cut-the-filtered-list', [
    ...[
      'limit=1',
      'limit=3&offset=3',
      'limit=3&offset=6',
      'offset=7',
      'offset=8',
      'offset=500',
      'limit=0',
      'limit=0&offset=6',
      'limit=1000',
      'limit=1001',
    ].map(list),
    ...[
      'status=unread&limit=2&offset=2',
      'status=read&offset=2',
      'globally_visible=true&limit=2&offset=5',
      'globally_visible=true&offset=9',
      'tags=weather&limit=1&direction=desc',
      'search=storm&offset=5',
      'category_id={coast}&offset=9',
    ].map(list),
    ...[
      '',
      'status=unread',
      'starred=true',
      'status=read&starred=false',
      'limit=3',
      'limit=3&offset=6',
      'offset=8',
      'limit=0',
      'limit=10001',
      'status=unread&limit=1&offset=1',
      'status=removed',
      'status=',
      'starred=1',
    ].map((query) => reader(`GET /entries/ids?${query}`)),
  ]),
  conversations('a-page-holds-100-entries-unless-asked', () => [
    talk(
      '103 entries',
      given(
        reader,
        rss(Array.from({ length: 103 }, (_, index) => item(index + 1, { link: null, title: `N${index}` }))),
      ),
      ['offset=2', 'offset=100', 'limit=0', 'limit=101'].map(list),
      reader('GET /entries/ids'),
    ),
  ]),
  asking(
    'values-that-cannot-be-read-are-ignored',
    [
      'limit=-1',
      'limit=many',
      'limit=1.5',
      'offset=-1',
      'offset=x',
      'starred=yes',
      'starred=',
      'globally_visible=perhaps',
      'feed_id=x',
      'category_id=-1',
      'before=2024-03-05',
      'after=-1',
      'before_entry_id=x',
      'unknown=1',
    ].map(list),
    QUIRK,
  ),
]);
