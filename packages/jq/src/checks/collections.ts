import { fill, topic } from '@recipkg-tests/core';
import { builtin, drawn, oneOf } from '../builtin.js';
import { cross, examples, FAILS, QUIRK, type Cases } from '../cases.js';
import { anyArray, anyContainer, anyScalar, anyString, anyValue, arrayOf, objectOf } from '../pools/arbitraries.js';
import { STRINGS } from '../pools/strings.js';
import { ARRAYS, CONTAINERS, KINDS, NUMBERS, OBJECTS, POSITIONS, TYPES } from '../pools/values.js';

const UPDATES = [
  '.',
  '[.]',
  'empty',
  '(., 0)',
  'null',
  'false',
  '. + 1',
  '.[]?',
  'if . then . else empty end',
  'if . == 1 then empty else . end',
  '(., error("x"))',
];
const KEYS = [...POSITIONS, 'nan', '"a"', '"b"', '"z"', '""', '"0"', '"é"', '"length"', '"toString"', 'null'];
const HOLDERS = ['[]', '[null,false,0,1]', '{}', '{"a":null,"b":false,"":0,"0":1}', '{"é":1}', 'null'];
const DEEP = ['[[[[[[[[[[[[1]]]]]]]]]]],2]', '[[],[[],[[]]]]', '[null,[null,[false]],{"a":[[1]]},["ab"]]'];

const onContainers = (call: string, count: number) => (): Cases[] => [
  cross(CONTAINERS, call),
  drawn(count, anyContainer, call),
];

