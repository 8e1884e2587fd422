import { fill, topic } from '@recipkg-tests/core';
import { ODD_CLASSIC, SPECIALS } from '../../data/odd-floats.js';
import { EPOCH } from '../../data/series.js';
import { atTimes, bothWays, eachOf, ODD_FLOATS, ordered, overTime, queries, words } from '../../promql/cases.js';
import { AGGREGATIONS, applied, ARITHMETIC, BINARY, OVER_RANGE } from './vocabulary.js';

const ODD = { on: ODD_FLOATS, infos: true };
const PAIRS = eachOf('pair', 'first', SPECIALS);
const WAITS = eachOf('wait_bucket', 'kind', Object.keys(ODD_CLASSIC));
const RANKS = words('0 0.25 0.5 0.75 1');
const ROUNDING = words('abs ceil floor round sgn sum min max avg');

const FAMILIES = {
  nans: 'nan-in-any-place',
  infinities: 'infinities-in-any-place',
  counters: 'every-kind-of-fall',
  gaps: 'stale-markers-and-gaps',
};

export default topic('odd-values', [
  ...Object.entries(FAMILIES).map(([family, claim]) =>
    queries(
      `range-functions-take-${claim}`,
      () => {
        const over = (ranges: string[]): string[] =>
          applied(OVER_RANGE, fill(`odd_total{family="${family}"}§`, ranges));
        return [
          over(['[150s]', '[1m]', '[150s:30s]']),
          atTimes([640], over(['[10m]'])),
          overTime(over(['[70s]']), [480, 660, 45]),
          fill(`quantile_over_time(§, odd_total{family="${family}"}[150s])`, words('0 0.1 0.5 0.9 1')),
        ];
      },
      ODD,
    ),
  ),
  queries(
    'range-functions-lose-no-digit-and-do-not-overflow',
    () => [
      fill('§(odd_total{family="sizes"}[150s])', words('changes resets idelta irate delta increase')),
      fill('§_over_time(odd_total{family="sizes"}[150s])', words('sum avg min max')),
      fill('§(odd_total{kind=~"tenth|far_from_zero"}[150s])', words('stddev_over_time stdvar_over_time')),
      fill('§(odd_total{kind="tenth"}[150s]) == bool 0', words('deriv stddev_over_time stdvar_over_time')),
      fill('§(crowd * 0 + 0.1) == bool 0', words('stddev stdvar')),
      ['avg(crowd * 0 + 0.1) == bool 0.1', 'sum(crowd * 0 + 0.1) == bool 110'],
      ['stdvar(task{job="a"} + 1e9 or task{job="b"} + 1e9)', 'avg_over_time((scale{v="-1e300"} * 1e8)[5m:1m])'],
    ],
    { ...ODD, quirk: true },
  ),
  queries(
    'aggregations-take-special-values-in-either-order',
    () => [
      fill('§ by (second) (§)', AGGREGATIONS, PAIRS),
      fill('quantile by (second) (§, §)', [...RANKS, '-1', '2', 'NaN'], PAIRS),
      fill('sum by (second) (§ by (second) (§, §))', words('topk bottomk'), words('1 2'), PAIRS),
      fill('count_values by (second) ("v", §)', PAIRS),
      overTime(fill('§ by (family) (odd_total{family!="sizes"})', AGGREGATIONS), [480, 600, 30]),
      overTime(
        fill('count(§(3, odd_total{family="§"}) > -Inf)', words('topk bottomk'), words('nans gaps')),
        [480, 600, 30],
      ),
    ],
    ODD,
  ),
  queries(
    'operators-take-special-values-on-either-side',
    () => [
      fill('pair{place="0"} § ignoring (place) pair{place="1"}', BINARY).map(
        (call) => `sum by (first, second) (${call})`,
      ),
      fill('pair{first="0",place="1"} § (§)', BINARY, SPECIALS),
      fill('(§) § pair{first="0",place="1"}', SPECIALS, BINARY),
      fill('(§) § (§)', words('-Inf -1 1 -0 -8'), ARITHMETIC, words('-Inf Inf NaN -0 0.5 -3')),
      fill('scale § §', words('% / > =='), words('3 0.1 1e-300 1e18')),
    ],
    ODD,
  ),
  queries(
    'a-parameter-may-be-a-special-value',
    () => {
      const values = 'pair{first="0",place="1"}';
      return [
        fill(`clamp(${values}, §, §)`, SPECIALS, SPECIALS),
        fill(`§(${values}, §)`, words('clamp_min clamp_max round'), [...SPECIALS, '0.3', '1e-9', 'scalar(nothing)']),
        fill('predict_linear(odd_total{kind=~"idle|to_zero"}[150s], §)', SPECIALS),
        fill('§(§, task)', words('topk bottomk quantile'), [...SPECIALS, '-0.5', '1e18', '-1e19', 'scalar(nothing)']),
        overTime(
          fill('§(§, task)', words('topk bottomk quantile'), [
            'scalar(task{step="2"})',
            `(time() - ${EPOCH + 300}) / 100`,
          ]),
          [0, 600, 75],
        ),
      ];
    },
    ODD,
  ),
  queries(
    'tiny-and-huge-values-keep-every-digit-and-zero-its-sign',
    () => [
      fill('§(§)', ROUNDING.slice(0, 5), ['scale', '-scale', 'vector(-0)', 'vector(-0.25)']),
      fill('§ by (v) (scale)', ROUNDING.slice(5)),
      fill('§_over_time(scale[1m])', words('sum avg min max last')),
      ['scale', 'scale[1m]', 'scale * 2', 'sqrt(scale)', '-vector(0)', 'vector(0) * -1', 'vector(-4) % 2', '0 / -1'],
      ['count_values("n", scale)', 'count_values("n", odd_total{kind="zeros"} offset 30s or odd_total{kind="idle"})'],
      overTime(['scale', 'scalar(scale{v="1e-300"})', 'odd_total{kind="zeros"}'], [570, 600, 30]),
    ],
    { ...ODD, spelling: true },
  ),
  queries(
    'classic-buckets-may-be-lopsided-or-inconsistent',
    () => [
      fill('histogram_quantile(§, §)', [...RANKS, '0.1', '0.99'], WAITS),
      fill('histogram_fraction(§, §)', ['0, 1', '0.5, 1.5', '-Inf, 0', '-4, 3', '2, 2', '3, Inf', '500, 600'], WAITS),
    ],
    ODD,
  ),
  queries(
    'classic-buckets-may-come-go-and-collide',
    () =>
      bothWays(
        applied(
          ['histogram_quantile(0.5, §)', 'histogram_fraction(0, 1.5, §)', 'histogram_quantile(2, §)'],
          [
            ...['moving_bucket', '{__name__=~"moving_bucket|twin_bucket"}', 'moving_bucket or tag', 'tag'],
            ...['increase(moving_bucket[2m])', 'last_over_time(moving_bucket[1m])', '-moving_bucket'],
            'label_replace(moving_bucket, "le", "", "le", "2")',
          ],
        ),
        [0, 600, 60],
      ),
    ODD,
  ),
  queries(
    'many-samples-steps-and-series-are-all-read',
    () => [
      applied(OVER_RANGE, ['dense_total[10m]', 'dense_total[10m:250ms]']),
      overTime(applied(OVER_RANGE, ['dense_total[61s]']), [0, 660, 55]),
      fill('§ by (rest) (crowd)', AGGREGATIONS),
      ordered(fill('§(3, crowd)', words('topk bottomk'))),
      fill('count(§)', ['topk(1050, crowd)', 'count_values("v", crowd)', 'crowd + crowd', 'crowd unless crowd > 9']),
      ['quantile(0.37, crowd)', 'sum(crowd * on (rest) group_left count by (rest) (crowd))'],
      overTime(['dense_total', 'sum(task)', 'dense_total > 990'], [0, 650, 2.5]),
      overTime(['dense_total > 998'], [0, 1100, 0.1]),
    ],
    ODD,
  ),
  queries(
    'only-a-rate-of-what-is-not-named-as-a-counter-has-an-info',
    () => {
      const named = fill('label_replace(dense_total, "__name__", "§", "", "")', [
        '',
        ...words('a_total a_sum a_count a_bucket total a_totals a_TOTAL a:rate5m'),
      ]);
      return [
        fill('§(§[1m:20s])', words('rate increase irate delta resets'), named),
        bothWays(fill('rate(§)', ['task[10s]', 'task[31s]', 'nothing[1m]', 'crowd{n="1"}[5m]'])),
      ];
    },
    ODD,
  ),
]);
