// Both ends of every range of characters or numbers that a parser or a printer tests for, and what lies just outside.
import { fill, topic, type CommandInput } from '@recipkg-tests/core';
import { cross, filters, launches, QUIRK } from '../cases.js';

const hex = (code: number, digits: number): string => code.toString(16).padStart(digits, '0');
const range = (start: number, end: number): number[] =>
  Array.from({ length: end - start }, (_, index) => start + index);

const DIGITS = Array.from('0123456789abcdefABCDEF');
/** The neighbours of the digits in ASCII. */
const NO_DIGITS = Array.from('/:@G`g');

/** Where UTF-8 takes another byte, where surrogates begin and end, and where printing changes. */
const CODE_POINTS = [
  0, 1, 0x1f, 0x20, 0x7e, 0x7f, 0x80, 0x7ff, 0x800, 0xd7ff, 0xe000, 0xfffd, 0xffff, 0x10000, 0x103ff, 0x10400, 0x10ffff,
];
const NO_CODE_POINTS = [-1, 0xd800, 0xdbff, 0xdc00, 0xdfff, 0x110000];

const UNITS = [0xd7ff, 0xd800, 0xdbff, 0xdc00, 0xdfff, 0xe000].map((unit) => `\\u${hex(unit, 4)}`);
const ESCAPES = [
  ...['\\u0000', '\\u001f', '\\u007F', '\\u0080', '\\u00FF', '\\u07ff', '\\u0800', '\\uFFFF'],
  ...[...fill('\\u004§', DIGITS), ...fill('\\u0§1§', DIGITS, ['0']), ...fill('\\u§001', DIGITS)],
  ...[...UNITS, ...fill('§§', UNITS, UNITS), '\\ud800x', '\\ud800\\n', '\\ud800\\u'],
];
const BAD_ESCAPES = [...fill('\\u004§', NO_DIGITS), '\\u004', '\\u', '\\ud800\\udc0g'];

/** The first and last well-formed sequence of each length, and the malformed ones beside them. */
const SEQUENCES = [
  ...[
    '7f',
    '80',
    'bf',
    'c080',
    'c1bf',
    'c280',
    'c27f',
    'c2c0',
    'dfbf',
    'e09fbf',
    'e0a080',
    'ed9fbf',
    'eda080',
    'edbfbf',
    'ee8080',
  ],
  ...['efbfbf', 'f08fbfbf', 'f0908080', 'f48fbfbf', 'f4908080', 'f5808080', 'ff', 'c2', 'e0a0', 'f09080'],
];

const character = (code: number): string => `[${code}] | implode`;
const EACH_ASCII = [range(0, 32), range(32, 64), range(64, 96), range(96, 129)].map((codes) => JSON.stringify(codes));

const withValues = (filter: string, ...last: string[]): CommandInput => ({
  args: ['-nc', filter, ...last],
  files: { f: '1 2', 'lib/m.jq': 'def m: 1;' },
});
const VALUED: [filter: string, ...words: string[]][] = [
  ['$a', '--arg', 'a', 'b'],
  ['$a', '--argjson', 'a', '[1]'],
  ['$a', '--slurpfile', 'a', 'f'],
  ['$a', '--rawfile', 'a', 'f'],
  ['[1]', '--indent', '1'],
  ['include "m"; m', '-L', 'lib'],
  ['include "m"; m', '--library-path', 'lib'],
  ['$ARGS', '--args', 'a'],
  ['$ARGS', '--jsonargs', '1'],
  ['$ARGS', '--args', '--', '-a'],
];

