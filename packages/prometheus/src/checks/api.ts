import { fill, topic, type HttpStep } from '@recipkg-tests/core';
import { EPOCH, LAST } from '../data/series.js';
import { atRoot, conversation } from '../driver.js';
import { FLOATS, NAMES, words } from '../promql/cases.js';
import { holding } from '../server.js';

const NOW = EPOCH + LAST;
const LONG_AGO = `start=${EPOCH - 7200}&end=${EPOCH - 3600}`;
const FORM = { 'Content-Type': 'application/x-www-form-urlencoded' };
const QUOTA = 'quota{job="web"}';

const posted = (path: string, body: string): HttpStep => ({ request: `POST ${path}`, headers: FORM, body });

const MATCHES = [
  'match[]=quota',
  'match[]=west&match[]={key="right"}',
  'match[]=west&match[]=west{key="both"}',
  'match[]=nothing',
];
const BAD_SELECTIONS = [
  'match[]={',
  'match[]=sum(west)',
  'match[]={key=""}',
  'match[]=west&start=soon',
  'match[]=west&limit=-1',
];

const BAD_QUERIES = [
  ...[
    'GET /query',
    `GET /query?time=${NOW}`,
    ...fill('GET /query?query=1&§', words('time=soon time=2023-11-14 timeout=long limit=-1 limit=x lookback_delta=x')),
  ],
  ...fill('GET /query_range?query=1&§', [
    ...[
      'end=60&step=1',
      'start=0&step=1',
      'start=0&end=60',
      'start=60&end=0&step=1',
      'start=x&end=60&step=1',
      'start=0&end=11001&step=1',
    ],
    ...fill('start=0&end=60&step=§', words('0 -1 0s 1x')),
  ]),
];

const EXPRESSIONS = [
  'west',
  'sum(rate(west{key=~"b.*"}[300s] offset 60s))by(key)',
  '1%2B2*-3',
  'west>bool on(key)group_left(a)east',
  'west[10m:] @ start()',
  '"text"',
  'sum(',
];

const admin = holding('floats', { args: ['--web.enable-admin-api'] });

