// Each kind of expression inside each other kind, and each range function under each way to move its range.
import { fill, topic } from '@recipkg-tests/core';
import { EPOCH } from '../../data/series.js';
import { atTimes, bothWays, ODD_FLOATS, overTime, queries, words } from '../../promql/cases.js';
import { applied, OVER_RANGE } from './vocabulary.js';

const PIN = `@ ${EPOCH + 400}`;
const STEPS: [number, number, number] = [335, 600, 110];
/** One of the two ends after the first step, and the other goes on. */
const TASKS = 'task{job="a"}';
const JITTER = 'course{kind="jitter"}';
const RESET = 'course{kind="reset"}';

/** Their results are exact in floats, and have no ties, so that no last digit can tip a comparison further out. */
const INNER = [
  ...applied(
    [
      ...['((§))', '(§ offset -50s)', `(§ ${PIN})`, '(§ @ start() offset 1m)', '(-§)', '(§ > 50)', '(§ > bool 50)'],
      ...['(§ - time() % 7)', 'timestamp(§)', 'last_over_time(§[70s])', 'sum_over_time(§[70s] @ end())'],
      ...['max_over_time(§[70s:25s] offset 10s)', 'sum(§)', 'max by (__name__, step) (§)', 'bottomk(1, §)'],
      ...['label_replace(§, "job", "b", "step", "2")', '(§ * on (job) group_left (team) owner{job="a"})'],
      ...['(§ or owner{job="b"})', 'vector(scalar(§))', 'count_values("v", § > bool 50)'],
    ],
    [TASKS],
  ),
  ...[
    'absent(task{step="2"})',
    '(quantile(2, task) > bool 0)',
    `(rate(${TASKS}[2m]) > bool 0)`,
    'vector(time())',
    'vector(3)',
    'minute()',
    'nothing{job="a"}',
    '(task{job="a"} * NaN)',
  ],
];

const OUTER = {
  functions: [
    ...[
      'ceil(§)',
      'round(§, 4)',
      'clamp_max(§, time() % 200)',
      'timestamp(§)',
      'scalar(§)',
      'absent(§)',
      'minute(§ > 0)',
    ],
    ...['label_replace(§, "was", "$1", "__name__", "(.+)")', 'label_join(§, "job", "-", "step", "job")'],
  ],
  aggregations: [
    ...['sum by (__name__) (§)', 'avg without (step) (§)', 'count(§)', 'max by (job) (§)', 'stdvar(§)', 'topk(5, §)'],
    ...['quantile(0.25, §)', 'count_values("n", §)', 'topk(scalar(count(§) or vector(0)), task)'],
  ],
  operators: [
    ...['-§', '2 - §', '100 < §', '§ != bool time()', `§ + ${TASKS}`, `${TASKS} >= §`, '§ or vector(0)'],
    ...['task unless on (job) §', '§ and on () task{step="2"}', '§ / on () group_left sum(task)'],
    'owner{job="a"} < on (job) group_right (team) §',
  ],
  subqueries: [
    ...['last_over_time(§[100s:40s])', 'count_over_time(§[100s:])', 'idelta(§[100s:40s] offset 25s)'],
    ...[
      `sum_over_time(§[100s:40s] ${PIN})`,
      'min_over_time(§[100s:40s] @ end() offset -10s)',
      'absent_over_time(§[50s:40s])',
    ],
  ],
};

const MOVES = [
  ...[
    '[100s] offset 45s',
    '[100s] offset -45s',
    `[100s] @ ${EPOCH + 590}`,
    '[100s] @ start()',
    '[100s] @ end() offset -20s',
  ],
  ...[`[100s] @ ${EPOCH - 50}`, '[100s:20s]', '[100s:35s] offset 45s', '[100s:35s] offset -45s', '[100s:35s] @ end()'],
  ...[' offset 45s [100s:35s]', ` @ ${EPOCH + 590} [100s:35s]`, '[20s:45s]', '[3m:]', '[20m:6m]', '[20s]'],
];

