// What the recipe asks for, in the flags that it names. Of a JSON event, only the fields that it describes are read.
import { bytes, topic, type Matcher } from '@recipkg-tests/core';
import { ERROR, examples, hits, IN_REPOSITORY, lines, NO_SYSTEM_GIT, unordered } from '../cases.js';

const LOG = { 'log.txt': 'calm\nGale at é, gale\nswell\ngale again\nswell\n' };

/** JSON events of these types, in this order. A match holds each of the members given after it. */
function events(...wanted: [type: string, ...members: string[]][]): Matcher {
  const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replace(/":/g, '": ?');
  const line = ([type, ...members]: string[]): string =>
    `${[`"type":"${type ?? ''}"`, ...members].map((member) => `(?=.*${escaped(member)}${/\d$/.test(member) ? '\\b' : ''})`).join('')}.*\\n`;
  return new RegExp(`^${wanted.map(line).join('')}$`);
}

const oneMatch = (...members: string[]): Matcher => events(['begin'], ['match', ...members], ['end'], ['summary']);

const LAYERS = {
  ...hits('a.md b.tmp c.tmp d.md e.md .f.md in/g.md'),
  'h.bin': 'hit\0\n',
  '.gitignore': '*.tmp\ng.md\n',
  '.ignore': '!c.tmp\nd.md\n',
  '.rgignore': '!d.md\ne.md\n',
  'in/.ignore': '!g.md\n',
};
const found = (names: string): Matcher => unordered(names.replace(/\S+/g, './$&'));
const USUAL = 'a.md c.tmp d.md in/g.md';

export default topic('recipe', [
  examples(
    'ignored-hidden-and-binary-files-are-passed-over',
    { ...hits('a.md b.tmp .c.md'), 'd.bin': 'hit\0\n', '.gitignore': '*.tmp\n' },
    [
      ['--color=never -n hit .', lines('./a.md:1:hit')],
      ['-n -u hit .', found('a.md:1:hit b.tmp:1:hit')],
      ['-n --hidden hit .', found('a.md:1:hit .c.md:1:hit')],
    ],
    IN_REPOSITORY,
  ),
  examples('the-status-tells-a-match-from-none-and-from-an-error', LOG, [
    ["-n -i 'gale a' log.txt", lines('2:Gale at é, gale', '4:gale again')],
    ['fog log.txt', ''],
    ["'[g' log.txt", '', ERROR],
    ['-n calm log.txt absent', lines('log.txt:1:calm'), ERROR],
    ['-q calm log.txt absent', '', { status: 0, stderr: /^/ }],
  ]),
  examples('json-events-give-lines-and-byte-offsets', LOG, [
    [
      '--json again log.txt',
      oneMatch('"text":"log.txt"', '"line_number":4', '"text":"gale again\\n"', '"start":5', '"end":10'),
    ],
    [
      '--json gale',
      oneMatch('"text":"<stdin>"', '"absolute_offset":3', '"start":4', '"end":8'),
      { stdin: 'é\n€ gale\n' },
    ],
    ['--json gale', oneMatch('"bytes":"/v5nYWxlCg=="', '"start":2', '"end":6'), { stdin: bytes(0xfe, 0xfe, 'gale\n') }],
  ]),
  examples(
    'ignore-files-and-globs-have-their-ranks',
    LAYERS,
    [
      ['-l hit .', found(USUAL)],
      ['-l -u hit .', found(`${USUAL} b.tmp e.md`)],
      ['-l -uu hit .', found(`${USUAL} b.tmp e.md .f.md`)],
      ['-l -uuu hit .', found(`${USUAL} b.tmp e.md .f.md h.bin`)],
      ['-l --no-ignore-dot hit .', found('a.md d.md e.md')],
      ['-l --no-ignore-vcs hit .', found(`${USUAL} b.tmp`)],
      ["-l -g '*.tmp' hit .", found('b.tmp c.tmp')],
      ["-l -g '*.tmp' -g '!c.tmp' hit .", found('b.tmp')],
      ["-l -g '!c.tmp' -g '*.tmp' hit .", found('b.tmp c.tmp')],
      ...['b.tmp', 'e.md', '.f.md'].map((name): [string, string] => [`hit ${name}`, lines('hit')]),
      ['-n --text hit h.bin', '1:hit\0\n'],
    ],
    IN_REPOSITORY,
  ),
  examples(
    'a-gitignore-needs-a-repository-unless-told',
    { ...hits('a.md b.tmp'), '.gitignore': '*.tmp\n' },
    [
      ['-l hit .', found('a.md b.tmp')],
      ['-l --no-require-git hit .', found('a.md')],
    ],
    { env: NO_SYSTEM_GIT },
  ),
  examples('a-fixed-string-is-no-pattern', {}, [
    ["-n -F 'g+'", lines('2:g+'), { stdin: 'gg\ng+\n' }],
    ["-n 'g+'", lines('1:gg', '2:g+'), { stdin: 'gg\ng+\n' }],
  ]),
  examples('a-match-spans-lines-only-when-asked', LOG, [
    [String.raw`'gale\nswell' log.txt`, '', { status: 2, stderr: /multiline/ }],
    [String.raw`-n -U 'gale\nswell' log.txt`, lines('2:Gale at é, gale', '3:swell')],
    ["-n -U 'swell.gale' log.txt", ''],
    ["-n -U --multiline-dotall 'swell.gale' log.txt", lines('3:swell', '4:gale again')],
    [
      String.raw`--json -U 'again\nsw' log.txt`,
      oneMatch('"line_number":4', '"text":"gale again\\nswell\\n"', '"start":5', '"end":13'),
    ],
  ]),
  examples('counts-tell-lines-from-matches', LOG, [
    ...['', '-U '].flatMap((mode): [string, string][] => [
      [`${mode}-c ale log.txt`, lines('2')],
      [`${mode}--count-matches ale log.txt`, lines('3')],
    ]),
    [String.raw`-U -c '[en]\nswell' log.txt`, lines('2')],
    [String.raw`-U -m 1 -n 'k\nb' two.txt`, lines('1:k', '2:b'), { files: { 'two.txt': 'k\nb\nx\nk\nb\n' } }],
  ]),
]);
