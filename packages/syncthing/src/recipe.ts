import type { Recipe } from '@recipkg-tests/core';

export const recipe: Recipe = {
  repository: 'recipkg/syncthing',
  version: '0.1.1',
  commit: '22000eb79365c14ceeacfa2919cdfd910ffa0094',
  upstream: 'ed38528d',
  items: [
    {
      item: 1,
      about: 'Changes reach the other device',
      checks: [
        'files/files-travel-both-ways',
        'files/a-file-of-many-blocks-follows-its-edits',
        'recipe/edits-moves-and-deletions-travel',
      ],
    },
    { item: 2, about: 'Conflicting edits', checks: ['recipe/two-offline-edits-both-survive'] },
    {
      item: 3,
      about: 'Faults lose no data',
      checks: [
        'recipe/a-node-that-was-away-catches-up',
        'safety/a-sent-block-that-fails-its-hash-is-not-published',
        'safety/a-local-block-that-fails-its-hash-is-not-reused',
        'safety/a-transfer-that-is-cut-off-leaves-no-partial-file',
        'safety/a-receiver-that-is-killed-keeps-the-old-version',
        'safety/an-unreadable-file-is-not-taken-for-deleted',
      ],
      reason:
        'The recipe does not say where errors are shown. SIGKILL stands in for a power cut, and loses no cached write.',
    },
    {
      item: 4,
      about: 'Identity and encryption',
      checks: [
        'connections/an-unknown-caller-is-turned-away',
        'connections/another-key-at-a-known-address-is-turned-away',
        'connections/names-and-contents-are-encrypted',
      ],
      reason: 'Working with upstream is checked only with --reference.',
    },
    {
      item: 5,
      about: 'The web interface',
      reason: "The recipe names no page, control or text, so a check could only hold a build to upstream's own design.",
    },
    { item: 6, about: 'A record of the work', reason: 'It asks the builder for notes, and nothing of the program.' },
  ],
};
