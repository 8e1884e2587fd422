import { topic } from '@recipkg-tests/core';
import { ERROR, examples, lines, recorded } from '../cases.js';

const BLOCKS = { a: lines('start', 'f(a,', '  b) g(c,', '  d)', '', 'h(e)', 'end') };

export default topic('multiline', [
  examples('a-match-prints-every-line-that-it-touches', BLOCKS, [
    ["-Un 'a,\\s+b' a", lines('2:f(a,', '3:  b) g(c,')],
    ["-Un 'start\\n' a", '1:start\n'],
    ["'start\\nf' a", '', ERROR],
    ["'a,\\s+b' a", ''],
  ]),
  examples('dot-crosses-lines-only-when-asked', BLOCKS, [
    ['-U start.f a', ''],
    ['-U --multiline-dotall start.f a', lines('start', 'f(a,')],
    ["-U '(?s)start.f' a", lines('start', 'f(a,')],
    ['--multiline-dotall start.f a', ''],
  ]),
  recorded('spanning-matches-work-in-every-output-mode', BLOCKS, () =>
    ['\\w\\([^)]*\\)', '\\n\\n', '\\A.|.\\n\\z'].flatMap((pattern) =>
      [
        '-n',
        '-no',
        '-c',
        '--count-matches',
        '-vn',
        '-nC1',
        '-r[$0]',
        '-nrX',
        '-orX',
        '-b',
        '--column',
        '--vimgrep',
        '-m1',
        '--json',
        '--passthru',
        '--color=always',
        '--trim',
      ].map((flag) => ['-U', flag, pattern, 'a']),
    ),
  ),
]);
