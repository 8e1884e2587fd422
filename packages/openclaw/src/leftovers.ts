// Upstream makes two folders in /tmp, whatever TMPDIR says. Another OpenClaw of the user's shares them, so only what is
// known to be ours is removed.
import { createHash } from 'node:crypto';
import { readdirSync, realpathSync, rmdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Fixture, Scope } from '@recipkg-tests/core';

const LOCKS = `/tmp/openclaw-state-locks-${process.getuid?.() ?? ''}`;
const FOLDERS = ['/tmp/openclaw', LOCKS];

function namesIn(folder: string, recursive = false): string[] {
  try {
    return readdirSync(folder, { recursive, encoding: 'utf8' });
  } catch {
    return [];
  }
}

function pathsIn(home: string): string[] {
  return [...namesIn(home, true), 'state/state/openclaw.sqlite'].map((name) => join(home, name));
}

/** A lock's name holds the start of the SHA-256 of its database's real path. */
function removeLocksOf(paths: string[]): void {
  const hashes = new Set(paths.map((path) => createHash('sha256').update(path).digest('hex').slice(0, 8)));
  for (const name of namesIn(LOCKS))
    if (hashes.has(name.split('.')[1] ?? '')) rmSync(join(LOCKS, name), { force: true });
}

/** Removes the folders at the end if they are empty, whoever made them: of two runs at once, the first may end sooner. */
const sharedFolders: Fixture<void> = (scope) => {
  for (const folder of FOLDERS) {
    scope.defer(() => {
      try {
        rmdirSync(folder);
      } catch {
        // It was never made, or another OpenClaw has files in it.
      }
    });
  }
  return Promise.resolve();
};

/** Call it before anything starts. The locks of each HOME that is given to its result go when the scope ends. */
export async function sweepAfter(scope: Scope): Promise<(home: string) => void> {
  await scope.use(sharedFolders);
  const homes = new Set<string>();
  // A database that a restart loses leaves its lock, so each call also remembers what is there then.
  const seen: string[][] = [];
  scope.defer(() => removeLocksOf([...seen, ...[...homes].map(pathsIn)].flat()));
  return (home) => {
    const real = realpathSync(home);
    homes.add(real);
    seen.push(pathsIn(real));
  };
}
