import { topic } from '@recipkg-tests/core';
import { ERROR, examples, lines, recorded, WITH_PCRE2 } from '../cases.js';

const WORDS = { a: lines('cat', 'Cat', 'CAT', 'concat', 'a cat-flap', 'c.t') };
const SAMPLE = { a: lines('foo_1 Bar-22, baz.', '', '\taab (x) [y] a+b $5', 'Σοφός ſK été ٣ 中文 😀') };
const each = (patterns: string, ...flags: string[]): string[][] =>
  patterns.split(/\s+/).map((pattern) => [...flags, '-e', pattern, 'a']);

export default topic('matching', [
  examples('matching-lines-are-printed-once', { a: 'x x\ny\nx' }, [
    ['x a', 'x x\nx\n'],
    ['-n x a', '1:x x\n3:x\n'],
    ['-vn x a', '2:y\n'],
    ["'' a", 'x x\ny\nx\n'],
    ['z a', ''],
  ]),
  examples('the-last-case-flag-wins', WORDS, [
    ['-xi cat a', lines('cat', 'Cat', 'CAT')],
    ['-xis cat a', lines('cat')],
    ['-xiS Cat a', lines('Cat')],
    ['-xSi Cat a', lines('cat', 'Cat', 'CAT')],
    ["-xi '(?-i)C(?i)at' a", lines('Cat', 'CAT')],
  ]),
  examples('smart-case-looks-only-at-literals', WORDS, [
    ['-xS cat a', lines('cat', 'Cat', 'CAT')],
    ["-xS '\\Sat' a", lines('cat', 'Cat', 'CAT')],
    ["-xS '[C]at' a", lines('Cat')],
    ["-xS '\\p{Ll}{3}' a", lines('cat')],
    ['-xS -e cat -e Dog a', lines('cat')],
  ]),
  examples('word-and-line-bounds-wrap-the-whole-pattern', { ...WORDS, b: lines('x -2 y', 'x-2', 'écat') }, [
    ['-w cat a', lines('cat', 'a cat-flap')],
    ["-x 'con|cat' a", lines('cat')],
    ["-wo 'con|concat' a", lines('concat')],
    ['-w -e -2 b', lines('x -2 y')],
    ['-w cat b', ''],
    ['-xw cat a', lines('cat', 'a cat-flap')],
    ['-wx cat a', lines('cat')],
  ]),
  examples('fixed-strings-have-no-syntax', { a: lines('a.b', 'axb', '(\\d[') }, [
    ['-F a.b a', 'a.b\n'],
    ["-F '(\\d[' a", '(\\d[\n'],
    ['-Fi -e A.B -e [ a', lines('a.b', '(\\d[')],
  ]),
  examples(
    'patterns-come-from-flags-files-and-stdin',
    { a: lines('one', 'two', '-x'), list: 'one\r\ntwo', blank: 'one\n\n', none: '' },
    [
      ['-e one -e -x a', lines('one', '-x')],
      ['-- -x a', '-x\n'],
      ['-f list a', lines('one', 'two')],
      ['-f list -e x a', lines('one', 'two', '-x')],
      ['-f - a', 'two\n', { stdin: 'tw\n' }],
      ['-f blank a', lines('one', 'two', '-x')],
      ['-f none a', ''],
      ['-v -f none a', lines('one', 'two', '-x')],
      ['-f absent a', '', ERROR],
    ],
  ),
  examples('max-count-limits-lines-in-each-file', { a: lines('x x', 'y', 'x', 'x'), b: lines('x', 'x') }, [
    ['-m1 --sort=path x', lines('a:x x', 'b:x')],
    ['-m1 -o x a', lines('x', 'x')],
    ['-m2 -c x a', '2\n'],
    ['-m0 x a', ''],
  ]),
  examples('a-hard-pattern-finishes-in-linear-time', { a: `${'a'.repeat(60)}!\n` }, [
    ["'^(a+)+$' a", ''],
    ["-c '(a|aa)*b|!' a", '1\n'],
  ]),
  recorded('classes-match-as-upstream', SAMPLE, () =>
    each(
      String.raw`\w+ \W+ \d+ \D{9} \s+ \S+ [a-c]+ [^a-z\s]+ [[:upper:]] [[:punct:]]+ [[:^alpha:]]{3} [\w&&[^a-z]]+ [a-z--aeiou]+ [a-f~~d-z]+ []x] [+-] \p{Greek}+ \p{Lu} \PL{3} \p{Han} \p{Emoji_Presentation} \p{sc=Latin}{3} \x{1F600} \u00e9 \x41|\x42 \t. (?-u:\w)+`,
      '-nob',
    ),
  ),
  recorded('repeats-and-alternatives-match-as-upstream', SAMPLE, () =>
    each(
      String.raw`a* a+? a??b o{2} o{1,} a{1,2}? \(.*\) .*?a foo|foo_1 foo_1|foo (a|ab)(c|b)? (?:a|b)+ (?U)a+ (?i)bar (?i)σ (?i)sk (?i:b)A |a () \$\d`,
      '-nob',
    ),
  ),
  recorded('anchors-match-as-upstream', SAMPLE, () =>
    each(
      String.raw`^ $ ^$ ^. .$ \b \b\w \B\w\b \<\w \w\> \b{start}. .\b{end} \b{start-half}- \A. .\z (?-u:\b)t`,
      '-nob',
    ),
  ),
  recorded('bad-patterns-are-refused', SAMPLE, () => [
    ...each(
      String.raw`a ( ) [a [z-a] a{2,1} a{ \p{Nosuch} \y (?=a) (?<!a) (a)\1 (?P<n>a)(?P<n>b) (?z) \n a\ \x{110000} \x00 a{1000}{1000}{1000}`,
    ),
  ]),
  examples(
    'pcre2-adds-look-around-and-back-references',
    { a: lines('price: 42', 'noon', 'été') },
    [
      ["-Po '(?<=: )\\d+' a", '42\n'],
      ["-P '(.)(.)\\2\\1' a", 'noon\n'],
      ["-Po 'price: \\K\\d' a", '4\n'],
      ["-Pio -r '$n' '(?<n>N)(?=O)' a", 'n\n'],
      ["-Pw '\\w{3}' a", 'été\n'],
      ["-Pw --no-unicode 'é\\w\\w' a", ''],
      ["-PU '2\\n(?=n)' a", 'price: 42\n'],
      ["--engine=auto 'n(?!o)' a", 'noon\n'],
      ["--engine=pcre2 'n(?!o)' a", 'noon\n'],
      ["-P --engine=default 'n(?!o)' a", '', ERROR],
      ["-P '(' a", '', ERROR],
      ['--pcre2-version', /^PCRE2 \d+\.\d+ is available/],
    ],
    WITH_PCRE2,
  ),
]);
