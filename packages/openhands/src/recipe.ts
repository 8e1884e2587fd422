import type { Recipe } from '@recipkg-tests/core';

export const recipe: Recipe = {
  repository: 'recipkg/openhands-agent-sdk',
  version: '0.1.9',
  commit: 'c92d949a833d7d61a08d0e4ea009381b3d965f7f',
  upstream: '46b1fa5c',
};
