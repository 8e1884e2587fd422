import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { builtWith, condaRoute, GO, type Installer, type Pin } from '@recipkg-tests/core';

export const VERSION = '2.3.5';

const MODULE = 'miniflux.app/v2';
const POSTGRES_VERSION = '18.6';

/** pin/go.mod and pin/go.sum fix the release and every module that it is built from. */
async function build({ folder, scratch, run }: Installer, go: string): Promise<void> {
  await cp(new URL('../pin/', import.meta.url), scratch, { recursive: true });
  // Without this, a release built as a dependency calls itself a development version.
  const stamp = `-ldflags=-X ${MODULE}/internal/version.Version=${VERSION}`;
  await run(go, ['build', '-mod=readonly', '-buildvcs=false', stamp, '-o', join(folder, 'bin/miniflux'), MODULE], {
    env: { CGO_ENABLED: '0', GOWORK: 'off' },
  });
}

export const pin: Pin = { name: 'miniflux', version: VERSION, ...builtWith(GO, build) };

export const postgresPin: Pin = {
  name: 'postgresql',
  version: POSTGRES_VERSION,
  routes: [condaRoute(`postgresql==${POSTGRES_VERSION}`)],
};
