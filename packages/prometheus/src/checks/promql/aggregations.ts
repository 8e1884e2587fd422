import { fill, topic } from '@recipkg-tests/core';
import { ordered, overTime, queries, words, type Cases } from '../../promql/cases.js';

const PLAIN = words('sum avg min max count group stddev stdvar');

const GROUPINGS = [
  ...['', 'by ()', 'by (job)', 'by (job, code)', 'by (code, job, job)', 'by (absent)', 'by (__name__)', 'by (floor)'],
  ...[
    'without ()',
    'without (instance)',
    'without (job, instance, code)',
    'without (room, absent)',
    'without (__name__)',
  ],
];

const ODD_VALUES = fill('edge{v=~"§"}', [
  'NaN',
  'NaN|1',
  'NaN|-1|7',
  '.Inf',
  '[+]Inf|1',
  '-Inf|1|7',
  '0|-0',
  '7',
  '-1|-2.5',
  '1e21|1',
  'none',
]);
const CHANGING = ['temperature', 'course{kind=~"stale|late|revived|wave"}', 'rate(requests_total[2m])'];

/** `first` is what comes before the vector among its arguments. */
function everyUse(name: string, first = ''): Cases {
  return [
    fill(`${name} § (${first}§)`, GROUPINGS, ['requests_total', 'temperature']),
    fill(`${name}(${first}§)`, ODD_VALUES),
    [
      `${name}(${first}requests_total) by (job)`,
      `${name} by (key) (${first}{key=~".+"})`,
      `${name}(${first}${name} by (job) (${first}requests_total))`,
    ],
    overTime(fill(`${name} § (${first}§)`, ['', 'by (floor, job)'], CHANGING)),
  ];
}

function ranking(name: string): Cases {
  return [
    fill(`${name} § (§, §)`, GROUPINGS, ['1', '2'], ['requests_total', 'temperature']),
    ordered(fill(`${name}(§, temperature)`, words('0 -1 0.9 1 2.9 3 100 scalar(count(west)) NaN Inf 1e19'))),
    ordered(fill(`${name}(§, edge{v=~"NaN|.Inf|1|-7.25"})`, words('1 2 4 5'))),
    [`${name}(1, nothing)`, `${name}(1, edge{v="NaN"})`],
    overTime([
      `${name}(2, temperature)`,
      `${name} by (floor) (1, temperature)`,
      `${name}(time() % 4, temperature)`,
      `${name}(1, course{kind=~"stale|late|falling"})`,
    ]),
  ];
}

export default topic('aggregations', [
  ...PLAIN.map((name) => queries(`${name}-groups-by-and-without-labels`, () => everyUse(name))),
  queries('quantile-interpolates-within-each-group', () => [
    everyUse('quantile', '0.75, '),
    fill('quantile(§, §)', words('0 0.1 0.5 0.99 1 -1 2 NaN scalar(quota{job="mail"})'), [
      'temperature',
      'quota{job="web"}',
      'edge{v=~"NaN|1|7"}',
    ]),
    overTime(['quantile(time() % 10 / 10, temperature)']),
  ]),
  queries('count-values-makes-a-label-of-each-value', () => [
    everyUse('count_values', '"value", '),
    fill(
      'count_values § ("§", host_info)',
      ['', 'by (job)', 'by (zone)', 'without (instance)', 'without (zone)'],
      ['n', 'zone'],
    ),
    ['count_values("value", edge)', 'count_values("value", {key=~".+"})', 'count_values("value", west / 3)'],
  ]),
  queries('topk-keeps-the-largest-with-their-labels', () => ranking('topk')),
  queries('bottomk-keeps-the-smallest-with-their-labels', () => ranking('bottomk')),
  queries(
    'sums-lose-no-small-term-and-averages-do-not-overflow',
    () =>
      fill(
        '§(§)',
        ['sum', 'avg'],
        [
          'edge{v=~"1e21|1"} or -edge{v="0"} - 1e21',
          'west * 0 + 1.5e308',
          '(west - 2) * 1e100 or east * 0 - 3e100 or quota',
        ],
      ),
    { quirk: true },
  ),
]);
