import { fill, topic } from '@recipkg-tests/core';
import { cross, examples, FAILS, filters, REJECTED } from '../cases.js';
import type { FilterCase } from '../filter-dialect.js';
import { asFilter, DOCUMENTS, PATH_EXPRESSIONS, withPaths } from '../pools/paths.js';
import { KINDS } from '../pools/values.js';

const TARGETS = [
  '.a',
  '.z.y',
  '.[0]',
  '.[4]',
  '.[-1]',
  '.[]',
  '.[1:]',
  '(.a, .b)',
  '(.[0], .[0])',
  '.[]?',
  'empty',
  '.',
  '(.a // .b)',
  '1',
];
const SUBJECTS = ['null', '[6,null,3]', '[[1],[2]]', '{"b":false,"a":6}', '{"a":"s"}'];
const VALUES = ['2', 'null', '[9]', '(2, 3)', 'empty', '.', '(2, error("x"))'];

const ARITHMETIC = {
  plus: ['+=', '8'],
  minus: ['-=', '4'],
  times: ['*=', '12'],
  divide: ['/=', '3'],
  modulo: ['%=', '0'],
  alternative: ['//=', '6'],
};

const onTargets = (symbol: string, values: string[]): FilterCase[] =>
  cross(SUBJECTS, fill(`§ ${symbol} §`, TARGETS, values));

export default topic(
  'assignment',
  [
    examples('plain-assignment-reads-the-root-and-fans-out', [
      ['{"a":{"b":1},"b":2}', '.a = .b', '{"a":2,"b":2}'],
      ['{}', '(.a, .b) = (1, 2)', '{"a":1,"b":1}', '{"a":2,"b":2}'],
      ['{}', '[.a = empty]', '[]'],
    ]),
    examples('update-reads-the-old-value-and-takes-the-first-result', [
      ['{"a":{"b":1},"b":2}', '.a |= .b', '{"a":1,"b":2}'],
      ['[1]', '.[0] |= (7, 8)', '[7]'],
      ['[1]', '(.[0], .[0]) |= . + 1', '[3]'],
    ]),
    examples('update-deletes-on-empty', [
      ['{"a":1,"b":2}', '.a |= empty', '{"b":2}'],
      ['[9,9,1,9,2]', '.[] |= if . == 9 then empty else . end', '[1,2]'],
    ]),
    examples('assignment-binds-tighter-than-comma-and-alternative', [
      ['{}', '.a = 1, 2', '{"a":1}', '2'],
      ['{}', '.a = null // 2', '{"a":null}'],
      ['{}', '.a = 1 + 1 | .a', '2'],
      ['{}', '.a = .b = 1', REJECTED],
    ]),
    examples('assignment-leaves-other-references-alone', [
      ['{"a":[1]}', '. as $old | .b = .a | .b[0] = 2 | ., $old', '{"a":[1],"b":[2]}', '{"a":[1]}'],
    ]),
    examples('a-slice-takes-an-array-of-any-length', [
      ['[0,1,2,3]', '.[1:3] = ["x"]', '[0,"x",3]'],
      ['[0,1]', '.[1:1] = [7,8]', '[0,7,8,1]'],
      ['"abc"', '.[1:] = "x"', FAILS],
    ]),
    filters('plain-assignment-agrees-on-edge-values', () => [
      onTargets('=', VALUES),
      withPaths((path) => `${asFilter(path)} = 9`),
      cross(['[0,1,2,3]'], fill('.[§:§] = ["x"]', ['0', '3', '-1', '9', '1.5'], ['0', '2', '-1', '9', '2.5'])),
    ]),
    filters('update-agrees-on-edge-values', () => [
      onTargets('|=', [...VALUES, '[.]']),
      cross(DOCUMENTS.slice(5, 12), fill('(§) |= §', PATH_EXPRESSIONS, ['[.]', 'empty'])),
    ]),
    ...Object.entries(ARITHMETIC).flatMap(([name, [symbol = '', result = '']]) => [
      examples(`${name}-assignment-reads-its-operand-from-the-root`, [
        ['{"a":6,"b":2}', `.a ${symbol} .b`, `{"a":${result},"b":2}`],
      ]),
      filters(`${name}-assignment-agrees-on-edge-values`, () => [
        onTargets(symbol, ['2', '(2, 3)']),
        cross(fill('{"a":§}', KINDS), fill(`.a ${symbol} §`, [...KINDS, 'empty', '.a', '0'])),
      ]),
    ]),
  ].flat(),
);
