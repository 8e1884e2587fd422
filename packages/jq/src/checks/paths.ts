import { fill, topic } from '@recipkg-tests/core';
import { builtin, drawn } from '../builtin.js';
import { cross, FAILS, filters, QUIRK } from '../cases.js';
import type { FilterCase } from '../filter-dialect.js';
import { anyContainer } from '../pools/arbitraries.js';
import { asArray, asFilter, DOCUMENTS, PATH_EXPRESSIONS, withPathPairs, withPaths } from '../pools/paths.js';
import { CONTAINERS, KINDS, TYPES } from '../pools/values.js';

const SLICES = fill('{"start":§,"end":§}', ['null', '1', '-1', '9'], ['null', '2', '0']);
const ODD_PATHS = [...fill('[§]', [...TYPES, ...SLICES]), ...fill('["a",§]', KINDS)];
const HOLDERS = ['null', '[1,2,3]', '{"a":[1]}'];

const onExpressions = (call: string): FilterCase[] =>
  cross(
    DOCUMENTS.filter((_, index) => index % 2 === 0 || index === 5),
    fill(call, PATH_EXPRESSIONS),
  );

export default topic(
  'paths',
  [
    builtin('path', 'reports-where-an-expression-points', {
      use: ['{"a":1}', 'path(§)', '.a'],
      examples: [
        ['null', 'path(.x[2].y), path(.)', '["x",2,"y"]', '[]'],
        ['[5,6]', 'path(.[]), path(.[-1]), path(.[1:])', '[0]', '[1]', '[-1]', '[{"start":1,"end":null}]'],
        ['{"a":1}', 'path(.a + 1)', FAILS],
      ],
      values: () => [onExpressions('path(§)'), withPaths((path) => `path(${asFilter(path)})`)],
    }),
    builtin('paths-0', 'lists-every-path-but-the-root', {
      use: ['[1]', 'paths'],
      examples: [
        ['{"b":[null],"a":{}}', 'paths', '["b"]', '["b",0]', '["a"]'],
        ['3', '[paths]', '[]'],
      ],
      values: () => [cross([...DOCUMENTS, ...CONTAINERS], 'paths'), drawn(80, anyContainer, 'paths')],
    }),
    builtin('paths-1', 'keeps-paths-whose-value-passes', {
      use: ['[1,[2]]', 'paths(§)', '. == 2'],
      examples: [
        ['{"a":[1,null,false],"b":1}', '[paths(. == 1)], [paths(.)]', '[["a",0],["b"]]', '[["a"],["a",0],["b"]]'],
      ],
      values: () => [
        cross(
          DOCUMENTS,
          fill('paths(§)', ['.', 'true', '. == null', '. == false', '. > 1', '(true, true)', 'empty', '.[]?']),
        ),
      ],
    }),
    builtin('getpath', 'gives-null-below-what-is-missing', {
      use: ['{"a":[1]}', 'getpath(§)', '["a",0]'],
      examples: [
        ['{"a":[4,5]}', 'getpath(["a",-1], ["x",3,"y"], [])', '5', 'null', '{"a":[4,5]}'],
        ['{"a":1}', 'getpath(["a","b"])', FAILS],
      ],
      values: () => [withPaths((path) => `getpath(${asArray(path)})`), cross(HOLDERS, fill('getpath(§)', ODD_PATHS))],
    }),
    builtin('setpath', 'creates-parents-and-pads-with-null', {
      use: ['{"a":[1]}', 'setpath(§; §)', '["a",0]', '9'],
      examples: [
        ['null', 'setpath(["k",2]; 1)', '{"k":[null,null,1]}'],
        ['[1,2]', 'setpath([-1]; 0), setpath([]; 0)', '[1,0]', '0'],
        ['[1]', 'setpath([-2]; 0)', FAILS],
        ['[]', 'setpath([600000000]; 0)', FAILS],
      ],
      values: () => [
        withPaths((path) => `setpath(${asArray(path)}; 9)`),
        cross(HOLDERS, fill('setpath(§; [9])', ODD_PATHS)),
        cross(DOCUMENTS, fill('setpath(§; null)', ['["a"]', '["z"]', '[1]', '[5]'])),
      ],
    }),
    filters(
      'setpath-pairs-two-streams-in-a-fixed-order',
      () => [cross(['null', '[7,8]'], 'setpath([0], [1]; 1, 2)')],
      QUIRK,
    ),
    builtin('del', 'removes-all-its-paths-at-once', {
      use: ['{"a":1,"b":2}', 'del(§)', '.a'],
      examples: [
        ['["p","q","r"]', 'del(.[0], .[1], .[0], .[7])', '["r"]'],
        ['{"a":{"b":1},"c":2}', 'del(.a, .a.b)', '{"c":2}'],
        ['[1]', 'del(.)', 'null'],
        ['[1,2]', 'del(.[nan])', '[1,2]'],
      ],
      values: () => [
        onExpressions('del(§)'),
        withPaths((path) => `del(${asFilter(path)})`),
        withPathPairs((first, second) => `del(${asFilter(first)}, ${asFilter(second)})`),
      ],
    }),
    builtin('delpaths', 'takes-paths-in-any-order', {
      use: ['{"a":1,"b":2}', 'delpaths(§)', '[["a"]]'],
      examples: [
        ['[0,1,2,3]', 'delpaths([[0],[2]]), delpaths([[2],[0]]), delpaths([])', '[1,3]', '[1,3]', '[0,1,2,3]'],
        ['{"a":1}', 'delpaths([[]])', 'null'],
      ],
      values: () => [
        withPaths((path) => `delpaths([${asArray(path)}])`),
        withPathPairs((first, second) => `delpaths([${asArray(first)},${asArray(second)}])`),
        cross(HOLDERS, fill('delpaths([§])', ODD_PATHS)),
      ],
    }),
    builtin('pick', 'builds-only-the-named-paths', {
      use: ['{"a":1,"b":2}', 'pick(§)', '.a'],
      examples: [
        ['{"p":{"q":1,"r":2},"s":3}', 'pick(.s, .p.r, .t)', '{"s":3,"p":{"r":2},"t":null}'],
        ['[4,5,6]', 'pick(.[1])', '[null,5]'],
        ['[1]', 'pick(empty)', 'null'],
      ],
      values: () => [onExpressions('pick(§)'), withPaths((path) => `pick(${asFilter(path)})`)],
    }),
  ].flat(),
);
