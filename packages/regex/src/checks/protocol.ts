import { check, expectExit, expectJson, expectThat, topic } from '@recipkg-tests/core';
import { at, examples, REJECTED } from '../cases.js';
import { replySchema } from '../protocol.js';

export default topic('protocol', [
  check('version-identifies-the-adapter', async ({ launch }) => {
    const version = expectExit(await launch(['--version']), 0, 'the answer to --version');
    expectThat(version.trim() !== '', 'some text on stdout', version);
    // Programs that do nothing else have a version too.
    expectJson(expectExit(await launch(['a', 'a']), 0, 'a search'), replySchema, 'the reply to a search');
  }),
  examples('every-mode-answers', [
    ['b', 'abc', at([1, 2])],
    ['--bytes', 'b', '616263', at([1, 2])],
    [
      '--captures',
      '(b)',
      'abc',
      {
        names: [null, null],
        captures: [
          [
            [1, 2],
            [1, 2],
          ],
        ],
      },
    ],
    ['--replace-first', 'b', 'abb', 'x', { text: 'axb' }],
    ['--replace-all', 'b', 'abb', 'x', { text: 'axx' }],
  ]),
  examples('no-match-is-a-success', [
    ['z', 'abc', at()],
    ['--bytes', 'z', '61', at()],
    ['--captures', '(?<n>z)', 'abc', { names: [null, 'n'], captures: [] }],
    ['--replace-first', 'z', 'abc', 'x', { text: 'abc' }],
    ['--replace-all', 'z', 'abc', 'x', { text: 'abc' }],
  ]),
  examples('invalid-pattern-exits-2-in-every-mode', [
    ['[', 'a', REJECTED],
    ['--bytes', '[', '61', REJECTED],
    ['--captures', '[', 'a', REJECTED],
    ['--replace-first', '[', 'a', 'x', REJECTED],
    ['--replace-all', '[', '', '', REJECTED],
    ['\\[', '[', at([0, 1])],
  ]),
  examples('ranges-are-half-open-byte-offsets', [
    ['b', 'é€😀b', at([9, 10])],
    ['.', 'aé€😀', at([0, 1], [1, 3], [3, 6], [6, 10])],
    [
      '--captures',
      'é(😀)',
      '€é😀',
      {
        names: [null, null],
        captures: [
          [
            [3, 9],
            [5, 9],
          ],
        ],
      },
    ],
  ]),
  examples('hex-is-in-either-case-and-may-be-empty', [
    ['--bytes', 'j', '6a6A', at([0, 1], [1, 2])],
    ['--bytes', '', '', at([0, 0])],
  ]),
  examples('text-is-taken-and-returned-as-it-is', [
    ['\\s', ' a\n', at([0, 1], [2, 3])],
    ['-', '-x', at([0, 1])],
    ['--replace-all', 'z', '"\\\n\t\x01\x7f😀 ', '', { text: '"\\\n\t\x01\x7f😀 ' }],
  ]),
  examples(
    'first-of-two-arguments-is-always-a-pattern',
    [
      ['--bytes', 'a--bytes', at([1, 8])],
      ['--version', '--version', at([0, 9])],
      ['--', '---', at([0, 2])],
    ],
    { tags: ['quirk'] },
  ),
]);
