import { fill, topic } from '@recipkg-tests/core';
import { KINDS, TEXTS } from '../../data/floats.js';
import { EPOCH } from '../../data/series.js';
import { atTimes, eachOf, NAMES, overTime, queries, words } from '../../promql/cases.js';

const COURSES = eachOf('course', 'kind', KINDS);
const RISING = 'course{kind="rising"}';
const [EARLY = '', STALE = '', JITTER = '', REVIVED = ''] = eachOf(
  'course',
  'kind',
  words('early stale jitter revived'),
);

const PATTERNS = [
  ...['', '.*', '.+', 'plain', 'lai', 'pla', 'pl.*', '.*ain', '.*a.*', '^plain$', 'plain|axb', 'plain|', 'pl|axb.*'],
  ...[
    '(?i)plain',
    '(?i)PL.*',
    '(?i:plain|AXB)',
    '(?i)GRÜN',
    'a.b',
    'a\\\\.b',
    'a[.x]b',
    'line.break',
    '(?-s:.*)',
    'line',
  ],
  ...[
    '..',
    '\\\\w+',
    '\\\\pL+',
    '[[:upper:]]+',
    '.*\\\\s.*',
    '(p)lai(n)',
    '.*(o) w.*',
    'a.?b',
    'p.{4}',
    '.+ain.*',
    '\\\\Qa.b\\\\E',
  ],
];

const at = (seconds: number): string => `@ ${EPOCH + seconds}`;
const SHIFTS = [
  ...fill('offset §', words('30s 1m 1m1s 500ms 0s 90 1.5 1h -30s -1m -4m30s')),
  ...[at(300), at(314.999), at(-1), at(900), '@ start()', '@ end()'],
  ...[`${at(300)} offset 1m`, `offset 1m ${at(300)}`, `${at(300)} offset -2m`, '@ end() offset 2m'],
];

