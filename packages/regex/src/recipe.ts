import type { Recipe } from '@recipkg-tests/core';

export const recipe: Recipe = {
  repository: 'recipkg/regex',
  version: '0.1.2',
  commit: '56f1f35e120ee6e66145e09e432a9ef2494f0bd5',
  upstream: '1.13.0',
  items: [
    { item: 1, about: 'Alternatives and repeats', checks: ['recipe/the-leftmost-first-match-wins'] },
    { item: 2, about: 'Empty matches and Unicode', checks: ['recipe/empty-matches-and-classes-respect-utf-8'] },
    { item: 3, about: 'Anchors and refusals', checks: ['recipe/anchors-match-and-bad-patterns-are-refused'] },
    {
      item: 4,
      about: 'Running the samples',
      reason: 'It tells the builder how to choose an adapter, and asks nothing of the engine.',
    },
    {
      item: 5,
      about: 'Captures and replacements',
      checks: ['recipe/captures-have-names-and-byte-ranges', 'recipe/replacements-expand-groups'],
    },
    {
      item: 6,
      about: 'Bytes, and the rest of the engine',
      checks: ['recipe/bytes-need-not-be-utf-8'],
      reason: 'The recipe states no result for further syntax, limits or speed.',
    },
  ],
};
