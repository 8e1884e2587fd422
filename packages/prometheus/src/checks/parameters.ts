// The parameters of the API's routes, in each form and beside one another.
import { gunzipSync } from 'node:zlib';
import { check, expectEqual, fill, HttpClient, topic, type HttpStep } from '@recipkg-tests/core';
import { at, EPOCH, LAST, STALE, type Series } from '../data/series.js';
import { conversation } from '../driver.js';
import { FLOATS, HISTOGRAMS, NAMES, ODD_FLOATS, words } from '../promql/cases.js';
import { decodeRead, encodeRead, encodeWrite, WRITE_HEADERS } from '../remote-write.js';
import { holding } from '../server.js';

const NOW = EPOCH + LAST;
const EARLY = 'course{kind="early"}';
const LISTS = ['series', 'labels', 'label/kind/values'];

const TIMES = [
  ...fill(`${NOW}§`, words('.0004 .0005 .9996 .01 .100 . e0')),
  ...fill('2023-11-14T22:10:00§', words('.123456789Z .9999Z -00:30 z')),
  ...[
    '',
    '-0.001',
    '%2B5',
    '0x10',
    '1m',
    'now',
    '2023-11-14T22:10:00',
    '2023-11-14 22:10:00Z',
    '1969-12-31T23:59:59.5Z',
  ],
];
const DURATIONS = words('1 0.5 1e2 1500ms 1m1s 1d 1w 1y 1.5m 1s1m -1s 1M');

/** Upstream's own words for the least and the greatest time. */
const ALWAYS = 'start=-292273086-05-16T16:47:06Z&end=292277025-08-18T07:12:54.999999999Z';
const SPANS = [
  ...[`start=${NOW + 7200}`, `end=${EPOCH - 1}`, `start=${NOW}`, `end=${EPOCH}`, `start=${NOW}&end=${NOW}`, ALWAYS],
  ...['start=2023-11-14T22:00:00Z&end=2023-11-14T23:00:00%2B00:30', 'start=0', 'end=0', 'start=&end=', 'end=soon'],
];
const SELECTIONS = [
  ...[
    '{job="a"}',
    '{job=~"a|d",team=""}',
    'task{team!=""}',
    '{team!="red",job="b"}',
    '{team=~"r.*|",job!~"a|b",job!=""}',
  ],
  ...[
    'owner&match[]=task',
    'nothing&match[]=owner{job="b"}',
    'task{job="a"}&match[]={step="1"}',
    '{__name__=~"own.*",team!~".%2B"}',
  ],
  ...['task&match[]={job=~".*"}', '', 'task offset 1m', 'task[1m]', '{"task"}'],
];

/** Another engine need not have this route. */
const READABLE = holding('floats', {});

const FORM = { 'Content-Type': 'application/x-www-form-urlencoded; charset=UTF-8' };

const posted = (path: string, body: string): HttpStep => ({
  request: `POST ${path}`,
  headers: FORM,
  body,
});
const written = (...series: Series[]): HttpStep => ({
  request: 'POST /write',
  headers: WRITE_HEADERS,
  body: { hex: encodeWrite(series).toString('hex') },
});
const note = (points: Parameters<typeof at>[2], labels = {}): Series => at('note', labels, points);

