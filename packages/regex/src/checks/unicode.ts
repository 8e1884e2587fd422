import { topic } from '@recipkg-tests/core';
import { at, examples, list, recorded, searches, within } from '../cases.js';

// The characters are old ones, so that an engine with the tables of another recent Unicode version agrees.
const OF_EACH_CATEGORY = 'AaǅʰאΩ\u0301\u0903\u20dd5Ⅳ½_-()«»!+€^©😀 \u2028\u2029\x01\u00ad\ue000\u0378𝐀';
const OF_EACH_SCRIPT = 'aβжաאبकকதกაሀ한あア漢ー、ᚠ𐌰1\u0301';
const OF_EACH_PROPERTY = 'aAªⒶǅf９ \u00a0-"!+^😀#🏻🇩漢\u0301\u200d\u00ad_(·\ufdd0';

export default topic('unicode', [
  examples('properties-have-short-long-and-negated-forms', [
    ['\\pN', 'a1', at([1, 2])],
    ['\\PN', 'a1', at([0, 1])],
    ['\\p{Greek}+', 'aβγ', at([1, 5])],
    ['\\pLu', 'Auau', at([0, 2], [2, 4])],
    ['[^\\P{Lu}]', 'aÉ', at([1, 3])],
  ]),
  recorded('general-categories-hold-their-members', () =>
    searches(
      within(
        ['\\p{§}'],
        list`L LC Lu Ll Lt Lm Lo M Mn Mc Me N Nd Nl No P Pc Pd Ps Pe Pi Pf Po S Sm Sc Sk So Z Zs Zl Zp C Cc Cf Co Cn Any Assigned ASCII`,
      ),
      OF_EACH_CATEGORY,
    ),
  ),
  recorded('scripts-hold-their-members', () =>
    searches(
      within(
        ['\\p{§}'],
        list`Latin Greek Cyrillic Armenian Hebrew Arabic Devanagari Bengali Tamil Thai Georgian Ethiopic Hangul Hiragana
          Katakana Han Runic Gothic Common Inherited`,
      ),
      OF_EACH_SCRIPT,
    ),
  ),
  recorded('script-extensions-add-shared-characters', () =>
    searches(within(list`\p{sc=§} \p{scx=§}`, list`Hira Kana Han Common`), 'あア漢ー、1'),
  ),
  recorded('binary-properties-hold-their-members', () =>
    searches(
      within(
        ['\\p{§}'],
        list`Alphabetic Uppercase Lowercase Cased Case_Ignorable White_Space Hex_Digit ASCII_Hex_Digit Dash Quotation_Mark
          Math Diacritic Ideographic ID_Start ID_Continue XID_Start XID_Continue Emoji Emoji_Presentation Emoji_Modifier
          Extended_Pictographic Regional_Indicator Join_Control Default_Ignorable_Code_Point Noncharacter_Code_Point
          Pattern_Syntax Grapheme_Extend Terminal_Punctuation Changes_When_Lowercased Bidi_Mirrored`,
      ),
      OF_EACH_PROPERTY,
    ),
  ),
  recorded('break-properties-hold-their-members', () =>
    searches(
      within(
        ['\\p{§}'],
        list`gcb=Extend gcb=ZWJ gcb=RI gcb=LV gcb=CR wb=ALetter wb=Numeric wb=Katakana wb=MidLetter sb=Upper sb=STerm sb=ATerm`,
      ),
      'aA1ア가각\u0301\u200d🇩\r:!.',
    ),
  ),
  recorded('age-includes-earlier-versions', () =>
    searches(within(['\\p{age=§}'], list`1.1 2.1 V3_2 5.1 6.0 6.1 9.0 0.5`), 'a€ϴẞ₹😀🤣'),
  ),
  recorded('names-ignore-case-spaces-and-underscores', () =>
    searches(
      within(
        ['\\p{§}'],
        [
          ...list`greek GREEK Grek isGreek G_r-eek sc=Greek sc:Greek Script=grek lu Uppercase_Letter uppercaseletter gc=Lu
            General_Category:Letter Alpha wspace punct digit`,
          ...['Uppercase Letter', ' sc = Greek '],
        ],
      ),
      'aΩβ 1!',
    ),
  ),
  recorded('negations-cancel', () =>
    searches(
      list`\P{Greek} \p{sc!=Greek} \P{sc=Greek} \P{sc!=Greek} [^\p{Greek}] [^\P{Greek}] [\P{L}\p{Lu}] \P{Any}`,
      'aΩβ1',
    ),
  ),
  recorded('unknown-properties-are-rejected', () =>
    searches(
      list`\pL \p \p{ \p{} \p{L \pX \p{Elvish} \p{sc=Lu} \p{gc=Greek} \p{nope=L} \p{InGreek} \p{^L} \p{Script} (?-u:\pL)`,
      'aβ',
    ),
  ),
  examples('case-folding-is-simple-and-not-full', [
    ['(?i)é', 'É', at([0, 2])],
    ['(?i)ß', 'ss ẞ', at([3, 6])],
    ['(?i)ss', 'ß', at()],
    ['(?i)i', 'İıI', at([4, 5])],
  ]),
  recorded('case-folding-reaches-every-variant', () =>
    searches(within(['(?i)§'], Array.from('kKsſσςΣµǅåÅθᾳжᲀ𐐀ⓐﬁ')), 'kKKsSſσςΣµμΜǄǅǆåÅÅθϑϴᾳᾼЖвВ𐐀𐐨Ⓐfiﬁ'),
  ),
  recorded('classes-are-folded-before-they-are-negated', () =>
    searches(
      within(
        ['(?i)§'],
        list`[a-k] [^k] [^a-z] \p{Lu} \P{Lu} \p{Ll} [[:upper:]] [[:^lower:]] [a-z--K] [a-z&&K] [k~~K] [Z-a] \x4B \W`,
      ),
      'aAkKKſzéÉ_1',
    ),
  ),
]);
