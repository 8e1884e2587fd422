// Which series belong together: by a pattern, in a group, or across an operator.
import { fill, topic } from '@recipkg-tests/core';
import { bothWays, ODD_FLOATS, ordered, overTime, queries, words } from '../../promql/cases.js';
import { AGGREGATIONS, applied, BINARY, SETS } from './vocabulary.js';

const ODD = { on: ODD_FLOATS, infos: true };
const raw = String.raw;
const STEPS: [number, number, number] = [30, 600, 114];

/** Engines match such patterns without their library of regular expressions, and long lists in yet another way. */
const STARTS = ['', '.*', '.+', '.?', '(?i)', '(?i).*', '^'];
const CORES = ['foo', '(foo)', 'foo|bar', '(foo|bar)', '(foo|)', 'fo[ox]', raw`\|(foo)\|`, 'foo.*bar', '(?i:foo)bar'];
const ENDS = ['', '.*', '.+', '.?', '$'];
const FILLERS = Array.from({ length: 18 }, (_, index) => `w${index}x`).join('|');
const OTHER_PATTERNS = [
  ...fill('(?i)§', ['s', 'ſ', 'K', 'σ', 'SS', 'i', 'ÉFOO', 'ÉF.*', '.*S', 'k|s']),
  ...fill(`§(${FILLERS}|§)`, ['', '(?i)'], ['foo', 'FOO.*', 'Foo.+|BAR', 'S|K', 'ſ.*', 'Éf.*', '', '.*oo']),
  ...[
    '.*o.*o.*o.*',
    '.*foo.*foo.*',
    '.*f.*x.*',
    '.+o.+',
    '.',
    '.?',
    '..?',
    '.{4}',
    '(.*)',
    '(.+)|',
    '()',
    '|',
    '^$',
    '.*?',
  ],
  ...[
    '[^f].*',
    '[^a]+',
    'fo{2,}',
    'fo*',
    'fo+?',
    '(fo)(o|x)',
    'f(?i)OO',
    '(?i)f(?-i)oo',
    'foo$|^bar',
    'f^oo',
    raw`foo\$`,
  ],
  ...[
    raw`\d+`,
    '1.0',
    '0?1',
    raw`\s`,
    raw`foo\n`,
    raw`\bfoo\b.*`,
    raw`\Afoo\z`,
    '(?m)foo$.*',
    '(?-s).*foo.*',
    '(?-s:.+)',
  ],
  ...[raw`\p{Greek}`, raw`.*\p{Han}`, raw`\x66oo`, '[a-f]oo|[|]foo[|]', '(?P<n>foo)', '(?U)fo+', '.*|foo', '.+|foo'],
];
const matching = (patterns: string[], operator = '=~'): string[] =>
  patterns.map((pattern) => `word{w${operator}${JSON.stringify(pattern)}}`);

const LABEL_LISTS = ['a', 'a, b', 'b, a, a', 'Z', 'A, _u', 'Z, a, __name__', '__own, le', 'ab', 'absent', ''];
const MATCHINGS = [
  'on (job)',
  'on (job, job, absent)',
  'ignoring (step, team)',
  'on (job, team)',
  'ignoring (step)',
  'on ()',
];
const INCLUDED = ['()', '(team)', '(absent, step)', '(__name__)'];
/** The first has one series in each job. The second has two in a job that the other side lacks, for a while. */
const ONES = ['owner{job!="c"}', 'owner'];

const TWINS = fill('sum(§)', [
  'task',
  'task offset 1m',
  'task @ start()',
  ...fill('sum_over_time(task[§])', words('1m 2m 2m:1m')),
]);

