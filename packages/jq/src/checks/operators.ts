import { fill, topic, type Check } from '@recipkg-tests/core';
import { drawn } from '../builtin.js';
import { cross, examples, FAILS, filters, QUIRK, raw, REJECTED, type Cases, type Example } from '../cases.js';
import type { FilterCase } from '../filter-dialect.js';
import { anyValue, arrayOf } from '../pools/arbitraries.js';
import { STRINGS, withPieces } from '../pools/strings.js';
import { DEEP_TWINS, KINDS, NON_FINITE, NUMBERS, POSITIONS, STREAMS, TYPES } from '../pools/values.js';

const SOME_NUMBERS = [
  '0',
  '-0',
  '1',
  '-1',
  '3',
  '-7',
  '0.5',
  '-0.5',
  '2.5',
  '0.1',
  '4294967297',
  '9007199254740992',
  '1e19',
  '1e308',
];
const ORDERED = [
  '0',
  '-0',
  '9',
  '10',
  '"10"',
  '"9"',
  '"B"',
  '"a"',
  '"ab"',
  raw`"a\u0000"`,
  '"é"',
  '"～"',
  '"😀"',
  '[1]',
  '[1,0]',
  '[2]',
  '[true]',
  '{"a":2}',
  '{"b":1}',
  '{"a":1,"b":2}',
  '{"b":2,"a":1}',
  '{"b":1,"a":2}',
];
const MERGES = [
  '{}',
  '{"a":null}',
  '{"a":1}',
  '{"b":1,"a":{"x":1,"y":{"p":1}}}',
  '{"a":{"y":{"q":2},"x":null},"c":2}',
  '{"a":{}}',
  '{"a":[1]}',
  '{"a":{"y":[2]}}',
];
const LISTS = [
  '[]',
  '[1]',
  '[1,2,1,3]',
  '[2,1]',
  '[true,1,"1",null]',
  '[null,false]',
  '[[1],[1,2]]',
  '[[1]]',
  '[{"a":1,"b":2}]',
  '[{"b":2,"a":1}]',
];

/** Both operands come from the input, as a compiler may fold constants by other rules. */
const onPairs = (operator: string, left: string[], right = left): FilterCase[] =>
  cross(fill('[§,§]', left, right), `.[0] ${operator} .[1]`);

function operator(name: string, symbol: string, claim: string, rows: Example[], values: () => Cases[]): Check[] {
  return [
    examples(`${name}-${claim}`, rows),
    filters(`${name}-agrees-on-every-pair-of-types`, () => [
      onPairs(symbol, TYPES),
      cross(['0'], fill(`§ ${symbol} §`, KINDS, KINDS)),
    ]),
    filters(`${name}-agrees-on-edge-values`, () => [
      ...values(),
      ...DEEP_TWINS.map((twins) => onPairs(symbol, twins)),
      cross(['[6,3]'], fill(`§ ${symbol} 2`, STREAMS), fill(`2 ${symbol} §`, STREAMS)),
    ]),
    filters(
      `${name}-pairs-two-streams-in-a-fixed-order`,
      () => [cross(['[8,3]', '[1,9]'], `.[] ${symbol} (8, 2, 3)`, `(1, 7) ${symbol} (.[0], error("x"))`)],
      QUIRK,
    ),
  ];
}

const numeric = (symbol: string): Cases[] => [
  onPairs(symbol, SOME_NUMBERS),
  cross(
    ['2'],
    fill(`§ ${symbol} .`, NON_FINITE),
    fill(`. ${symbol} §`, NON_FINITE),
    fill(`§ ${symbol} §`, ['7', '-7', '0.5'], ['2', '-2', '0', '0.5']),
  ),
];

function comparison(name: string, symbol: string, results: [less: string, same: string, more: string]): Check[] {
  const rows: Example[] = [
    ['2', `. ${symbol} 10, . ${symbol} 2, . ${symbol} true`, ...results],
    ['{"b":[1],"a":0}', `. ${symbol} {"a":0,"b":[1]}`, results[1]],
  ];
  const values = (): Cases[] => [
    ...[ORDERED.slice(0, 4), ORDERED.slice(4, 13), ORDERED.slice(13)].map((kin) => onPairs(symbol, kin)),
    drawn(30, (fc) => arrayOf(fc, anyValue(fc), 2), `.[0] ${symbol} .[1]`),
  ];
  return [
    ...operator(name, symbol, 'uses-one-order-for-all-types', rows, values),
    filters(
      `${name}-puts-nan-below-every-number`,
      () => [cross(['0'], fill(`§ ${symbol} §`, ['nan', '.', '[nan]', 'infinite'], ['nan', '.', '[nan]', 'null']))],
      QUIRK,
    ),
  ];
}

