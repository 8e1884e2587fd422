// The parser's corners, as cross products. Whether a form is accepted is part of what is recorded.
import { fill, topic } from '@recipkg-tests/core';
import { EPOCH } from '../../data/series.js';
import { bothWays, queries, words } from '../../promql/cases.js';
import { AGGREGATIONS, applied, BINARY, OVER_RANGE, SETS } from './vocabulary.js';

const raw = String.raw;
const RISING = 'course{kind="rising"}';

const KEYWORDS = [
  ...AGGREGATIONS,
  ...SETS,
  ...words('topk bottomk quantile count_values limitk limit_ratio by without on ignoring group_left group_right bool'),
  ...words('offset atan2 start end step range anchored smoothed fill fill_left inf nan NaN SUM time a:b _ 1a'),
];

const DURATIONS = [
  ...words(
    '1y 1w 1d 2h 0m90s 1m0s 1m500ms 90000ms 1e2 0x5a 1_00 90. .5 +90 (90) ((1m)) -(-90) 1M 1H 1m30 1h1h 0 1e30 Inf NaN 300y',
  ),
  ...[
    '-2^2+100',
    '2^3^2',
    '200-100-10',
    '600/2/3',
    '100%-30*9',
    '1m*-1',
    '1m+-30s',
    '0/0',
    '1e308*10',
    '1m%0',
    '-(5)',
    '+(1m)',
  ],
  ...['step()+1m', 'range()+1m', 'min_of(1m,2m)', 'max_of(1m,2m)', 'time()', '1m 30s', '"1m"'],
];

const OPERANDS = ['1', '"a"', 'west', 'west[5m]'];
const MODIFIERS = ['offset 1m', 'offset -1m', 'offset (1m)', `@ ${EPOCH + 300}`, '@ start()', '[2m]', '[2m:1m]'];

export default topic('grammar', [
  queries('a-keyword-may-name-a-metric-or-a-label', () =>
    applied(
      [
        ...['absent(§)', 'absent(§{a="b"} offset 1m)', 'absent(nothing{§="b"})', 'sum by (§) (west)'],
        ...['west + ignoring (§) east', 'west * on (key) group_left (§) east'],
      ],
      KEYWORDS,
    ),
  ),
  queries('a-duration-has-the-same-forms-in-each-place', () => [
    applied([`count_over_time(${RISING}[§])`, `${RISING} offset §`, `${RISING} offset -§`], DURATIONS),
    fill(`count_over_time(${RISING}[10m:§])`, DURATIONS),
  ]),
  queries('modifiers-follow-only-what-they-can-move', () => [
    fill(`${RISING} § §`, MODIFIERS, MODIFIERS),
    fill(`${RISING}[3m:1m] § §`, MODIFIERS, MODIFIERS),
    fill(
      '§ §',
      ['(west)', 'sum(west)', 'abs(west)', '-west', '1', '"a"', 'time()', 'west + east', '(west[5m])'],
      MODIFIERS,
    ),
  ]),
  queries('each-argument-and-operand-has-one-type', () => [
    fill(
      '§ § §',
      OPERANDS,
      ['+', '>', '> bool', 'and', '+ on (key)', '> ignoring ()', '* on () group_left ()'],
      OPERANDS,
    ),
    fill(
      '§(§, §)',
      words('topk count_values quantile_over_time round histogram_quantile predict_linear'),
      OPERANDS,
      OPERANDS,
    ),
    applied(OVER_RANGE, ['west', '']),
    fill('§(§)', words('hour timestamp sort scalar vector absent histogram_count pi group'), [
      '',
      'west,',
      ...OPERANDS,
    ]),
    fill('west § § east', SETS, ['bool', 'on (key) group_right ()', 'on (key) ignoring (a)']),
  ]),
  queries('each-pair-of-operators-binds-in-one-way', () => {
    const operators = [...BINARY.slice(0, 9), '<', '>= bool', ...SETS];
    return [
      fill('west § east § west{key!="same"}', operators, operators),
      fill('-§ § -§', ['3', 'west{key="both"}'], [...BINARY.slice(0, 7), '< bool'], ['2 ^ 2', '2 * 3']),
    ];
  }),
  queries('text-may-hold-any-character', () => [
    fill('label_replace(vector(1), "a", "§", "", "")', [
      ...['炬', '\ufffd', '😀', '<&>', '\u2028', '\t', '#', '%41+', '$', '$$', '${', '${0}', '$-', ' a '],
      ...[raw`\x00`, raw`\x7f`, raw`\xc3\xa9`, raw`\303\251`, raw`\ud800`, raw`\U00110000`, raw`\400`, raw`\\1`],
    ]),
    applied(
      [
        'label_replace(west, "§", "x", "", "")',
        'label_join(west, "§", "", "key")',
        'count_values("§", west)',
        'label_join(west, "a", "", "§")',
        'label_replace(west, "a", "x", "§", "")',
        'sum by ("§") (west)',
      ],
      ['', '1a', 'a-b', 'é', '__a', raw`\xff`],
    ),
    [
      'west\r\n+\r\neast',
      'west{key="both", # why\n}',
      'west[5m # why\n]',
      'west #',
      '# only',
      'west\u00a0',
      'west[ 5m : 1m ]',
      'west;',
    ],
    words(
      '1e+ 1e1_0 1__0 1_ 0b11 0o17 0x1p2 0x1.8 00 0.0.1 1.e1 1E2 infinity 1Ki 0xffffffffffffffff 9223372036854775808 1e-400',
    ),
  ]),
  queries('absent-keeps-only-labels-that-are-certain', () => {
    const matchers = ['a="b"', 'a="c"', 'a=""', 'a!="c"', 'a=~"b"', 'a!~"c"', 'd="e"'];
    return [
      fill('absent(nothing{§,§})', matchers, matchers),
      fill('absent_over_time(nothing{§,§}[1m])', matchers, matchers),
      bothWays(
        applied(
          ['absent(§)', 'absent_over_time(§[1m:])'],
          [
            '{a="b"}',
            '{__name__=~"no.*",a="b"}',
            'nothing{a="b",a="c",a="b"}',
            'nothing{a="b"} @ 0',
            '(nothing{a="b"} > 1)',
          ],
        ),
      ),
    ];
  }),
  queries('the-extensions-of-other-engines-are-refused', () => [
    [
      'west default 0',
      'west if east',
      'west ifnot east',
      'abs(west) keep_metric_names',
      'sum(west) limit 1',
      '(west, east)',
    ],
    [
      'west{key="a" or key="b"}',
      'with (a = west) a',
      'rate(west[5i])',
      'west[1m:1m:1m]',
      'west @ (1 + 1)',
      raw`we\-st`,
    ],
    ['west * on (key) group_left (*) east', 'median(west)', 'ru(west, east)', 'xrate(west[5m])', 'west{key="a" + "b"}'],
    [
      'west{key=1}',
      'west <> east',
      'west && east',
      'west ** 2',
      'not west',
      'sum by (key,,) (west)',
      'sum by (,) (west)',
    ],
  ]),
  queries(
    'an-error-names-its-place-and-its-series',
    () => [
      applied(
        ['§', '\n\n  (§)', 'west{key="é"} +\n§'],
        ['sum(west[1m])', 'topk(west)', 'abs(west, 1)', 'west{key}', 'quantile(2, west)', 'rate(west[10m])', '-"a"'],
      ),
      fill(
        '§ on (job) §',
        ['quota *', 'host_info >'],
        ['host_info', 'group_left quota', 'group_left (zone) host_info', 'group_right host_info'],
      ),
    ],
    { wording: true },
  ),
]);
