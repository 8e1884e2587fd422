import { fill, topic } from '@recipkg-tests/core';
import { CHANGES, LAYOUTS } from '../../data/odd-histograms.js';
import { EPOCH } from '../../data/series.js';
import { bothWays, eachOf, ODD_HISTOGRAMS, ordered, overTime, queries, words } from '../../promql/cases.js';
import { AGGREGATIONS, applied, BINARY, OVER_RANGE, SETS } from './vocabulary.js';

const ODD = { on: ODD_HISTOGRAMS, infos: true };
const shapes = (kinds: string[]): string[] => eachOf('shape', 'kind', kinds);
const together = (sets: string): string[] => fill('shape{kind=~"§"}', words(sets));

const EACH_LAYOUT = shapes(Object.keys(LAYOUTS));
const EACH_CHANGE = shapes(Object.keys(CHANGES));
const [PLAIN = '', FLOAT = '', CUSTOM = ''] = shapes(words('plain turns_float custom'));
const STEPS: [number, number, number] = [510, 600, 30];

const MERGING = words('rate increase delta irate idelta sum_over_time avg_over_time resets changes').map(
  (name) => `${name}(§)`,
);
const READING = [
  ...words('count sum avg stddev stdvar').map((name) => `histogram_${name}(§)`),
  ...['histogram_quantile(0.5, §)', 'histogram_fraction(0, 2, §)'],
];
const OF_FLOATS = words(
  'abs ceil floor round sgn sqrt exp ln log2 log10 deg rad sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh ' +
    'minute hour day_of_week day_of_month day_of_year days_in_month month year timestamp scalar absent sort sort_desc',
);

/** One of each warning and info that histograms cause. */
const ANNOTATED = [
  ...applied(MERGING.slice(0, 7), fill('§[150s]', shapes(words('gauge plain turns_float turns_custom bounds_change')))),
  ...fill('§(§)', words('sum avg max stddev'), together('plain|turns_float plain|custom custom|custom_other')),
  ...fill(`${PLAIN} § on () §`, words('+ * >'), [CUSTOM, FLOAT]),
  ...['histogram_quantile(0.5, both)', 'max_over_time(shape{kind="turns_float"}[150s])'],
  ...applied([...READING.slice(5), 'histogram_quantile(1, §)'], shapes(['nan_observed'])),
];

