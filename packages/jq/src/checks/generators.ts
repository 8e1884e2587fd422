import { fill, topic, type FastCheck } from '@recipkg-tests/core';
import { builtin, drawn, oddUses, oneOf } from '../builtin.js';
import { cross, examples, FAILS, filters, QUIRK, type Cases } from '../cases.js';
import { anyArray, anyContainer, anyValue } from '../pools/arbitraries.js';
import { DOCUMENTS } from '../pools/paths.js';
import { ARRAYS, POSITIONS, STREAMS } from '../pools/values.js';

const BOUNDS = ['0', '1', '3', '-1', '-3', '0.5', '2.5', '-1.5'];
const COUNTS = ['0', '1', '2', '3', '9', '-1', '0.5', '1.5', '-0.5', '(1, 2)', 'infinite'];
const ENDLESS = 'def up: ., (. + 1 | up);';
const TREES = [...DOCUMENTS, '[null,[null],false]', '{"b":{"y":[1,"s"],"x":null},"a":[[],{}]}'];
const REWRITES = [
  '.',
  '[.]',
  'empty',
  'null',
  '(., 0)',
  '(. + 1)? // .',
  'if . == 1 or . == null then empty else . end',
  'if . == [] or . == {} then "e" else . end',
  'tojson',
];

const onStreams = (call: string) => (): Cases[] => [
  cross(['[4,5,6]', '[]', 'null'], fill(call, STREAMS)),
  drawn(150, anyContainer, call.replace('§', '.[]')),
];
const onArrays = (call: string) => (): Cases[] => [cross(ARRAYS, call), drawn(150, anyArray, call)];
const counted = (call: string, count: number) => (): Cases[] => [
  cross(['[4,5,6]'], fill(call, COUNTS, STREAMS)),
  drawn(count, anyArray, call, oneOf(COUNTS), oneOf(['.[]'])),
];
const smallInteger = (min: number, max: number) => (fc: typeof FastCheck) => fc.integer({ min, max }).map(String);

