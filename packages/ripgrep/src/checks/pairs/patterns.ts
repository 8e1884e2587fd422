import { commandDriver, recorded as recordedWith, splitCommand, type Check } from '@recipkg-tests/core';
import { lines, recorded, WITH_PCRE2 } from '../../cases.js';
import { RIPGREP } from '../../driver.js';

// Each way of reading changes what the first pattern finds, and so it does for the second.
const [FIRST, SECOND] = ['c.t', 'd.g'];
const TEXT = ['cat', 'c.t', 'CAT', 'C.T', 'concat', 'a cat', 'a c.t', 'xc.t', 'cät', 'c', 't', 'cat\r', 'x\0cut'];

const FILES = {
  text: lines(
    ...TEXT,
    ...TEXT.map((line) => line.replace(/[ctCT]/g, (letter) => 'dgDG'.charAt('ctCT'.indexOf(letter)))),
    'other',
  ),
  first: lines(FIRST),
  second: SECOND,
  both: lines(FIRST, SECOND),
  dos: `${FIRST}\r\n${SECOND}\r\n`,
  capital: lines(FIRST, SECOND.toUpperCase()),
  blank: lines(FIRST, ''),
};

const GIVEN: Record<string, string> = {
  'as-an-operand': FIRST,
  'after-two-dashes': `-- ${FIRST}`,
  'by-regexp': `--regexp=${FIRST}`,
  'by-regexp-twice': `-e ${FIRST} -e${SECOND}`,
  'in-a-file': '-f both',
  'in-a-file-with-crlf': '--file dos',
  'in-a-file-with-a-capital': '-f capital',
  'in-a-file-with-a-blank-line': '-fblank',
  'in-two-files': '-f first --file=second',
  'by-regexp-and-in-a-file': `-e ${FIRST} -f second`,
};

const SWITCHES = ['-F', '-i', '-S', '-w', '-x', '-v', '-o', '--no-unicode'];
const READINGS = [
  ...['', '-i -s', '-x --crlf', '-U --multiline-dotall', '-x --null-data', '--engine=auto'],
  ...SWITCHES.flatMap((one, index) => [one, ...SWITCHES.slice(index + 1).map((other) => `${one} ${other}`)]),
];

const rows = (readings: string[], ways: string[]) => (): string[] =>
  ways.flatMap((given) => readings.map((reading) => `-a ${reading} ${given} text`));

export default [
  ...Object.entries(GIVEN).map(([name, given]): Check =>
    recorded(`patterns-given-${name}-are-read-in-every-way`, FILES, rows(READINGS, [given])),
  ),
  recordedWith('patterns-given-on-stdin-are-read-in-every-way', commandDriver({ ...RIPGREP, files: FILES }), () =>
    rows(READINGS, ['-f -'])().map((row) => ({ args: splitCommand(row), stdin: FILES.both })),
  ),
  recorded(
    'patterns-given-in-any-way-are-read-by-pcre2',
    FILES,
    rows(
      SWITCHES.slice(0, 5).map((flag) => `-P ${flag}`),
      Object.values(GIVEN),
    ),
    WITH_PCRE2,
  ),
];