export default topic('selectors', [
  queries('a-name-selects-its-series', () => [
    words('requests_total temperature nothing job:level:sum Temperature temperature{} {__name__="quota"}'),
    fill('{__name__§}', ['=~"west|east"', '=~".*st",key="both"', '!="west",key="same"', '!~"w.*",key=~".+"']),
    ['{job="web"}', '{room="yard",}', '{on="x",by="y"}', '{__name__="west",__name__="east"}'],
  ]),
  queries('equality-matches-whole-values', () =>
    fill(
      'text{words§§}',
      ['=', '!='],
      [...TEXTS, '', 'pla', '.*'].map((text) => JSON.stringify(text)),
    ),
  ),
  queries('a-pattern-is-anchored-and-its-dot-takes-a-newline', () => fill('text{words§"§"}', ['=~', '!~'], PATTERNS)),
  queries('a-missing-label-is-an-empty-one', () => [
    fill(
      'temperature{§§}',
      ['floor', 'absent'],
      ['=""', '!=""', '=~""', '!~""', '=~"1|"', '!="1"', '!~"1|2"', '=~".*"', '!~".+"'],
    ),
  ]),
  queries('all-matchers-must-hold', () => [
    fill(
      'requests_total{§,§}',
      ['job="api"', 'job!="api"', 'code=~"2..|4.."'],
      ['code="200"', 'code!~"2.."', 'job="web"', 'instance=~"a|c"'],
    ),
  ]),
  queries('an-instant-takes-the-latest-sample-of-five-minutes', () => [
    atTimes([-0.001, 0, 29.999, 30, 600, 899.999, 900, 900.001], [RISING]),
    atTimes([749.999, 750, 750.001], [EARLY]),
    atTimes([371.249, 371.25, 429.998, 429.999, 480, 899.998, 899.999], [JITTER]),
    atTimes([555, 600], COURSES),
    overTime(COURSES, [0, 960, 120]),
  ]),
  queries('a-stale-marker-ends-a-series-at-once', () => [
    atTimes([509.999, 510, 540, 569.999, 570, 570.001, 700], [STALE, REVIVED]),
    fill('§[2m]', [STALE, REVIVED]),
    overTime(fill('§(§)', words('count timestamp absent'), [STALE, REVIVED]), [480, 600, 30]),
  ]),
  queries('a-range-leaves-out-its-start-and-holds-its-end', () => [
    atTimes([599.999, 600, 600.001, 630], fill(`${RISING}[§]`, words('1ms 30s 30s1ms 1m 90 0.5'))),
    fill('§[2m]', COURSES),
    atTimes([0, -1, 45], [`${RISING}[1h]`]),
  ]),
  queries('offset-and-at-move-an-instant', () => [
    fill('§ §', [RISING, STALE], SHIFTS),
    fill(`timestamp(${JITTER} §)`, SHIFTS),
    overTime(fill(`${RISING} §`, SHIFTS), [420, 600, 90]),
  ]),
  queries('offset-and-at-move-a-range', () => [
    fill(`${RISING}[1m] §`, SHIFTS),
    fill(`§(${RISING}[2m] §)`, ['rate', 'sum_over_time'], SHIFTS),
    overTime(fill(`§(${RISING}[2m] §)`, ['increase', 'max_over_time'], SHIFTS), [420, 600, 90]),
    overTime(fill(`predict_linear(${RISING}[2m] §, 60)`, SHIFTS), [420, 600, 90]),
  ]),
  queries('a-subquery-steps-on-multiples-of-its-resolution', () => [
    atTimes([600, 599, 613], fill(`${RISING}[§]`, words('2m:30s 2m:1m 2m:45s 2m:7s 3m: 10s:1m 1m:1m 90:40'))),
    fill('§[3m:1m]', [
      STALE,
      EARLY,
      '(time() + vector(0))',
      'vector(time())',
      'sum(west)',
      '(west + east)',
      `rate(${RISING}[1m])`,
    ]),
    fill(`${RISING}[2m:50s] §`, SHIFTS),
    fill(`(${RISING} §)[2m:1m] offset 1m`, SHIFTS),
  ]),
  queries('a-function-takes-a-subquery', () => {
    const inner = [`${RISING}[3m:20s]`, `rate(${RISING}[1m1s])[4m:1m]`, 'sum(requests_total)[2m:25s] offset 45s'];
    const nested = `max_over_time(deriv(course{kind="wave"}[2m])[2m:30s])[3m:1m]`;
    const calls = fill('§(§)', words('rate sum_over_time count_over_time last_over_time changes'), [...inner, nested]);
    return [calls, overTime(calls), overTime(fill(`count_over_time(${RISING}[2m:50s] §)`, SHIFTS), [420, 610, 90])];
  }),
  queries('a-duration-may-be-arithmetic', () => [
    fill(`count_over_time(${RISING}[§])`, [
      '1m + 30s',
      '2 * 1m',
      '5m / 2',
      '3m - 1m * 2',
      '(1m + 1m) * 2',
      '7m % 4m',
      '2 ^ 7',
      '1m - 2m',
      '1m / 0',
    ]),
    fill(`${RISING} offset §`, ['(1m + 30s)', '(2 * 45)', '-(1m - 2m)', '1m + 30s']),
    [`${RISING}[1m * 2:20s + 20s]`],
  ]),
  queries('a-range-query-steps-from-its-start', () =>
    [RISING, 'time()', '1', 'vector(1)', 'sum(temperature)', 'temperature', 'east or west'].flatMap((expr) =>
      (
        [
          [0, 100, 40],
          [7, 127, 60],
          [600, 600, 15],
          [599.5, 600.6, 0.5],
          [-120, 30, 50],
          [0, 10, 3600],
          [880, 920, 10],
        ] as const
      ).map(([start, end, step]) => overTime([expr], [start, end, step])),
    ),
  ),
  queries(
    'quotes-hold-any-name',
    () => [
      [
        '{"http.requests"}',
        '{"温度"}',
        "{'pod-info'}",
        '{`plain`}',
        '{"plain"}',
        '{__name__="http.requests"}',
        '{__name__=~".*[.-].*"}',
      ],
      fill('{"http.requests", §}', ['"k8s.pod"="one"', '"k8s.pod"!="one"', '"zone name"=~"n.rd"', '"名前"=""']),
      ['{"k8s.pod"="two", "http.requests"}', 'plain{"a\\"b"="quote"}', 'plain{"1st"!~"x"}', '{"plain"="yes"}'],
      fill('sum § ("§") (rate({"http.requests"}[2m]))', ['by', 'without'], ['k8s.pod', 'zone name']),
      fill('{"http.requests"} * § {"pod-info"}', [
        'on ("k8s.pod")',
        'on ("k8s.pod") group_left ("名前")',
        'ignoring ("zone name", "名前")',
      ]),
      [
        'label_replace({"温度"}, "new.label", "$1!", "plain", "(.*)")',
        'label_join({"pod-info"}, "a b", "/", "k8s.pod", "名前")',
      ],
      [
        'count_values("the value", plain)',
        'absent({"no.such", "a.b"="c"})',
        '{"plain", "温度"}',
        'plain{"plain"}',
        'http.requests',
        '温度',
      ],
    ],
    { on: NAMES },
  ),
]);
