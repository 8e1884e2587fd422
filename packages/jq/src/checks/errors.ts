import { fill, topic } from '@recipkg-tests/core';
import { cross, examples, filters, launches, QUIRK, raw, table, WORDING } from '../cases.js';
import { quote } from '../pools/strings.js';
import { KINDS } from '../pools/values.js';

/** Their text is a little shorter and a little longer than a message has room for. */
const NEARLY_TOO_LONG = [28, 29, 30, 31].flatMap((length) => [
  quote('x'.repeat(length - 2)),
  `["${'x'.repeat(length - 4)}"]`,
  `{"k":"${'x'.repeat(length - 8)}"}`,
  quote(`${'x'.repeat(length - 7)}😀é€`),
]);

const FAMILIES: Record<string, [inputs: string[], ...filters: string[]]> = {
  indexing: [KINDS, '.a', '.[0]', '.[]', '.[1:]', '.[null]', '.[{}]', '{(.): 1}', '. as [$a] | 1', '. as {$a} | 1'],
  operators: [KINDS, '. + {}', '. - "a"', '. * []', '. / 0', '. % 0', '-.'],
  paths: [
    KINDS,
    'path(1)',
    'path([.] | .[0])',
    'getpath(1)',
    'setpath([-9]; 1)',
    'setpath(1; 1)',
    'delpaths(1)',
    'delpaths([1])',
    '.[1:] = 1',
    '.[999999999] = 1',
    '.[1e10] = 1',
    '.[-1e10] = 1',
    '.[nan] = 1',
    '.[1:] = [1]',
    'setpath([[0]]; 1)',
    '.["a":]',
    'path([.] | .[])',
    'path([.] | getpath([0]))',
    'delpaths([[0], ["a"]])',
    'delpaths([[null]])',
  ],
  strings: [
    KINDS,
    'startswith(1)',
    'endswith(1)',
    'ltrimstr(1)',
    'trim',
    'split(1)',
    'join(",")',
    'ascii_downcase',
    'explode',
    'implode',
    'utf8bytelength',
    '[., nan] | implode',
    '"ab" * 1e10',
    'modulemeta',
  ],
  collections: [
    KINDS,
    'length',
    'keys',
    'has(0)',
    'sort',
    'unique',
    'min',
    'sort_by(.)',
    'contains([])',
    'flatten(-1)',
    'bsearch(1)',
    'from_entries',
    'limit(-1; 1)',
    'skip(-1; 1)',
    'nth(-1; 1)',
    'range(.)',
  ],
  conversion: [
    [...KINDS, '"{"', '"1 2"', '""', raw`"1\u0000"`, raw`"true\u0000"`, `"'a'"`],
    'tonumber',
    'toboolean',
    'fromjson',
  ],
  formats: [['1', '"%z*"', '"QUJDR"', '[[1]]', '{}'], '@csv', '@tsv', '@sh', '@base64d', '@urid', 'format("x")'],
  regex: [['1', '"a"'], 'test(1)', 'test("(")', 'test("a"; "q")', 'test("a"; 1)', 'sub("a"; 1)'],
  'math-and-dates': [
    ['null', '"a"', '["a"]', '1e30'],
    'floor',
    'pow(.; 1)',
    'gmtime',
    'mktime',
    'todate',
    'fromdate',
    'strftime(1)',
    'strftime("%Y")',
    'strflocaltime(1)',
    'strflocaltime("%Y")',
    'localtime',
    '[2000, nan] | mktime',
    'strptime("%Y")',
  ],
  'long-values': [
    [
      quote('x'.repeat(40)),
      quote('é'.repeat(20)),
      quote('😀'.repeat(9)),
      '[1000,2000,3000,4000,5000,6000,7000,8000]',
      '{"first":"value","second":"value","third":3}',
      ...NEARLY_TOO_LONG,
    ],
    '-.',
    '. + true',
    'true + .',
    'true[.]',
    '{([.]): 1}',
    'tojson | .[]',
    '. as $v | 0 | path($v)',
    '. as $v | 0 | path($v[])',
    '. as $v | 0 | path($v[$v])',
  ],
};

