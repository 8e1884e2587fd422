import type { Recipe } from '@recipkg-tests/core';

export const recipe: Recipe = {
  repository: 'recipkg/openclaw',
  version: '0.1.3',
  commit: '012280ce2d5c6bd516b11c15dd041429724080fd',
  upstream: '51420782',
};
