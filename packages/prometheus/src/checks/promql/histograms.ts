import { fill, topic } from '@recipkg-tests/core';
import { CLASSIC } from '../../data/floats.js';
import { SPREAD_KINDS } from '../../data/histograms.js';
import { atTimes, eachOf, HISTOGRAMS, overTime, queries, slug, words } from '../../promql/cases.js';

const BUCKETS = eachOf('latency_bucket', 'kind', Object.keys(CLASSIC));
const SPREADS = eachOf('spread', 'kind', SPREAD_KINDS);
const USUAL = 'spread{kind="usual"}';
const RANKS = words('0 0.05 0.25 0.5 0.9 0.999 1 -1 2 NaN');
const BOUNDS = ['0, 1', '-Inf, 2', '0.75, 3', '2, +Inf', '-3, 0', '-Inf, +Inf', '2, 1', '0, NaN'];
const NATIVE = { on: HISTOGRAMS };

const sumOf = (kinds: string): string => `spread{kind=~"${kinds}"}`;

export default [
  ...topic('classic-histograms', [
    queries('a-quantile-interpolates-in-its-bucket', () => fill('histogram_quantile(§, §)', RANKS, BUCKETS)),
    queries('a-fraction-interpolates-at-its-bounds', () => fill('histogram_fraction(§, §)', BOUNDS, BUCKETS)),
    queries('all-observations-may-lie-in-one-bucket', () => {
      // The buckets below the chosen one become empty, and all the others full.
      const lying = ['0.1', '1', '2.5', '[+]Inf'].map((_, index, bounds) => {
        const full = [...bounds.slice(index), ...(index === 0 ? ['0.5'] : [])].join('|');
        return `latency_bucket{kind="usual",le=~"${full}"} * 0 + 6 or latency_bucket{kind="usual"} * 0`;
      });
      return [
        fill('histogram_quantile(§, §)', words('0 0.5 1'), lying),
        fill('histogram_fraction(§, §)', BOUNDS.slice(0, 4), lying),
      ];
    }),
    queries('buckets-are-grouped-by-their-other-labels', () => {
      const inputs = [
        ...[
          'latency_bucket',
          'rate(latency_bucket[5m])',
          'sum by (le) (rate(latency_bucket{kind=~"usual|empty"}[2m]))',
        ],
        ...[
          'sum without (kind) (latency_bucket{kind="hollow"})',
          'sum(latency_bucket)',
          'latency_bucket{le!="1"}',
          'nothing',
        ],
      ];
      const calls = fill('histogram_quantile(0.8, §)', inputs);
      return [
        calls,
        overTime([...calls, 'histogram_quantile(time() % 10 / 10, latency_bucket{kind="usual"})'], [0, 600, 201]),
      ];
    }),
    queries('functions-of-native-histograms-pass-over-floats', () =>
      fill('histogram_§(latency_bucket{kind="usual"})', words('count sum avg stddev stdvar')),
    ),
  ]),
  ...topic('native-histograms', [
    queries(
      'a-selector-gives-buckets-with-their-bounds',
      () => [atTimes([0, 600], SPREADS), fill('§[100s]', SPREADS), overTime(SPREADS, [480, 600, 60])],
      NATIVE,
    ),
    ...words('count sum avg stddev stdvar').map((name) =>
      queries(
        `histogram-${name}-gives-a-float`,
        () => [
          fill(`histogram_${name}(§)`, [...SPREADS, ...fill('rate(§[3m])', SPREADS)]),
          overTime([`histogram_${name}(spread)`]),
        ],
        NATIVE,
      ),
    ),
    queries('a-quantile-interpolates-exponentially', () => fill('histogram_quantile(§, §)', RANKS, SPREADS), NATIVE),
    queries('a-fraction-interpolates-exponentially', () => fill('histogram_fraction(§, §)', BOUNDS, SPREADS), NATIVE),
    ...words('rate increase delta irate idelta sum_over_time avg_over_time').map((name) =>
      queries(`${slug(name)}-gives-a-histogram`, () => atTimes([520, 600], fill(`${name}(§[150s])`, SPREADS)), NATIVE),
    ),
    queries(
      'other-range-functions-count-them-or-pass-over-them',
      () => [
        fill('§(spread[150s])', words('resets changes deriv absent_over_time')),
        fill('§_over_time(spread[150s])', words('count present first last min max stddev stdvar')),
        ['predict_linear(spread[150s], 60)', 'quantile_over_time(0.5, spread[150s])', `${USUAL}[2m:1m]`],
      ],
      NATIVE,
    ),
    queries(
      'functions-of-floats-pass-over-them',
      () => [
        fill('§(spread{kind=~"usual|float"})', words('abs ceil sqrt round sort timestamp scalar absent hour')),
        ['clamp_max(spread, 1)', `scalar(${USUAL})`, `label_replace(${USUAL}, "a", "b", "kind", ".*")`],
      ],
      NATIVE,
    ),
    queries(
      'a-sum-merges-schemas-and-zero-buckets',
      () => [
        fill(
          '§(§)',
          ['sum', 'avg'],
          words(
            'usual usual|reset usual|fine fine|coarse usual|both_signs negative|fine usual|empty usual|custom usual|float',
          ).map(sumOf),
        ),
        fill('§(spread{kind=~"usual|fine|float"})', words('count group min max stddev stdvar')),
        fill('§, spread{kind=~"usual|float"})', ['topk(2', 'bottomk(1', 'quantile(0.5']),
        overTime([
          `sum(${sumOf('usual|stale')})`,
          `histogram_quantile(0.5, sum(rate(${sumOf('usual|reset|fine')}[2m])))`,
        ]),
      ],
      NATIVE,
    ),
    queries(
      'operators-scale-add-and-compare-them',
      () => [
        fill(`${USUAL} § §`, words('* / + - % ^ == >'), ['2', '0', '(-1)', 'on () vector(4)']),
        fill(`2 § ${USUAL}`, words('* / +')),
        fill(
          `${USUAL} § on () §`,
          ['+', '-', '*', '==', '!=', '== bool', '>', 'and', 'or'],
          eachOf('spread', 'kind', words('usual fine both_signs custom')),
        ),
        [`-${USUAL}`, 'spread{kind="custom"} + spread{kind="custom"} offset 1m'],
      ],
      NATIVE,
    ),
    queries(
      'trimming-cuts-off-the-buckets-past-a-bound',
      () => fill('§ § §', SPREADS.slice(0, 6), ['</', '>/'], words('2 3 0 (-3)')),
      NATIVE,
    ),
    queries(
      'what-is-passed-over-has-an-info',
      () => [
        `${USUAL} + 1`,
        `${USUAL} * 2`,
        'max(spread)',
        'max_over_time(spread{kind="mixed"}[5m])',
        `rate(${USUAL}[5m])`,
        'deriv(spread{kind="mixed"}[5m])',
      ],
      { ...NATIVE, infos: true },
    ),
  ]),
];
