import { bytes, sample, topic } from '@recipkg-tests/core';
import { examples, FAILS, launches, lines, raw, SEED, table } from '../cases.js';

const ACCEPTED = ['01', '+1', '.5', '1.', '-.2', '1E2', '-0', 'nan', 'NaN', 'Infinity', '-Infinity'];
const REFUSED = [
  '1e',
  '--1',
  '1..2',
  '0x10',
  '1_0',
  '1true',
  '-',
  'NaN1',
  'tru',
  'nul',
  'True',
  'truefalse',
  '[1,]',
  '[,]',
  '[1 2]',
  '{"a":1,}',
  '{"a"}',
  '{"a" 1}',
  '{a:1}',
  '{1:2}',
  "'a'",
  '[1',
  '{"a":',
  '"a',
  ']',
  '[}',
  ',',
  ':',
  '"a\nb"',
  '"a\0b"',
  '"\x1f"',
  raw`"\x41"`,
  raw`"\u12"`,
  raw`"\u12g4"`,
  raw`"\ud800"`,
  raw`"\ud800\u0041"`,
  '/* c */ 1',
  '[\0]',
];
const BAD_BYTES = [
  [0xff],
  [0x80],
  [0xc3],
  [0xe2, 0x82],
  [0xc0, 0x80],
  [0xed, 0xa0, 0x80],
  [0xf4, 0x90, 0x80, 0x80],
  [0xf0, 0x9f, 0x98],
];
const LINES = ['', '\n', 'a', 'a\n', 'a\n\nb', 'a\r\nb\r\n', ' "q" \\n \n', 'é😀\n', 'a\0b\n'];
const READERS = ['input', '[., input]', '[inputs]', '[., (input? // "none")]', 'first(inputs)'];
const TWO_FILES = { 'a.json': '1 2\n', 'b.json': '\n[3]\n' };

/** A wide character across each boundary at which a reader is likely to refill its buffer. */
const straddling = (size: number, lead: number): string => `${'x'.repeat(size - lead - 2)}😀z`;

