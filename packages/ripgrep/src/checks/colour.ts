import { topic } from '@recipkg-tests/core';
import { examples, lines, recorded } from '../cases.js';

const FILES = { a: lines('one x two x', 'other') };

export default topic('colour', [
  examples('a-pipe-gets-colour-only-when-asked', FILES, [
    ['one a', 'one x two x\n', { env: { TERM: 'xterm' } }],
    ['--color=auto one a', 'one x two x\n', { env: { TERM: 'xterm' } }],
    ['--color=always one a', '\x1b[0m\x1b[1m\x1b[31mone\x1b[0m x two x\n', { env: { NO_COLOR: '1' } }],
    ['--color=ansi one a', '\x1b[0m\x1b[1m\x1b[31mone\x1b[0m x two x\n'],
  ]),
  recorded('each-part-takes-colours-and-styles', FILES, () =>
    [
      ...['black', 'blue', 'green', 'cyan', 'magenta', 'yellow', 'white', '208', '0x1f', '1,2,3'].map(
        (colour) => `match:fg:${colour}`,
      ),
      ...['nobold', 'intense', 'underline', 'italic'].map((style) => `match:style:${style}`),
      ...['path', 'line', 'column', 'highlight'].flatMap((part) => [`${part}:bg:blue`, `${part}:style:bold`]),
      'match:bg:0xff,0,9',
      'path:none',
      'line:none',
      'match:fg:mauve',
      'match:fg:256',
      'word:fg:red',
      'match:style',
    ].map((spec) => `--color=always -HA1 --column --colors ${spec} x a`),
  ),
  recorded('hyperlinks-fill-in-their-format', { 'a b': 'one x\n' }, () =>
    [
      'vscode',
      'vscodium',
      'cursor',
      'none',
      'x://h{path}?{line},{column}',
      'x://h{path}{{}}',
      'x://{line}',
      'x://h{path}{column}',
      'x://h{path}{nosuch}',
    ].map((format) => ['--color=always', '--column', '--hyperlink-format', format, 'x']),
  ),
]);
