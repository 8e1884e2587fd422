import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { builtWith, GO, type Installer, type Pin } from '@recipkg-tests/core';

export const VERSION = '3.15.1';

const COMMANDS = ['prometheus', 'promtool'].map((name) => `github.com/prometheus/prometheus/cmd/${name}`);

/** pin/go.mod and pin/go.sum fix the release and every module that it is built from. */
async function build({ folder, scratch, run }: Installer, go: string): Promise<void> {
  await cp(new URL('../pin/', import.meta.url), scratch, { recursive: true });
  const stamp = `-ldflags=-s -w -X github.com/prometheus/common/version.Version=${VERSION}`;
  // The clients of the cloud providers are most of the code, and no check could reach one.
  const flags = ['-mod=readonly', '-buildvcs=false', '-tags=remove_all_sd', stamp];
  await run(go, ['build', ...flags, '-o', join(folder, 'bin/'), ...COMMANDS], {
    env: { CGO_ENABLED: '0', GOWORK: 'off' },
  });
}

export const pin: Pin = { name: 'prometheus', version: VERSION, ...builtWith(GO, build) };
