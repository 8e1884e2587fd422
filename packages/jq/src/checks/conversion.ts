import { fill, topic } from '@recipkg-tests/core';
import { builtin, drawn } from '../builtin.js';
import { cross, FAILS, raw } from '../cases.js';
import { anyValue } from '../pools/arbitraries.js';
import { ASCII_RUNS, quote, STRINGS } from '../pools/strings.js';
import { CONTAINERS, NON_FINITE, NUMBERS } from '../pools/values.js';

const EVERYTHING = [...NUMBERS, ...STRINGS, ...CONTAINERS];

const NUMERALS = [
  '0',
  '-0',
  '12',
  '-12.5',
  '+3',
  '007',
  '.5',
  '5.',
  '-.5',
  '1e',
  'e1',
  '--1',
  '-',
  '+',
  '.',
  '',
  ' ',
  ' 1',
  '1 ',
  '1\n',
  '\t1',
  '1 2',
  '1,000',
  '1_0',
  '0x1f',
  '0b1',
  '0o7',
  '1f',
  '12abc',
  '1\0',
  '١٢',
  '１',
  'true',
  'null',
  '[1]',
  '"1"',
  'nan',
  'NaN',
  'nan1',
].map(quote);

const JSON_TEXTS = [
  '',
  ' ',
  '1 2',
  '[1] x',
  ' [1, 2]\n',
  '[1,]',
  '[,1]',
  '{"a":1,}',
  '{a:1}',
  "'a'",
  '{"a"}',
  '{"a":1,"b":2,"a":3}',
  '{1:2}',
  'tru',
  'nul',
  'True',
  'nan',
  '"\\x41"',
  '"\\u00e9"',
  '"\\ud83d\\ude00"',
  '"\\ud83d"',
  '"\\ude00"',
  '"a\nb"',
  '"a',
  '[[',
  '01',
  '1 // c',
  '1\0',
  '[1}',
].map(quote);

export default topic(
  'conversion',
  [
    builtin('type', 'names-the-six-types', {
      use: ['1', 'type'],
      examples: [
        ['[null,false,0,"",[],{}]', '.[] | type', '"null"', '"boolean"', '"number"', '"string"', '"array"', '"object"'],
        ['0', 'nan | type', '"number"'],
      ],
    }),
    builtin('tostring', 'leaves-strings-and-encodes-the-rest', {
      use: ['1', 'tostring'],
      examples: [['["x",["x"],null]', '.[] | tostring', '"x"', raw`"[\"x\"]"`, '"null"']],
      values: () => [
        cross(EVERYTHING, 'tostring'),
        cross(['0'], fill('§ | tostring', NON_FINITE)),
        drawn(120, anyValue, 'tostring'),
      ],
    }),
    builtin('tojson', 'encodes-strings-too', {
      use: ['1', 'tojson'],
      examples: [
        ['"é/"', 'tojson', raw`"\"é/\""`],
        ['{"b": 1, "a": []}', 'tojson', raw`"{\"b\":1,\"a\":[]}"`],
      ],
      values: () => [
        cross([...EVERYTHING, ...ASCII_RUNS], 'tojson'),
        cross(['0'], fill('[§] | tojson', NON_FINITE)),
        drawn(120, anyValue, 'tojson'),
      ],
    }),
    builtin('fromjson', 'parses-exactly-one-value', {
      use: ['"[1]"', 'fromjson'],
      examples: [
        ['" [true] "', 'fromjson', '[true]'],
        ['""', 'fromjson', FAILS],
        ['"1 2"', 'fromjson', FAILS],
        ['1', 'fromjson', FAILS],
      ],
      values: () => [
        cross([...JSON_TEXTS, ...EVERYTHING.map(quote)], 'fromjson'),
        drawn(120, (fc) => anyValue(fc).map(quote), 'fromjson'),
      ],
    }),
    builtin('tonumber', 'parses-a-whole-numeral', {
      use: ['"1"', 'tonumber'],
      examples: [
        ['["-2.5",4]', '.[] | tonumber', '-2.5', '4'],
        ['" 4"', 'tonumber', FAILS],
        ['"4 apples"', 'tonumber', FAILS],
      ],
      values: () => [
        cross([...NUMERALS, ...NUMBERS, ...NUMBERS.map(quote)], 'tonumber'),
        cross(
          ['1e2', '1E-2', '1.50', '1e+400', '-1e400', '1e-400', 'Infinity', '-inf', '123456789012345678901'].map(quote),
          'tonumber + 0',
        ),
      ],
    }),
    builtin('toboolean', 'accepts-only-true-and-false', {
      use: ['"true"', 'toboolean'],
      examples: [
        ['["false",true]', '.[] | toboolean', 'false', 'true'],
        ['"yes"', 'toboolean', FAILS],
      ],
      values: () => [
        cross(
          ['true', 'false', 'True', 'FALSE', ' true', 'false\n', 'true\0', 'truest', 't', '0', 'null'].map(quote),
          'toboolean',
        ),
      ],
    }),
  ].flat(),
);
