import { HOME } from '../feeds/documents.js';
import { library } from './library.js';
import { eachOf, scene } from './scene.js';
import { ABSENT, reader } from './steps.js';

const ALL = reader('GET /entries?order=id');
const STORM = reader('GET /entries/{storm}');
const SOUND = reader('GET /enclosures/{sound}');
const FILTERS = [
  'status=unread',
  'starred=true',
  'search=storm',
  'tags=weather',
  'limit=1&offset=1',
  'direction=desc',
  'globally_visible=true',
  'after=1709452800',
];
const IMPORTED = reader('GET /feeds/{hush}/entries?order=id&direction=desc&limit=1');

export const entries = scene('entries', library(), [
  { step: ALL, queries: FILTERS },
  { step: reader('GET /entries/ids'), queries: ['status=read', 'starred=false', 'limit=2&offset=1'] },
  {
    step: reader('GET /feeds/{tides}/entries?order=id'),
    queries: [...FILTERS, 'feed_id={boats}', 'category_id={quiet}'],
  },
  {
    step: reader('GET /categories/{coast}/entries?order=id'),
    queries: [...FILTERS, 'feed_id={shy}', 'feed_id={boats}', 'category_id={quiet}'],
  },
  { step: reader('GET /entries/{bell}') },
  { step: reader('GET /feeds/{tides}/entries/{bell}') },
  { step: reader('GET /categories/{coast}/entries/{bell}') },
  { step: SOUND },
  {
    step: reader('PUT /enclosures/{sound}', { media_progression: 42 }),
    bodies: eachOf({ media_progression: [0, 7200, -1, 1.5, null], url: ['https://cdn.invalid/other.mp3'] }),
    readBack: [SOUND, reader('GET /entries/{bell}')],
  },
  {
    step: reader('PUT /entries', { entry_ids: ['{bell}', '{lifeboat}'], status: 'read' }),
    bodies: [
      ...eachOf({ status: ['unread', 'removed', 'READ', '', null], starred: [true, null, false] }),
      ...eachOf({
        entry_ids: [
          [],
          null,
          [ABSENT],
          ['{their_entry}'],
          ['{neap}', ABSENT, '{their_entry}'],
          ['{storm}', '{storm}'],
          [0, -1],
        ],
      }),
      { status: undefined, starred: true },
      { status: 'unread', starred: false },
      { status: 'starred', starred: true },
      { status: undefined, starred: true, entry_ids: [ABSENT] },
    ],
    readBack: [ALL, { ...ALL, as: 'other' }],
  },
  // For an entry that the user lacks these answer 500, which has a check of its own.
  ...['bookmark', 'star'].map((name) => ({
    step: reader(`PUT /entries/{storm}/${name}`),
    readBack: [STORM],
    others: [undefined],
    without: ['absent' as const],
  })),
  {
    step: reader('PUT /entries/{storm}', { title: 'Gale {nth}' }),
    bodies: [
      ...eachOf({
        title: ['', ' <b>Gale</b> &amp; ⚓ ', null],
        content: [
          '<p onclick="x()">New <a href="near">words</a></p><script>x()</script>',
          'oar '.repeat(600),
          '<script>only</script>',
          `<img src="${HOME}/a.png">`,
          '',
          null,
        ],
        status: ['read'],
      }),
      { title: undefined, content: 'Only the text' },
    ],
    readBack: [STORM],
  },
  {
    step: reader('POST /feeds/{hush}/entries/import', { url: `${HOME}/imported/{nth}` }),
    bodies: eachOf({
      title: ['Kept <b>as</b> &amp; is', ''],
      content: ['<p style="x">An <a href="/far?utm_source=a">import</a></p><script>x()</script>', 'oar '.repeat(300)],
      author: ['The Pilot'],
      comments_url: [`${HOME}/comments`],
      published_at: [1500000000, 4102444800, 0, -1, '2024-03-01T00:00:00Z'],
      status: ['unread', 'read', 'removed', ''],
      starred: [true, false],
      tags: [['b', 'a', 'b', ' c '], [], null],
      external_id: ['own-{nth}', 'note-4'],
      url: ['', 'relative/{nth}', `${HOME}/notes/4`, `${HOME}/{nth}?utm_source=a`],
    }),
    readBack: [IMPORTED],
  },
  {
    step: reader('GET /entries/{spring}/fetch-content'),
    queries: ['update_content=false', 'update_content=true'],
    readBack: [reader('GET /entries/{spring}')],
  },
  {
    step: reader('PUT /users/{reader_id}/mark-all-as-read'),
    prepare: [reader('PUT /entries', { entry_ids: ['{neap}', '{lifeboat}'], status: 'unread' })],
    readBack: [reader('GET /feeds/counters'), { ...reader('GET /feeds/counters'), as: 'other' }],
  },
]);
