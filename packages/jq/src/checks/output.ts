import { topic, type CommandInput } from '@recipkg-tests/core';
import { cross, examples, FAILS, filters, launches, lines, QUIRK, raw, table } from '../cases.js';
import { ASCII_RUNS, STRINGS } from '../pools/strings.js';
import { OBJECTS } from '../pools/values.js';

const SAMPLE = lines(
  '{"b":[1,[],{},[[2]]],"a":{"z":null,"é":{"y":true,"X":false}},"c":[{"2":0,"10":1.5}]}',
  '[]',
  '{}',
  'null',
  '-1',
  raw`"é😀\n\t\"\\\u007f"`,
  '""',
  '["ü"]',
  raw`{"😀":1,"\uff5e":2}`,
);
const LAYOUTS = {
  compact: ['-c'],
  raw: ['-r'],
  join: ['-j'],
  ascii: ['-a'],
  'sort-keys': ['-S'],
  colour: ['-C'],
  monochrome: ['-M'],
  tab: ['--tab'],
  'indent-3': ['--indent', '3'],
  'indent-0': ['--indent', '0'],
  'raw-output0': ['--raw-output0'],
  unbuffered: ['--unbuffered'],
};
const LONG_NAMES = [
  '--compact-output',
  '--raw-output',
  '--join-output',
  '--ascii-output',
  '--sort-keys',
  '--color-output',
  '--monochrome-output',
];
const PALETTES = [
  '1;31',
  '0;31:0;32:0;33:0;34:0;35:0;36:4;37:1;35',
  '::::1;33',
  '38;2;10;20;30:38;5;200',
  '',
  'red',
  '1:2:3:4:5:6:7:8:9',
  '4:',
];

const onSample = (args: string[], env?: Record<string, string>): CommandInput => ({
  args: [...args, '.'],
  stdin: SAMPLE,
  env,
});

export default topic(
  'output',
  [
    table('values-are-indented-by-two-and-empty-containers-are-not', [
      {
        args: ['.'],
        stdin: '{"a":[1,[]],"b":{}}',
        stdout: lines('{', '  "a": [', '    1,', '    []', '  ],', '  "b": {}', '}'),
      },
    ]),
    examples('only-quotes-backslashes-and-controls-are-escaped', [
      [raw`"\"\\\/\b\f\n\r\t\u0000\u001f\u007f\u00e9"`, '.', raw`"\"\\/\b\f\n\r\t\u0000\u001f\u007fé"`],
    ]),
    filters('every-character-prints-as-upstream-does', () => [cross([...STRINGS, ...ASCII_RUNS, ...OBJECTS], '.')]),
    table('raw-output-unquotes-only-top-level-strings', [
      {
        args: ['-rc', '.[]'],
        stdin: raw`["a\n\"b",["c"],null,"",1]`,
        stdout: lines('a', '"b', '["c"]', 'null', '', '1'),
      },
      { args: ['-r', '.'], stdin: raw`"a\u0000\\n"`, stdout: 'a\0\\n\n' },
    ]),
    table('join-output-adds-no-newline', [
      { args: ['-j', '.[]'], stdin: raw`["a\n",1,null,"b\n"]`, stdout: 'a\n1nullb\n' },
    ]),
    table('raw-output0-ends-each-value-with-nul-and-refuses-one-inside', [
      { args: ['--raw-output0', '.[]'], stdin: raw`["a\n",1]`, stdout: 'a\n\x001\0' },
      { args: ['--raw-output0', '.[]'], stdin: raw`["ok","a\u0000b","late"]`, stdout: 'ok\0', ...FAILS },
    ]),
    table('ascii-output-uses-surrogate-pairs', [
      { args: ['-ac', '.'], stdin: '{"é":"😀"}', stdout: lines(raw`{"\u00e9":"\ud83d\ude00"}`) },
      { args: ['-a', '.'], stdin: raw`"\u007f\u0080\uffff"`, stdout: lines(raw`"\u007f\u0080\uffff"`) },
    ]),
    table(
      'ascii-output-keeps-quotes-under-raw-output',
      [{ args: ['-ra', '.'], stdin: '"é"', stdout: lines(raw`"\u00e9"`) }],
      QUIRK,
    ),
    table('sort-keys-sorts-at-every-depth-on-output-only', [
      {
        args: ['-Sc', '., [.[]], tojson'],
        stdin: '{"b":[{"z":1,"Z":2}],"a":0}',
        stdout: lines('{"a":0,"b":[{"Z":2,"z":1}]}', '[[{"Z":2,"z":1}],0]', raw`"{\"b\":[{\"z\":1,\"Z\":2}],\"a\":0}"`),
      },
    ]),
    table('indent-takes-up-to-seven-spaces', [
      { args: ['--indent', '7', '.'], stdin: '[1]', stdout: '[\n       1\n]\n' },
      { args: ['--indent', '1', '.'], stdin: '[[1]]', stdout: '[\n [\n  1\n ]\n]\n' },
      { args: ['--tab', '.'], stdin: '[["  "]]', stdout: '[\n\t[\n\t\t"  "\n\t]\n]\n' },
      ...['8', '-2', 'x', '2x', ''].map((width) => ({
        args: ['--indent', width, '.'],
        stdin: '1',
        status: 2,
        stderr: true as const,
      })),
    ]),
    table(
      'indent-0-still-breaks-lines-and-minus-1-means-tabs',
      [
        { args: ['--indent', '0', '.'], stdin: '[1]', stdout: '[\n1\n]\n' },
        { args: ['--indent', '-1', '.'], stdin: '[1]', stdout: '[\n\t1\n]\n' },
      ],
      QUIRK,
    ),
    ...Object.entries(LAYOUTS).map(([name, first]) =>
      launches(`${name}-combines-with-every-other-output-flag`, () =>
        Object.values(LAYOUTS).map((second) => onSample(first === second ? first : [...first, ...second])),
      ),
    ),
    launches('long-names-do-what-short-ones-do', () => LONG_NAMES.map((name) => onSample([name]))),
    table('colour-is-on-only-when-asked-for', [
      { args: ['-C', '.'], stdin: '"s"', env: { NO_COLOR: '1' }, stdout: '\x1b[0;32m"s"\x1b[0m\n' },
      { args: ['-C', '.'], stdin: 'null', stdout: '\x1b[0;90mnull\x1b[0m\n' },
      { args: ['.'], stdin: 'null', env: { JQ_COLORS: '1;31' }, stdout: 'null\n' },
    ]),
    launches('jq-colors-sets-the-palette', () => PALETTES.map((JQ_COLORS) => onSample(['-Cc'], { JQ_COLORS }))),
  ].flat(),
);
