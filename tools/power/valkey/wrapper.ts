import { execFile } from 'node:child_process';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { selectFaults } from './faults/index.js';

export interface WrapperOptions {
  /** Where to write the executable. The bundled proxy goes into a folder beside it. */
  path: string;
  /** The path of the real valkey-server. */
  realServer: string;
  /** With none, the wrapper is the control. */
  faultIds: readonly string[];
  /** Default: `tsup` on the PATH. */
  tsup?: string;
}

const LAUNCHER = fileURLToPath(new URL('launcher.ts', import.meta.url));
const bundles = new Map<string, Promise<string>>();

function quote(text: string): string {
  return `'${text.replaceAll("'", `'\\''`)}'`;
}

async function bundle(directory: string, tsup: string): Promise<string> {
  await mkdir(directory, { recursive: true });
  await writeFile(join(directory, 'package.json'), '{ "type": "module" }\n');
  const options = ['--no-config', '--format', 'esm', '--target', 'node20', '--out-dir', '.', '--silent'];
  await promisify(execFile)(tsup, [LAUNCHER, ...options], { cwd: directory });
  return join(directory, 'launcher.js');
}

/** Writes a program that stands in for valkey-server, and gives its path. Wrappers in one folder share a bundle. */
export async function writeWrapper({ path, realServer, faultIds, tsup = 'tsup' }: WrapperOptions): Promise<string> {
  const ids = selectFaults(faultIds).map(({ id }) => id);
  const wrapper = resolve(path);
  const real = resolve(realServer);
  const directory = join(dirname(wrapper), 'valkey-proxy');
  const launcher = bundles.get(directory) ?? bundle(directory, tsup);
  bundles.set(directory, launcher);
  const launch = [process.execPath, await launcher, real, ids.join(',')].map(quote).join(' ');
  const script = [
    '#!/bin/sh',
    'case " $* " in',
    '  *" --daemonize yes "*) ;;',
    `  *" --unixsocket "*) exec ${launch} "$@" ;;`,
    'esac',
    `exec ${quote(real)} "$@"`,
  ];
  await writeFile(wrapper, `${script.join('\n')}\n`, { mode: 0o755 });
  return wrapper;
}
