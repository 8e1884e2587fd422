import { fill, topic, type Check, type FastCheck } from '@recipkg-tests/core';
import { builtin, drawn } from '../builtin.js';
import { cross, examples, FAILS, filters, QUIRK, raw, type Cases, type Example } from '../cases.js';
import { anyArray, anyString, anyValue, arrayOf } from '../pools/arbitraries.js';
import { withPieces } from '../pools/strings.js';
import { DEEP_TWINS, KINDS, POSITIONS, TYPES } from '../pools/values.js';

const HAYSTACKS = [
  '[]',
  '[1]',
  '[1,2,1,2,1]',
  '[0,0,0,0]',
  '[null,false,null]',
  '[[1],1,[1,2],[]]',
  '["a","ab",{"a":1,"b":2}]',
];
const NEEDLES = [
  '1',
  '2',
  '0',
  'null',
  'false',
  '"a"',
  '[]',
  '[1]',
  '[1,2]',
  '[2,1]',
  '[1,2,1]',
  '[0,0]',
  '[[1]]',
  '[null]',
  '{"b":2,"a":1}',
  '[1,2,1,2,1,2]',
];
const NESTED = [
  '[]',
  '[1]',
  '[1,1]',
  '[2,1]',
  '["ab"]',
  '["b"]',
  '["a","b"]',
  '[[1,2]]',
  '[[1],[2]]',
  '[[]]',
  '[null]',
  '[{"a":1,"b":2}]',
  '[{"a":1},{"b":2}]',
];
const NESTED_OBJECTS = [
  '{}',
  '{"a":null}',
  '{"a":1}',
  '{"a":1,"b":2}',
  '{"a":"xy"}',
  '{"a":"y"}',
  '{"a":[1,2]}',
  '{"a":[2]}',
  '{"a":{"b":1,"c":2}}',
  '{"a":{"b":1}}',
  '{"a":{}}',
];

function occurrences(name: string, claim: string, rows: Example[]): Check[] {
  const call = `${name}(§)`;
  const digits = (fc: typeof FastCheck, maxLength: number): FastCheck.Arbitrary<string> =>
    arrayOf(fc, fc.constantFrom('0', '1', 'null'), maxLength);
  return builtin(name, claim, {
    use: ['"abab"', call, '"b"'],
    examples: rows,
    values: () => [
      withPieces(call),
      cross(HAYSTACKS, fill(call, NEEDLES)),
      ...DEEP_TWINS.map((twins) => cross([`[${twins.join(',')}]`], fill(call.replace('§', '[§]'), twins))),
      drawn(
        60,
        (fc) => digits(fc, 7),
        call,
        (fc) => digits(fc, 2),
      ),
      drawn(60, anyString, call, (fc) => anyString(fc, 2)),
    ],
  });
}

const containment = (call: string): Cases[] => [
  cross(NESTED, fill(call, NESTED)),
  ...DEEP_TWINS.map((twins) => cross(twins, fill(call, twins))),
  cross(NESTED_OBJECTS, fill(call, NESTED_OBJECTS)),
  cross(['null', '1', '2', '"a"', '[1]', '{"a":1}'], fill(call, KINDS)),
  drawn(120, anyArray, call, (fc) => arrayOf(fc, anyValue(fc, 1), 1)),
];

export default topic(
  'search',
  [
    occurrences('indices', 'finds-overlaps-by-code-point', [
      ['"😀aaa"', 'indices("aa")', '[1,2]'],
      ['[5,6,5,6,5]', 'indices(5), indices([5,6,5]), indices(7)', '[0,2,4]', '[0,2]', '[]'],
      ['"ab"', 'indices("")', '[]'],
      ['null', 'indices("a")', 'null'],
    ]),
    occurrences('index', 'finds-the-first-or-null', [
      ['"é-é-"', 'index("-"), index("x")', '1', 'null'],
      ['[4,5,4]', 'index(4)', '0'],
    ]),
    occurrences('rindex', 'finds-the-last-or-null', [
      ['"é-é-"', 'rindex("-"), rindex("x")', '3', 'null'],
      ['"aaa"', 'rindex("aa")', '1'],
    ]),
    builtin('contains', 'looks-inside-at-every-level', {
      use: ['["ab"]', 'contains(§)', '["a"]'],
      examples: [
        ['{"t":["north","south"],"n":1}', 'contains({"t":["out"]}), contains({"t":["east"]})', 'true', 'false'],
        ['[1]', 'contains(["1"])', 'false'],
        ['1', 'contains("1")', FAILS],
        [raw`"a\u0000b"`, raw`contains("\u0000b"), contains("\u0000c")`, 'true', 'false'],
      ],
      values: () => [...containment('contains(§)'), withPieces('contains(§)')],
    }),
    builtin('inside', 'is-contains-reversed', {
      use: ['["a"]', 'inside(§)', '["ab"]'],
      examples: [
        ['"ort"', 'inside("north", "south")', 'true', 'false'],
        ['[]', 'inside({})', FAILS],
      ],
      values: () => [...containment('inside(§)'), withPieces('. as $whole | § | inside($whole)')],
    }),
    examples(
      'true-and-false-count-as-different-types',
      [
        ['true', 'contains(true)', 'true'],
        ['true', 'contains(false)', FAILS],
        ['false', 'inside(true)', FAILS],
      ],
      QUIRK,
    ),
    builtin('bsearch', 'gives-the-index-or-the-insertion-point', {
      use: ['[1,3]', 'bsearch(§)', '3'],
      examples: [
        ['[10,20,30]', 'bsearch(20, 5, 25, 35)', '1', '-1', '-3', '-4'],
        ['[]', 'bsearch(1)', '-1'],
      ],
      values: () => [
        cross(
          ['[]', '[2]', '[1,3]', '[0,1,2,3]', '[-1,0,2,4,5,99]', '[0,1,1.5,2,3,4,5]'],
          fill('bsearch(§)', POSITIONS),
        ),
        cross(
          ['[null,false,true,1,"a",[1],{"a":1}]', '["B","a","é","～","😀"]'],
          fill('bsearch(§)', [...TYPES, '"😀"', '"～"']),
        ),
      ],
    }),
    filters(
      'bsearch-lands-on-a-particular-one-of-equal-elements',
      () => [cross(['[1,1]', '[1,1,1]', '[1,1,1,1]', '[0,1,1,1,1,2]', '[1,1,1,2,2,2,2]', '[0,0,0,1,1]'], 'bsearch(1)')],
      QUIRK,
    ),
  ].flat(),
);
