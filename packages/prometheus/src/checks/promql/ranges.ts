import { fill, topic } from '@recipkg-tests/core';
import { KINDS } from '../../data/floats.js';
import { atTimes, eachOf, overTime, queries, slug, words, type Cases } from '../../promql/cases.js';

const COURSES = eachOf('course', 'kind', KINDS);

const CLAIMS = {
  rate: 'extrapolates-and-makes-up-for-resets',
  increase: 'extrapolates-and-makes-up-for-resets',
  delta: 'extrapolates-without-regard-to-resets',
  irate: 'takes-the-last-two-samples',
  idelta: 'takes-the-last-two-samples',
  deriv: 'fits-a-line',
  changes: 'counts-changes-of-value',
  resets: 'counts-falls',
  ...Object.fromEntries(
    words('avg min max sum count stddev stdvar first last present').map((name) => [
      `${name}_over_time`,
      'reads-the-samples-in-range',
    ]),
  ),
};

/** A range that holds two samples, one that ends between samples, and one that reaches past both ends of a short series. */
function onEachCourse(form: string): Cases {
  const over = (range: string, selectors = COURSES): string[] => fill(form, fill(`§[${range}]`, selectors));
  return [
    over('1m'),
    atTimes([611], over('2m30s')),
    atTimes([700], over('10m')),
    overTime(over('100s'), [480, 680, 50]),
    ['30s', '31s', '1h'].map((range) => over(range, ['course{kind="rising"}'])),
    over('5m', ['requests_total', 'nothing', '{key="same"}']),
  ];
}

export default topic('ranges', [
  ...Object.entries(CLAIMS).map(([name, claim]) => queries(`${slug(name)}-${claim}`, () => onEachCourse(`${name}(§)`))),
  queries('extrapolation-stops-half-an-interval-out-or-at-zero', () => {
    const calls = fill('§(course{kind="§"}[4m])', ['increase', 'delta'], words('early late from_zero pair'));
    // The gap at either end passes 1.1 intervals, which is 33 s.
    return atTimes([482, 484, 602, 604, 686, 688, 716, 718], calls);
  }),
  queries('predict-linear-extends-the-line-from-the-time-of-the-query', () => [
    onEachCourse('predict_linear(§, 120)'),
    fill('predict_linear(course{kind="§"}[5m], §)', ['wave', 'early', 'flat'], words('0 -600 1h NaN time()%100')),
  ]),
  queries('quantile-over-time-interpolates', () => [
    onEachCourse('quantile_over_time(0.3, §)'),
    fill('quantile_over_time(§, course{kind="§"}[5m])', words('0 0.5 0.95 1 -1 2 NaN'), words('wave single one_nan')),
    overTime(['quantile_over_time(time() % 10 / 10, course{kind="wave"}[5m])']),
  ]),
]);
