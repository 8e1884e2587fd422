// The forms of each type of expression. `<type>` is a hole for another expression of that type.
import { fill } from '@recipkg-tests/core';
import { KINDS } from '../data/floats.js';
import { EPOCH } from '../data/series.js';
import { eachOf, words } from '../promql/cases.js';

export type Type = 'vector' | 'matrix' | 'scalar' | 'series' | 'untied';

const ARITHMETIC = words('+ - * / % ^ atan2');
const COMPARISONS = words('== != > < >= <=');
const MATCHINGS = ['', '', 'on (job) ', 'on (key) ', 'on () ', 'ignoring (kind) ', 'ignoring (code, zone, version) '];
const GROUPS = [
  'on (job) group_left ',
  'on () group_left ',
  'on (instance) group_left (zone) ',
  'on (job) group_right ',
];
const GROUPINGS = ['', ' by (job) ', ' by (floor, key) ', ' without (code) ', ' without (kind, room) '];
const SHIFTS = ['', '', '', ' offset 45s', ' offset -1m', ` @ ${EPOCH + 400}`, ' @ end()', ' @ start() offset 30s'];

export const LEAVES: Record<Type, string[]> = {
  series: [
    ...words(
      'requests_total temperature west east quota host_info nothing requests_total{code="200"} edge{v=~"NaN|.Inf|-0|-2.5"}',
    ),
    ...eachOf('course', 'kind', KINDS),
  ],
  vector: ['west', 'vector(1)'],
  matrix: ['west[5m]'],
  scalar: [...words('0 1 2 0.5 (-3) 10 100 NaN Inf'), 'time()', 'pi()'],
  // Which of two equal series a ranking keeps is not promised.
  untied: ['temperature', 'requests_total'],
};

/** Each list is a family, and families are equally likely. */
export const FORMS: Partial<Record<Type, string[][]>> = {
  vector: [
    fill('<series>§', SHIFTS),
    fill('<series>§', SHIFTS),
    [
      ...fill(
        '§(<vector>)',
        words('abs ceil floor round sgn sqrt exp ln log2 log10 deg rad atan tanh asinh timestamp absent sort'),
      ),
      ...[
        '-(<vector>)',
        'vector(<scalar>)',
        'round(<vector>, <scalar>)',
        'clamp(<vector>, <scalar>, <scalar>)',
        'clamp_min(<vector>, <scalar>)',
      ],
      ...[
        'label_replace(<vector>, "job", "$1", "key", "(b.*)")',
        'label_join(<vector>, "both", "-", "job", "kind")',
        'minute(timestamp(<vector>))',
      ],
      'histogram_quantile(<scalar>, rate(latency_bucket[2m]))',
    ],
    [
      ...fill('§(<matrix>)', words('rate increase delta irate idelta deriv changes resets')),
      ...fill('§_over_time(<matrix>)', words('avg min max sum count stddev stdvar first last present absent')),
      ...['predict_linear(<matrix>, <scalar>)', 'quantile_over_time(<scalar>, <matrix>)'],
    ],
    [
      ...fill('§§(<vector>)', words('sum avg min max count group stddev stdvar'), GROUPINGS),
      ...fill('quantile§(<scalar>, <vector>)', GROUPINGS),
      ...fill('§§(<scalar>, <untied>)', ['topk', 'bottomk'], GROUPINGS),
    ],
    fill(
      '(<vector> § §<vector>)',
      [...ARITHMETIC, ...COMPARISONS, ...fill('§ bool', COMPARISONS)],
      [...MATCHINGS, ...GROUPS],
    ).map((form) =>
      // A parenthesis right after group_left would be its list of labels.
      form.replace(/(group_\w+) <vector>/, '$1 () <vector>'),
    ),
    fill('(<vector> § §<vector>)', words('and or unless'), MATCHINGS),
    [
      ...fill('(<vector> § <scalar>)', [...ARITHMETIC, ...COMPARISONS, '> bool']),
      ...fill('(<scalar> § <vector>)', [...ARITHMETIC, ...COMPARISONS]),
    ],
  ],
  matrix: [
    fill('<series>[§]§', words('30s 1m 95s 5m 1h'), SHIFTS),
    fill('(<vector>)[§]§', words('2m:30s 3m:50s 5m:'), SHIFTS),
  ],
  scalar: [['scalar(<vector>)'], fill('(<scalar> § <scalar>)', [...ARITHMETIC, '< bool', '== bool'])],
};
