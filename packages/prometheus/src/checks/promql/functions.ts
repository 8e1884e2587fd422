import { fill, topic } from '@recipkg-tests/core';
import { EDGES, MOMENTS } from '../../data/floats.js';
import { atTimes, eachOf, ordered, overTime, queries, slug, words, type Cases } from '../../promql/cases.js';

const MATHS = words(
  'abs ceil floor sgn sqrt exp ln log2 log10 deg rad sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh',
);
const DATES = words('minute hour day_of_week day_of_month day_of_year days_in_month month year');

/** The last digits of a large angle's sine depend on the maths library. */
const PERIODIC = words('sin cos tan');
const LARGE = words('1e21 123456789.125');

function onEachValue(form: string, values = EDGES): Cases {
  return [
    fill(form, eachOf('edge', 'v', values)),
    fill(form, ['temperature', 'nothing', 'vector(0.75)', '{key="same"}']),
    overTime(fill(form, ['course{kind="wave"} / 12', 'course{kind="stale"}'])),
  ];
}

const REPLACEMENTS = [
  ...[
    '"new", "$1", "room", "(.*)"',
    '"new", "$2-$1", "room", "(.)(.*)"',
    '"new", "${1}x", "room", "(h).*"',
    '"new", "$1x", "room", "(h).*"',
  ],
  ...[
    '"new", "$first", "room", "(?P<first>..).*"',
    '"new", "$0", "room", "l.*"',
    '"new", "$9", "room", "(.*)"',
    '"new", "$$1", "room", "(.*)"',
  ],
  ...[
    '"new", "x", "room", "al"',
    '"new", "x", "room", "hall|ov"',
    '"new", "x", "absent", ""',
    '"new", "x", "absent", ".+"',
    '"new", "x", "", ""',
  ],
  ...[
    '"floor", "", "room", "hall"',
    '"floor", "$1", "room", "(y.*)"',
    '"room", "$1$1", "room", "(.*)"',
    '"room", "", "room", ".*"',
  ],
  ...[
    '"__name__", "$1", "room", "(.*)"',
    '"__name__", "", "room", ".*"',
    '"new", "$1", "__name__", "(....).*"',
    '"", "x", "room", ".*"',
  ],
];

const JOINS = [
  ...[
    '"new", "-", "floor", "room"',
    '"new", "", "room", "room"',
    '"new", "::", "room", "absent", "floor"',
    '"new", "-", "room"',
    '"new", "-"',
  ],
  ...[
    '"floor", "-"',
    '"room", "/", "room", "floor"',
    '"__name__", "_", "__name__", "room"',
    '"room", "", "floor"',
    '"new", "-", "absent"',
    '"", "-", "room"',
  ],
];

const ABSENCES = [
  ...[
    'west',
    'nothing',
    'nothing{a="b"}',
    'nothing{a="b",c="d"}',
    'nothing{a=~"b",c!="d"}',
    'nothing{a="b",a="c"}',
    'nothing{a="b",a=~"b"}',
  ],
  ...[
    'nothing{a=""}',
    '{__name__="nothing",a="b"}',
    'west{key="none"}',
    'course{kind="stale"}',
    'course{kind="early"}',
    'course{kind="all_nan"}',
  ],
];