const EXACT = { exactStderr: true };

export default topic(
  'errors',
  [
    examples('a-caught-message-names-the-types', [
      ['1', 'try .a catch .', raw`"Cannot index number with string (\"a\")"`],
    ]),
    ...Object.entries(FAMILIES).map(([name, [inputs, ...programs]]) =>
      filters(`messages-about-${name}-are-upstreams`, () => [cross(inputs, fill('try (§ | empty) catch .', programs))]),
    ),
    filters(
      'messages-from-the-helpers-of-builtins-are-upstreams',
      () => [
        cross(
          ['[2,1]', '"ab"', '1'],
          fill(
            'try §(§) catch .',
            ['_sort_by_impl', '_group_by_impl', '_unique_by_impl', '_min_by_impl', '_max_by_impl', '_strindices'],
            ['[1, 0]', '[1]', '"b"', '1'],
          ),
        ),
        // A message longer than a first buffer, and what only a module's name can get wrong.
        cross(['985', '986', '987', '988', '989', '990'], '"x" * . | try strptime("%Y") catch [length, .[-12:]]'),
        cross(
          ['"a/a"', '"a/b/b"', '"../a"', '"a/.."', raw`"a\\b"`, raw`"a\u0000"`, '"a/b/a"'],
          'try modulemeta catch .',
        ),
      ],
      QUIRK,
    ),
    launches(
      'uncaught-errors-name-where-the-input-was',
      () => [
        { args: ['.a'], stdin: '1' },
        { args: ['.a'], stdin: '{}\n\n2\n' },
        { args: ['.a', 'in.json'], files: { 'in.json': '[]\n' } },
        ...['"plain"', '{"a":1}', 'null'].map((value) => ({ args: ['-n', `error(${value})`] })),
        { args: ['-n', 'input'] },
        { args: ['-n', '--raw-output0', raw`"\u0000"`] },
      ],
      EXACT,
    ),
    launches(
      'compile-errors-point-at-the-place',
      () =>
        [
          '1 + $x',
          '.a |\n  nope(1)',
          '[1,',
          'if . then 1',
          'break $out',
          '{1: 2}',
          raw`"\q"`,
          '$a, $b',
          'def f: $c1; f, ($xyz + 1), g2',
          'def f: 1;',
          '\n.k |\n  (if .\n  then 1\n  catch)',
          '{(1): 2, (null): 3} +\n',
          'include "absent"; 1',
        ].map((filter) => ({ args: ['-n', filter] })),
      EXACT,
    ),
    launches(
      'parse-errors-give-line-and-column',
      () => [
        ...['[1,\n2,]', '{"a" 1}', 'tru', "{'a':1}", '"a', '[1', ']', raw`"\q"`, '{1:2}'].map((stdin) => ({
          args: ['.'],
          stdin,
        })),
        { args: ['-c', '--stream-errors', '.'], stdin: '[1,x]' },
        { args: ['--seq', '.'], stdin: '\x1e[1\x1e2\n' },
        { args: ['.', 'absent.json'] },
      ],
      EXACT,
    ),
    launches(
      'a-bad-argument-is-named',
      () => [
        { args: ['-n', '--slurpfile', 'name', 'folder', '1'], files: { folder: { directory: true } } },
        { args: ['-n', '--rawfile', 'name', 'absent', '1'] },
        { args: ['-nZc', '1'] },
        { args: ['-Cn', '1'], env: { JQ_COLORS: '1;31:x' } },
      ],
      EXACT,
    ),
    table('a-module-cycle-is-named', [
      {
        args: ['-n', '-L', '.', 'include "a"; 1'],
        files: { 'a.jq': 'include "a"; def f: 1;' },
        status: 3,
        stderr: /circular import of .*a\.jq/,
      },
    ]),
  ].flat(),
  WORDING,
);