export default topic('edges', [
  filters('an-escape-takes-every-hex-digit-in-either-case', () => [
    ESCAPES.slice(0, -1)
      .flatMap((escape) => cross([`"${escape}"`], 'explode'))
      .filter(([input]) => !/\\ud[89ab]..(?!\\ud[c-f])/i.test(input)),
    cross(
      fill(
        '"\\"§\\""',
        [...ESCAPES, ...BAD_ESCAPES].map((escape) => escape.replaceAll('\\', '\\\\')),
      ),
      'fromjson | explode',
    ),
    cross(['null'], fill('"§" | explode', ESCAPES.slice(0, 74))),
  ]),
  launches('an-escape-with-a-wrong-digit-or-half-a-pair-is-judged', () =>
    [...BAD_ESCAPES, ...UNITS, '\\ud800\\u0041'].flatMap((escape) => [
      { args: ['-c', 'explode'], stdin: `"${escape}"` },
      { args: ['-nc', `"${escape}" | explode`] },
    ]),
  ),
  filters('code-points-keep-their-value-at-every-length', () => [
    cross(
      ['null'],
      fill('§ | §', [...CODE_POINTS, ...NO_CODE_POINTS].map(character), [
        '.',
        'explode',
        'utf8bytelength',
        '@uri',
        '@base64',
        'tojson | length',
        '@uri | @urid',
      ]),
    ),
  ]),
  launches('code-points-print-at-every-length', () =>
    ['-a', '-r', '-ra', '-C'].map((flag) => ({ args: ['-n', flag, `${CODE_POINTS.join(', ')} | [.] | implode`] })),
  ),
  launches('input-bytes-are-read-at-the-ends-of-utf-8', () => {
    const lines = (before: string, after: string): CommandInput['stdin'] => ({
      hex: SEQUENCES.map((bytes) => `${before}${bytes}${after}0a`).join(''),
    });
    return [
      { args: ['-Rc', 'explode'], stdin: lines('', '') },
      { args: ['-Rc', 'explode'], stdin: lines('61', '6263') },
      { args: ['-c', 'explode'], stdin: lines('22', '22') },
      ...['00', '1f', '20', '7f'].map((byte) => ({ args: ['-c', 'explode'], stdin: { hex: `22${byte}22` } })),
    ];
  }),
  filters('each-ascii-character-is-classed', () => [
    cross(
      EACH_ASCII,
      fill('implode | §', [
        '.',
        'ascii_downcase',
        'ascii_upcase',
        'tojson',
        '@uri',
        '@html',
        '@sh',
        '@base64',
        '@base64 | @base64d',
        '[.] | @csv',
        '[.] | @tsv',
      ]),
    ),
    cross(
      EACH_ASCII,
      fill('map(select([.] | implode | try (§) catch false))', [
        'trim == ""',
        '. + "1" | fromjson | true',
        '"1" + . | fromjson | true',
        '"1" + . | tonumber | true',
        '"QUJ" + . | @base64d | true',
        '"\\"\\\\" + . + "\\"" | fromjson | true',
      ]),
    ),
    cross(
      ['[133,159,160,161,5759,5760,5761,8191,8192,8202,8203,8231,8232,8233,8234,8239,8287,8288,12288,12289,65279]'],
      fill('map(select([.] | implode | § == ""))', ['trim', 'ltrim', 'rtrim']),
    ),
  ]),
  filters('percent-escapes-take-every-hex-digit-in-either-case', () => [
    cross(
      fill('"§"', [
        ...fill('%2§', [...DIGITS, ...NO_DIGITS]),
        ...fill('%§1', [...DIGITS, ...NO_DIGITS]),
        '%',
        '%2',
        '%00',
        'a%2fb',
      ]),
      '@urid | explode',
    ),
    cross(
      SEQUENCES.map((bytes) => `"${bytes.replace(/../g, '%$&')}"`),
      '@urid | explode',
    ),
  ]),
  filters('base64-takes-both-ends-of-its-alphabet', () => [
    cross(
      fill('"§"', [
        'AAAA',
        'ZZZZ',
        'aaaa',
        'zzzz',
        '0000',
        '9999',
        '++++',
        '////',
        'QQ',
        'QQ=',
        'QQ==',
        'QUI',
        'QUI=',
        'Q',
        '=',
        'QQ==QQ==',
      ]),
      '@base64d | explode',
    ),
    cross(
      ['[0,128]', '[128,256]'],
      '[range(.[0]; .[1]) | [.] | implode | try ("QUF" + . | @base64d | explode[2]) catch "no"]',
    ),
  ]),
  filters('dates-have-a-first-and-a-last-of-everything', () => {
    const months = range(1, 13).flatMap((month) => [Date.UTC(2024, month) / 1000 - 1, Date.UTC(2023, month) / 1000]);
    const broken = [
      '[2023,11,31,23,59,59,0,0]',
      '[2023,12,1,0,0,0,0,0]',
      '[2023,-1,1,0,0,0,0,0]',
      '[2023,0,0,24,60,60,0,0]',
      '[2023,0,1,0,0,0]',
      '[2023,0,1,0,0]',
    ];
    return [
      cross(
        months.map(String),
        'gmtime',
        'todate | ., fromdate',
        'todate | strptime("%Y-%m-%dT%H:%M:%SZ")',
        'strftime("%b %B %j %a %U")',
      ),
      cross(broken, 'mktime', 'todate'),
      cross(
        fill('"§"', [
          '1900-02-28',
          '1900-03-01',
          '2000-02-29',
          '2000-12-31',
          '2100-03-01',
          '2023-13-01',
          '2023-00-01',
          '2023-12-32',
        ]),
        'strptime("%Y-%m-%d")',
      ),
    ];
  }),
  filters('constant-looking-and-far-off-operands-are-computed', () => [
    cross(
      ['null'],
      ['[(1, 2), 3]', '[1, (2, 3)]', '[(1, 2 | 3), 4]', '[1, 2 | 3, 4]', '[1, empty]', '[if 1 then 2 else 3 end]'],
      ['{a: (1 | 2)}', '{a: 1, b: (2, 3)}', '[-2, 3] | map(. * 1 | length)', 'path([1] | .[])'],
      '[1, 2] | .[1e10:], .[:1e10], .[-1e10:], .[:-1e10]',
    ),
  ]),
  filters(
    'nan-huge-and-empty-arguments-are-judged',
    () => [
      cross(
        ['null'],
        ['[nan, 1] | @csv, @tsv', '[nan] | implode', '"ab" * 1e10', 'path([1] | .[]?)', 'path([1] | getpath([0]))'],
        fill('.[§] = 1', ['nan', '1e10', '-1e10']),
        ['"ab" * nan', 'nan * "ab"', 'first(range(100000) | now | select(. != floor)) | true'],
      ),
      cross(
        ['"ab"', '"éb"', '""'],
        fill('[match("§")]', ['()', '(?<n>x*)(y)?', '(x)?(?=b)()', 'b()(x)?']),
        '[match("(?<n>x*)$"; "g").captures[]]',
      ),
      cross(['"2031-07-09 rest"', '"2031-07-09x"', '"2031-07-09 "'], 'strptime("%Y-%m-%d")'),
      cross(['[2031,6,9,1,2,3,0,0]'], fill('.[§] = nan | mktime', ['0', '5', '7', '8'])),
      cross(['[1969,11,31,23,59,59,0,0]', '[1969,11,31,23,59,58,0,0]'], 'mktime'),
      cross(['1e30', '-1e30'], 'gmtime', 'localtime', 'strftime("%Y")', 'strflocaltime("%Y")'),
      // A date may be up to 99 bytes longer than its format.
      cross(['0'], fill('§("%F" * 12 + "§") | length', ['strftime', 'strflocaltime'], ['%Y%j', '%Y%Y'])),
    ],
    QUIRK,
  ),
  filters('names-take-both-ends-of-the-alphabet', () => [
    cross(
      ['null'],
      ['a', 'z', 'A', 'Z', '_', 'a0', 'a9', '_Z'].map(
        (name) => `def ${name}: 1; ${name} as $${name} | {${name}: $${name}} | .${name}`,
      ),
    ),
  ]),
  launches('a-flag-may-have-its-values-last-and-needs-them-all', () =>
    VALUED.flatMap(([filter, ...words]) =>
      words.map((_, missing) => withValues(filter, ...words.slice(0, words.length - missing))),
    ),
  ),
  launches('indent-goes-from-minus-one-to-seven', () =>
    ['-2', '-1', '0', '1', '7', '8', ' 1'].map((width) => ({ args: ['-n', '[[1]]', '--indent', width] })),
  ),
]);