export default topic('functions', [
  ...MATHS.map((name) =>
    queries(`${name}-maps-each-value`, () =>
      onEachValue(`${name}(§)`, PERIODIC.includes(name) ? EDGES.filter((value) => !LARGE.includes(value)) : EDGES),
    ),
  ),
  queries('round-goes-up-at-a-half', () => [
    onEachValue('round(§)'),
    fill('round(§, §)', ['edge', 'temperature'], words('1 0.1 0.25 5 1000 0 -1 NaN')),
    overTime(['round(temperature, time() % 4 + 1)']),
  ]),
  queries('clamp-holds-values-between-two-bounds', () => [
    onEachValue('clamp(§, -1, 2)'),
    fill('clamp(edge{v=~"-7.25|1|7|NaN"}, §, §)', words('-Inf 1 5 NaN'), words('Inf 1 0 NaN')),
    overTime(['clamp(temperature, time() % 30, 20)']),
  ]),
  ...['clamp_min', 'clamp_max'].map((name) =>
    queries(`${slug(name)}-holds-values-at-one-bound`, () => [
      onEachValue(`${name}(§, 1)`),
      fill(`${name}(edge, §)`, words('-Inf Inf NaN -2.5')),
    ]),
  ),
  ...DATES.map((name) =>
    queries(`${slug(name)}-reads-a-time-in-utc`, () => [
      fill(`${name}(§)`, [...eachOf('moment', 'of', Object.keys(MOMENTS)), 'nothing', 'timestamp(west)']),
      atTimes([0, 7199.999, 7200], [`${name}()`]),
      overTime([`${name}()`, `${name}(vector(time()))`], [0, 100 * 86_400, 20 * 86_400 + 3660]),
    ]),
  ),
  queries('time-pi-and-vector-need-no-series', () => [
    atTimes([0, 0.001, 612.5], ['time()', 'vector(time())', 'pi()', 'vector(pi() * 2)']),
    ['vector(NaN)', 'vector(1) + vector(2)', 'vector(scalar(sum(west)))'],
    overTime(['time()', 'vector(time())', 'pi()']),
  ]),
  queries('scalar-needs-exactly-one-series', () => {
    const calls = fill('scalar(§)', [
      'west',
      'nothing',
      'west{key="both"}',
      'edge{v="-Inf"}',
      'course{kind=~"stale|late"}',
      'vector(2)',
    ]);
    return [calls, overTime(calls)];
  }),
  queries('timestamp-gives-the-time-of-the-sample-itself', () => {
    const calls = fill('timestamp(§)', [
      'course{kind="jitter"}',
      'course{kind="sparse"}',
      'west',
      '(course{kind="jitter"})',
      'west + 0',
      'sum(west)',
      'vector(1)',
      'timestamp(west)',
      'nothing',
    ]);
    return [atTimes([590, 600], calls), overTime(calls)];
  }),
  queries('absent-takes-its-labels-from-equality-matchers', () => [
    fill('absent(§)', [
      ...ABSENCES,
      'sum(nothing{a="b"})',
      '(nothing{a="b"})',
      'west > 100',
      'nothing{a="b"} offset 1m',
      'absent(nothing)',
    ]),
    overTime(fill('absent(course{kind="§"})', words('revived late single'))),
  ]),
  queries('absent-over-time-looks-at-the-whole-range', () => [
    fill('absent_over_time(§[§])', ABSENCES, ['20s', '5m']),
    ['absent_over_time(nothing{a="b"}[5m:1m])'],
    overTime(fill('absent_over_time(course{kind§}[40s])', ['="revived"', '="late"', '=~"early|single"'])),
  ]),
  queries('label-replace-expands-a-whole-match', () => [
    fill('label_replace(temperature, §)', REPLACEMENTS),
    [
      'label_replace(text, "new", "<$1>", "words", "(.*)")',
      'label_replace(nothing, "a", "b", "c", "d")',
      'label_replace(-west, ("a"), ("b"), "key", "b.*")',
    ],
    overTime([
      'label_replace(course{kind=~"stale|late"}, "new", "$1", "kind", "(.).*")',
      'label_replace(course{kind=~"stale|late"}, "kind", "", "kind", ".*")',
    ]),
  ]),
  queries('label-join-puts-values-together', () => [
    fill('label_join(temperature, §)', JOINS),
    overTime(['label_join(west, "new", "+", "key", "key")']),
  ]),
  ...['sort', 'sort_desc'].map((name) =>
    queries(`${slug(name)}-orders-by-value-with-nan-last`, () => [
      ordered(
        fill(`${name}(§)`, [
          'temperature',
          'requests_total',
          'edge{v!="-0"}',
          'nothing',
          '-west',
          'sum by (job) (requests_total)',
          'sort(east)',
        ]),
      ),
      overTime([`${name}(temperature)`]),
    ]),
  ),
]);
