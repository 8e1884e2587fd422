import { topic } from '@recipkg-tests/core';
import { at, examples, inMode, list, recorded, searches, within } from '../cases.js';

const inBytes = (patterns: string[], ...texts: string[]): string[][] => inMode('--bytes', searches(patterns, ...texts));

/** Cut short, a stray continuation, overlong, a surrogate, and past the last code point. */
const INVALID = [
  '61c3',
  'e28261',
  '80c3a9',
  'c0af61',
  'e0808061',
  'eda080ed9fbf',
  'f4908080f48fbfbf',
  'f09f98f09f9880',
];
const EVERY_BYTE = Buffer.from(Array.from({ length: 256 }, (_, index) => index)).toString('hex');

export default topic('bytes', [
  examples('an-escape-is-a-character-with-u-and-a-byte-without', [
    ['--bytes', '\\xFF', 'ffc3bf', at([1, 3])],
    ['--bytes', '(?-u:\\xFF)', 'ffc3bf', at([0, 1])],
    ['--bytes', '(?-u:\\xA9)', 'c3a9', at([1, 2])],
  ]),
  examples('empty-matches-fall-on-every-byte', [
    ['--bytes', '', 'c3a9', at([0, 0], [1, 1], [2, 2])],
    ['--bytes', 'a*', 'ff61ff', at([0, 0], [1, 2], [3, 3])],
  ]),
  examples('nul-is-an-ordinary-byte', [
    ['--bytes', '\\x00', '610062', at([1, 2])],
    ['--bytes', 'a.b$', '610062', at([0, 3])],
    ['--bytes', 'b', '0062', at([1, 2])],
  ]),
  recorded('unicode-classes-skip-invalid-utf-8', () => inBytes(list`. (?s).+ [^a] \W \p{Any} \x{FFFD}|a`, ...INVALID)),
  recorded('without-u-classes-take-single-bytes', () =>
    inBytes(
      within(
        ['(?-u)§+'],
        list`. (?s:.) (?R:.) [^a] \w \W \d \D \s \S [\x80-\xFF] [^\x00-\x7F] [[:^alpha:]] [\x70-\x90&&[^\x80]] (?i:[a\xE9])`,
      ),
      EVERY_BYTE,
    ),
  ),
  recorded('one-pattern-may-mix-bytes-and-characters', () =>
    inBytes(
      list`é(?-u:\xFF) (?-u:.)é (?-u:\xC3). (?-u)é (?-u)\xC3(?u)\w (?-u).{2} (?i)É (?-u)[é] (?-u)\pL (?-u)\x{FF} (?-u)\x{100}`,
      'c3a9ffc3a9c361c3bfc480',
    ),
  ),
  recorded('boundaries-beside-invalid-utf-8', () =>
    inBytes(within(['§', '(?-u:§)'], list`\b \B \< \> \b{start-half} \b{end-half}`), '61ff62', 'ffff', 'c3a920e282'),
  ),
  recorded('line-anchors-work-on-any-bytes', () =>
    inBytes(list`^ $ (?m)^ (?m)$ (?mR)^ (?mR)$ (?m-u)^.+$`, 'ff0a800d0a85', 'c30da9'),
  ),
]);
