import { topic } from '@recipkg-tests/core';
import { at, examples, list, recorded, searches, within } from '../cases.js';

const BOUNDARIES = list`\b \B \< \> \b{start} \b{end} \b{start-half} \b{end-half}`;

export default topic('anchors', [
  examples('caret-and-dollar-mean-the-whole-text', [
    ['^a', 'a\na', at([0, 1])],
    ['^a', 'aa', at([0, 1])],
    ['a$', 'a\na', at([2, 3])],
    ['a$', 'a\n', at()],
    ['$^', '', at([0, 0])],
  ]),
  examples('with-m-they-mean-each-line', [
    ['(?m)^a', 'a\na', at([0, 1], [2, 3])],
    ['(?m)a$', 'a\na\r\n', at([0, 1])],
    ['(?m)^', 'a\n', at([0, 0], [2, 2])],
  ]),
  examples('word-boundaries-know-unicode', [
    ['\\b', 'né x', at([0, 0], [3, 3], [4, 4], [5, 5])],
    ['(?-u:\\b)', 'né x', at([0, 0], [1, 1], [4, 4], [5, 5])],
    ['\\ba', 'aaa', at([0, 1])],
  ]),
  recorded('only-line-feed-ends-a-line', () =>
    searches(within(['§', '(?m)§'], list`^ $ ^$ ^.+$ \A \z`), '', '\n\n', 'a\r\nb\rc\n', 'a\u2028b\u0085c\vd'),
  ),
  recorded('crlf-mode-never-splits-the-pair', () =>
    searches(within(['(?R)§', '(?mR)§'], list`^ $ ^$ .+ \r$ ^\n`), 'a\r\nb\rc\n', '\r\n\r\n', '\n\r'),
  ),
  recorded('each-boundary-looks-at-its-own-sides', () =>
    searches(BOUNDARIES, '', 'a', '-', 'ab, c_1', 'é 日本 😀', 'e\u0301 ٣\u200d'),
  ),
  recorded('ascii-boundaries-treat-other-letters-as-gaps', () =>
    searches(within(['(?-u:§)'], BOUNDARIES), 'ab, c_1', 'aé é 😀b'),
  ),
  recorded('anchors-work-anywhere-in-a-pattern', () =>
    searches(list`a^b a$b (?:^|,)a a(?:,|$) ^a|b$ ^^a b$$ (?m)b$\n^a \b\Ba \b^a\b (?m:^)a|b\z \<\w\>`, 'a,ab\na,b'),
  ),
]);
