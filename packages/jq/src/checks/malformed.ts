// Each token in each state of the JSON parsers. One launch holds many texts, as the parsers start afresh after an error.
import { fill, topic } from '@recipkg-tests/core';
import { cross, filters, launches, lines, raw, WORDING } from '../cases.js';

const STATES = [
  ...['', '1 ', '[', '[1', '[1,', '[[]', '[{}', '[[1],', '{', '{"k"', '{"k":', '{"k":1', '{"k":"v"', '{"k":[]'],
  ...['{"k":1,', '{"k":1,"l"', '{1', '[{"k":1,', '{"k":[1,', '[["k"'],
];
const TOKENS = ['[', ']', '{', '}', ',', ':', ' 2', '"s"'];
const STEPS = fill('§§', STATES, TOKENS);

/** Each way to miss a word by one letter. */
const NEAR_WORDS = ['true', 'false', 'null', 'nan'].flatMap((word) => [
  `${word}x`,
  ...Array.from(word).flatMap((_, at) => [word.slice(0, at + 1), `${word.slice(0, at)}x${word.slice(at + 1)}`]),
]);
const OTHER_TEXTS = [
  ...['nan1', 'nan12', 'NaN0', '-nan', "'", '1 x', '1 2', '1 [', '\n\n [\n x', '"a\nb"', '"a', '"a\\'],
  ...[raw`"\u12"`, raw`"\u123"`, raw`"\u123g"`, raw`"\ud83d"`, raw`"\ud83dxude00"`, raw`"\ud83d\xde00"`],
  ...[raw`"\ud83d\ude0"`, raw`"\ud83d\u0041"`, raw`"\q"`],
  ...Array.from({ length: 33 }, (_, code) => `"${String.fromCharCode(code)}"`),
  // A byte order mark, and characters that begin with one or two of its bytes.
  ...['\ufeff', '\ufeff1', '\ufeff\ufeff1', ' \ufeff1', '\uf0001', '\ufec01'],
];
const TEXTS = [...STEPS, ...NEAR_WORDS, ...OTHER_TEXTS].map((text) => JSON.stringify(text));

const RS = '\x1e';
const CUT_SHORT = [
  '1',
  '1 ',
  'true',
  'true ',
  'false',
  'null',
  'tru',
  '"s"',
  '"s',
  '[1',
  '[1 ',
  '[[]',
  '{"k"',
  '[1]',
  '',
];
const RECORDS = `skipped\nas is this${[...CUT_SHORT, '1 2', '} 1\n2', '"s"3', 'x\n', '4\n'].map((text) => RS + text).join('')}`;

const EXACT = { ...WORDING, exactStderr: true };

export default topic('malformed', [
  filters('fromjson-judges-each-token-in-each-state', () => [cross(TEXTS, 'fromjson')]),
  filters('fromjson-says-what-it-expected', () => [cross(TEXTS, 'try (fromjson | empty) catch .')], WORDING),
  launches(
    'the-streaming-parser-says-what-it-expected',
    // The question mark ends a line that has had no error yet.
    () => [{ args: ['-c', '--stream-errors', '.'], stdin: lines(...STEPS.map((text) => `${text} ?`)) }],
    { tags: ['wording', 'quirk'] },
  ),
  launches(
    'a-sequence-says-which-records-were-cut-short',
    () => [
      { args: ['-c', '--seq', '.'], stdin: `${RECORDS}${RS}5` },
      { args: ['-c', '--seq', '--stream', '.'], stdin: `${RECORDS}${RS}[5` },
      { args: ['-c', '--seq', '.'], stdin: `${RS}6 ${RS}} and\nso on` },
    ],
    EXACT,
  ),
]);
