import * as fs from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { shellJoin } from '@recipkg-tests/core';
import { build } from 'tsup';
import { selectFaults, type Fault } from './fault.js';

export interface WrapperOptions {
  /** The real executable. */
  real: string;
  /** Takes one wrapper. It is made if missing; every user must be able to enter its parents. */
  folder: string;
  /** Ids. With none the wrapper is a control, or, in shadow mode, watches for all faults. */
  faults?: readonly string[];
  /** Turns shadow mode on. Takes a line `id<TAB>method<TAB>path` for each change that was not made. */
  shadowLog?: string;
}

export interface Settings {
  real: string;
  faults: readonly string[];
  shadowLog?: string;
}

export interface Target {
  name: string;
  faults: readonly Fault[];
  main: URL;
  /** Shell code that succeeds when the arguments start the server. Other commands go straight to the real one. */
  serves: string;
}

function openToAll(path: string): boolean {
  return (fs.statSync(path).mode & 0o001) !== 0 && (dirname(path) === path || openToAll(dirname(path)));
}

/** The executable, or a link or copy of it where an unprivileged user could not reach it. */
function reachable(executable: string, spare: string): string {
  const path = fs.realpathSync(executable);
  if (openToAll(path)) return path;
  fs.rmSync(spare, { force: true });
  try {
    fs.linkSync(path, spare);
  } catch {
    fs.copyFileSync(path, spare);
  }
  return spare;
}

/** Gives the path of the wrapper. */
export async function writeWrapper(target: Target, options: WrapperOptions): Promise<string> {
  const folder = resolve(options.folder);
  const shadowLog = options.shadowLog === undefined ? undefined : resolve(options.shadowLog);
  const chosen = selectFaults(target.faults, options.faults ?? []);
  const faults = (shadowLog !== undefined && chosen.length === 0 ? target.faults : chosen).map(({ id }) => id);
  fs.mkdirSync(folder, { recursive: true });
  fs.chmodSync(folder, 0o755);
  if (shadowLog !== undefined) {
    fs.appendFileSync(shadowLog, '');
    fs.chmodSync(shadowLog, 0o666);
  }
  await build({
    entry: { proxy: fileURLToPath(target.main) },
    outDir: folder,
    outExtension: () => ({ js: '.mjs' }),
    format: 'esm',
    target: 'node20',
    config: false,
    silent: true,
  });
  const bundle = join(folder, 'proxy.mjs');
  fs.chmodSync(bundle, 0o644);
  const real = reachable(options.real, join(folder, `real-${target.name}`));
  const settings: Settings = { real, faults, shadowLog };
  const command = [reachable(process.execPath, join(folder, 'node')), bundle, JSON.stringify(settings)];
  const wrapper = join(folder, target.name);
  const lines = [
    '#!/bin/sh',
    `if ${target.serves}; then exec ${shellJoin(command)} "$@"; fi`,
    `exec ${shellJoin([real])} "$@"`,
  ];
  fs.writeFileSync(wrapper, `${lines.join('\n')}\n`);
  fs.chmodSync(wrapper, 0o755);
  return wrapper;
}