export default topic('nesting', [
  ...Object.entries(OUTER).map(([kind, forms]) =>
    queries(
      `${kind}-take-any-expression`,
      () => {
        const calls = applied(forms, INNER);
        return [atTimes([STEPS[0]], calls), overTime(calls, STEPS)];
      },
      { on: ODD_FLOATS, infos: true },
    ),
  ),
  queries('each-range-function-follows-each-move-of-its-range', () => {
    const calls = applied(OVER_RANGE, fill(`${RESET}§`, MOVES));
    return [atTimes([611], calls), overTime(calls, [490, 670, 45])];
  }),
  queries('parentheses-around-an-argument-change-nothing', () =>
    bothWays(
      [
        ...applied(OVER_RANGE, [`((${JITTER}[2m]))`, `(${JITTER}[2m:50s] ${PIN})`]),
        ...fill('§((§), (temperature))', words('topk quantile'), ['1', '(1)', '+1', '2 - 1']),
        ...['count_values((("v")), (west))', 'label_join((west), ("a"), ("-"), ("key"), (("key")))', '((time()))'],
        ...['absent(((nothing{a="b"})))', 'absent_over_time((nothing{a="b"}[1m]))', 'absent(+nothing{a="b"})'],
        ...['histogram_quantile((0.5), (latency_bucket{kind="usual"}))', `timestamp(+${JITTER})`],
      ],
      [520, 600, 80],
    ),
  ),
  queries('a-step-may-be-finer-or-coarser-than-the-data', () =>
    (
      [
        [555, 580, 1],
        [0, 1500, 301],
        [597, 598, 0.125],
        [600, 600, 60],
        [13, 613, 100],
        [7, 650, 11],
      ] as const
    ).flatMap(([start, end, step]) =>
      overTime(
        [
          ...['course{kind=~"revived|sparse"}', `timestamp(${JITTER})`, `timestamp(${JITTER} @ end())`],
          ...[
            `rate(${RESET}[1m])`,
            `irate(${RESET}[45s])`,
            `sum_over_time(${RESET}[100s])`,
            `changes(${RESET}[100s:7s])`,
          ],
          ...[
            `${RESET} - ${RESET} @ start()`,
            `count_over_time(${RESET}[1m:10s] @ end())`,
            'absent(course{kind="single"})',
          ],
          ...[`count_over_time(${RESET}[step()])`, `count_over_time(${RESET}[range() + 1m])`],
        ],
        [start, end, step],
      ),
    ),
  ),
  queries('times-may-lie-at-or-before-1970-or-far-ahead', () => [
    atTimes(
      [0, 0.5, -0.001, -61.25, -86_400 * 400, 2 ** 32].map((time) => time - EPOCH),
      [
        ...['time()', 'vector(time())[100s:30s]', 'vector(time())[100s:30s] offset 45s', 'timestamp(vector(1))'],
        ...fill('§()', words('minute hour day_of_week day_of_month day_of_year days_in_month month year')),
        ...[`${RESET} ${PIN}`, `rate(${RESET}[2m] ${PIN})`],
      ],
    ),
    fill(
      '§(vector(§))',
      words('minute hour day_of_week day_of_year days_in_month year'),
      words('-0.5 -60.5 59.999 -1e10 1e11'),
    ),
    fill('vector(time())[100s:30s] @ §', words('0 -0 1 -45 +45 0.0005 1e3 0x40 1m start() end()')),
    fill(`§ @ §`, [RESET, `${RESET}[1m]`], ['0', `${EPOCH + 59}.9994`, `${EPOCH + 59}.9996`, '1.6999998e9', '1e19']),
    overTime(['time()', 'sum_over_time(vector(time())[100s:30s])'], [-EPOCH - 100, -EPOCH + 100, 45]),
  ]),
]);
