// Rich state. No two entries share a date, a title or an author, and no two feeds a title, so no order has a tie.
import type { HttpStep, Page } from '@recipkg-tests/core';
import { atom, cdata, entry, HOME, htmlPage, item, rss } from '../feeds/documents.js';
import { category, given, naming, other, reader, serve, setUp } from './steps.js';

const tagged = (...tags: string[]): string => tags.map((tag) => `<category>${tag}</category>`).join('');
const SOUND = '<enclosure url="https://cdn.invalid/bell.mp3" type="audio/mpeg" length="120"/>';

/** Miniflux stores equal icons once, with the type that it saw first, so each use gives a `mark` of its own. */
export function iconOf(mark: string, type = 'image/x-icon'): Page {
  return { headers: { 'Content-Type': type }, body: `icon of ${mark}` };
}

const tides = (icon: boolean): string =>
  rss(
    [
      item(7, { title: 'Neap tides', author: 'Dara', description: 'Little water moves past the lighthouse.' }),
      item(
        5,
        { title: 'Storm warning', author: 'Bo', description: cdata('<p>Boats stay in the <b>harbour</b>.</p>') },
        tagged('Weather', 'sea state'),
      ),
      item(
        3,
        { title: 'Bell buoy', author: 'Flo', description: 'A recording from the café.' },
        SOUND + tagged('sound', 'pair'),
      ),
      item(
        1,
        { title: 'Spring tides', author: 'Cy', description: 'High water floods the harbour road.' },
        tagged('weather'),
      ),
    ],
    { title: 'Tides', description: 'Water, twice a day', ...(icon && { image: `<url>${HOME}/tides.ico</url>` }) },
  );

const BOATS = atom(
  [
    entry(
      6,
      { title: 'Ferry timetable', author: '<name>Ada</name>', summary: 'No sailing in a storm.' },
      '<category term="pair"/>',
    ),
    entry(2, {
      title: 'Lifeboat day',
      author: '<name>Gil</name>',
      summary: 'Write to crew@harbour.invalid about R&amp;D.',
    }),
  ],
  { title: 'boats' },
);

/**
 * The reader has the feeds `tides` (in `coast`), `boats`, `hush` (in the hidden `quiet`) and the hidden `shy`. `spring`
 * and `ferry` are read, and `storm` and `ferry` starred. The other user has `theirs`, with `their_entry`.
 */
export function library({ icon = false } = {}): HttpStep[] {
  return [
    category(reader, 'coast', { title: 'Coast' }),
    category(reader, 'quiet', { title: 'Quiet', hide_globally: true }),
    ...(icon ? [serve('tides.ico', iconOf('the library'))] : []),
    serve('notes/1', htmlPage('<article><p>The whole story of the spring tides, at length.</p></article>')),
    ...given(reader, tides(icon), { category_id: '{coast}' }, 'tides'),
    ...given(reader, BOATS, {}, 'boats'),
    ...given(
      reader,
      rss(item(4, { title: 'Quiet hours', author: 'Eve' }), { title: 'Hush' }),
      { category_id: '{quiet}' },
      'hush',
    ),
    ...given(
      reader,
      rss(item(8, { title: 'Otters', author: 'Hal' }), { title: 'Shy' }),
      { category_id: '{coast}', hide_globally: true },
      'shy',
    ),
    naming(reader, ['spring', 'bell', 'storm', 'neap'], 'tides'),
    naming(reader, ['lifeboat', 'ferry'], 'boats'),
    reader('GET /entries/{bell}', undefined, { save: { sound: 'enclosures.0.id' }, setUp: true }),
    setUp(reader('PUT /entries', { entry_ids: ['{spring}'], status: 'read' })),
    setUp(reader('PUT /entries', { entry_ids: ['{ferry}'], status: 'read', starred: true })),
    setUp(reader('PUT /entries/{storm}/bookmark')),
    category(other, 'their_category', { title: 'Coast' }),
    ...given(
      other,
      rss(item(9, { title: 'Storm of another' }, tagged('weather')), { title: 'Theirs' }),
      { category_id: '{their_category}' },
      'theirs',
    ),
    naming(other, ['their_entry'], 'theirs'),
  ];
}