export default topic('parameters', [
  conversation('each-time-and-duration-has-the-same-forms', FLOATS, () => [
    fill('GET /query?query=vector(1)&time=§', TIMES),
    fill(`GET /query_range?query=1&start=§&end=${NOW + 2}&step=1000000000`, TIMES),
    fill('GET /query_range?query=1&start=0&end=2&step=§', DURATIONS),
    fill(`GET /query?query=course{kind="jitter"}&time=${NOW + 1}&lookback_delta=§`, [...DURATIONS, '0', '']),
    fill('GET /query?query=1&time=0&timeout=§', ['30', '30.5', '1m30s', '1y', '', '1.5m']),
    fill('GET /query_range?query=nothing&start=0&§', [
      'end=11000&step=1',
      'end=11000.9&step=1',
      'end=11&step=1ms',
      'end=1&step=1&timeout=x',
    ]),
  ]),
  conversation(
    'a-query-that-is-out-of-time-gets-a-503',
    FLOATS,
    () =>
      // Upstream gives a 400 when it sees the deadline before it has parsed the query.
      fill('GET /§&query=sum(west)&timeout=0.000000001', [
        `query?time=${NOW}`,
        `query_range?start=${EPOCH}&end=${NOW}&step=1`,
      ]).map((request) => ({ request, until: { status: 503 } })),
    { quirk: true },
  ),
  conversation('a-lookback-holds-in-every-part-of-a-query', FLOATS, () =>
    fill(
      'GET /§&lookback_delta=§&query=§',
      [`query?time=${NOW + 200}`, `query_range?start=${NOW - 100}&end=${NOW + 300}&step=100`],
      ['1m', '10m'],
      [
        EARLY,
        `timestamp(${EARLY})`,
        `count_over_time(${EARLY}[7m:1m])`,
        `${EARLY} offset 2m`,
        `${EARLY} @ ${NOW}`,
        `count_over_time(${EARLY}[5m])`,
      ],
    ),
  ),
  conversation('a-limit-cuts-series-and-not-points-or-inputs', FLOATS, () => [
    fill(
      `GET /query?time=${NOW}&query=§&limit=§`,
      ['sort_desc(west)', 'west[6m]', 'count(west)', '1', '"a"', 'nothing', 'sort(west - rate(west[10m]))'],
      words('1 3'),
    ),
    fill(
      `GET /query_range?start=${NOW - 60}&end=${NOW}&step=30&query=§&limit=§`,
      ['west', 'count(west)', '1', 'east or west'],
      words('1 0 -1 1.5'),
    ),
  ]),
  conversation('lists-take-any-selectors', ODD_FLOATS, () => [
    fill('GET /§?match[]=§', ['series', 'labels', ...fill('label/§/values', words('team job __name__'))], SELECTIONS),
    fill('GET /§?match[]=§', ['labels', 'label/w/values'], ['tag', 'word', 'word{w=~"(?i)fo.*"}']),
    ['GET /series?match[]=tag', 'GET /label/Z/values', 'GET /series?match=task', 'GET /labels?match=task'],
  ]),
  conversation('lists-take-any-span-of-time', FLOATS, () => [
    fill('GET /§?match[]=course{kind=~"flat|rising"}&§', LISTS, SPANS),
    fill('GET /§?§', ['labels', 'label/key/values'], SPANS),
    fill(`GET /series?match[]=course{kind=~"early|late|single"}&§`, [
      `end=${EPOCH + 479}`,
      `end=${EPOCH + 480}`,
      `start=${EPOCH + 450}`,
      `start=${EPOCH + 451}`,
    ]),
  ]),
  conversation(
    'a-list-that-is-cut-short-has-a-warning',
    ODD_FLOATS,
    () => [
      fill('GET /labels?§limit=§', ['', 'match[]=task&', 'match[]=task&match[]=owner&'], words('0 1 3 4 x')),
      fill('GET /label/job/values?§limit=§', ['', 'match[]=task&', 'match[]=task&match[]=owner&'], words('0 1 3 4 5')),
      fill('GET /series?match[]=task&match[]=task{job="a"}&limit=§', words('0 1 3 4 5')),
      fill('GET /series?match[]=task&limit=§', words('1 4')),
      ['/series', '/labels'].map((path) => posted(path, 'match[]=task&match[]=owner&limit=2')),
    ],
    { quirk: true },
  ),
  conversation('a-label-name-in-a-path-may-be-escaped', NAMES, () =>
    fill('GET /label/§/values', [
      'zone%20name',
      'a%22b',
      '1st',
      'U__1st',
      'U___540d__524d_',
      'U__plain',
      'U__bad_zz_',
      '%FF',
      'k8s_pod',
    ]),
  ),
  conversation('a-form-and-a-query-string-are-read-together', FLOATS, () => [
    ['series', 'labels'].flatMap((path) => [
      posted(`/${path}?match[]=quota`, 'match%5B%5D=west'),
      posted(`/${path}`, `match[]=west&start=${NOW + 7200}`),
      posted(`/${path}`, 'match[]={'),
    ]),
    posted('/query?query=1&time=1', 'query=2'),
    posted('/query', `query=sort(west)&time=${NOW}&limit=1`),
    posted('/query', `query=${EARLY}&time=${NOW}&lookback_delta=1m`),
    posted('/query', `query=text{words=~"gr%C3%BCn|two+words"}&time=${NOW}`),
    posted(`/query_range?step=60&limit=1`, `query=west&start=${NOW - 60}&end=${NOW}`),
    [
      posted('/query', 'query=('),
      posted('/query', `query=abs({key="same"})&time=${NOW}`),
      posted('/query_range', 'query=1'),
    ],
    ['POST /query?query=1&time=1', 'GET /query?query=1&query=2&time=1&time=2&unknown=3', 'POST /label/job/values'],
  ]),
  conversation('a-reply-has-no-empty-or-null-field', HISTOGRAMS, () =>
    fill(
      'GET /§&query=§',
      [`query?time=${NOW}`, `query_range?start=${NOW - 90}&end=${NOW}&step=90`],
      [
        ...fill('spread{kind="§"}', words('usual empty float mixed none')),
        'sum(spread{kind="float"})',
        'spread{kind="mixed"}[2m]',
        'nothing[1m]',
        'NaN',
        '""',
        'max(spread)',
      ],
    ),
  ),
  conversation(
    'statistics-count-the-samples-of-a-query',
    FLOATS,
    () => [
      fill(`GET /query?time=${NOW}&query=sum(west)&stats=§`, ['', 'true', 'all', 'other']),
      fill(
        'GET /§&stats=true&query=§',
        [`query?time=${NOW}`, `query_range?start=${NOW - 120}&end=${NOW}&step=50`],
        [
          '1',
          EARLY,
          `max_over_time(${EARLY}[5m])`,
          `max_over_time(${EARLY}[5m:1m])`,
          `${EARLY} @ ${NOW}`,
          `timestamp(${EARLY})`,
        ],
      ),
      fill('GET /query_exemplars?query=§', ['(', '1', 'west&start=2&end=1', 'west&start=soon']),
    ],
    { quirk: true },
  ),
  check('a-query-may-be-long-and-deep', async (context) => {
    const client = new HttpClient(context, (await context.use(FLOATS)).service.port, { prefix: '/api/v1' });
    const keys = Array.from({ length: 4000 }, (_, index) => `key${index}`);
    const sums = [
      `sum(west{key=~"${keys.join('|')}|both"})`,
      `${'abs('.repeat(200)}vector(-6)${')'.repeat(200)}`,
      `vector(606${'-1'.repeat(600)})`,
    ];
    for (const query of sums) {
      const body = new URLSearchParams({ query, time: `${NOW}` }).toString();
      const six = { data: { result: [{ value: [NOW, '6'] }] } };
      (await client.send('POST', '/query', { headers: FORM, body })).expect(200, six);
    }
  }),
  conversation(
    'the-status-of-storage-counts-series-and-labels',
    ODD_FLOATS,
    () => fill('GET /status/tsdb?limit=§', words('1 0 x 10001')),
    { quirk: true },
  ),
  check(
    'remote-read-gives-the-samples-of-a-span',
    async (context) => {
      const client = new HttpClient(context, (await context.use(READABLE)).service.port);
      const [from, to] = [(EPOCH + 510) * 1000, (EPOCH + 570) * 1000];
      const body = { hex: encodeRead(from, to, { __name__: 'course', kind: 'stale|single|early' }).toString('hex') };
      const headers = { 'Content-Type': 'application/x-protobuf', 'Content-Encoding': 'snappy' };
      const samples = decodeRead((await client.send('POST', '/api/v1/read', { headers, body })).expect(200).body);
      expectEqual(
        samples?.map(({ labels, time, value }) => `${labels.join(' ')} @${time / 1000 - EPOCH} ${value}`).sort(),
        ['single @570 42', 'stale @510 34', 'stale @540 36', `stale @570 ${STALE}`].map(
          (rest) => `__name__=course kind=${rest}`,
        ),
        'the samples, with both ends of the span',
      );
    },
    { covers: ['POST /read'] },
  ),
  check('a-reply-is-compressed-only-if-asked', async (context) => {
    const client = new HttpClient(context, (await context.use(FLOATS)).service.port);
    const path = `/api/v1/query_range?query=course&start=${EPOCH}&end=${NOW}&step=30`;
    const plain = (await client.get(path)).expect(200, { status: 'success' });
    const packed = (await client.get(path, { headers: { 'Accept-Encoding': 'br, gzip' } })).expect(200);
    expectEqual(
      [plain, packed].map(({ headers }) => headers['content-encoding'] ?? 'none'),
      ['none', 'gzip'],
      'the encodings',
    );
    expectEqual(unpacked(packed.body), plain.text, 'the reply, unpacked');
  }),
  conversation(
    'a-write-is-refused-for-a-sample-that-cannot-be-stored',
    holding('names', {}),
    () => {
      const read = `GET /query?query=note[10m]&time=${NOW}`;
      return [
        [
          written(
            note([
              [500, 1],
              [510, NaN],
            ]),
          ),
          written(note([[510, NaN]])),
          written(note([[510, 2]])),
          written(note([[505, 3]])),
          read,
        ],
        [written(note([[-7200, 1]], { age: 'old' })), written(note([[4e9, 1]], { age: 'ahead' })), written(), read],
        [
          written(note([[520, 4]], { blank: '' })),
          written(note([[530, STALE]])),
          read,
          `GET /query?query=note&time=${NOW}`,
        ],
        [
          written(note([[540, { sum: 1, buckets: { 1: -1 } }]])),
          written({ labels: { a: 'b' }, samples: [[NOW * 1000, 1]] }),
        ],
        'GET /series?match[]=note&match[]={a="b"}',
      ];
    },
    { ownServer: true },
  ),
]);

function unpacked(body: Buffer): string {
  try {
    return gunzipSync(body).toString();
  } catch {
    return 'bytes that are not gzip';
  }
}
