import { fill, topic } from '@recipkg-tests/core';
import { overTime, queries, words, type Cases } from '../../promql/cases.js';

const ARITHMETIC = {
  addition: '+',
  subtraction: '-',
  multiplication: '*',
  division: '/',
  modulo: '%',
  power: '^',
  atan2: 'atan2',
};
const COMPARISONS = { equal: '==', unequal: '!=', greater: '>', less: '<', 'at-least': '>=', 'at-most': '<=' };
const SETS = { and: 'and', or: 'or', unless: 'unless' };

const OPERANDS = words('0 (-1) 2 (-7.5) NaN Inf');
const OK = 'requests_total{code="200"}';

/** `§` is the operator. */
const MATCHINGS = [
  ...[
    'west § east',
    'east § west',
    'west § west',
    'west § nothing',
    'nothing § west',
    'west § on (key) east',
    'west § on () east',
  ],
  ...[
    'west § ignoring (key) east',
    'west § ignoring () east',
    'west § on (absent) vector(2)',
    'sum(west) § vector(9)',
    'west § on (__name__, key) west',
  ],
  ...[
    `${OK} § host_info`,
    `${OK} § on (instance) host_info`,
    `${OK} § on (job, instance) host_info`,
    `${OK} § ignoring (code, zone, version) host_info`,
  ],
  ...[
    `requests_total{code="500"} § ignoring (code) ${OK}`,
    'requests_total § on (job) quota',
    'quota § on (job) requests_total',
  ],
];

const GROUPINGS = [
  ...[
    'requests_total § on (job) group_left quota',
    'quota § on (job) group_right requests_total',
    'quota § on (job) group_left requests_total',
  ],
  ...[
    'requests_total § ignoring (code, instance) group_left () quota',
    'requests_total § on (instance) group_left (zone, version) host_info',
  ],
  ...[
    'host_info § on (instance) group_right (zone) requests_total',
    'requests_total § on (job) group_left (code) quota',
  ],
  ...['west § on () group_left sum(east)', 'host_info § on (job) group_left (zone, instance, version) quota'],
];

function withVectors(operator: string): Cases {
  const filled = (forms: string[]): string[] => forms.flatMap((form) => fill(form, [operator]));
  const changing = [
    'temperature § 22',
    'course{kind="wave"} § on () course{kind="resets"}',
    'course{kind="stale"} § time() % 50',
    'time() % 7 § west',
  ];
  return [
    fill(`edge ${operator} §`, words('2.5 0 NaN')),
    fill(`§ ${operator} edge`, words('2.5 (-1)')),
    filled([
      'west § 2',
      '2 § west',
      'nothing § 1',
      'west § scalar(sum(east))',
      'edge § edge',
      ...MATCHINGS,
      ...GROUPINGS,
    ]),
    overTime(filled(changing)),
  ];
}

export default topic('operators', [
  ...Object.entries(ARITHMETIC).map(([name, operator]) =>
    queries(`${name}-works-on-scalars-and-matched-series`, () => [
      fill(`§ ${operator} §`, OPERANDS, OPERANDS),
      withVectors(operator),
    ]),
  ),
  ...Object.entries(COMPARISONS).flatMap(([name, operator]) => [
    queries(`${name}-filters-series`, () => withVectors(operator)),
    queries(`${name}-with-bool-gives-0-or-1`, () => [
      fill(`§ ${operator} bool §`, words('0 2 NaN'), words('(-0) 1 2 NaN Inf')),
      withVectors(`${operator} bool`),
    ]),
  ]),
  ...Object.entries(SETS).map(([name, operator]) =>
    queries(`${name}-matches-by-labels-alone`, () => [
      [
        ...MATCHINGS,
        'edge{v="NaN"} § edge{v=~"NaN|0"}',
        'nothing § on () vector(0)',
        'temperature § on (floor) temperature{room=~"hall|yard"}',
      ].flatMap((form) => fill(form, [operator])),
      overTime(
        fill(`course{kind="§"} ${operator} § course{kind="§"}`, ['stale', 'late'], ['', 'on ()'], ['revived', 'late']),
      ),
      overTime([`(temperature > 22) ${operator} (temperature < 31) * 2`]),
    ]),
  ),
  queries('a-minus-sign-negates-and-drops-the-name', () => [
    [
      '-west',
      '+west',
      '- -west',
      '-edge',
      '-(west + east)',
      '-west ^ 2',
      '-2 ^ 2',
      '2 ^ -1',
      '1 - -1',
      '-{key="same"}',
      '-sum(west)',
      '-west offset 1m',
    ],
    overTime(['-temperature', '-time()']),
  ]),
  queries('precedence-and-direction-decide-what-binds', () => {
    const operators = [...Object.values(ARITHMETIC), '> bool', '== bool'];
    return [
      fill('7 § 3 § 2', operators, operators),
      fill('west § east § west{key="same"}', Object.values(SETS), [...Object.values(SETS), '>', '+']),
      ['west > 1 < 3', 'west > 1 + 2', '(7 - 3) * 2', '2 ^ (1 + 2) ^ 2'],
    ];
  }),
]);
