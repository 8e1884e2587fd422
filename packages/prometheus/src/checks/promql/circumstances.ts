// Forms that are right alone may still go wrong on no series, beside one another, or under a server's own settings.
import { fill, topic } from '@recipkg-tests/core';
import { EPOCH } from '../../data/series.js';
import { atTimes, overTime, queries, words } from '../../promql/cases.js';
import { holding } from '../../server.js';

const RISING = 'course{kind="rising"}';
/** The first ends where the second begins. */
const IN_TURNS = 'course{kind=~"stale|single"}';
const OPTIONAL = ['=~".*"', '=~"1|"', '=~"(hall)?"', '!~"2|yard"', '!=""', '=""'];
/** As seconds in a float, most of these lie just below their true value. */
const MILLISECONDS = [1, 57, 1001, 1005, 1118, 2002, 4009, 8029, 16_011];

const configured = holding('floats', {
  config: { global: { evaluation_interval: '20s' } },
  args: ['--query.lookback-delta=100s', '--query.max-samples=500'],
});

export default topic('circumstances', [
  queries('a-bad-parameter-is-judged-with-no-series-too', () => {
    const calls = [
      ...fill('§(§, nothing)', words('topk bottomk quantile histogram_quantile'), words('NaN Inf -Inf 1e19 -1')),
      ...['quantile_over_time(2, nothing[5m])', 'count_values("", nothing)', 'clamp(nothing, 2, 1)'],
      ...[
        'label_replace(nothing, "a", "", "b", "(")',
        'label_replace(nothing, "", "", "b", "")',
        'label_join(nothing, "", "")',
      ],
    ];
    return [calls, overTime(calls)];
  }),
  queries('series-that-never-overlap-may-become-one', () => {
    const renamed = `label_replace(${IN_TURNS}, "__name__", "$1", "kind", "(.*)")`;
    const joined = [`label_replace(${IN_TURNS}, "kind", "one", "kind", ".*")`, `label_join(${IN_TURNS}, "kind", "")`];
    return overTime([
      ...joined,
      ...fill('§(§)', words('abs - sum timestamp'), [`label_replace(${renamed}, "kind", "", "kind", ".*")`]),
      ...fill('§ * on () §', ['vector(2)'], [IN_TURNS]),
      `west * on () group_left (kind) ${IN_TURNS}`,
      ...fill('count_over_time(§[3m:30s])', joined),
    ]);
  }),
  queries('an-included-label-is-that-of-the-one-side', () => {
    const [many, one] = ['host_info', 'label_replace(quota, "zone", "any", "job", "api")'];
    const labels = ['zone', 'version', 'zone, version', '__name__'];
    const calls = [
      ...fill(`${many} § on (job) group_left (§) ${one}`, ['*', '<', '> bool'], labels),
      ...fill(`${one} § on (job) group_right (§) ${many}`, ['*', '>'], labels),
    ];
    return [calls, overTime(calls.slice(0, 2))];
  }),
  queries('an-operator-may-follow-a-modifier', () =>
    fill(
      `${RISING} § §`,
      ['offset 1m', 'offset -1m', 'offset +1m', 'offset 60', 'offset -60', `@ ${EPOCH + 300}`, '@ end()'],
      ['+ 1', '- 30s', '* 2', '^ 2', `- ${RISING}`, '> 5', 'or west'],
    ),
  ),
  queries('matchers-that-accept-no-label-combine', () => [
    fill('temperature{floor§,§§}', OPTIONAL, ['room', 'absent'], OPTIONAL),
    fill('temperature{floor§,floor§}', OPTIONAL, OPTIONAL),
  ]),
  queries('durations-and-times-keep-each-millisecond', () =>
    MILLISECONDS.map((count) => {
      const spellings = [`${count}ms`, `${count / 1000}`];
      // The sample at 570 s lies on the very edge of each.
      const [on, before] = [(570_000 + count) / 1000, (570_000 + count - 1) / 1000];
      return [
        atTimes(
          [before, on],
          [...fill(`${RISING} offset §`, spellings), ...fill(`count_over_time(${RISING}[§])`, spellings)],
        ),
        atTimes([(570_000 - count) / 1000], fill(`${RISING} offset -§`, spellings)),
        fill('vector(time())[§:§]', [`${3 * count}ms`], spellings),
        `timestamp(vector(1)) - ${count}ms`,
      ];
    }),
  ),
  queries(
    'a-server-has-its-own-lookback-step-and-limit',
    () => [
      atTimes([549.999, 550, 600], ['course{kind="early"}']),
      overTime(['course{kind="sparse"}', 'count_over_time(course{kind="early"}[2m:])']),
      [`${RISING}[1m:]`, 'vector(1)[499s:1s]', 'vector(1)[10m:1s]'].map((expr) => `count_over_time(${expr})`),
    ],
    { on: configured },
  ),
]);
