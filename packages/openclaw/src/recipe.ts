import type { Recipe } from '@recipkg-tests/core';

const NO_CHANNEL =
  'Only a message on a channel makes a pairing request, and the recipe describes no channel that a check could speak.';
const TURNS = ['recipe/each-turn-is-ok-and-prints-the-reply', 'recipe/the-second-turn-sends-the-first'];

/** ACCEPTANCE.md ends by asking for the steps of this file. */
const SAMPLE = { file: 'GATEWAY-RELEASE-OBSERVED.md' };

export const recipe: Recipe = {
  repository: 'recipkg/openclaw',
  version: '0.1.3',
  commit: '012280ce2d5c6bd516b11c15dd041429724080fd',
  upstream: '51420782',
  items: [
    { item: 1, about: 'Pairing an unknown sender', reason: NO_CHANNEL },
    { item: 2, about: 'Pairing codes, their number and their expiry', reason: NO_CHANNEL },
    { item: 3, about: 'The first owner', reason: NO_CHANNEL },
    {
      item: 4,
      about: 'Skills of the same name',
      checks: ['recipe/the-highest-skill-of-a-name-reaches-the-model'],
      reason: 'The recipe gives no path for the lower ranks, and no result for a missing, damaged or edited skill.',
    },
    {
      item: 5,
      about: 'The sandbox',
      reason: 'The recipe names the modes, but no key of the configuration, no backend and no tool to try them with.',
    },
    {
      item: 6,
      about: 'A task by the command line',
      checks: TURNS,
      reason: 'The recipe describes no event, approval, cancellation or error, and no page or control.',
    },
    {
      item: 7,
      about: 'Migrating the heartbeat',
      reason: 'The pinned release still accepts the old field, so nothing shows what upstream does in its place.',
    },
    { ...SAMPLE, item: 1, about: 'Health', checks: ['recipe/health-succeeds-with-no-channels'] },
    { ...SAMPLE, item: 2, about: 'Two turns', checks: TURNS },
    {
      ...SAMPLE,
      item: 3,
      about: 'The history, over a restart',
      checks: ['recipe/the-history-has-both-turns-in-order', 'recipe/the-session-outlasts-a-restart'],
    },
  ],
};
