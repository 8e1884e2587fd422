import { fill, sample, topic } from '@recipkg-tests/core';
import { builtin, drawn } from '../builtin.js';
import { cross, launches, lines, SEED, table } from '../cases.js';
import { anyValue, arrayOf } from '../pools/arbitraries.js';
import { DOCUMENTS } from '../pools/paths.js';
import { CONTAINERS } from '../pools/values.js';

const EVENTS = [
  '[[0],1]',
  '[[0]]',
  '[[],5]',
  '[[],null]',
  '[[],false]',
  '[["a",1],2]',
  '[["a",1]]',
  '[["a"]]',
  '[[0,0,0],[]]',
];
const TEXTS = [...DOCUMENTS, '1 2', '[] {} [[]]', '"a"[1]', '{"a":1,"a":2}'];
const BROKEN = [
  '[1,',
  '[1,2',
  '[1 2]',
  '[1,]',
  '{"a"',
  '{"a":1,}',
  '{"a":[1,x]}',
  '{1:2}',
  ']',
  '[[1}',
  '1 tru',
  '["a',
];

/** Error events begin with a message. This hides its wording. */
const MASKED = 'if .[0] | type == "string" then ["(message)", .[1]] else . end';

const RS = '\x1e';
const SEQUENCES = [
  `${RS}1\n${RS}[2]\n`,
  `junk${RS}1\n`,
  `${RS}[1,${RS}2\n`,
  `${RS}12${RS}3\n`,
  `${RS}12`,
  `${RS}true${RS}"a"${RS}`,
  `${RS}${RS}${RS}null\n`,
  `${RS}"a${RS}"b"\n`,
  `${RS}{"a":1}\n${RS}}\n${RS}3\n`,
  `${RS}1 2\n`,
  '1\n',
  '',
  `${RS}"é"\n${RS}tru\n${RS}[]`,
];

export default topic(
  'streams',
  [
    builtin('tostream', 'gives-leaves-and-closings', {
      use: ['[1]', 'tostream'],
      examples: [
        ['{"k":[7,{}]}', 'tostream', '[["k",0],7]', '[["k",1],{}]', '[["k",1]]', '[["k"]]'],
        ['3', 'tostream', '[[],3]'],
      ],
      values: () => [cross([...DOCUMENTS, ...CONTAINERS], 'tostream'), drawn(60, anyValue, 'tostream')],
    }),
    builtin('fromstream', 'emits-each-value-when-it-closes', {
      use: ['[[[0],1],[[0]]]', 'fromstream(§)', '.[]'],
      examples: [['0', 'fromstream([["k"],1], [["k"]], [[],null], [[0],2])', '{"k":1}', 'null']],
      values: () => [
        cross(['0'], fill('fromstream(§, §)', EVENTS, EVENTS)),
        cross([...DOCUMENTS, ...CONTAINERS], 'fromstream(tostream, tostream)'),
      ],
    }),
    builtin('truncate-stream', 'drops-leading-path-steps', {
      use: ['1', 'truncate_stream(§)', '[[0,1],2]'],
      examples: [['1', 'truncate_stream([["a","b"],5], [["a","b"]], [["a"]])', '[["b"],5]', '[["b"]]']],
      values: () => [cross(['0', '1', '2', '3', '-1', '1.5'], fill('truncate_stream(§)', [...EVENTS, '[[0,1,2],.]']))],
    }),
    table('stream-flag-reads-leaves-and-closings', [
      {
        args: ['-c', '--stream', '.'],
        stdin: '{"k":[7,{}]} 3',
        stdout: lines('[["k",0],7]', '[["k",1],{}]', '[["k",1]]', '[["k"]]', '[[],3]'),
      },
      { args: ['-cs', '--stream', '.'], stdin: '[1]', stdout: lines('[[[0],1],[[0]]]') },
      { args: ['-cn', '--stream', 'input'], stdin: '[1,2]', stdout: lines('[[0],1]') },
      { args: ['-cR', '--stream', '.'], stdin: '[1]\n', stdout: lines('"[1]"') },
      {
        args: ['-c', '--stream', '.', 'a', 'b'],
        files: { a: '[1,', b: '2]' },
        stdout: lines('[[0],1]', '[[1],2]', '[[1]]'),
      },
    ]),
    launches('stream-flag-agrees-on-documents', async () =>
      [...TEXTS, ...(await sample(SEED, 16, (fc) => arrayOf(fc, anyValue(fc), 6)))].map((stdin) => ({
        args: ['-c', '--stream', '.'],
        stdin,
      })),
    ),
    launches('stream-flag-agrees-on-many-generated-documents', async () => [
      { args: ['-c', '--stream', '.'], stdin: lines(...(await sample(SEED, 130, anyValue))) },
    ]),
    launches('stream-flag-exits-5-after-the-events-before-an-error', () =>
      BROKEN.map((stdin) => ({ args: ['-c', '--stream', '.'], stdin })),
    ),
    table('stream-errors-flag-turns-an-error-into-an-event', [
      { args: ['-c', '--stream-errors', MASKED], stdin: '[1,?]', stdout: lines('[[0],1]', '["(message)",[1]]') },
      { args: ['-c', '--stream-errors', '.'], stdin: '[1]', stdout: lines('[[0],1]', '[[0]]') },
    ]),
    launches('stream-errors-flag-agrees-on-broken-input', () =>
      BROKEN.map((stdin) => ({ args: ['-c', '--stream-errors', MASKED], stdin })),
    ),
    table('seq-flag-frames-input-and-output', [
      { args: ['-c', '--seq', '.'], stdin: `${RS}1\n${RS}[2]\n`, stdout: `${RS}1\n${RS}[2]\n` },
      { args: ['-nr', '--seq', '"text", 1'], stdout: `text\n${RS}1\n` },
    ]),
    table('seq-flag-warns-and-resumes-after-a-bad-record', [
      { args: ['-c', '--seq', '.'], stdin: `${RS}[1,${RS}2\n`, stdout: `${RS}2\n`, stderr: true },
      { args: ['-c', '--seq', '.'], stdin: `${RS}12${RS}3\n`, stdout: `${RS}3\n`, stderr: true },
    ]),
    launches('seq-flag-agrees-with-other-flags', () =>
      [['-c'], ['-s'], ['-r'], ['-Rc'], ['-c', '--stream'], ['-j', '--tab']].flatMap((flags) =>
        SEQUENCES.map((stdin) => ({ args: ['--seq', ...flags, '.'], stdin })),
      ),
    ),
    launches('seq-flag-agrees-with-stream-errors', () =>
      SEQUENCES.map((stdin) => ({ args: ['-c', '--seq', '--stream-errors', MASKED], stdin })),
    ),
  ].flat(),
);
