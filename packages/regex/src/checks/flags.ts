import { topic } from '@recipkg-tests/core';
import { at, examples, list, recorded, REJECTED, searches } from '../cases.js';

export default topic('flags', [
  examples('s-lets-dot-match-line-feed', [
    ['(?s)a.b', 'a\nb', at([0, 3])],
    ['(?s:.).', '\n\n\na', at([2, 4])],
    ['(?sR).', '\r\n', at([0, 1], [1, 2])],
  ]),
  examples('capital-u-swaps-greed', [
    ['(?U)a+', 'aa', at([0, 1], [1, 2])],
    ['(?U)a+?', 'aa', at([0, 2])],
    ['(?U)a{1,2}', 'aa', at([0, 1], [1, 2])],
    ['(?U)ba?', 'ba', at([0, 1])],
    ['(?U:b)a*', 'baa', at([0, 3])],
  ]),
  examples('without-u-case-folds-only-ascii', [
    ['(?i-u)k', 'K\u212a', at([0, 1])],
    ['(?i-u)é', 'Éé', at([2, 4])],
  ]),
  examples('without-u-text-patterns-may-not-match-invalid-utf-8', [
    ['(?-u:\\x7F)', '\x7f', at([0, 1])],
    ['(?-u:\\xFF)', 'ÿ', REJECTED],
    ['(?-u:.)', 'a', REJECTED],
    ['(?-u:[^a])', 'b', REJECTED],
    ['(?-u:\\W)', ' ', REJECTED],
    ['(?-u:[é])', 'é', REJECTED],
  ]),
  recorded('a-flag-lasts-to-the-end-of-its-group', () =>
    searches(
      list`(?i)ab a(?i)b (?i:a)b (?i)a(?-i)b (?i)a(?-i:b) ((?i)a)b (?:a(?i))b a(?i)b|ab (?:x(?i)|a)b (?i)(a(?-i))b (?i)(?:a)(b) ab(?i)`,
      'ab aB Ab AB',
    ),
  ),
  recorded('flags-combine-in-pairs', () => {
    const flags = Array.from('imsRUx');
    const settings = flags.flatMap((first, index) =>
      flags.slice(index + 1).flatMap((second) => [first + second, `${first}-${second}`]),
    );
    return settings.map((setting) => [`(?${setting})^a.+$|b .|c.+`, 'A1\r\na2\rb 3b\nB4\nc\r5\nC67']);
  }),
  recorded('x-ignores-space-and-comments', () =>
    searches(
      [
        ...[
          'a b',
          'a\n\tb',
          'a\\ b',
          'a[ ]b',
          'a[ b]',
          'a[\\ ]b',
          'a#b',
          'a#x\nb',
          'a\\#b',
          'a[#\nb]',
          'a +',
          'a {2}',
          'a{1, 2}',
        ],
        ...[
          '( a ) b',
          '( ?:a)b',
          '[ ^a]',
          '[a - c]',
          'a\\x20b',
          '\\x 6 1',
          '\\p {Ll}',
          'a\u00a0b',
          'a(?-x) b',
          'a(?-x: )b ',
          'a+ ?',
        ],
      ].map((pattern) => `(?x)${pattern}`),
      'ab a b a#b aa-c',
    ),
  ),
  recorded('malformed-flags-are-rejected', () =>
    searches(
      list`(?i)a (?)a (?-)a (?i-)a (?ii)a (?i-i)a (?--i)a (?-i-s)a (?I)a (?g)a (?a)a (?i (?i:a (?i)* (?^i)a (?-:a)`,
      'A',
    ),
  ),
]);