export default topic('matching', [
  queries('a-simple-pattern-means-what-its-long-form-does', () => matching(fill('§§§', STARTS, CORES, ENDS)), ODD),
  queries(
    'patterns-fold-case-and-count-characters-by-unicode',
    () => [
      matching(OTHER_PATTERNS),
      fill('count(§)', matching(OTHER_PATTERNS, '!~')),
      OTHER_PATTERNS.map(
        (pattern) => `count(label_replace(word, "w", "hit $0", "w", ${JSON.stringify(pattern)}) unless word)`,
      ),
    ],
    ODD,
  ),
  queries(
    'several-matchers-of-one-label-all-hold',
    () => {
      const matchers = [
        '="x"',
        '!="x"',
        '=""',
        '!=""',
        '=~"x.*"',
        '!~"x.+"',
        '=~".*"',
        '!~".*"',
        '=~".+"',
        '!~".+"',
        '!~"x|"',
      ];
      return [
        fill('sum(tag{a§,§§})', matchers, ['a', 'b'], matchers),
        fill('count({__name__§,_u="1"})', matchers),
        fill('count({a§})', matchers),
      ];
    },
    ODD,
  ),
  queries(
    'labels-that-look-alike-stay-apart',
    () => [
      bothWays(
        ['tag', '-tag', 'rate(tag[10m])', 'tag + tag', 'timestamp(tag)', 'last_over_time(tag[5m])'],
        [600, 600, 1],
      ),
      fill('§ § (§) (tag)', ['sum', 'count'], ['by', 'without'], LABEL_LISTS),
      fill('§ § (§) (§, tag)', ['topk', 'quantile'], ['by', 'without'], LABEL_LISTS, ['1']),
      fill(
        'count_values § (§) ("§", tag > bool 8)',
        ['by', 'without'],
        ['a', 'Z, b', '__name__'],
        words('a Z __name__ v'),
      ),
      fill('tag § § (§) tag{a="x",Z=""}', [...SETS, '+'], ['on', 'ignoring'], LABEL_LISTS),
      fill('tag * § (§) group_left (§) tag{Z="1"}', ['on', 'ignoring'], ['a', 'b, a', ''], ['Z', 'A, Z, Z']),
      fill('label_§)', [
        'join(tag, "A", ",", "b", "a", "Z"',
        'replace(tag, "B", "$1", "a", "(.+)"',
        'join(tag, "__name__", ""',
      ]),
    ],
    ODD,
  ),
  queries(
    'each-matching-goes-with-each-grouping',
    () => [
      fill('task § § group_left § owner{job!="c"}', ['-', '>', '< bool'], MATCHINGS, INCLUDED),
      fill('owner{job!="c"} § § group_right § task', ['-', '<', '> bool'], MATCHINGS, INCLUDED),
      fill(
        'task § § owner',
        [...SETS, '-', '>', '< bool'],
        [...MATCHINGS, 'on (__name__)', 'ignoring (__name__, step, team)'],
      ),
      fill('task § on (job) group_left (team) owner', BINARY),
      fill('owner § on (job) group_right (team) task', BINARY),
      fill(
        'task § § task',
        ['*', '>=', '>= bool'],
        ['on (__name__, job)', 'ignoring (__name__)', 'ignoring () group_left ()', 'on (__name__, job) group_right ()'],
      ),
    ],
    ODD,
  ),
  queries(
    'a-match-is-made-anew-at-each-step',
    () =>
      overTime(
        [
          ...fill('task § on (job) group_left § §', ['*', '>', '> bool'], ['()', '(team)'], ONES),
          ...fill('§ § on (job) group_right § task', ONES, ['/', '<'], ['()', '(team)']),
          ...fill('task{step="1"} § § §', [...SETS, '+', '>'], MATCHINGS.slice(0, 4), ONES),
          ...fill('§ § § task{step="1"}', ONES, [...SETS, '+', '<'], MATCHINGS.slice(0, 4)),
        ],
        STEPS,
      ),
    ODD,
  ),
  // An engine may read both sides at once, or hand one side's matchers to the other.
  queries(
    'the-matchers-of-one-side-leave-the-other-alone',
    () => {
      const tasks = fill('task{step="1"§}', ['', ',job="a"', ',job!="a"', ',team=""']);
      const others = [
        'task',
        'task{job="b"}',
        'task{job=~"a|d"} offset 1m',
        'owner{team="red"}',
        'label_replace(task{job="d"}, "job", "a", "", "")',
      ];
      return [
        fill('§ § § §', tasks, ['or', 'unless', 'and', '-'], ['', 'on (job)', 'ignoring (job, team)'], others),
        bothWays(fill('§ - §', TWINS, TWINS), STEPS),
      ];
    },
    ODD,
  ),
  queries(
    'a-duplicate-is-an-error-only-where-it-counts',
    () => {
      // At 180 s, the job `a` has two tasks and `c` has two owners.
      const sides = ['task', 'task{job="b"}', 'task > 50', 'owner', 'owner{job="a"}', 'nothing'];
      const calls = [
        ...fill('(§) § on (job) § (§)', sides, ['+', '>', '=='], ['', 'group_left ()', 'group_right ()'], sides),
        ...fill('task § on (job) group_left (step, team) owner{job="a"}', ['+', '>', '==', '== bool']),
      ];
      return calls.map((expr) => ({ expr, at: 180 }));
    },
    ODD,
  ),
  queries(
    'series-collide-only-once-their-names-are-dropped',
    () =>
      bothWays(
        applied(
          [
            ...[
              '§',
              '-§',
              '+§',
              '§ + 1',
              '1 - §',
              '§ > 1',
              '§ > bool 1',
              'ceil(§)',
              'timestamp(§)',
              'clamp_min(§, 1)',
              'hour(§)',
            ],
            ...[
              'sum without () (§)',
              'sum by (__name__) (§)',
              'topk(9, §)',
              'sort(§)',
              '§ and moving_bucket',
              'nothing or §',
            ],
            ...['§ + moving_bucket', '§ >= on (le) group_left moving_bucket', '§ * on (le) group_left moving_bucket'],
            ...['last_over_time(§[1m])', 'first_over_time(§[1m])', 'max_over_time(§[1m])', 'sum(rate(§[2m]))'],
            ...[
              'absent_over_time(§[1m])',
              'sum by (__name__) (count_over_time(§[1m:]))',
              'label_join(§, "__name__", "")',
            ],
            'abs(label_join(§, "was", "", "__name__"))',
          ],
          ['{__name__=~"moving_bucket|twin_bucket",le="1"}'],
        ),
        [540, 600, 60],
      ),
    ODD,
  ),
  queries(
    'an-order-outlasts-what-works-on-each-series',
    () =>
      ordered(
        applied(
          [
            ...[
              '(§)',
              '§ * 2',
              '-§',
              'abs(§)',
              '§ > 2',
              'label_replace(§, "c", "d", "", "")',
              'label_join(§, "c", "", "a")',
            ],
            ...['§ and tag', '§ unless tag{a="x"}', '§ or sort_desc(task)', '§ + tag', 'sort(§)'],
          ],
          ['sort(tag)', 'sort_desc(tag)', 'topk(4, tag)', 'bottomk(4, tag)'],
        ).concat(['tag[1m]', 'tag[2m:2m]'], fill('§ by (family) (3, odd_total{family="counters"})', ['topk'])),
      ),
    { ...ODD, quirk: true },
  ),
  queries(
    'groups-come-and-go-with-their-series',
    () =>
      overTime(
        [
          ...fill('§ § (task)', AGGREGATIONS, ['by (job)', 'without (job, team)']),
          ...fill('§ § (§, task)', words('topk bottomk quantile'), ['', 'by (step)', 'without (step, team)'], ['1']),
          'count_values by (job) ("v", floor(owner / 8))',
        ],
        [0, 660, 30],
      ),
    ODD,
  ),
]);