export default topic(
  'operators',
  [
    operator(
      'plus',
      '+',
      'joins-like-types-and-ignores-null',
      [
        ['0', '"a" + "b", [1] + [[2]], null + false, 1 + null', '"ab"', '[1,[2]]', 'false', '1'],
        ['{"b":{"x":1},"a":1}', '. + {"c":0,"b":{"y":2}}', '{"b":{"y":2},"a":1,"c":0}'],
        ['1', '. + "1"', FAILS],
      ],
      () => [
        ...numeric('+'),
        onPairs('+', MERGES),
        onPairs('+', LISTS.slice(0, 6)),
        onPairs('+', STRINGS.slice(17, 26)),
      ],
    ),
    operator(
      'minus',
      '-',
      'removes-every-occurrence-from-an-array',
      [
        ['[1,2,1,[1]]', '. - [1]', '[2,[1]]'],
        ['"ab"', '. - "b"', FAILS],
      ],
      () => [...numeric('-'), onPairs('-', LISTS)],
    ),
    operator(
      'times',
      '*',
      'repeats-strings-and-merges-objects-deeply',
      [
        ['"ab"', '. * 2, 2.9 * ., . * 0, . * 0.5, . * -1', '"abab"', '"abab"', '""', '""', 'null'],
        ['{"a":{"x":1},"b":1}', '. * {"a":{"y":2},"b":{}}', '{"a":{"x":1,"y":2},"b":{}}'],
      ],
      () => [
        ...numeric('*'),
        onPairs('*', MERGES),
        onPairs('*', ['""', '"é😀"'], POSITIONS),
        onPairs('*', POSITIONS, ['"ab"']),
      ],
    ),
    operator(
      'divide',
      '/',
      'splits-strings-and-refuses-zero',
      [
        ['"a--b"', '. / "-"', '["a","","b"]'],
        ['7', '. / 2', '3.5'],
        ['0', '1 / .', FAILS],
        ['0', '1 / 0', FAILS],
      ],
      () => [...numeric('/'), withPieces('. / §')],
    ),
    operator(
      'modulo',
      '%',
      'truncates-and-keeps-the-sign-of-the-dividend',
      [
        ['-7.9', '. % 3, 7 % -3, 5.9 % 2.9', '-1', '1', '1'],
        ['1', '. % 0.5', FAILS],
      ],
      () => numeric('%'),
    ),
    comparison('equal', '==', ['false', 'true', 'false']),
    comparison('unequal', '!=', ['true', 'false', 'true']),
    comparison('less', '<', ['true', 'false', 'false']),
    comparison('at-most', '<=', ['true', 'true', 'false']),
    comparison('greater', '>', ['false', 'false', 'true']),
    comparison('at-least', '>=', ['false', 'true', 'true']),
    examples('true-is-not-one', [
      ['true', '. == 1, [.] == [1], 0 == false, null == false', 'false', 'false', 'false', 'false'],
    ]),
    filters('negation-takes-only-numbers', () => [
      cross(
        [...TYPES, ...NUMBERS].filter((value) => !/^-?0$/.test(value)),
        '-.',
      ),
      cross(['[1,2]'], fill('-(§)', STREAMS)),
    ]),
    examples(
      'the-left-operand-varies-fastest',
      [
        ['0', '[(1, 2) + (10, 20)]', '[11,12,21,22]'],
        ['0', '[(1, 2) < (2, 1)]', '[true,false,false,false]'],
      ],
      QUIRK,
    ),
    filters('precedence-and-grouping-agree', () => {
      const symbols = ['|', ',', '//', 'or', 'and', '+', '-', '*', '/', '%'];
      return [
        cross(
          ['0'],
          fill('7 § 4 § 2', symbols, symbols),
          fill('null § false § 2', symbols.slice(0, 6), symbols.slice(0, 6)),
          fill('7 § 4 == 3', symbols),
          fill('3 < 4 § 2', symbols),
          fill('-7 § -4', symbols),
        ),
      ];
    }),
    examples('comparisons-do-not-chain', [
      ['0', '1 < 2 < 3', REJECTED],
      ['0', '1 == 1 == true', REJECTED],
      ['0', '(1 < 2) == true', 'true'],
    ]),
  ].flat(),
);
