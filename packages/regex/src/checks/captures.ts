import { topic } from '@recipkg-tests/core';
import { examples, inMode, list, recorded, searches, within } from '../cases.js';

const captures = (patterns: string[], ...texts: string[]): string[][] =>
  inMode('--captures', searches(patterns, ...texts));

export default topic('captures', [
  examples('names-has-an-entry-for-every-group', [
    ['--captures', 'a', '', { names: [null], captures: [] }],
    ['--captures', '(?<x>a(b))(?:c)(?P<y>d)', '', { names: [null, 'x', null, 'y'], captures: [] }],
    ['--captures', '\\([(](a)', '', { names: [null, null], captures: [] }],
  ]),
  examples('a-group-that-took-no-part-is-null', [
    ['--captures', '(a)?b', 'b', { names: [null, null], captures: [[[0, 1], null]] }],
    [
      '--captures',
      '(a?)b',
      'b',
      {
        names: [null, null],
        captures: [
          [
            [0, 1],
            [0, 0],
          ],
        ],
      },
    ],
  ]),
  recorded('groups-are-numbered-by-their-opening', () =>
    captures(
      list`((a)(b))(c) (a(b(c))) (((a)b)c) (?:(a)|(b))(?<n>.) (?i:(A))(b) (a)(?:b(c)) ()(a)() (.)(.)(.)(.)?(.)?`,
      'abc',
      'ébcab',
    ),
  ),
  recorded('each-match-starts-with-empty-groups', () =>
    captures(list`(a)|(b) (a)?(b)?c (a)(x)?|b (?:(a)x|ab)`, 'abcaxbcc'),
  ),
  recorded('a-repeated-group-keeps-its-last-part', () =>
    captures(
      list`(.)+ (.)+? (.){2} (?:(a)|(b))+ ((a)|b)+ (?:(a)(b)?)+ (a|ab)*c ((.)(.))* (a+|b)* (?:(a)|b){2,3}`,
      'aba',
      'abbac',
    ),
  ),
  recorded('earlier-groups-choose-first', () =>
    captures(
      list`(a*)(a*) (a*?)(a*) (a+)(a+) (a|aa)(a*) (aa|a)(a*) (a??)(a+?) (.*)(b.*) (.*?)(b.*) (?U)(a+)(a+?) (a{1,2}){2}`,
      'aaabab',
    ),
  ),
  recorded('names-may-hold-letters-digits-and-some-punctuation', () =>
    captures(within(list`(?<§>a) (?P<§>a)`, [...list`n _ n1 N_n a.b a[0] é 名 1 1n .a [a a-b a$ 😀`, '', 'a b']), 'a'),
  ),
  recorded('a-name-may-be-used-once', () =>
    captures(list`(?<n>a)(?<N>b) (?<n>a)(?<n>b) (?<n>a)|(?P<n>b) (?<n>(?<n>a)) (?<n`, 'ab'),
  ),
  recorded('groups-that-can-never-match', () => captures(list`(a){0}b (a){0}(b) (b)(?<n>a){0} (b)|([a&&b])`, 'ab'), {
    tags: ['quirk'],
  }),
]);
