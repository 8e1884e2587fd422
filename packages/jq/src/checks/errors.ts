import { fill, topic } from '@recipkg-tests/core';
import { cross, examples, filters, launches, raw, table, WORDING } from '../cases.js';
import { quote } from '../pools/strings.js';
import { KINDS } from '../pools/values.js';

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
  conversion: [[...KINDS, '"{"', '"1 2"', '""', `"'a'"`], 'tonumber', 'toboolean', 'fromjson'],
  formats: [['1', '"%z*"', '[[1]]', '{}'], '@csv', '@tsv', '@sh', '@base64d', '@urid', 'format("x")'],
  regex: [['1', '"a"'], 'test(1)', 'test("(")', 'test("a"; "q")', 'test("a"; 1)', 'sub("a"; 1)'],
  'math-and-dates': [
    ['null', '"a"', '["a"]'],
    'floor',
    'pow(.; 1)',
    'gmtime',
    'mktime',
    'todate',
    'fromdate',
    'strftime(1)',
    'strptime("%Y")',
  ],
  'long-values': [
    [
      quote('x'.repeat(40)),
      quote('é'.repeat(20)),
      quote('😀'.repeat(9)),
      '[1000,2000,3000,4000,5000,6000,7000,8000]',
      '{"first":"value","second":"value","third":3}',
    ],
    '-.',
    '. + true',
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
