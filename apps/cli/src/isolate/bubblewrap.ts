import { spawnSync } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';
import { findOnPath, UsageError } from '@recipkg-tests/core';
import { isWithin } from './visibility.js';

export interface Layout {
  /** Folders that appear empty. */
  hidden: string[];
  /** What can be read in them nonetheless. */
  exposed: string[];
  /** Files that are replaced by one that cannot be run. */
  masked: string[];
  /** The one place whose changes last. */
  writable: string;
  cwd: string;
}

// Root becomes nobody, which also suits the servers that refuse root.
const CONFINEMENT = [
  ...['--unshare-all', '--unshare-user', '--die-with-parent', '--new-session', '--cap-drop', 'ALL'],
  ...(process.getuid?.() === 0 ? ['--uid', '65534', '--gid', '65534'] : []),
  ...['--ro-bind', '/', '/', '--dev', '/dev', '--proc', '/proc'],
];

/** The path of a bubblewrap that has just been seen to work. */
export function findBubblewrap(): string {
  const path = process.platform === 'linux' ? findOnPath('bwrap', process.env) : undefined;
  if (path === undefined) {
    throw new UsageError(
      '--isolate needs Linux and bubblewrap, and PATH has no bwrap. Install the bubblewrap package, or leave out --isolate.',
    );
  }
  const trial = spawnSync(path, [...CONFINEMENT, '/bin/sh', '-c', 'echo confined'], {
    encoding: 'utf8',
    timeout: 60_000,
  });
  if (trial.status === 0 && trial.stdout === 'confined\n') return path;
  throw new UsageError(
    `--isolate cannot work here, as ${path} fails: ${trial.error?.message ?? (trial.stderr.trim() || 'it gives no reason')}. ` +
      'Allow unprivileged user namespaces, or leave out --isolate.',
  );
}

function outermost(paths: string[]): string[] {
  const distinct = [...new Set(paths)];
  return distinct.filter((path) => !distinct.some((other) => other !== path && isWithin(path, other)));
}

export function bubblewrapArguments({ hidden, exposed, masked, writable, cwd }: Layout): string[] {
  // Sorted, so that a folder is covered before those within it.
  const covers = hidden.toSorted();
  const isCovered = (path: string): boolean => covers.some((folder) => isWithin(path, folder));
  const shown = outermost(
    exposed
      .filter((path) => existsSync(path))
      .flatMap((path) => [path, realpathSync(path)])
      .filter(isCovered),
  );
  const isVisible = (path: string): boolean => !isCovered(path) || shown.some((folder) => isWithin(path, folder));
  return [
    ...CONFINEMENT,
    ...covers.flatMap((folder) => ['--tmpfs', folder]),
    ...shown.flatMap((path) => ['--ro-bind', path, path]),
    ...masked.filter(isVisible).flatMap((path) => ['--ro-bind', '/dev/null', path]),
    ...['--bind', writable, writable],
    ...(isVisible(cwd) ? [] : ['--dir', cwd]),
    // Some programs insist on /tmp. The one in here is their own, and goes with the sandbox.
    ...covers.filter((folder) => folder !== '/tmp').flatMap((folder) => ['--remount-ro', folder]),
    ...['--chdir', cwd],
  ];
}
