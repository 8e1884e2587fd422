import { chmod, copyFile, cp, mkdir, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { builtWith, type Installer, type Pin, type Toolchain } from '@recipkg-tests/core';

export const VERSION = '1.13.0';
export const ADAPTER = 'bin/regex-adapter';

/** An older one cannot read the lock file. */
const CARGO: Toolchain = { name: 'cargo', minimum: '1.78', conda: 'rust>=1.78' };

async function buildAdapter({ folder, scratch, run }: Installer, cargo: string): Promise<void> {
  // Built from a copy: the package's folder may be read-only, or lie under another project's Cargo settings.
  const source = fileURLToPath(new URL('../adapter/', import.meta.url));
  for (const name of ['Cargo.toml', 'Cargo.lock', 'src'])
    await cp(join(source, name), join(scratch, name), { recursive: true });
  const target = join(scratch, 'target');
  await run(cargo, ['build', '--locked', '--quiet', '--target-dir', target]);
  // It lies one folder deeper for a user who has set a default build target.
  const built = (await readdir(target, { recursive: true })).find((path) => /(^|\/)debug\/regex-adapter$/.test(path));
  if (built === undefined) throw new Error(`Cargo left no regex-adapter in ${target}`);
  await mkdir(join(folder, 'bin'));
  await copyFile(join(target, built), join(folder, ADAPTER));
  await chmod(join(folder, ADAPTER), 0o755);
}

/** Give it a higher `revision` after any change in adapter/. */
export const pin: Pin = { name: 'regex', version: VERSION, ...builtWith(CARGO, buildAdapter) };
