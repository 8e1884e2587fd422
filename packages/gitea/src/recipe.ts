import type { Recipe } from '@recipkg-tests/core';

export const recipe: Recipe = {
  repository: 'recipkg/gitea',
  version: '0.1.3',
  commit: '75890627b6032178a289ae4ae6160e284444e599',
  upstream: '02c03d69',
  items: [
    {
      item: 1,
      about: 'Access to repositories',
      checks: [
        'repos/private-repository-is-hidden',
        'recipe/git-access-follows-the-grant',
        'recipe/a-public-repository-needs-no-account-to-read',
      ],
    },
    {
      item: 2,
      about: 'Opening issues',
      checks: [
        'recipe/an-issue-needs-a-title-and-access',
        'recipe/only-a-writer-plans-a-new-issue',
        'recipe/a-blocked-user-cannot-open-an-issue',
        'recipe/issues-and-grants-outlast-a-restart',
        'issues/reader-edits-their-own-issue',
        'issues/reader-cannot-edit-anothers-issue',
      ],
      reason: 'The pinned release has no `projects` in its API, so nothing shows what upstream does with that field.',
    },
    {
      item: 3,
      about: 'Versions of a body',
      checks: ['issues/edit-without-a-version-replaces-the-body', 'issues/stale-content-version-is-a-conflict'],
    },
    {
      item: 4,
      about: 'Pull requests',
      checks: [
        'recipe/a-pull-request-shows-its-changes-and-is-reviewed-and-merged',
        'recipe/a-conflict-stops-a-merge-until-it-is-resolved',
      ],
    },
    {
      item: 5,
      about: 'The web pages',
      reason:
        "The recipe names no address, control or text. The topic `pages` does these tasks, but by upstream's names for them.",
    },
  ],
};
