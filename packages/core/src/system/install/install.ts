import { accessSync, constants, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Installer, Pin } from '../../model/pin.js';
import type { Environment } from '../../model/program.js';
import { messageOf, UsageError } from '../errors.js';
import { findOnPath } from '../process/command.js';
import { adoptGroup, killGroup } from '../process/groups.js';
import { removeTree } from '../workspace/remove.js';

/** No route to a pinned build is open on this machine. */
export class NoRoute extends UsageError {}

class RouteClosed extends Error {}

/** Written last. A folder without it is the remains of an interrupted install. */
const COMPLETE = '.recipkg-tests-complete';
const INSTALL_TIMEOUT_MS = 30 * 60_000;

export function cacheFolder(env: Environment): string {
  if (env.RECIPKG_TEST_CACHE) return resolve(env.RECIPKG_TEST_CWD ?? '', env.RECIPKG_TEST_CACHE);
  const standard = join(env.HOME ?? homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache');
  return join(env.XDG_CACHE_HOME || standard, 'recipkg-tests');
}

function folderOf({ name, version, revision }: Pin, env: Environment): string {
  return join(cacheFolder(env), `${name}-${version}${revision === undefined ? '' : `-r${revision}`}`);
}

export function installedAt(pin: Pin, env: Environment): string | undefined {
  const folder = folderOf(pin, env);
  return existsSync(join(folder, COMPLETE)) ? folder : undefined;
}

function installerFor(folder: string, env: Environment, signal?: AbortSignal): Installer {
  const unavailable = (reason: string): never => {
    throw new RouteClosed(reason);
  };
  const scratch = `${folder}.scratch`;
  return {
    folder,
    scratch,
    env,
    unavailable,
    client: (names, howToGet) =>
      names.map((name) => findOnPath(name, env)).find(Boolean) ??
      unavailable(`PATH has no ${names.join(' or ')} (${howToGet})`),
    async run(command, args, options = {}) {
      const { execa } = await import('execa');
      const child = execa(command, args, {
        cwd: options.cwd ?? scratch,
        env: { ...env, ...options.env },
        extendEnv: false,
        stdin: 'ignore',
        all: true,
        reject: false,
        detached: true,
        timeout: INSTALL_TIMEOUT_MS,
      });
      const disown = child.pid === undefined ? undefined : adoptGroup(child.pid);
      const interrupt = (): void => void (child.pid !== undefined && killGroup(child.pid));
      signal?.addEventListener('abort', interrupt);
      if (signal?.aborted) interrupt();
      const result = await child;
      signal?.removeEventListener('abort', interrupt);
      if (result.failed && child.pid !== undefined) await killGroup(child.pid);
      disown?.();
      if (result.failed) throw new Error(`${result.shortMessage ?? command}\n${result.all.slice(-3000)}`);
    },
  };
}

async function takeFirstWorkingRoute(pin: Pin, installer: Installer, signal?: AbortSignal): Promise<void> {
  const setbacks: unknown[] = [];
  for (const route of pin.routes) {
    for (const path of [installer.folder, installer.scratch]) {
      removeTree(path);
      mkdirSync(path);
    }
    try {
      await route(installer);
      writeFileSync(join(installer.folder, COMPLETE), '');
      return;
    } catch (error) {
      removeTree(installer.folder);
      if (signal?.aborted) throw error;
      setbacks.push(error);
    } finally {
      removeTree(installer.scratch);
    }
  }
  const causes = setbacks.map(messageOf);
  if (!setbacks.every((error) => error instanceof RouteClosed))
    throw new Error(causes.join('\nThe next way to get it: '));
  throw new NoRoute(`The pinned ${pin.name} ${pin.version} cannot be installed: ${causes.join('; and ')}`);
}

/** Gives the pin's folder, after installing it if need be. A second installer waits for the first. */
export async function installPin(
  pin: Pin,
  env: Environment,
  onNotice?: (message: string) => void,
  signal?: AbortSignal,
): Promise<string> {
  const folder = folderOf(pin, env);
  if (installedAt(pin, env)) return folder;
  onNotice?.(`Installing ${pin.name} ${pin.version} in ${folder}`);
  try {
    mkdirSync(cacheFolder(env), { recursive: true });
    // The lock would retry this error until its deadline.
    accessSync(cacheFolder(env), constants.W_OK);
    const { lock } = await import('proper-lockfile');
    const unlock = await lock(folder, {
      realpath: false,
      stale: 60_000,
      retries: { retries: INSTALL_TIMEOUT_MS / 500, factor: 1, minTimeout: 500 },
    });
    try {
      if (!installedAt(pin, env)) await takeFirstWorkingRoute(pin, installerFor(folder, env, signal), signal);
    } finally {
      await unlock();
    }
    return folder;
  } catch (error) {
    if (error instanceof NoRoute) throw error;
    throw new UsageError(
      `Could not install ${pin.name} ${pin.version} in ${folder}: ${messageOf(error)}\n` +
        'Try again once that is fixed, or set RECIPKG_TEST_CACHE to another folder.',
    );
  }
}
