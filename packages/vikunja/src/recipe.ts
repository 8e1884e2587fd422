import type { Recipe } from '@recipkg-tests/core';

// The file's unnumbered section spells out items 1, 2 and 4.
export const recipe: Recipe = {
  repository: 'recipkg/vikunja',
  version: '0.1.3',
  commit: '5c19c2cc12e85175f527e33b7f5d000334fe8c81',
  upstream: 'e37ebc0d',
  items: [
    {
      item: 1,
      about: 'Projects and tasks, over a restart',
      checks: ['recipe/a-subproject-labels-assignees-and-shares-outlast-a-restart'],
    },
    {
      item: 2,
      about: 'Finishing and repeating',
      checks: [
        'recipe/finishing-clears-the-due-date-in-v1-and-keeps-it-in-v2',
        'recipe/a-repeating-task-reopens-with-a-later-date-and-reminder',
      ],
      reason:
        'The recipe states no result for the other modes of repeating, for time zones, or for a task with no date.',
    },
    {
      item: 3,
      about: 'Views',
      checks: ['recipe/each-of-the-four-views-shows-a-changed-task'],
      reason: 'The recipe states no result for filtering, sorting or dragging.',
    },
    {
      item: 4,
      about: 'Sharing',
      checks: ['recipe/access-follows-a-share-as-it-changes'],
      reason: 'The recipe describes only shares with a single user. The topic `teams` compares the rest with upstream.',
    },
    {
      item: 5,
      about: 'The web pages',
      reason:
        'The recipe names no page, control or text, and the build that the checks are confirmed on has no frontend.',
    },
    { item: 6, about: 'A record of the work', reason: 'It asks the builder for notes, and nothing of the program.' },
  ],
};
