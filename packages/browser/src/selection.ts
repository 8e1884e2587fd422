import { existsSync, readdirSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { findOnPath, UsageError, type Environment, type ProgramSpec } from '@recipkg-tests/core';

const VARIABLE = 'RECIPKG_TEST_CHROMIUM';
const PLAYWRIGHT_CLI = 'RECIPKG_PLAYWRIGHT_CLI';
const NAMES = ['chromium', 'chromium-browser', 'google-chrome-stable', 'google-chrome'];
const CACHED_EXECUTABLES = [
  'chrome',
  'chrome-headless-shell',
  'headless_shell',
  'Chromium.app/Contents/MacOS/Chromium',
  'Google Chrome for Testing.app/Contents/MacOS/Google Chrome for Testing',
];

function cwdOf(env: Environment): string {
  return env.RECIPKG_TEST_CWD ?? process.cwd();
}

function playwrightCache(env: Environment): string {
  if (env.PLAYWRIGHT_BROWSERS_PATH) return resolve(cwdOf(env), env.PLAYWRIGHT_BROWSERS_PATH);
  const home = env.HOME || homedir();
  const caches =
    process.platform === 'darwin' ? join(home, 'Library/Caches') : env.XDG_CACHE_HOME || join(home, '.cache');
  return join(caches, 'ms-playwright');
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

function newestCached(env: Environment): string | undefined {
  const cache = playwrightCache(env);
  const revision = (build: string): number => Number(/^chromium\w*-(\d+)$/.exec(build)?.[1] ?? 0);
  return namesIn(cache)
    .filter(revision)
    .sort((left, right) => revision(right) - revision(left))
    .flatMap((build) => namesIn(join(cache, build)).map((platform) => join(cache, build, platform)))
    .flatMap((folder) => CACHED_EXECUTABLES.map((name) => join(folder, name)))
    .find((path) => existsSync(path));
}

function find(env: Environment): string | undefined {
  const onPath = NAMES.map((name) => findOnPath(name, env, cwdOf(env))).find(Boolean);
  return onPath ?? (env[PLAYWRIGHT_CLI] === undefined ? undefined : newestCached(env));
}

/** Goes in a target's `programs` under this name, and in the `needs` of each check that browses. */
export const chromium: ProgramSpec = {
  helper: 'optional',
  variable: VARIABLE,
  description: 'The Chromium for the browser checks. Default: the one on `PATH`.',
  onPath: 'chromium',
  find,
};

/** Goes in a target's `variables`. */
export const browserVariables: Record<string, string> = {
  [PLAYWRIGHT_CLI]:
    "Playwright's CLI, or a `.sh` wrapper. When set, the browser checks must run, with the Chromium in Playwright's cache if there is no other.",
};

/** Goes in a target's `validate`: a user who asked for the browser checks never gets skips in their place. */
export function validateBrowser(env: Environment): void {
  const cli = env[PLAYWRIGHT_CLI];
  if (cli === undefined) return;
  const path = resolve(cwdOf(env), cli);
  const isWrapper = cli.endsWith('.sh') && existsSync(path) && statSync(path).isFile();
  if (!isWrapper && !findOnPath(path, { PATH: '/' }) && !findOnPath(cli, env, cwdOf(env))) {
    throw new UsageError(
      `${PLAYWRIGHT_CLI} is ${JSON.stringify(cli)}, which is neither an executable nor a .sh file. Correct or unset it.`,
    );
  }
  if (env[VARIABLE] === undefined && find(env) === undefined) {
    throw new UsageError(
      `${PLAYWRIGHT_CLI} asks for the browser checks, but there is no Chromium on PATH or in ${playwrightCache(env)}. Install one, or set ${VARIABLE}.`,
    );
  }
}
