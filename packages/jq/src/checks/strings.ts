import { fill, topic } from '@recipkg-tests/core';
import { builtin, drawn } from '../builtin.js';
import { cross, FAILS, raw, type Cases } from '../cases.js';
import { anyScalar, anyString, arrayOf } from '../pools/arbitraries.js';
import { ASCII_RUNS, quote, STRINGS, withPieces } from '../pools/strings.js';
import { CONTAINERS } from '../pools/values.js';

const SPACES = [
  '\t',
  '\n',
  '\v',
  '\f',
  '\r',
  ' ',
  '\x1c',
  '\x1f',
  '\0',
  '\x85',
  '\xa0',
  '\u1680',
  '\u180e',
  '\u2003',
  '\u200a',
  '\u200b',
  '\u2028',
  '\u2029',
  '\u202f',
  '\u205f',
  '\u3000',
  '\ufeff',
];
const PADDED = SPACES.flatMap((space) => [quote(`${space}${space}a${space}b ${space}`), quote(space)]);

const related = (call: string) => (): Cases[] => [
  withPieces(call),
  drawn(130, anyString, call, (fc) => anyString(fc, 2)),
];
const alone = (call: string, extra: string[]) => (): Cases[] => [
  cross([...STRINGS, ...extra], call),
  drawn(40, anyString, call),
];

export default topic(
  'strings',
  [
    builtin('startswith', 'tests-the-start', {
      use: ['"abc"', 'startswith(§)', '"ab"'],
      examples: [
        ['"river"', 'startswith("ri", "ver", "")', 'true', 'false', 'true'],
        ['5', 'startswith("5")', FAILS],
      ],
      values: related('startswith(§)'),
    }),
    builtin('endswith', 'tests-the-end', {
      use: ['"abc"', 'endswith(§)', '"bc"'],
      examples: [
        ['"river"', 'endswith("ri", "ver", "", "driver")', 'false', 'true', 'true', 'false'],
        ['"5"', 'endswith(5)', FAILS],
      ],
      values: related('endswith(§)'),
    }),
    builtin('ltrimstr', 'removes-one-prefix', {
      use: ['"abc"', 'ltrimstr(§)', '"a"'],
      examples: [['"--x-"', 'ltrimstr("-", "x", "")', '"-x-"', '"--x-"', '"--x-"']],
      values: related('ltrimstr(§)'),
      quirkyTypes: true,
    }),
    builtin('rtrimstr', 'removes-one-suffix', {
      use: ['"abc"', 'rtrimstr(§)', '"c"'],
      examples: [['"-x--"', 'rtrimstr("-", "x", "")', '"-x-"', '"-x--"', '"-x--"']],
      values: related('rtrimstr(§)'),
      quirkyTypes: true,
    }),
    builtin('trimstr', 'removes-one-from-each-end', {
      use: ['"aba"', 'trimstr(§)', '"a"'],
      examples: [
        ['"**x*"', 'trimstr("*")', '"*x"'],
        ['"aaa"', 'trimstr("aa")', '"a"'],
      ],
      values: related('trimstr(§)'),
      quirkyTypes: true,
    }),
    builtin('trim', 'removes-unicode-white-space', {
      use: ['" a "', 'trim'],
      examples: [
        [raw`"\u00a0\t a b\n"`, 'trim', '"a b"'],
        ['null', 'trim', FAILS],
      ],
      values: alone('trim', PADDED),
    }),
    builtin('ltrim', 'trims-only-the-start', {
      use: ['" a "', 'ltrim'],
      examples: [['"  a  "', 'ltrim', '"a  "']],
      values: alone('ltrim', PADDED),
    }),
    builtin('rtrim', 'trims-only-the-end', {
      use: ['" a "', 'rtrim'],
      examples: [['"  a  "', 'rtrim', '"  a"']],
      values: alone('rtrim', PADDED),
    }),
    builtin('ascii-downcase', 'changes-only-a-to-z', {
      use: ['"Ab"', 'ascii_downcase'],
      examples: [['"ÉCOLE-Z"', 'ascii_downcase', '"École-z"']],
      values: alone('ascii_downcase', ASCII_RUNS),
    }),
    builtin('ascii-upcase', 'changes-only-a-to-z', {
      use: ['"Ab"', 'ascii_upcase'],
      examples: [['"straße-é"', 'ascii_upcase', '"STRAßE-é"']],
      values: alone('ascii_upcase', ASCII_RUNS),
    }),
    builtin('split-1', 'takes-its-separator-literally', {
      use: ['"a,b"', 'split(§)', '","'],
      examples: [
        ['".a..b."', 'split(".")', '["","a","","b",""]'],
        ['""', 'split(",")', '[]'],
        ['"a😀é"', 'split("")', '["a","😀","é"]'],
        ['"aaa"', 'split("aa")', '["","a"]'],
      ],
      values: related('split(§)'),
    }),
    builtin('join', 'writes-scalars-and-leaves-null-empty', {
      use: ['["a","b"]', 'join(§)', '"-"'],
      examples: [
        ['[null,1.5,false,"x",null]', 'join("/")', '"/1.5/false/x/"'],
        ['{"z":"1","a":"2"}', 'join("+")', '"1+2"'],
        ['[]', 'join(",")', '""'],
        ['["a",["b"]]', 'join(",")', FAILS],
      ],
      values: () => [
        cross([...CONTAINERS, '["","",""]', '["","a"]'], fill('join(§)', ['""', '", "', '"😀"', 'null', '1'])),
        drawn(
          150,
          (fc) => arrayOf(fc, anyScalar(fc)),
          'join(§)',
          (fc) => anyString(fc, 2),
        ),
      ],
    }),
    builtin('utf8bytelength', 'counts-encoded-bytes', {
      use: ['"é"', 'utf8bytelength'],
      examples: [
        [raw`"a\u0000é日😀"`, 'utf8bytelength', '11'],
        ['[1]', 'utf8bytelength', FAILS],
      ],
      values: () => [
        cross([...STRINGS, raw`"\u07ff"`, raw`"\u0800"`, raw`"\udc00"`], 'utf8bytelength'),
        drawn(150, anyString, 'utf8bytelength'),
      ],
    }),
    builtin('explode', 'gives-code-points', {
      use: ['"ab"', 'explode'],
      examples: [
        [raw`"\u0000e\u0301😀"`, 'explode', '[0,101,769,128512]'],
        ['""', 'explode', '[]'],
      ],
      values: () => [cross([...STRINGS, ...ASCII_RUNS], 'explode'), drawn(150, anyString, 'explode')],
    }),
    builtin('implode', 'truncates-fractions-and-replaces-invalid-code-points', {
      use: ['[97]', 'implode'],
      examples: [
        ['[104.9,128512]', 'implode', '"h😀"'],
        ['[-1,55296,1114112]', 'implode', '"���"'],
        ['["a"]', 'implode', FAILS],
      ],
      values: () => {
        const points = [
          '0',
          '10',
          '65.5',
          '-0.5',
          '127',
          '128',
          '2047',
          '2048',
          '55295',
          '55296',
          '56320',
          '57343',
          '57344',
          '65535',
          '65536',
          '1114111',
          '1114112',
          '-1',
        ];
        return [
          cross([...fill('[§]', points), '[55357,56832]'], 'implode'),
          drawn(200, (fc) => arrayOf(fc, fc.constantFrom(...points), 3), 'implode'),
        ];
      },
    }),
  ].flat(),
);
