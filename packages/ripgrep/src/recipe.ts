import type { Recipe } from '@recipkg-tests/core';

// The file's unnumbered sections spell out item 4.
export const recipe: Recipe = {
  repository: 'recipkg/ripgrep',
  version: '0.1.7',
  commit: 'bd10c21d7ceb218e6010d5a6befeee64a2a8044d',
  upstream: '15.2.0',
  items: [
    { item: 1, about: 'Which files are searched', checks: ['recipe/ignored-hidden-and-binary-files-are-passed-over'] },
    { item: 2, about: 'Case and exit codes', checks: ['recipe/the-status-tells-a-match-from-none-and-from-an-error'] },
    { item: 3, about: 'JSON events', checks: ['recipe/json-events-give-lines-and-byte-offsets'] },
    {
      item: 4,
      about: 'Ignore rules, fixed strings and several lines',
      checks: [
        'recipe/ignore-files-and-globs-have-their-ranks',
        'recipe/a-gitignore-needs-a-repository-unless-told',
        'recipe/a-fixed-string-is-no-pattern',
        'recipe/a-match-spans-lines-only-when-asked',
        'recipe/counts-tell-lines-from-matches',
      ],
      reason: 'The recipe states no result for encodings, links, permissions or other platforms.',
    },
  ],
};
