import { bytes, z, type CommandInput } from '@recipkg-tests/core';
import { FAILS, launches, lines, raw, REJECTED, table } from '../../cases.js';
import { DECNUM } from '../numbers.js';

const fed = (args: string[], ...inputs: string[]): CommandInput[] => inputs.map((stdin) => ({ args, stdin }));
const FILES = { odd: '7\n9\n', even: '8\n', opens: '[[5', closes: '0]]', blank: '' };
const RS = '\x1e';
const says = (text: string): string => `def who: "${text}";`;
const including = (name: string, ...folders: string[]): string[] => [
  '-nc',
  ...folders.flatMap((folder) => ['-L', folder]),
  `include "${name}"; who`,
];

export default [
  launches('pipes-fields-and-select-pick-values', () =>
    fed(
      ['-c', '.boats[] | select(.crew > 2) | .flag'],
      '{"boats":[{"crew":5,"flag":"no"},{"crew":2,"flag":"se"},{"crew":3,"flag":["dk"]}]}',
      '{"boats":[{"crew":4}]} {"boats":[]} {"boats":{"x":{"crew":9,"flag":1}}}',
    ),
  ),
  launches('raw-output-and-slurp-change-the-framing', () => [
    ...fed(['-r', '.tide'], raw`{"tide":"\"low\"\té"}`, '{"tide":4} {"tide":null}'),
    ...fed(['-s', 'length'], '"a" [1,2] {} null', '5'),
  ]),
  table('arg-binds-text-and-argjson-a-value', [
    {
      args: ['-n', '--arg', 'text', '[7]', '--argjson', 'value', '[7]', '[$text, $value]'],
      stdout: { json: z.tuple([z.literal('[7]'), z.tuple([z.literal(7)])]) },
    },
  ]),
  launches('exit-status-follows-the-last-output', () => [
    ...['0', '""', 'false', 'null', 'empty', '1, null', 'null, 1'].map((filter) => ({ args: ['-ne', filter] })),
    ...fed(['-c', '.'], '{boat}'),
  ]),
  launches('stream-gives-paths-and-keeps-them-before-an-error', () => [
    ...fed(['-c', '--stream', '.'], '{"k":[4,{"m":5}],"e":[]}', '7 {} [true]', '[8,x]', '[8,9'),
    ...fed(['-c', '--stream-errors', '.[1]'], '[8,9,x]', '[8,9,]'),
    ...fed(['-cs', '--stream', '.'], '[8,9]'),
    ...fed(['-cn', '--stream', '[inputs]'], '[8,9]'),
  ]),
  launches('input-and-inputs-consume-what-is-left', () =>
    [
      ['-c', '[inputs]'],
      ['-cn', '[inputs]'],
      ['-c', '[input, .]'],
      ['-cn', 'input'],
      ['-cns', '[inputs]'],
    ].flatMap((args) => fed(args, '"a" "b" "c" "d"')),
  ),
  launches('files-are-read-in-turn-as-one-text', () =>
    [
      ['-c', '.', 'even', '-', 'odd'],
      ['-c', '.', 'absent', 'even'],
      ['-cs', '.', 'odd', 'even'],
      ['-cRs', '.', 'odd', 'even'],
      ['-c', '.', 'opens', 'blank', 'closes'],
      ['-cR', '.', 'opens', 'odd'],
      ['-c', '--stream', '.', 'blank', 'opens', 'closes'],
    ].map((args) => ({ args, files: FILES, stdin: '"piped"\n' })),
  ),
  launches('raw-lines-come-in-and-nul-ends-outputs', () => [
    ...[
      ['-cR', '.'],
      ['-cRs', '.'],
    ].flatMap((args) => fed(args, 'ebb\n\n[flood')),
    ...fed(['--raw-output0', '.'], raw`"two\nlines" 12`, raw`"fine" "\u0000" "late"`),
  ]),
  launches('the-parser-is-lenient-and-strict-where-upstream-is', () => [
    ...fed(['-c', '.'], '{"k":1,"j":2,"k":3}', '[7]{}8"s"', '007 +8 -.25 .75 9.', raw`"\ud83c\udf0a\udfff\u0000"`),
    ...fed(['-c', '.'], '[7,]', '{"k":7,}', raw`"\ud801"`, raw`"\z"`, '"a\nb"', '7e', '7..1', '--7', '0x7', '7 oops 8'),
    { args: ['-c', '.'], stdin: bytes('"a', 0xfe, '"') },
  ]),
  launches('seq-recovers-at-the-next-separator', () => [
    ...fed(['-c', '--seq', '.'], `${RS}[7]\n${RS}{oops}\n${RS}8\n`, `${RS}${RS}7\n8\n${RS}`, `${RS}7`),
    ...fed(['-c', '--seq', '-s', '.'], `${RS}7\n${RS}8\n`),
  ]),
  launches(
    'decimal-literals-keep-their-digits-until-arithmetic',
    () => [
      ...fed(['-c', '.'], '2.50 3e4 7e8888 18014398509481985'),
      ...fed(['-c', '. + 0'], '2.50 18014398509481985'),
      ...fed(['-c', '.[0] == .[1]'], '[18014398509481985,18014398509481984]'),
    ],
    DECNUM,
  ),
  table('include-searches-the-library-folders-in-order', [
    { args: including('sea/map', 'one'), files: { 'one/sea/map.jq': says('file') }, stdout: lines('"file"') },
    { args: including('sea/map', 'one'), files: { 'one/sea/map/map.jq': says('folder') }, stdout: lines('"folder"') },
    {
      args: including('outer', 'one'),
      files: { 'one/outer.jq': 'include "inner"; def who: relay;', 'one/inner.jq': 'def relay: "inner";' },
      stdout: lines('"inner"'),
    },
    ...[
      ['one', 'two'],
      ['two', 'one'],
    ].map((folders) => ({
      args: including('map', ...folders),
      files: { 'one/map.jq': says('one'), 'two/map.jq': says('two') },
      stdout: lines(`"${folders[0]}"`),
    })),
    { args: including('absent', 'one'), files: { 'one/map.jq': says('one') }, ...REJECTED },
  ]),
  table('a-variable-ends-with-its-scope', [
    { args: ['-n', '(3 as $depth | $depth), $depth'], ...REJECTED },
    { args: ['-nc', '3 as $depth | (4 as $depth | $depth), $depth'], stdout: lines('4', '3') },
    { args: ['-nc', '3 as [$first] | $first'], ...FAILS },
  ]),
];
