// What goes wrong where values are shared until they change, and where their storage grows.
import { bytes, fill, topic } from '@recipkg-tests/core';
import { cross, filters, launches, lines, raw, table } from '../cases.js';

const ARRAY_CHANGES = [
  ...['.[0] = 9', '.[-1] += [9]', '. + [9]', '.[1:] = [9]', '.[:1] = [7, 8, 9]', '.[1:] + [9]', '.[:1] + [9]'],
  ...['del(.[0])', 'del(.[1:])', '.[] |= [.]', 'reverse', 'sort', 'unique', '. - [.[0]]', 'setpath([5]; 9)'],
];
const OBJECT_CHANGES = [
  ...['.a = 9', '.z = 9', '.b.c += [9]', '. + {a: 9}', '. * {b: {d: 9}}', 'del(.a)', 'del(.b.c[0])'],
  ...['map_values([.])', 'del(.a) | .a = 9', 'delpaths([["b", "c"], ["a"]])'],
];
const STRING_CHANGES = ['. + "!"', '. * 2', '.[1:] + "!"', 'ltrimstr("a") + "!"', 'trim + "!"', raw`"\(.)!"`];

/** Each keeps hold of a value while it is changed. */
const HOLDERS = [
  '[(§), .]',
  '. as $v | [($v | §), ($v | length), $v]',
  '[., .] | .[0] |= (§)',
  '{x: ., y: .} | .y |= (§)',
  '[foreach (1, 2) as $_ (.; .; ., (§))]',
];

/** On both sides of the sizes at which a table or a buffer is likely to double, or to grow by half. */
const SIZES = [7, 8, 9, 15, 16, 17, 24, 25, 26, 31, 32, 33, 63, 64, 65, 255, 256, 257].map(String);
const KEYS = raw`reduce range(.) as $i ({}; .["k\($i)"] = $i)`;

/** A character of each width, starting at every place from which it would cross a read of 4 KiB or a little less. */
const WIDE = ['é', '€', '😀'].flatMap((character) => ['', 'x', 'xx', 'xxx'].map((lead) => [lead, character]));
const long = ([lead = '', character = '']: string[]): string => lead + character.repeat(2100);
const SUMMARY = 'explode | [length, (unique | implode)]';
const summaryOf = ([lead = '', character = '']: string[]): string =>
  JSON.stringify([lead.length + 2100, lead.slice(0, 1) + character]);

/** Two-byte and three-byte characters take turns with four-byte ones, so that no buffer's size stays in step. */
const MIXED = 'é😀€😀'.repeat(4200);
const IS_MIXED = '. == "é😀€😀" * 4200';

export default topic('storage', [
  filters('changing-a-value-leaves-its-other-holders-alone', () =>
    (
      [
        [['[3,1,[2]]'], ARRAY_CHANGES],
        [['{"a":1,"b":{"c":[2]}}'], OBJECT_CHANGES],
        [['"abc"'], STRING_CHANGES],
      ] as const
    ).map(([inputs, changes]) => cross(inputs, ...HOLDERS.map((holder) => fill(holder, changes)))),
  ),
  filters('values-keep-their-content-as-they-grow-and-shrink', () => [
    cross(SIZES, [
      `${KEYS} | [length, add, .k0, .k6, (keys_unsorted | last), (. as $o | all(keys[]; in($o)))]`,
      `${KEYS} | del(.k0, .k3) | .new = -1 | .k0 = -2 | [length, add, .k3, .k4, keys_unsorted[-2:]]`,
      `${KEYS} | . as $all | reduce keys[] as $k (.; del(.[$k])) | [., ($all | length), . + $all == $all]`,
      `${KEYS} | [. == (to_entries | reverse | from_entries), . == del(.k5), del(.k5) == ., contains(del(.k5))]`,
      `${KEYS} | del(.k1) | with_entries(.) as $fresh | [. == $fresh, $fresh == ., . < $fresh, {} + . == {} * .]`,
      'reduce range(.) as $i ([]; . + [$i]) | [length, add, .[-1]]',
      '. as $n | [0] | .[$n] = 1 | [length, (map(nulls) | length), .[-1]]',
      '[range(.)] | .[2:] | . + [-1] | .[1:] | .[0] = -2 | [length, add, .[0], .[-1]]',
      'reduce range(.) as $i (""; . + "é") | [length, utf8bytelength, .[-1:]]',
      '"a" * . | [({(.): 1} | keys[0] | length), (. + "b" | {(.): 1} | has("a")), (tojson | fromjson | length)]',
      '"[" * . + "]" * . | fromjson | [paths] | length',
    ]),
    // A slice may be kept as an offset into its array, in as few as 16 bits.
    cross(['65540'], '[range(.)] | .[65535:], .[65536:], .[65537:-1], .[65535:][1:], .[40000:][25537:]'),
    cross(['1', '2', '3', '4', '5', '8', '9'], raw`. as $n | [range(3) | "k" * $n + "\(.)"] | INDEX(.) | [.[keys[]]]`),
  ]),
  table('wide-characters-survive-every-reader', [
    {
      name: 'lines',
      args: ['-Rc', SUMMARY],
      stdin: lines(...WIDE.map(long)),
      stdout: lines(...WIDE.map(summaryOf)),
    },
    { name: 'slurped text', args: ['-Rs', IS_MIXED], stdin: MIXED, stdout: lines('true') },
    {
      name: 'a program, a raw file and a slurped file',
      args: ['-nf', 'p.jq', '--rawfile', 'text', 'text', '--slurpfile', 'json', 'json'],
      files: { 'p.jq': `"${MIXED}", $text, $json[] | ${IS_MIXED}`, text: MIXED, json: `"${MIXED}" "${MIXED}"` },
      stdout: lines('true', 'true', 'true', 'true'),
    },
  ]),
  launches('a-file-may-end-inside-a-character', () => [
    {
      args: ['-nc', ...['a', 'b', 'c', 'd'].flatMap((name) => ['--rawfile', name, name]), '$ARGS.named[] | explode'],
      files: { a: bytes('a', 0xe2, 0x82), b: bytes(0x80, 0x80), c: bytes('é', 0xa9), d: bytes(0xf0) },
    },
  ]),
]);
