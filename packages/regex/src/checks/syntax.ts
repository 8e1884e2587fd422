import { topic } from '@recipkg-tests/core';
import { at, examples, list, recorded, REJECTED, searches, within } from '../cases.js';

const PUNCTUATION = '!"#$%&\'()*+,-./:;=?@[\\]^_`{|}~ ';

export default topic('syntax', [
  examples('look-around-is-rejected', [
    ['a(?:b)', 'ab', at([0, 2])],
    ['a(?=b)', 'ab', REJECTED],
    ['a(?!b)', 'ac', REJECTED],
    ['(?<=a)b', 'ab', REJECTED],
    ['(?<!a)b', 'cb', REJECTED],
  ]),
  examples('backreferences-and-octal-are-rejected', [
    ['(a)1', 'a1', at([0, 2])],
    ['(a)\\1', 'aa', REJECTED],
    ['(?<n>a)\\k<n>', 'aa', REJECTED],
    ['(?P<n>a)(?P=n)', 'aa', REJECTED],
    ['\\141', 'a', REJECTED],
    ['\\0', 'a', REJECTED],
  ]),
  recorded('extensions-of-other-engines-are-rejected', () =>
    searches(
      list`(a) (?>a) (?#c)a (?|a) (a)(?1) (a)?(?(1)a|b) (?'n'a) (*ANY)a \Qa\E \cA \o{141} \N{DIGIT_ONE} \g1`,
      'a',
    ),
  ),
  recorded('any-punctuation-may-be-escaped', () => searches(within(['\\§'], Array.from(PUNCTUATION)), PUNCTUATION)),
  recorded('only-some-letters-may-be-escaped', () =>
    searches(
      within(['\\§'], Array.from('abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ9é')),
      'a\x07\b\t\n\v\f\r\x1b1é',
    ),
  ),
  recorded('code-points-have-six-spellings', () =>
    searches(
      [
        ...within(['§', '[§]'], list`\xe9 \xE9 \x{e9} \u{E9} \U000000e9 \U{1F600} \x{0001F600} \x411`),
        '\\u00e9',
        '[\\u00e9]',
      ],
      'Aé😀A1',
    ),
  ),
  recorded('malformed-code-points-are-rejected', () =>
    searches(
      [
        ...list`\x41 \x \x4 \xG1 \x{} \x{41 \x{4G} \x{110000} \x{D800} \x{DFFF} \U0041`,
        '\\u41',
        '\\ud83d\\ude00',
        'A\\',
      ],
      'A😀',
    ),
  ),
  recorded('a-lone-closer-is-literal-but-an-opener-is-not', () =>
    searches(list`] } a] a} a) ) ( (a (a)) ((a) { a{ {1} (? (?: (?P (?< \b{nope} \b{start`, 'a]a}(a){1}'),
  ),
  recorded('a-repeat-needs-something-before-it', () =>
    searches(list`a* * + ? *a (*) (+a) a|* (?:?) (?:{2}) ()* (?:)+`, 'a*+?'),
  ),
  examples(
    'default-limits-refuse-deep-and-huge-patterns',
    [
      [`${'('.repeat(250)}a${')'.repeat(250)}`, 'a', at([0, 1])],
      [`${'('.repeat(251)}a${')'.repeat(251)}`, 'a', REJECTED],
      [`${'('.repeat(20_000)}a${')'.repeat(20_000)}`, 'a', REJECTED],
      ['a{100}{100}', 'a', at()],
      ['a{1000}{1000}{1000}', 'a', REJECTED],
    ],
    { tags: ['quirk'] },
  ),
]);
