// An engine moves times, caches what does not change by step, and groups series. Each goes wrong only in some surroundings.
import { fill, topic } from '@recipkg-tests/core';
import { EPOCH } from '../../data/series.js';
import { overTime, queries, words } from '../../promql/cases.js';

const RISING = 'course{kind="rising"}';
const MOVES = ['', 'offset 1m', 'offset -45s', `@ ${EPOCH + 400}`, '@ start()', '@ end() offset 30s'];
const PINS = [`@ ${EPOCH + 400}`, '@ end()'];
const STEPS: [number, number, number] = [420, 600, 90];
/** Each is between 0 and 1, and another at each step. */
const VARYING = ['time() % 100 / 100', `scalar(${RISING}) / 400`];

/** Each takes a vector in its `§`. */
const SURROUNDINGS = [
  ...['-§', 'abs(§)', 'sum(§)', 'timestamp(§)', 'timestamp((§))', 'scalar(§)', 'absent(§)', 'topk(1, §)'],
  ...['§ - time()', `${RISING} - §`, `§ > bool ${RISING}`, 'nothing or §', `${RISING} and § > 200`],
  ...['label_replace(§, "a", "b", "", "")', 'count_values("value", §)'],
];

/** Several series of each side agree on what is matched, and some groups are on one side only. */
const CROWDS = ['requests_total', 'host_info', 'requests_total{job="web"}', 'temperature', 'nothing'];

export default topic('compositions', [
  queries('each-level-of-a-nested-subquery-keeps-its-own-time', () => {
    const calls = [
      ...fill(`sum_over_time(sum_over_time(${RISING}[2m:40s] §)[100s:50s] §)`, MOVES, MOVES),
      ...fill(`sum_over_time(sum_over_time(${RISING}[2m] §)[100s:50s] §)`, MOVES, MOVES),
      ...fill(`max_over_time(min_over_time((${RISING} §)[1m:20s] §)[2m:1m] offset 10s)`, MOVES, MOVES.slice(1, 4)),
    ];
    return [calls, overTime(calls, STEPS)];
  }),
  queries('a-moved-selector-keeps-its-time-in-any-surroundings', () => {
    const calls = SURROUNDINGS.flatMap((form) => fill(form, fill(`${RISING} §`, MOVES.slice(1))));
    return [
      overTime(calls, STEPS),
      fill(
        '(§)[100s:50s]',
        calls.filter((call) => !call.startsWith('scalar')),
      ),
    ];
  }),
  queries('a-parameter-varies-by-step-beside-a-pinned-argument', () => {
    const ranges = fill('course{kind="wave"}[§] §', ['3m', '3m:50s'], PINS);
    const vectors = fill('temperature §', PINS);
    return overTime(
      [
        ...fill('quantile_over_time(§, §)', VARYING, ranges),
        ...fill('predict_linear(§, 100 * §)', ranges, VARYING),
        ...fill('§(4 * §, §)', words('topk bottomk'), VARYING, vectors),
        ...fill('quantile(§, §)', VARYING, vectors),
        ...fill('§(§, 40 * §)', words('clamp_min clamp_max round'), vectors, VARYING),
        ...fill('histogram_quantile(§, latency_bucket{kind="usual"} §)', VARYING, PINS),
        ...fill(`quantile_over_time(scalar(${RISING} §) / 400, course{kind="wave"}[3m])`, PINS),
      ],
      STEPS,
    );
  }),
  queries('a-set-operator-takes-or-leaves-whole-groups', () => {
    const matchings = ['on (job)', 'on ()', 'ignoring (instance, code, zone, version, room)'];
    const calls = fill('§ § § §', CROWDS, words('and or unless'), matchings, CROWDS);
    const changing = fill('(temperature > 22) § on (floor) temperature * 2', words('and or unless'));
    return [calls, overTime(changing, [0, 600, 150])];
  }),
]);
