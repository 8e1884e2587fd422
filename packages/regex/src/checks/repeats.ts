import { topic } from '@recipkg-tests/core';
import { at, examples, inMode, list, recorded, REJECTED, searches, within } from '../cases.js';

const COUNTS = list`{0} {1} {2} {0,} {2,} {0,0} {0,1} {0,2} {1,3} {2,2} {3,5}`;

export default topic('repeats', [
  examples('greedy-takes-the-most-and-lazy-the-least', [
    ['<.+>', '<a><b>', at([0, 6])],
    ['<.+?>', '<a><b>', at([0, 3], [3, 6])],
    ['ab??', 'ab', at([0, 1])],
    ['a*?b', 'aab', at([0, 3])],
    ['a+ab', 'aaab', at([0, 4])],
  ]),
  examples('a-repeat-binds-to-one-character', [
    ['ab+', 'abbab', at([0, 3], [3, 5])],
    ['é{2}', 'ééé', at([0, 4])],
    ['😀+', '😀😀', at([0, 8])],
  ]),
  examples('plus-after-a-repeat-is-not-possessive', [
    ['a++a', 'aaa', at([0, 3])],
    ['a?+a', 'aaa', at([0, 3])],
  ]),
  examples('counts-must-be-whole-and-in-order', [
    ['a{1,2}', 'aaa', at([0, 2], [2, 3])],
    ['a{2,1}', 'aa', REJECTED],
    ['a{,2}', 'aa', REJECTED],
    ['a{}', 'a{}', REJECTED],
    ['a{x}', 'a{x}', REJECTED],
    ['a{1', 'a{1', REJECTED],
    ['a{-1}', 'a', REJECTED],
    ['a{1,2,3}', 'a', REJECTED],
    ['a{4294967296}', 'a', REJECTED],
  ]),
  recorded('counts-bound-a-greedy-repeat', () =>
    searches(within(['a§', '(?:ab)§c'], COUNTS), 'aaaaaab', 'cabcabababc'),
  ),
  recorded('counts-bound-a-lazy-repeat', () => searches(within(['a§?', 'x[ab]§?b'], COUNTS), 'aaaaa', 'xbxabbbbb')),
  recorded('repeats-stack', () =>
    searches(list`a** a*+ a+* a??? a*?? a+?+ a{2}{3} a{2}* a{2}+ a{1,2}{2} a{2}?{2} a*{2} a{0}+ a+{0}`, 'baaaaaaa'),
  ),
  recorded('a-body-that-can-be-empty-ends-its-loop', () =>
    inMode(
      '--captures',
      searches(within(list`(§)* (§)+ (§)*? (§){2} (§){2,}b`, list`a* a*? a? |a a| a*|b \b ^`), 'aab'),
    ),
  ),
  recorded('assertions-can-be-repeated', () =>
    searches(list`^* ^+a $? a$+ \b+ \b{2} \B*a (?:^|a)+ (?:a|$){3}`, 'aa a'),
  ),
  recorded('large-counts-are-exact', () =>
    searches(list`a{255} a{256} a{1000} a{1001} a{999,1002} (?:a{10}){100} a{0,600}b`, `${'a'.repeat(1000)}b`),
  ),
  recorded(
    'counts-may-be-padded',
    () => searches(['a{ 2 }', 'a{1, 2}', 'a{ 1 ,2}', 'a{2, }', 'a{02}', 'a{1 0}'], 'aaa'),
    {
      tags: ['quirk'],
    },
  ),
]);
