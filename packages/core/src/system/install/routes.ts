import { createHash } from 'node:crypto';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Route } from '../../model/pin.js';
import { messageOf } from '../errors.js';
import { download, proxyAdvice } from './download.js';

export const CONDA_CLIENTS = ['micromamba', 'mamba', 'conda'];

/** Installs conda-forge packages, given as `name=version`. */
export function condaRoute(...packages: string[]): Route {
  return async ({ folder, client, run }) => {
    const conda = client(CONDA_CLIENTS, 'see https://mamba.readthedocs.io for micromamba');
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

function firstCause(error: unknown): unknown {
  return error instanceof Error && error.cause ? firstCause(error.cause) : error;
}

/** Downloads one executable to `path`. `files` is keyed by platform and processor, such as `linux-x64`. */
export function downloadRoute(path: string, files: Record<string, { url: string; sha256: string }>): Route {
  return async ({ folder, env, unavailable }) => {
    const platform = `${process.platform}-${process.arch}`;
    const { url, sha256 } = files[platform] ?? unavailable(`upstream has no release file for ${platform}`);
    const { status, content } = await download(url, env).catch((error: unknown) =>
      unavailable(`${url} cannot be reached (${messageOf(firstCause(error))}; ${proxyAdvice(env)})`),
    );
    if (status !== 200) unavailable(`${url} answered ${status}`);
    const digest = createHash('sha256').update(content).digest('hex');
    if (digest !== sha256) throw new Error(`${url} has the SHA-256 ${digest}, and the pin is ${sha256}`);
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), content, { mode: 0o755 });
  };
}
