import { topic } from '@recipkg-tests/core';
import { at, examples, list, recorded, searches } from '../cases.js';

export default topic('matching', [
  examples('alternation-prefers-the-first-branch', [
    ['tea|teapot', 'teapot', at([0, 3])],
    ['teapot|tea', 'teapot', at([0, 6])],
    ['pot|teapot', 'teapot', at([0, 6])],
    ['(?:tea|teap)ot', 'teapot', at([0, 6])],
    ['ab|cd', 'abd acd', at([0, 2], [5, 7])],
  ]),
  examples('matches-do-not-overlap', [
    ['aa', 'aaaaa', at([0, 2], [2, 4])],
    ['aba', 'ababa', at([0, 3])],
    ['aab', 'aaab', at([1, 4])],
  ]),
  examples('no-empty-match-follows-a-match', [
    ['a*', 'baa', at([0, 0], [1, 3])],
    ['a*', 'aab', at([0, 2], [3, 3])],
    ['a|', 'aba', at([0, 1], [2, 3])],
    ['|a', 'aa', at([0, 0], [1, 1], [2, 2])],
  ]),
  examples('empty-matches-do-not-split-characters', [
    ['', '', at([0, 0])],
    ['', 'é😀', at([0, 0], [2, 2], [6, 6])],
    ['x*', '€x€', at([0, 0], [3, 4], [7, 7])],
    ['', 'e\u0301', at([0, 0], [1, 1], [3, 3])],
  ]),
  examples('dot-is-any-character-but-line-feed', [
    ['.', '\n', at()],
    ['.', '\r\u0085\u2028', at([0, 1], [1, 3], [3, 6])],
    ['a.b', 'a😀b', at([0, 6])],
  ]),
  examples('text-is-not-normalized', [
    ['é', 'e\u0301é', at([3, 5])],
    ['e', 'e\u0301é', at([0, 1])],
  ]),
  recorded('empty-branches-and-groups-match-nothing', () =>
    searches(list`| a||b (|a)b (a|)b () ()a (?:) (?:|)+ a(?:)b (||a)+ (?:a||b)+ b|(?:)|a`, '', 'ab', 'baab'),
  ),
  recorded('order-decides-among-literals-that-overlap', () =>
    searches(
      list`a|ab|abc abc|ab|a ab|abc|a bc|abcd|b abcx|bc abcx|bcx|c (?:a|ab)(?:c|bcd) (?:ab|a)(?:bcd|c) (?i)AB|abc`,
      'abcd',
      'ababcxabc',
    ),
  ),
  recorded('the-leftmost-match-wins-whatever-literal-it-holds', () =>
    searches(list`\w+ing [a-z]+@[a-z]+ .*b .+?b \d+x\d+ a.c|b [ab]*ab \s\w*g\b`, 'singing 1x2x3 a@b@c', 'abcab b ring'),
  ),
  recorded('long-texts-and-many-branches-work', () => [
    ['ab{3}c', `${'abbc'.repeat(2000)}abbbc`],
    ['(?:a|b)+', `c${'ab'.repeat(5000)}c`],
    [Array.from({ length: 300 }, (_, index) => `w${index * 7}x`).join('|'), 'w7x w8x w2093x w14w21x'],
    ['[ab]*a[ab]{12}c', `${'abbabaab'.repeat(300)}c`],
  ]),
]);