export default topic(
  'generators',
  [
    examples('empty-gives-nothing', [
      ['0', '1, empty, 2', '1', '2'],
      ['0', '[empty], {a: empty}, empty + 1', '[]'],
    ]),
    builtin('range-1', 'counts-from-zero', {
      use: ['0', 'range(§)', '2'],
      examples: [
        ['0', 'range(2.5)', '0', '1', '2'],
        ['0', '[range(0, -2)]', '[]'],
      ],
      values: () => [cross(['0'], fill('range(§)', [...BOUNDS, '(1, 2)', '3.0001']))],
    }),
    builtin('range-2', 'excludes-its-end', {
      use: ['0', 'range(§; §)', '1', '3'],
      examples: [
        ['0', 'range(-0.5; 2)', '-0.5', '0.5', '1.5'],
        ['0', '[range(3; 3), range(3; 1)]', '[]'],
      ],
      values: () => [
        cross(
          ['0'],
          fill('range(§; §)', [...BOUNDS, '(0, 1)'], [...BOUNDS, '(2, 3)']),
          'range(4294967295; 4294967298)',
        ),
      ],
    }),
    examples('range-3-steps-either-way', [
      ['0', 'range(7; 0; -3)', '7', '4', '1'],
      ['0', 'range(0; 1; 0.375)', '0', '0.375', '0.75'],
      ['0', '[range(0; 5; 0), range(0; 5; -1), range(5; 0; 1)]', '[]'],
    ]),
    filters('range-3-agrees-on-edge-values', () => [
      cross(
        ['0'],
        fill(
          'range(§; §; §)',
          ['0', '3', '-1.5', '(0, 1)'],
          ['0', '3', '-3', '2.5', '(2, 1)'],
          ['1', '2', '-1', '0', '0.7', '-1.5', '9', '(1, 2)', 'empty'],
        ),
        'range(0; 1; 0.1)',
      ),
    ]),
    filters(
      'range-3-does-not-check-types-before-it-starts',
      () => [oddUses(['0', 'limit(4; range(§; §; §))', '0', '4', '2'])],
      QUIRK,
    ),
    filters('counts-and-sources-pair-in-a-fixed-order', () => [
      cross(
        ['[4,5,6]'],
        fill('§(2, 1; .[], 7)', ['limit', 'skip', 'nth']),
        'range(0, 1; 3, 2)',
        'range(0, 1; 5, 4; 2, 3)',
      ),
    ]),
    builtin('first-0', 'is-the-element-at-zero', {
      use: ['[1,2]', 'first'],
      examples: [
        ['[8,9]', 'first', '8'],
        ['[]', 'first', 'null'],
      ],
      values: onArrays('first'),
    }),
    builtin('last-0', 'is-the-final-element', {
      use: ['[1,2]', 'last'],
      examples: [
        ['[8,9]', 'last', '9'],
        ['[]', 'last', 'null'],
      ],
      values: onArrays('last'),
    }),
    builtin('nth-1', 'indexes-from-either-end', {
      use: ['[1,2]', 'nth(§)', '1'],
      examples: [['[7,8,9]', 'nth(1, -1, 3)', '8', '9', 'null']],
      values: () => [
        cross(['[]', '[4,5,6,7]', 'null'], fill('nth(§)', POSITIONS)),
        drawn(150, anyArray, 'nth(§)', oneOf(POSITIONS)),
      ],
    }),
    builtin('first-1', 'stops-after-one-output', {
      use: ['[1,2]', 'first(§)', '.[]'],
      examples: [
        ['0', 'first(null, error("x"))', 'null'],
        ['0', '[first(empty)]', '[]'],
        ['3', `${ENDLESS} first(up)`, '3'],
      ],
      values: onStreams('first(§)'),
    }),
    builtin('last-1', 'gives-nothing-for-an-empty-stream', {
      use: ['[1,2]', 'last(§)', '.[]'],
      examples: [
        ['0', 'last(1, 2, false)', 'false'],
        ['0', '[last(empty)]', '[]'],
      ],
      values: onStreams('last(§)'),
    }),
    builtin('nth-2', 'counts-outputs-from-zero', {
      use: ['[4,5,6]', 'nth(§; §)', '1', '.[]'],
      examples: [
        ['0', 'nth(1; "p", "q", error("x"))', '"q"'],
        ['0', '[nth(2; 1, 2)]', '[]'],
        ['0', 'nth(-1; 1)', FAILS],
      ],
      values: counted('nth(§; §)', 100),
    }),
    builtin('isempty', 'looks-at-one-output-only', {
      use: ['[1]', 'isempty(§)', '.[]'],
      examples: [['0', 'isempty(empty), isempty(null, error("x"))', 'true', 'false']],
      values: onStreams('isempty(§)'),
    }),
    builtin('limit', 'rounds-its-count-up-and-stops-the-source', {
      use: ['[4,5,6]', 'limit(§; §)', '2', '.[]'],
      examples: [
        ['0', `${ENDLESS} limit(1.2; up)`, '0', '1'],
        ['0', '[limit(0; error("x"))]', '[]'],
        ['0', '[limit(1, 2; 7, 8, 9)]', '[7,7,8]'],
        ['0', 'limit(-1; 1)', FAILS],
      ],
      values: counted('limit(§; §)', 60),
    }),
    builtin('skip', 'rounds-its-count-down', {
      use: ['[4,5,6]', 'skip(§; §)', '2', '.[]'],
      examples: [
        ['0', 'skip(1.8; 7, 8, 9)', '8', '9'],
        ['0', '[skip(0, 2; 7, 8, 9)]', '[7,8,9,9]'],
        ['0', `${ENDLESS} first(skip(5; up))`, '5'],
        ['0', 'skip(-1; 1)', FAILS],
      ],
      values: counted('skip(§; §)', 60),
    }),
    examples('while-gives-each-state-that-meets-the-condition', [
      ['3', 'while(. < 30; . * 3)', '3', '9', '27'],
      ['5', '[while(. < 5; . + 1)]', '[]'],
      ['0', '[while(. < 3; . + 1, . + 2)]', '[0,1,2,2]'],
    ]),
    examples('until-gives-the-first-state-that-meets-the-condition', [
      ['3', 'until(. > 30; . * 3)', '81'],
      ['5', 'until(true; error("x"))', '5'],
      ['0', '[until(. > 1; . + 1, . + 2)]', '[2,3,2]'],
      ['0', 'until(. == 50000; . + 1)', '50000'],
    ]),
    ...[
      ['while', '<'],
      ['until', '>='],
    ].map(([name = '', relation = '']) =>
      filters(`${name}-agrees-on-edge-values`, () => [
        cross(
          ['0', '2', '9'],
          fill(
            `${name}(§; §)`,
            [
              `. ${relation} 3`,
              `(. ${relation} 3, . ${relation} 2)`,
              'empty',
              'error("x")',
              `if . ${relation} 3 then 0 else null end`,
            ],
            ['. + 1', '. + 1.5', '(. + 1, . + 2)', 'empty', '(. + 2, error("x"))'],
          ),
        ),
        drawn(100, smallInteger(-4, 6), `${name}(. ${relation} §; . + §)`, smallInteger(-2, 9), smallInteger(1, 4)),
      ]),
    ),
    examples('repeat-goes-on-until-it-is-stopped', [
      ['1', '[limit(3; repeat(. * 2))]', '[2,2,2]'],
      ['1', 'try repeat(5, error("x")) catch 0', '5', '0'],
    ]),
    filters('repeat-agrees-on-edge-values', () => [
      cross(['1', '[1,[2]]'], fill('limit(6; repeat(§))', ['.', '[.]', '(1, 2)', 'null', 'false', '(., error("x"))'])),
    ]),
    builtin('recurse-0', 'visits-parents-before-children', {
      use: ['[1]', 'recurse'],
      examples: [['{"b":[1],"a":null}', 'recurse', '{"b":[1],"a":null}', '[1]', '1', 'null']],
      values: () => [cross(TREES, 'recurse'), drawn(60, anyValue, 'recurse')],
    }),
    examples('recurse-1-goes-depth-first', [
      ['0', '[recurse(if . < 2 then . + 1, . + 10 else empty end)]', '[0,1,2,11,10]'],
      ['[[]]', 'recurse(.[])', '[[]]', '[]'],
    ]),
    filters('recurse-1-agrees-on-edge-values', () => [
      cross(TREES, fill('recurse(§)', ['.[]?', '.[]', 'empty', '.a? // empty', 'error("x")']), 'limit(4; recurse(.a))'),
    ]),
    examples('recurse-2-tests-children-and-not-the-root', [
      ['50', 'recurse(. + 1; . < 3)', '50'],
      ['1', 'recurse(. * 3; . < 10)', '1', '3', '9'],
    ]),
    filters('recurse-2-agrees-on-edge-values', () => [
      cross(
        TREES,
        fill('recurse(.[]?; §)', ['.', 'true', 'false', '. != 1', 'empty', '(true, true)']),
        'recurse(.a; . != null)',
      ),
    ]),
    builtin('walk', 'rewrites-children-before-parents', {
      use: ['[1,{"a":2}]', 'walk(§)', '.'],
      examples: [
        ['[[1],2]', 'walk([.])', '[[[[[1]]],[2]]]'],
        ['{"b":1,"a":[1,2]}', 'walk(if . == 1 then 8, 9 else . end)', '{"b":8,"a":[8,9,2]}'],
      ],
      values: () => [cross(TREES, fill('walk(§)', REWRITES)), drawn(80, anyValue, 'walk(§)', oneOf(REWRITES))],
    }),
  ].flat(),
);
