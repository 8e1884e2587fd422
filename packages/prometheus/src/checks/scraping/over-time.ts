// What depends on earlier scrapes, or on the times in a page.
import { fill, site, type HttpStep } from '@recipkg-tests/core';
import { ALONE, becomes, conversation, counts, waitFor } from '../../driver.js';
import { expose, QUICK, saveTime } from '../../jobs.js';
import { OPEN_METRICS, THREE } from './pages.js';
import { protobufPage } from './protobuf.js';
import { scraperWith } from './scraper.js';

const JOBS: Record<string, object> = {
  ...Object.fromEntries(
    ['dated', 'dated-open', 'returning', 'growing', 'told-text', 'told-open', 'told-proto'].map((name) => [name, {}]),
  ),
  overfull: {
    sample_limit: 2,
    metric_relabel_configs: [{ source_labels: ['__name__'], regex: 'one', action: 'drop' }],
  },
};

const scraper = scraperWith(JOBS, QUICK);
const tracking = scraperWith({ untracked: {}, tracked: { track_timestamps_staleness: true } }, QUICK);

const MINUTE_AGO = saveTime('then', 60);
/** A check may be run again on the same server, so its series are new each time. */
const OURS = '{run="{run}"}';

const seen = (name: string, count: number): HttpStep =>
  waitFor(`GET /query?query=last_over_time(${name}${OURS}[5m])`, 'data.result.length', count);

export default [
  conversation('a-timestamp-is-kept-to-the-millisecond', scraper, () => [
    MINUTE_AGO,
    expose('dated', [
      ...[`at${OURS} 1 {then}125`, `in_seconds${OURS} 1 {then}`, `at_zero${OURS} 1 0`],
      ...['1 {then}300', '2 {then}500', '4 {then}400', '8 {then}500'].map((sample) => `several${OURS} ${sample}`),
    ]),
    expose(
      'dated-open',
      [`fraction${OURS} 1 {then}.25`, `whole${OURS} 1 {then}`, `power${OURS} 1 {then}0e-1`, '# EOF'],
      OPEN_METRICS,
    ),
    ['at', 'fraction', 'whole', 'power'].map((name) =>
      waitFor(`GET /query?query=timestamp(${name}${OURS}) - {then}`, 'data.result.length', 1),
    ),
    `GET /query?query=sum_over_time(several${OURS}[5m])`,
    'GET /query?query={__name__=~"in_seconds|at_zero"}',
  ]),
  conversation(
    'a-series-with-timestamps-goes-stale-only-if-asked',
    tracking,
    () => [
      MINUTE_AGO,
      ['tracked', 'untracked'].map((name) => expose(name, [`lamp${OURS} 1 {then}000`])),
      seen('lamp', 2),
      ['tracked', 'untracked'].map((name) => expose(name, [`dark${OURS} 1`])),
      seen('dark', 2),
      `GET /query?query=lamp${OURS}`,
    ],
    ALONE,
  ),
  conversation('a-series-returns-after-a-failed-or-empty-scrape', scraper, () =>
    [['broken{'], []].flatMap((between, round) => [
      ...[expose('returning', [`back ${round + 2}`, 'unknown NaN']), becomes('back', round + 2), counts('unknown', 1)],
      ...[
        expose('returning', between),
        counts(`up{job="returning"} == ${round} unless on () {__name__=~"back|unknown"}`, 1),
      ],
    ]),
  ),
  conversation('a-scrape-counts-its-samples-and-new-series', scraper, () => {
    const added = 'scrape_series_added{job="growing"}';
    return [
      [expose('growing', fill('fresh{run="{run}",n="§"} 1', ['1', '2', '3'])), seen('fresh', 3)],
      counts(`${added} == 0 and up == 1`, 1),
      [expose('growing', fill('fresh{run="{run}",n="§"} 1', ['1', '2', '3', '4', '5'])), seen('fresh', 5)],
      `GET /query?query=max_over_time(${added}[5m])`,
      becomes('0 < bool (scrape_duration_seconds{job="growing"} < 0.5)', 1),
      expose('overfull', [...THREE, 'four 4', 'five 5']),
      becomes('scrape_samples_scraped{job="overfull"}', 5),
      counts('scrape_samples_post_metric_relabeling{job="overfull"} > 0', 1),
    ];
  }),
  conversation('metadata-is-gathered-from-every-target-and-format', scraper, () => [
    expose('told-text', [
      ...[
        '# HELP lag_seconds Say "hi" \\"there\\".  ',
        '# TYPE lag_seconds gauge',
        'lag_seconds 1',
        '# HELP helped Only help.',
        'helped 1',
      ],
      ...[
        '# TYPE typed summary',
        'typed_sum 1',
        '# TYPE loose untyped',
        'loose 1',
        '# HELP shared Same.',
        '# TYPE shared gauge',
        'shared 1',
      ],
      ...['# HELP "a.b" Dotted.', '# TYPE "a.b" counter', '{"a.b"} 1'],
    ]),
    expose(
      'told-open',
      [
        ...[
          '# TYPE lag_seconds gauge',
          '# UNIT lag_seconds seconds',
          '# HELP lag_seconds Say \\"hi\\"\\n.',
          'lag_seconds 1',
        ],
        ...[
          '# TYPE jobs counter',
          'jobs_total 1',
          '# TYPE build info',
          'build_info 1',
          '# TYPE door stateset',
          'door{door="a"} 1',
        ],
        ...['# HELP shared Same.', '# TYPE shared gauge', 'shared 1', '# EOF'],
      ],
      OPEN_METRICS,
    ),
    site.serve(
      '/told-proto',
      protobufPage([{ name: 'size_bytes', type: 'gauge', unit: 'bytes', metrics: [{ gauge: { value: 1 } }] }]),
    ),
    counts('last_over_time({__name__=~"shared|size_bytes"}[5m])', 3),
    fill('GET /metadata?§', [
      ...['', 'limit=0', 'limit=2', 'limit=-1', 'limit_per_metric=1', 'limit_per_metric=0', 'limit_per_metric=x'],
      ...fill('metric=§', [
        'lag_seconds',
        'lag_seconds&limit_per_metric=1',
        'jobs',
        'jobs_total',
        'a.b',
        'lag.*',
        'up',
      ]),
    ]),
    fill('GET /targets/metadata?§', [
      ...['', 'limit=0', 'limit=x', 'metric=shared', 'metric=shared&limit=1', 'metric=nothing'],
      ...fill('metric=lag_seconds&match_target={§}', ['job=~".*open"', 'job!="told-open"', 'job=~"told.*",absent=""']),
    ]),
  ]),
];