export default topic('api', [
  conversation('a-time-is-seconds-or-rfc-3339', FLOATS, () => [
    fill('GET /query?query=time()&time=§', [
      `${NOW}`,
      `${NOW}.125`,
      '0',
      '-1.5',
      '1e9',
      '2023-11-14T22:10:00Z',
      '2023-11-15T00:10:00.5%2B02:00',
    ]),
    fill(
      `GET /query_range?query=${QUOTA}&start=2023-11-14T22:00:00Z&end=${EPOCH + 100}&step=§`,
      words('50 50s 1m 1m30s 33.5 1h'),
    ),
    'GET /query?query=vector(1)',
  ]),
  conversation('a-query-may-be-posted-as-a-form', FLOATS, () => [
    posted('/query', `query=${QUOTA}+%2B+1&time=${NOW}`),
    posted(`/query?time=${NOW}`, `query=${QUOTA}`),
    posted('/query_range', `query=${QUOTA}&start=${EPOCH}&end=${NOW}&step=5m`),
    posted('/series', 'match[]=quota&match[]=west'),
    posted('/labels', 'match[]=host_info'),
    ['PUT /query?query=1', 'DELETE /series?match[]=west'],
  ]),
  conversation(
    'a-query-takes-a-limit-and-a-lookback',
    FLOATS,
    () => [
      fill(`GET /query?query=sort(west)&time=${NOW}&limit=§`, words('0 1 3 4')),
      fill(`GET /query_range?query=west&start=${NOW}&end=${NOW}&step=1&limit=§`, words('2 3')),
      fill(`GET /query?query=course{kind="early"}&time=${NOW}&lookback_delta=§`, words('150s 151 1h')),
      `GET /query?query=${QUOTA}&time=${NOW}&timeout=1m`,
    ],
    { covers: ['per_query_lookback_delta'] },
  ),
  conversation('a-bad-parameter-is-bad-data', FLOATS, () => BAD_QUERIES),
  conversation('a-bad-parameter-is-named-in-upstreams-words', FLOATS, () => BAD_QUERIES, { wording: true }),
  conversation('series-lists-what-matches', FLOATS, () => [
    fill('GET /series?§', [
      ...MATCHES,
      ...BAD_SELECTIONS,
      '',
      `match[]=west&${LONG_AGO}`,
      `match[]=${QUOTA}&start=${EPOCH}&end=${NOW}`,
      `match[]=${QUOTA}&limit=1`,
    ]),
    `GET /series?match[]=course{kind=~"early|late"}&start=${NOW - 60}&end=${NOW}`,
  ]),
  conversation('labels-lists-sorted-names', FLOATS, () =>
    fill('GET /labels?§', ['', ...MATCHES, ...BAD_SELECTIONS, LONG_AGO, 'match[]=quota&limit=2']),
  ),
  conversation('label-values-lists-sorted-values', FLOATS, () => [
    fill('GET /label/§/values', words('__name__ job words le absent')),
    fill('GET /label/key/values?§', [...MATCHES, ...BAD_SELECTIONS, LONG_AGO, 'limit=4']),
  ]),
  conversation('names-in-any-script-are-listed', NAMES, () => [
    ['GET /labels', 'GET /series?match[]={"pod-info"}'],
    fill('GET /label/§/values', ['__name__', 'k8s.pod', 'U__k8s_2e_pod', '名前', 'U__zone_20_name']),
  ]),
  conversation('format-query-prints-an-expression-afresh', FLOATS, () => [
    fill('GET /format_query?query=§', EXPRESSIONS),
    posted(
      '/format_query',
      `query=${fill('sum by(job)(rate(requests_total{code="§"}[5m]))', words('200 404 500')).join('/')}`,
    ),
  ]),
  conversation(
    'parse-query-gives-the-tree',
    FLOATS,
    () => [fill('GET /parse_query?query=§', EXPRESSIONS), posted('/parse_query', 'query=-(west)')],
    { quirk: true },
  ),
  conversation('a-server-without-jobs-or-rules-lists-none', holding('names', {}), () => [
    fill('GET /§', words('targets rules alerts alertmanagers metadata targets/metadata scrape_pools')),
    [`GET /query_exemplars?query=west&start=${EPOCH}&end=${NOW}`, posted('/query_exemplars', 'query=west')],
    fill('§ /-/§', ['GET', 'HEAD'], ['healthy', 'ready']).map((request) => atRoot(request, { setUp: true })),
  ]),
  ...['envelope', 'result'].map((kind) =>
    conversation(
      `no-${kind}-has-a-field-that-upstream-lacks`,
      FLOATS,
      () => [`GET /query?query=${QUOTA}&time=${NOW}`, 'GET /query?query=(', 'GET /labels?match[]=west'],
      {
        exactFields: kind,
      },
    ),
  ),
  conversation('a-write-that-cannot-be-read-is-refused', FLOATS, (): HttpStep[] => [
    {
      request: 'POST /write',
      headers: { 'Content-Type': 'application/x-protobuf', 'Content-Encoding': 'snappy' },
      body: 'no snappy',
    },
    { request: 'POST /write', headers: { 'Content-Type': 'text/plain' }, body: 'west 1' },
  ]),
  conversation(
    'deleted-series-are-gone-for-the-time-given',
    admin,
    () => {
      const reads = [`GET /query?query=west[10m]&time=${NOW}`, `GET /query?query=count({key=~".%2B"})&time=${NOW}`];
      return [
        [
          'POST /admin/tsdb/delete_series',
          'POST /admin/tsdb/delete_series?match[]={',
          'POST /admin/tsdb/delete_series?match[]=nothing',
        ],
        [`POST /admin/tsdb/delete_series?match[]=west{key="both"}&start=${EPOCH + 300}&end=${EPOCH + 450}`, ...reads],
        ['PUT /admin/tsdb/delete_series?match[]={key="left"}&match[]=east', ...reads],
        ['POST /admin/tsdb/clean_tombstones', 'PUT /admin/tsdb/clean_tombstones', ...reads],
      ];
    },
    { ownServer: true },
  ),
]);