export default topic(
  'collections',
  [
    builtin('length', 'depends-on-the-type', {
      use: ['[1]', 'length'],
      examples: [
        ['[null,-2.5,"é😀",[[],0],{"a":0}]', '.[] | length', '0', '2.5', '2', '2', '1'],
        ['true', 'length', FAILS],
      ],
      values: () => [cross([...CONTAINERS, ...STRINGS, ...NUMBERS], 'length'), drawn(60, anyValue, 'length')],
    }),
    builtin('map', 'keeps-every-output', {
      use: ['[1,2]', 'map(§)', '[.]'],
      examples: [
        ['[1,2]', 'map(., 0)', '[1,0,2,0]'],
        ['{"b":1,"a":2}', 'map(.)', '[1,2]'],
        ['[1]', 'map(empty)', '[]'],
        ['null', 'map(.)', FAILS],
      ],
      values: () => [
        cross(
          CONTAINERS.filter((_, index) => index % 3 === 0),
          fill('map(§)', UPDATES),
        ),
        drawn(200, anyContainer, 'map(§)', oneOf(UPDATES)),
      ],
    }),
    builtin('map-values', 'keeps-the-first-output-and-drops-on-none', {
      use: ['{"a":1}', 'map_values(§)', '[.]'],
      examples: [
        ['{"b":1,"a":2}', 'map_values(. + 1, 0)', '{"b":2,"a":3}'],
        ['[1,1,2,1,3]', 'map_values(if . == 1 then empty else . end)', '[2,3]'],
      ],
      values: () => [
        cross(
          CONTAINERS.filter((_, index) => index % 3 === 0),
          fill('map_values(§)', UPDATES),
        ),
        drawn(200, anyContainer, 'map_values(§)', oneOf(UPDATES)),
      ],
    }),
    builtin('keys', 'sorts-by-code-point', {
      use: ['{"a":1}', 'keys'],
      examples: [
        ['{"b":1,"B":2}', 'keys', '["B","b"]'],
        ['{"😀":0,"～":0,"9":0,"10":0}', 'keys', '["10","9","～","😀"]'],
        ['["x","y"]', 'keys', '[0,1]'],
      ],
      values: onContainers('keys', 150),
    }),
    builtin('keys-unsorted', 'keeps-insertion-order', {
      use: ['{"a":1}', 'keys_unsorted'],
      examples: [['{"b":0,"2":0,"a":0,"1":0}', 'keys_unsorted', '["b","2","a","1"]']],
      values: onContainers('keys_unsorted', 150),
    }),
    builtin('has', 'tests-presence-and-not-the-value', {
      use: ['{"a":1}', 'has(§)', '"a"'],
      examples: [
        ['{"a":null}', 'has("a", "b")', 'true', 'false'],
        ['[null,null]', 'has(1, 1.5, 2, -1)', 'true', 'true', 'false', 'false'],
        ['null', 'has("a")', 'false'],
        ['[0]', 'has("0")', FAILS],
      ],
      values: () => [
        cross(HOLDERS, fill('has(§)', KEYS)),
        drawn(150, anyContainer, 'has(§)', oneOf(['0', '2', '"a"', '"b"'])),
      ],
    }),
    builtin('in', 'is-has-reversed', {
      use: ['"a"', 'in(§)', '{"a":1}'],
      examples: [
        ['"k"', 'in({"k":false}, {})', 'true', 'false'],
        ['-1', 'in([1])', 'false'],
      ],
      values: () => [
        cross(
          KEYS.filter((key) => key !== 'nan'),
          fill('in(§)', HOLDERS),
        ),
        drawn(100, oneOf(['0', '2', '"a"', '"b"']), 'in(§)', anyContainer),
      ],
    }),
    builtin('flatten-0', 'flattens-arrays-but-not-objects', {
      use: ['[[1]]', 'flatten'],
      examples: [
        ['[0,[[],[1,{"a":[[2]]}]]]', 'flatten', '[0,1,{"a":[[2]]}]'],
        ['{"a":[1,[2]]}', 'flatten', '[1,2]'],
      ],
      values: () => [cross([...CONTAINERS, ...DEEP], 'flatten'), drawn(40, anyContainer, 'flatten')],
    }),
    builtin('flatten-1', 'stops-at-its-depth', {
      use: ['[[[1]]]', 'flatten(§)', '1'],
      examples: [
        ['[[[[5]]]]', 'flatten(0, 1, 2, 4)', '[[[[5]]]]', '[[[5]]]', '[[5]]', '[5]'],
        ['[]', 'flatten(-1)', FAILS],
      ],
      values: () => [cross([...DEEP, '[1,[2,[3,[4,[5]]]]]', '{"a":[[1]]}'], fill('flatten(§)', POSITIONS))],
    }),
    builtin('reverse', 'turns-only-the-top-level', {
      use: ['[1,2]', 'reverse'],
      examples: [['[1,[2,3],null]', 'reverse', '[null,[2,3],1]']],
      values: () => [cross(ARRAYS, 'reverse'), drawn(60, anyArray, 'reverse')],
      quirkyTypes: true,
    }),
    examples(
      'reverse-refuses-text-and-gives-an-array-for-anything-empty',
      [
        ['"ab"', 'reverse', FAILS],
        ['[null,"",{},0]', '.[] | reverse', '[]', '[]', '[]', '[]'],
      ],
      QUIRK,
    ),
    builtin('transpose', 'pads-short-rows-with-null', {
      use: ['[[1],[2]]', 'transpose'],
      examples: [
        ['[[1],[],[2,3]]', 'transpose', '[[1,null,2],[null,null,3]]'],
        ['[null,[1]]', 'transpose', '[[null,1]]'],
        ['[]', 'transpose', '[]'],
        ['[[1],"ab"]', 'transpose', FAILS],
      ],
      values: () => [
        cross([...ARRAYS, ...fill('[[1,false],§]', TYPES)], 'transpose'),
        drawn(110, (fc) => arrayOf(fc, arrayOf(fc, anyScalar(fc), 3), 3), 'transpose'),
      ],
    }),
    builtin('combinations-0', 'varies-the-last-fastest', {
      use: ['[[1,2],[3]]', 'combinations'],
      examples: [
        ['[["x","y"],[0,1]]', 'combinations', '["x",0]', '["x",1]', '["y",0]', '["y",1]'],
        ['[]', 'combinations', '[]'],
        ['[[1],[]]', 'combinations'],
      ],
      values: () => [
        cross([...fill('[[1,1],§]', TYPES), '[[[1],[2]],[null,false]]'], 'combinations'),
        drawn(50, (fc) => arrayOf(fc, arrayOf(fc, anyScalar(fc), 2), 3), 'combinations'),
      ],
    }),
    builtin('combinations-1', 'repeats-its-input', {
      use: ['[1,2]', 'combinations(§)', '2'],
      examples: [
        ['["p","q"]', 'combinations(2)', '["p","p"]', '["p","q"]', '["q","p"]', '["q","q"]'],
        ['[1]', 'combinations(0)', '[]'],
      ],
      values: () => [
        cross(
          ['[]', '[null]', '[1,1]', '[[1],2]', '{"a":1,"b":2}'],
          fill('combinations(§)', ['0', '1', '3', '-1', '0.5', '1.5']),
        ),
      ],
    }),
    builtin('to-entries', 'keeps-key-order', {
      use: ['{"a":1}', 'to_entries'],
      examples: [
        ['{"b":1,"a":[2]}', 'to_entries', '[{"key":"b","value":1},{"key":"a","value":[2]}]'],
        ['["x"]', 'to_entries', '[{"key":0,"value":"x"}]'],
        ['7', 'to_entries', FAILS],
      ],
      values: onContainers('to_entries', 120),
    }),
    builtin('from-entries', 'takes-key-or-name-and-lets-the-last-win', {
      use: ['[{"key":"a","value":1}]', 'from_entries'],
      examples: [
        [
          '[{"key":"a","value":1},{"Key":"b","Value":2},{"name":"c"},{"Name":"a","value":false}]',
          'from_entries',
          '{"a":false,"b":2,"c":null}',
        ],
        ['[{"key":1,"value":1}]', 'from_entries', FAILS],
      ],
      values: () => [
        cross(
          fill('[{§:"a",§:1}]', ['"key"', '"Key"', '"name"', '"Name"', '"KEY"'], ['"value"', '"Value"', '"VALUE"']),
          'from_entries',
        ),
        cross(
          [
            ...fill('[{"key":§,"value":1}]', TYPES),
            ...fill('[{"name":"n","key":§,"Key":"K"}]', KINDS),
            ...fill('[{"key":"a","Value":0,"value":§}]', KINDS),
          ],
          'from_entries',
        ),
        drawn(
          120,
          (fc) =>
            arrayOf(
              fc,
              fc.tuple(anyString(fc, 1), anyValue(fc, 1)).map(([key, value]) => `{"key":${key},"value":${value}}`),
              4,
            ),
          'from_entries',
        ),
      ],
    }),
    examples(
      'from-entries-ignores-k-and-v',
      [
        ['[{"k":"a","v":1}]', 'from_entries', FAILS],
        ['[{"key":"a","v":1}]', 'from_entries', '{"a":null}'],
      ],
      QUIRK,
    ),
    builtin('with-entries', 'may-rename-drop-and-add', {
      use: ['{"a":1}', 'with_entries(§)', '.'],
      examples: [
        ['{"b":1,"a":2}', 'with_entries(., {key: "n", value: .key})', '{"b":1,"n":"a","a":2}'],
        ['{"a":1}', 'with_entries(empty)', '{}'],
      ],
      values: () => {
        const edits = [
          '.',
          '{key: "k", value}',
          '{key: .value, value: .key}',
          '{key, value: [.value]}',
          'if .value then . else empty end',
          '., {key: (.key + "2")}',
        ];
        return [
          cross(OBJECTS, fill('with_entries(§)', edits)),
          drawn(60, (fc) => objectOf(fc, anyScalar(fc)), 'with_entries(§)', oneOf(edits)),
        ];
      },
    }),
  ].flat(),
);
