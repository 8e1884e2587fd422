import type { Recipe } from '@recipkg-tests/core';

// The file's unnumbered sections spell out items 3, 4 and 5.
export const recipe: Recipe = {
  repository: 'recipkg/miniflux',
  version: '0.1.6',
  commit: '1ba2523efb5a93029e71bd01272024bbf9b3c75d',
  upstream: '3945f3da',
  items: [
    { item: 1, about: 'Accounts', checks: ['auth/wrong-password-is-refused', 'recipe/accounts-are-kept-apart'] },
    {
      item: 2,
      about: 'Feeds and refreshes',
      checks: [
        'recipe/each-format-gives-its-entry',
        'recipe/a-refresh-adds-only-what-is-new-and-a-failed-one-loses-nothing',
      ],
      reason:
        "The recipe gives the periodic refresh no interval and no setting. The topic `scheduler` checks it by upstream's.",
    },
    {
      item: 3,
      about: 'Reading state, search and OPML',
      checks: [
        'entries/one-update-sets-status-and-star',
        'entries/bookmark-toggles-the-star',
        'recipe/entries-are-filtered-searched-and-paged',
        'server/restart-keeps-accounts-keys-and-reading-state',
        'opml/feed-joins-its-innermost-group',
        'opml/import-reports-success',
        'opml/import-fetches-nothing',
        'opml/repeated-import-adds-nothing',
        'opml/export-has-one-flat-group-per-category',
        'opml/export-moves-subscriptions-to-another-user',
        'opml/bad-address-stops-the-import-halfway',
        'opml/body-that-is-not-xml-answers-500',
      ],
    },
    {
      item: 4,
      about: 'The API',
      checks: [
        'auth/unknown-token-is-refused',
        'auth/deleted-api-key-is-refused',
        'categories/new-category-belongs-to-its-creator',
        'categories/empty-duplicate-and-malformed-are-refused',
        'categories/update-is-stored-and-answers-201',
        'categories/deleted-category-is-gone',
        'entries/unknown-status-is-refused',
        'imports/entry-is-read-by-default',
        'imports/same-external-id-changes-only-the-status',
        'recipe/an-imported-entry-loses-its-script',
        'recipe/entries-are-filtered-searched-and-paged',
      ],
      reason: 'Of most routes the recipe gives only the method and path. The whole run compares those with upstream.',
    },
    {
      item: 5,
      about: 'The web pages',
      checks: [
        'browser/wrong-password-is-refused',
        'browser/login-lists-unread-entries',
        'browser/starred-entry-is-listed',
        'browser/opening-an-entry-marks-it-read',
        'browser/added-feed-joins-the-chosen-category',
        'browser/mobile-menu-expands',
        'pages/login-starring-and-reading-need-no-mouse',
      ],
      reason: 'The look of a page and the use of a screen reader are for a person to judge.',
    },
    { item: 6, about: 'A record of the work', reason: 'It asks the builder for notes, and nothing of the program.' },
  ],
};