export default topic(
  'input',
  [
    table('values-need-no-space-between-them', [
      {
        args: ['-c', '.'],
        stdin: '[1]{"a":2}"s"3\t\r\nnull[]',
        stdout: lines('[1]', '{"a":2}', '"s"', '3', 'null', '[]'),
      },
      { args: ['.'], stdin: ' \n' },
      { args: ['.'], stdin: '\ufeff1', stdout: lines('1') },
    ]),
    examples('the-last-duplicate-key-wins-in-the-first-place', [['{"a":1,"b":2,"a":3}', '.', '{"a":3,"b":2}']]),
    launches('loose-numbers-are-accepted', () => ACCEPTED.map((stdin) => ({ args: ['. * 1'], stdin }))),
    table(
      'bad-json-exits-5',
      REFUSED.map((stdin) => ({ args: ['.'], stdin, ...FAILS })),
    ),
    table('values-before-bad-json-are-processed', [
      { args: ['.'], stdin: '1 2 ] 3', stdout: lines('1', '2'), ...FAILS },
      { args: ['-s', '.'], stdin: '1 ]', ...FAILS },
    ]),
    launches('generated-near-json-is-judged-as-upstream-does', async () => {
      const tokens = ['[', ']', '{', '}', ',', ':', '1', '0', '-', '.', '"a"', 'true', 'null', ' ', '[]', '"k":'];
      const texts = await sample(SEED, 120, (fc) =>
        fc.string({ unit: fc.constantFrom(...tokens), minLength: 2, maxLength: 4 }),
      );
      return texts.map((stdin) => ({ args: ['-c', 'type'], stdin }));
    }),
    examples('escapes-are-decoded', [
      [raw`"\u00E9\ud83d\ude00\/\u0041"`, '.', '"é😀/A"'],
      [raw`"\udc00"`, '.', '"�"'],
    ]),
    launches('invalid-utf-8-becomes-replacement-characters', () =>
      BAD_BYTES.flatMap((bad) => [['.'], ['-R', '.']].map((args) => ({ args, stdin: bytes('"a', ...bad, 'bcd"') }))),
    ),
    table(
      'wide-characters-survive-buffer-boundaries',
      [4096, 65536].flatMap((size) => [
        { name: `json at ${size}`, args: ['.[-3:]'], stdin: `"${straddling(size, 1)}"`, stdout: lines('"x😀z"') },
        { name: `raw at ${size}`, args: ['-R', '.[-3:]'], stdin: straddling(size, 0), stdout: lines('"x😀z"') },
        {
          name: `stream at ${size}`,
          args: ['--stream', '.[1][-3:]'],
          stdin: `"${straddling(size, 1)}"`,
          stdout: lines('"x😀z"'),
        },
      ]),
    ),
    table('nesting-is-limited-to-10000', [
      { name: 'at the limit', args: ['length'], stdin: '['.repeat(10_000) + ']'.repeat(10_000), stdout: lines('1') },
      { name: 'beyond it', args: ['length'], stdin: '['.repeat(10_001) + ']'.repeat(10_001), ...FAILS },
      {
        name: 'printed',
        args: ['-c', '.'],
        stdin: '['.repeat(600) + ']'.repeat(600),
        stdout: lines('['.repeat(600) + ']'.repeat(600)),
      },
    ]),
    table('slurp-gathers-every-value', [
      { args: ['-cs', '.'], stdin: '1 [2] null', stdout: lines('[1,[2],null]') },
      { args: ['-c', '--slurp', '.'], stdin: '', stdout: lines('[]') },
      { args: ['-cs', '.'], stdin: '[1]', stdout: lines('[[1]]') },
      { args: ['-cs', '.', 'a.json', 'b.json'], files: TWO_FILES, stdout: lines('[1,2,[3]]') },
    ]),
    table('raw-input-reads-lines', [
      { args: ['--raw-input', '.'], stdin: 'a\r\n\n{b', stdout: lines(raw`"a\r"`, '""', '"{b"') },
      { args: ['-Rs', '.'], stdin: 'a\nb\n', stdout: lines(raw`"a\nb\n"`) },
    ]),
    launches('raw-input-agrees-on-line-endings', () =>
      [
        ['-R', '.'],
        ['-Rs', '.'],
        ['-Rnc', '[inputs]'],
      ].flatMap((args) => [
        ...LINES.map((stdin) => ({ args, stdin })),
        { args: [...args, 'a', 'b'], files: { a: 'x\ny', b: 'z\n' } },
      ]),
    ),
    table('null-input-reads-nothing-by-itself', [
      { args: ['--null-input', '.'], stdin: 'not json', stdout: lines('null') },
      { args: ['-n', '1', 'absent.json'], stdout: lines('1') },
      { args: ['-nc', '[inputs]'], stdin: '1 2', stdout: lines('[1,2]') },
    ]),
    table('input-takes-the-next-value-and-fails-at-the-end', [
      { args: ['-c', '[., input]'], stdin: '1 2 3 4', stdout: lines('[1,2]', '[3,4]') },
      { args: ['-c', '[., input]'], stdin: '1 2 3', stdout: lines('[1,2]'), ...FAILS },
      { args: ['-c', '[., input?]'], stdin: '1', stdout: lines('[1]') },
    ]),
    launches('input-and-inputs-agree-with-other-flags', () =>
      ['-c', '-nc', '-sc', '-nsc'].flatMap((flags) =>
        READERS.flatMap((filter) => ['', 'null false 3', '1 2 ]'].map((stdin) => ({ args: [flags, filter], stdin }))),
      ),
    ),
    table('files-are-read-in-order-as-one-stream', [
      {
        args: ['-c', '.', 'b.json', '-', 'a.json'],
        files: TWO_FILES,
        stdin: '"in"',
        stdout: lines('[3]', '"in"', '1', '2'),
      },
      { args: ['.', 'a', 'b'], files: { a: '1', b: '2' }, stdout: lines('12') },
      { args: ['.', 'a'], files: { a: '1' }, stdin: '"unread"', stdout: lines('1') },
    ]),
    table('a-missing-file-exits-2-after-the-others-ran', [
      { args: ['-c', '.', 'absent', 'b.json'], files: TWO_FILES, stdout: lines('[3]'), status: 2, stderr: true },
      { args: ['.', 'folder'], files: { folder: { directory: true } }, status: 2, stderr: true },
    ]),
    table('input-filename-names-the-current-file', [
      {
        args: ['input_filename', 'a.json', './b.json'],
        files: TWO_FILES,
        stdout: lines('"a.json"', '"a.json"', '"./b.json"'),
      },
      { args: ['input_filename'], stdin: '1\n', stdout: lines('"<stdin>"') },
      { args: ['-n', 'input_filename'], stdout: lines('null') },
    ]),
    launches('input-line-number-counts-the-newlines-read', () => [
      ...['1\n2\n3\n', '1 2\n\n[\n3]\n', '1\n2'].map((stdin) => ({ args: ['input_line_number'], stdin })),
      { args: ['-R', 'input_line_number'], stdin: 'a\nb\n' },
      { args: ['input_line_number', 'a.json', 'b.json'], files: TWO_FILES },
    ]),
  ].flat(),
);
