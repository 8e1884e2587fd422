// The recipe asks for no receiver of remote writes, so these checks get their samples from a scrape, with timestamps.
import { fill, topic, type Fixture, type HttpServer } from '@recipkg-tests/core';
import { DATA_SETS, exposition, MARKER } from '../../data/index.js';
import { atTimes, ordered, overTime, queries, words } from '../../promql/cases.js';
import { awaitData, withSite } from '../../server.js';

const NAMES = ['requests_total', 'temperature', 'quota', 'west', 'east', 'latency_bucket', MARKER];

const scraped: Fixture<HttpServer> = async (scope) => {
  // Every third sample will do, and keeps the repro short.
  const series = DATA_SETS.floats()
    .filter(({ labels }) => NAMES.includes(labels.__name__ ?? '') && [undefined, 'usual'].includes(labels.kind))
    .map((one) => ({ ...one, samples: one.samples.filter(([time]) => time % 60_000 === 0) }));
  const job = { job_name: 'past', honor_labels: true, scrape_interval: '5s' };
  const server = await withSite(
    (address) => ({
      config: { scrape_configs: [{ ...job, static_configs: [{ targets: [address], labels: { instance: 'site' } }] }] },
    }),
    { '/metrics': { headers: { 'Content-Type': 'text/plain; version=0.0.4' }, body: exposition(series) } },
  )(scope);
  await awaitData(scope, server.service);
  return server;
};

const SCRAPED = { on: scraped };

export default topic('scraped-queries', [
  queries(
    'selectors-match-labels',
    () => [
      [
        'requests_total',
        'nothing',
        'temperature{room="cellar"}',
        '{__name__=~"west|east"}',
        'temperature[2m]',
        'temperature offset 2m',
      ],
      fill('requests_total{job="api",§}', ['code="200"', 'code!="200"', 'code=~"5.."', 'code!~"5"', 'zone=""']),
      atTimes([-1, 59, 899, 901], ['temperature{room="hall"}']),
    ],
    SCRAPED,
  ),
  queries(
    'functions-and-aggregations-give-values-and-labels',
    () => [
      fill('§(requests_total[5m])', words('rate increase irate resets max_over_time avg_over_time')),
      fill('§(temperature)', words('abs ceil sqrt timestamp absent')),
      fill('§ § (requests_total)', words('sum avg min max count'), ['', 'by (job)', 'without (code)']),
      ordered(['topk(2, temperature)', 'sort(temperature)']),
      fill('histogram_quantile(§, rate(latency_bucket[5m]))', words('0.5 0.9 1')),
    ],
    SCRAPED,
  ),
  queries(
    'operators-match-vectors-and-scalars',
    () => [
      fill('west § §', ['+', '/', '>', '== bool'], ['east', '2', '0']),
      fill('west § east', words('and or unless')),
      [
        'requests_total / on (job) group_left quota',
        'requests_total / on (job) quota',
        '1 + 2 * 3',
        '0 / 0',
        '-1 / 0',
        '"text"',
      ],
    ],
    SCRAPED,
  ),
  queries(
    'a-malformed-query-is-an-error-and-no-empty-result',
    () => ['sum(', 'west{key=}', 'rate(west)', 'no_such(west)'],
    SCRAPED,
  ),
  queries(
    'a-range-query-steps-from-start-to-end',
    () => [
      overTime(['temperature', 'sum(rate(requests_total[3m]))', 'time()', 'nothing']),
      ...(
        [
          [0, 120, 60],
          [7, 126, 60],
          [600, 600, 1],
          [840, 960, 30],
          [60, 0, 10],
          [0, 60, 0],
          [0, 20_000, 1],
        ] as const
      ).map(([start, end, step]) => overTime(['temperature{room="hall"}'], [start, end, step])),
    ],
    SCRAPED,
  ),
]);
