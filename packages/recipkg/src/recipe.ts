import type { Recipe } from '@recipkg-tests/core';

export const recipe: Recipe = {
  repository: 'recipkg/recipkg',
  version: '0.1.1',
  commit: '56a3b400c14dd4e1fedace33fad162077d8ccebe',
  upstream: '0.1.0',
};
