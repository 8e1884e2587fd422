import { createHash } from 'node:crypto';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Route } from '../../model/pin.js';
import { messageOf } from '../errors.js';

/** Installs conda-forge packages, given as `name=version`. */
export function condaRoute(...packages: string[]): Route {
  return async ({ folder, client, run }) => {
    const conda = client(['micromamba', 'mamba', 'conda'], 'see https://mamba.readthedocs.io for micromamba');
    // They refuse a folder that exists and is no environment.
    await rm(folder, { recursive: true });
    const exact = packages.map((spec) => spec.replace(/^([\w.-]+)=(\d+\.\d+\.\d+)$/, '$1==$2'));
    await run(conda, [
      'create',
      '--yes',
      '--quiet',
      '--prefix',
      folder,
      '--override-channels',
      '--channel',
      'conda-forge',
      ...exact,
    ]);
  };
}

const DOWNLOAD_TIMEOUT_MS = 300_000;

/** Downloads one executable to `path`. `files` is keyed by platform and processor, such as `linux-x64`. */
export function downloadRoute(path: string, files: Record<string, { url: string; sha256: string }>): Route {
  return async ({ folder, unavailable }) => {
    const platform = `${process.platform}-${process.arch}`;
    const { url, sha256 } = files[platform] ?? unavailable(`upstream has no release file for ${platform}`);
    const response = await fetch(url, { signal: AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS) }).catch((error: unknown) =>
      unavailable(
        `${url} cannot be reached (${messageOf(error instanceof Error && error.cause ? error.cause : error)})`,
      ),
    );
    if (!response.ok) unavailable(`${url} answered ${response.status}`);
    const content = Buffer.from(await response.arrayBuffer());
    const digest = createHash('sha256').update(content).digest('hex');
    if (digest !== sha256) throw new Error(`${url} has the SHA-256 ${digest}, and the pin is ${sha256}`);
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), content, { mode: 0o755 });
  };
}