export default topic('odd-histograms', [
  queries(
    'every-layout-is-read-as-it-was-written',
    () => [
      EACH_LAYOUT,
      fill('§[150s]', EACH_CHANGE),
      overTime(EACH_CHANGE, [525, 615, 45]),
      applied(READING, EACH_LAYOUT),
    ],
    ODD,
  ),
  queries(
    'quantiles-and-fractions-take-every-layout',
    () => [
      overTime(
        applied(
          ['histogram_quantile(time() % 100 / 100, §)', 'histogram_fraction(time() % 4, time() % 7, §)'],
          [PLAIN, CUSTOM, `${PLAIN} @ end()`],
        ),
        STEPS,
      ),
      fill('histogram_quantile(§, §)', words('-1 2 NaN'), shapes(words('custom nan_observed turns_float'))),
      fill('histogram_quantile(§, §)', words('0 0.125 0.25 0.75 0.9 1'), EACH_LAYOUT),
      fill(
        'histogram_fraction(§, §)',
        ['-Inf, Inf', '-Inf, 0', '0, 0', '-0.1, 0.1', '0.5, 0.75', '-6, -0.75', '1, 3', '3, Inf', 'NaN, 1'],
        EACH_LAYOUT,
      ),
    ],
    ODD,
  ),
  queries(
    'range-functions-see-each-kind-of-reset-and-change',
    () => [
      applied(MERGING, fill('§[150s]', [...EACH_CHANGE, ...shapes(words('whole_numbers nan_observed gauge custom'))])),
      overTime(
        applied(['irate(§)', 'idelta(§)', 'increase(§)', 'resets(§)'], fill('§[61s]', EACH_CHANGE)),
        [540, 570, 30],
      ),
      applied(
        OVER_RANGE,
        fill('§[§]', shapes(words('single turns_float float_last float_between revived')), ['150s', '150s:30s']),
      ),
    ],
    ODD,
  ),
  // An engine may skip the buckets when only a count or a sum is wanted, and so miss a reset.
  queries(
    'a-count-or-sum-of-a-rate-still-sees-the-buckets',
    () => [
      applied(READING.slice(0, 3), fill('increase(§[150s])', EACH_CHANGE)),
      fill(
        'histogram_count(§)',
        applied(['irate(§[150s])', 'increase(§[150s:30s])', 'rate(§[150s:20s])'], EACH_CHANGE),
      ),
      overTime(fill('histogram_count(increase(§[91s]))', EACH_CHANGE), STEPS),
      bothWays(
        applied(READING, [
          ...[`${PLAIN} </ 1.5`, `${PLAIN} >/ 2`, `-${PLAIN}`, `${PLAIN} - ${PLAIN} offset 30s`, `${PLAIN} / 0`],
          ...[`${PLAIN} @ ${EPOCH + 540}`, `last_over_time(${PLAIN}[1m])`, `sum(${together('plain|finest').join('')})`],
          `${PLAIN} * histogram_stddev(${PLAIN})`,
          `${PLAIN} * histogram_quantile(0.5, ${PLAIN})`,
          `${PLAIN} == on () shape{kind="only_sum_moves"}`,
        ]),
        STEPS,
      ),
    ],
    ODD,
  ),
  queries(
    'layouts-merge-in-sums-and-differences',
    () => [
      fill('§ § on () §', [PLAIN, CUSTOM, ...shapes(['wide_zero'])], words('+ - =='), EACH_LAYOUT),
      fill('§(shape{kind=~"§|§"})', words('sum avg'), words('plain custom'), Object.keys(LAYOUTS)),
      fill('§(§)', words('sum avg'), together('plain|finest|coarsest|wide_zero custom.* plain|custom|turns_float')),
      fill('§ § §', EACH_LAYOUT, words('* /'), words('0 (-2)')),
      fill(`${PLAIN} § §`, words('* /'), words('NaN Inf 0.5')),
      fill('-§', EACH_LAYOUT),
      fill('§ § §', EACH_LAYOUT, words('</ >/'), words('1.5 0.125 (-2) Inf')),
      fill('§((§)[150s:30s])', words('rate delta'), [
        `-${PLAIN}`,
        `${PLAIN} * 2`,
        `${PLAIN} * -1`,
        `${PLAIN} + ${PLAIN}`,
        `${PLAIN} - ${PLAIN}`,
        `rate(${PLAIN}[1m])`,
      ]),
    ],
    ODD,
  ),
  queries(
    'every-operator-has-a-rule-for-each-pair-of-types',
    () => [
      fill('§ § on () §', [PLAIN, FLOAT], BINARY, [PLAIN, FLOAT, ...shapes(['fractions'])]),
      fill(`${PLAIN} § 2`, BINARY),
      fill(`2 § ${PLAIN}`, BINARY),
      overTime(fill(`${FLOAT} § on () ${PLAIN}`, [...SETS, ...words('+ * / == != </'), '== bool']), STEPS),
      fill(`${together('plain|custom').join('')} § on () group_left ${FLOAT}`, words('* / +')),
      fill(`${FLOAT} § on () group_right ${together('plain|custom').join('')}`, words('* /')),
    ],
    ODD,
  ),
  queries(
    'each-function-and-aggregation-keeps-or-drops-a-histogram',
    () => {
      const mixes = together('plain plain|turns_float turns_float|float_last');
      const others = [
        ...['clamp(§, 0, 9)', 'clamp_min(§, 9)', 'clamp_max(§, 1)', 'round(§, 2)', 'count_values("v", §)', '-§'],
        ...['label_join(§, "a", "", "kind")', 'label_replace(§, "a", "b", "", "")', 'quantile(0.5, §)'],
      ];
      return [
        fill('§(§)', OF_FLOATS, together('plain|turns_float')),
        bothWays(
          [...fill('§(§)', [...AGGREGATIONS, 'scalar', 'timestamp'], mixes), ...applied(others, mixes)],
          [540, 600, 30],
        ),
        fill('§ by (kind) (§)', AGGREGATIONS, together('plain|turns_float')),
        bothWays(fill('§(§, §)', words('topk bottomk'), words('1 3'), mixes.slice(0, 2)), STEPS),
        ordered(
          fill('§(shape{kind=~"plain|gauge"} or histogram_sum(shape{kind=~"hollow|custom"}))', words('sort sort_desc')),
        ),
        fill('count_values("v", §)', shapes(words('whole_numbers custom only_zero'))),
      ];
    },
    ODD,
  ),
  queries(
    'classic-and-native-buckets-under-one-name-give-nothing',
    () => bothWays(applied(READING, ['both', 'both{at!="once"}', 'sum without (at) (both)']), STEPS),
    ODD,
  ),
  queries('warnings-and-infos-have-upstreams-words', () => ANNOTATED, { ...ODD, wording: true }),
]);
