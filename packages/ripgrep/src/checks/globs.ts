import { topic } from '@recipkg-tests/core';
import { ERROR, examples, hits, lines, unordered } from '../cases.js';

export default topic('globs', [
  examples('a-glob-selects-and-a-bang-excludes', hits('a.c b.h sub/c.c sub/deep/d.c'), [
    ["--files -g '*.c'", unordered('a.c sub/c.c sub/deep/d.c')],
    ["--files -g '!*.c'", 'b.h\n'],
    ["--files -g '/*.c'", 'a.c\n'],
    ["--files -g 'sub/*'", 'sub/c.c\n'],
    ["--files -g 'sub/**'", unordered('sub/c.c sub/deep/d.c')],
    ["--files -g '**/deep/*'", 'sub/deep/d.c\n'],
    ["--files -g '!deep/'", unordered('a.c b.h sub/c.c')],
    ['--files -g sub', ''],
    ["--files -g '[ab].?'", unordered('a.c b.h')],
  ]),
  examples('braces-give-alternatives', hits('a.c b.h c.py a.cc'), [
    ["--files -g '*.{c,h}'", unordered('a.c b.h')],
    ["--files -g '{a.{c,cc},*.py}'", unordered('a.c a.cc c.py')],
    ["--files -g '*.{c'", '', ERROR],
    ["--files -g '[z-a]'", '', ERROR],
  ]),
  examples('the-last-glob-wins', hits('a.c b.c c.h'), [
    ["--files -g '*.c' -g '!a.*'", 'b.c\n'],
    ["--files -g '!a.*' -g '*.c'", unordered('a.c b.c')],
    ["--files --iglob '!A.*' -g '*.c'", 'b.c\n'],
  ]),
  examples(
    'a-glob-overrides-ignore-rules-and-hiding',
    { ...hits('a.log .b.log c out/d.log'), '.ignore': lines('*.log', 'out/') },
    [
      ["-l -g '*.log' hit", unordered('a.log .b.log')],
      ["-l -g '*' hit", unordered('a.log .b.log c out/d.log')],
      ["-l -g '!x' hit", 'c\n'],
    ],
  ),
]);
