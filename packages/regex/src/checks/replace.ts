import { topic } from '@recipkg-tests/core';
import { examples, list, recorded } from '../cases.js';

/** Each replacement for two matches. The second leaves a group out. */
const expansions = (replacements: string[]): string[][] =>
  replacements.map((replacement) => ['--replace-all', '(?<word>[a-zé]+)(\\d)?(?<a.b>!)', '<aé1!,c!>', replacement]);

const inBothModes = (patterns: string[], ...texts: string[]): string[][] =>
  ['--replace-first', '--replace-all'].flatMap((mode) =>
    patterns.flatMap((pattern) => texts.map((text) => [mode, pattern, text, '<$0>'])),
  );

export default topic('replace', [
  examples('groups-expand-by-number-and-by-name', [
    ['--replace-all', '(a)(?<n>b)', 'ab ab', '$2$1', { text: 'ba ba' }],
    ['--replace-first', '(a)(?<n>b)', 'ab ab', '$n-${n}-$0', { text: 'b-b-ab ab' }],
    ['--replace-all', 'a', 'a', '$$1', { text: '$1' }],
  ]),
  examples('a-name-runs-as-far-as-it-can', [
    ['--replace-all', '(a)', 'a', '[$1x]', { text: '[]' }],
    ['--replace-all', '(a)', 'a', '[${1}x]', { text: '[ax]' }],
    ['--replace-all', '(?<n>a)', 'a', '[$n_]', { text: '[]' }],
    ['--replace-all', '(?<n>a)', 'a', '[$né]', { text: '[aé]' }],
    ['--replace-all', '(a)', 'a', '[$10]', { text: '[]' }],
  ]),
  examples('what-was-put-in-is-not-read-again', [
    ['--replace-all', 'a', 'aa', 'aa', { text: 'aaaa' }],
    ['--replace-all', '(.+)', '$1', '<$1>', { text: '<$1>' }],
    ['--replace-all', '^a', 'aaa', '', { text: 'aa' }],
  ]),
  recorded('missing-and-unused-groups-expand-to-nothing', () =>
    expansions(['$2', '$3', '$4', '$99', '$nope', '${nope}', '$Word', '${4}', '$_', '$99999999999999999999', '[$2]']),
  ),
  recorded('braces-delimit-any-name', () =>
    expansions(['${0}', '${1}1', '${word}s', '${a.b}', '$a.b', '${ 1}', '${1}${2}', '${1}}', '{$1}', '${é}', '${$1}']),
  ),
  recorded('a-dollar-that-names-nothing-stays', () =>
    expansions(['$', 'a$', '$ ', '$-', '$é', '${', '${1', '$}', '$$', '$$$', '$$$1', '$$$$', '$${1}', '$1$']),
  ),
  recorded('the-notations-of-other-engines-are-literal', () =>
    expansions(['\\1', '\\n', '\\$1', '\\\\', '&', '$&', '$`', "$'", '$+', '$<word>', '\\g<1>', '\\U$1', '%s']),
  ),
  recorded('numbers-may-be-spelled-oddly', () => expansions(['$01', '${01}', '$00', '${+1}', '${-1}', '${}']), {
    tags: ['quirk'],
  }),
  recorded('empty-matches-are-replaced-too', () =>
    inBothModes(['', ...list`a* a*? \b ^ $ (?m)^ a| |a`], '', 'baaé\n😀'),
  ),
  recorded('the-rest-of-the-text-is-kept', () => inBothModes(list`é \s+ (?i)A . .+ (?s).+ z`, 'aé \n A😀é')),
  recorded('groups-past-nine-have-numbers', () =>
    ['$10', '$11', '$12', '${1}0', '$9$10'].map((replacement) => [
      '--replace-all',
      '(.)'.repeat(11),
      'abcdefghijk',
      replacement,
    ]),
  ),
]);
