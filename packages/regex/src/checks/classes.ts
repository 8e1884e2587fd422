import { topic } from '@recipkg-tests/core';
import { at, examples, list, recorded, REJECTED, searches, within } from '../cases.js';

const ASCII = String.fromCharCode(...Array.from({ length: 127 }, (_, index) => index + 1));
const POSIX = list`alnum alpha ascii blank cntrl digit graph lower print punct space upper word xdigit`;
const LETTERS = 'abcdefgh xyz AB 059 éβ';

export default topic('classes', [
  examples('a-range-includes-both-ends', [
    ['[b-d]+', 'abcde', at([1, 4])],
    ['[β-δ]+', 'αβγδε', at([2, 8])],
    ['[😀-😂]', '😁😃', at([0, 4])],
    ['[b-b]', 'abc', at([1, 2])],
    ['[d-b]', 'c', REJECTED],
  ]),
  examples('a-negated-class-takes-whole-characters-and-line-feeds', [
    ['[^a]', 'a\né😀', at([1, 2], [2, 4], [4, 8])],
    ['[^\\s\\S]', 'a\n', at()],
  ]),
  examples('sets-intersect-subtract-and-differ', [
    ['[a-d&&c-f]+', 'abcdef', at([2, 4])],
    ['[a-d--c-f]+', 'abcdef', at([0, 2])],
    ['[a-d~~c-f]+', 'abcdef', at([0, 2], [4, 6])],
    ['[^a-d&&c-f]+', 'abcdef', at([0, 2], [4, 6])],
  ]),
  recorded('set-operators-are-equal-and-bind-from-the-left', () => {
    const operators = list`&& -- ~~`;
    return searches(
      operators.flatMap((first) =>
        operators.flatMap((second) => [`[a-e${first}c-g${second}adeh]`, `[a-e${first}[c-g${second}adeh]]`]),
      ),
      LETTERS,
    );
  }),
  recorded('set-operands-may-be-any-class', () =>
    searches(
      within(list`[\w&&§]+ [\w--§]+ [§~~a-f]+ [^§--b]+`, list`\d \D \pL [^a-c] [[:upper:]] [:^alpha:] ab\d [a[x[0]]]`),
      LETTERS,
    ),
  ),
  recorded('an-operand-may-be-empty', () =>
    searches(list`[a&&b] [a&&] [&&a] [a~~] [~~a] [ab--] [^a&&b] [a&&b]*`, 'ab&~-'),
  ),
  recorded('punctuation-is-literal-where-it-can-be-nothing-else', () =>
    searches(
      list`[]] []a] [^]] [^]a] [a-] [-a] [^-a] [--a] [a\-c] [a-c-e] [a^] [\^a] [.*+?(){}|$] [a&b] [a~b] [\[\]] [\\] [+--] [!-\-] [a]]`,
      'abcde]-^.*+,$&~[\\a]',
    ),
  ),
  recorded('malformed-classes-are-rejected', () =>
    searches(list`[a] [ [] [^] [a [a- [[a] [a[] [\d-z] [a-\d] [\b] [\A] [\pL-z] [a\] [\1] [\<]`, 'a-z'),
  ),
  recorded('posix-classes-are-exactly-their-ascii-members', () =>
    searches(within(['[[:§:]]+', '[[:^§:]]+'], POSIX), `${ASCII}é٣\u00a0É`),
  ),
  recorded('posix-names-count-only-inside-brackets', () =>
    searches(
      list`[:alpha:]+ [[:alfa:]]+ [[:ALPHA:]]+ [[:alpha]]+ [x[:digit:]z]+ [^[:^lower:]]+ [[.a.]]+ [[=a=]]+`,
      'xlaf:A.=1z',
    ),
  ),
  recorded('perl-classes-know-unicode', () =>
    searches(
      within(['§+', '[^§]+'], list`\d \D \s \S \w \W`),
      ASCII,
      '٣²Ⅳ½９𝟘',
      '\u0085\u00a0\u1680\u180e\u2003\u200b\u2028\u3000\ufeff',
      'é\u0301‿\u200d日ª·😀Ⓐ€',
    ),
  ),
  recorded('perl-classes-are-ascii-without-u', () =>
    searches(list`(?-u:\d)+ (?-u:\s)+ (?-u:\w)+ (?-u:[\w--\d])+`, ASCII, 'aé٣1\u00a0 \u0085'),
  ),
  recorded('ranges-cross-the-lengths-of-utf-8', () =>
    searches(
      list`[\x7F-\x80] [\x{7FF}-\x{800}] [\x{FFFF}-\x{10000}] [\x{D7FF}-\x{E000}] [\x80-\x{FFFF}] [^\x00-\x{10FFFE}] [^\x{801}-\x{10000}]`,
      '~\x7f\x80\x81\u07fe\u07ff\u0800\u0801\ud7ff\ue000\uffff\u{10000}\u{10001}\u{10ffff}',
    ),
  ),
]);
