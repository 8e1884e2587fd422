import type { Recipe, RecipeItem } from '@recipkg-tests/core';

/** ACCEPTANCE.md asks for the samples of OBSERVED.md. They have no numbers there, so these count its list. */
const SAMPLES: [about: string, ...checks: string[]][] = [
  ['binary keys and values, types, and an expiry of 0', 'values/binary-keys-and-values-survive'],
  ['a watched key that changes, and a plain transaction', 'transactions/a-write-to-a-watched-key-aborts-exec'],
  ['a user who may only read', 'acl/a-user-runs-only-its-commands'],
  ['a snapshot over a restart', 'samples/a-saved-string-and-hash-survive-a-restart'],
  ['NX, XX, PX and KEEPTTL', 'samples/set-obeys-its-conditions-and-keeps-or-clears-the-expiry'],
  [
    'errors while queueing and while running a transaction',
    'samples/an-unknown-command-aborts-a-transaction',
    'samples/a-wrong-type-does-not-stop-a-transaction',
  ],
  ['a user who is held to a pattern of keys', 'samples/a-user-is-held-to-its-key-pattern'],
  ['the append-only file over a restart', 'samples/appended-writes-survive-a-restart'],
  ['the append-only file over SIGKILL', 'samples/appended-writes-survive-sigkill'],
  ['a replica that syncs, follows and refuses writes', 'samples/a-replica-follows-its-primary-and-refuses-writes'],
  ['a replica that was stopped catches up', 'samples/a-stopped-replica-catches-up'],
  ['a replica is promoted by hand', 'samples/a-promoted-replica-takes-writes-of-its-own'],
];

export const recipe: Recipe = {
  repository: 'recipkg/valkey',
  version: '0.1.3',
  commit: 'd735fba86179ecb87a500a80d1d2ebcbfc5a1014',
  upstream: '9.1.2',
  items: [
    ...SAMPLES.map(([about, ...checks], index): RecipeItem => ({
      file: 'OBSERVED.md',
      item: index + 1,
      about,
      checks,
    })),
    {
      item: 'last paragraph',
      about: 'the other commands, TLS, modules, damaged files, platforms and speed',
      reason: 'The recipe lists these as still to be described, and states no behaviour for them.',
    },
  ],
};
