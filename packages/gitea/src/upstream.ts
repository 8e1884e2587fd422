import { condaRoute, type Pin } from '@recipkg-tests/core';

export const VERSION = '1.25.5';

export const pin: Pin = { name: 'gitea', version: VERSION, routes: [condaRoute(`gitea=${VERSION}`)] };

/** Gives the release that a `--version` line names, if it is 1.25 or older. A development build is no release. */
export function releaseUpTo125(versionOutput: string): string | undefined {
  const [, release, minor] = /^gitea version v?(1\.(\d+)\.\d+)(?:\s|$)/i.exec(versionOutput) ?? [];
  return Number(minor) <= 25 ? release : undefined;
}
