import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, delimiter, join, resolve } from 'node:path';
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

const LARGEST_WRAPPER = 16_384;

/** Ubuntu's Chromium is a link to snap, or a script that starts one. */
function isSnap(path: string): boolean {
  if (basename(realpathSync(path)) === 'snap') return true;
  return statSync(path).size < LARGEST_WRAPPER && /\bexec +"?\/snap\/bin\//.test(readFileSync(path, 'latin1'));
}

function onPath(env: Environment): string[] {
  const folders = (env.PATH ?? '').split(delimiter);
  return NAMES.flatMap((name) => folders.flatMap((PATH) => findOnPath(name, { PATH }, cwdOf(env)) ?? []));
}

function snapProblem(path: string): string {
  return `${path} is a snap, which has a /tmp of its own and cannot use the profile that the checks make. Install Google Chrome or Playwright's Chromium, or set ${VARIABLE} to another`;
}

function passedOver(env: Environment): string | undefined {
  const snap = onPath(env).find(isSnap);
  return snap && snapProblem(snap);
}

function find(env: Environment): string | undefined {
  const wantsCached = env[PLAYWRIGHT_CLI] !== undefined || passedOver(env) !== undefined;
  return onPath(env).find((path) => !isSnap(path)) ?? (wantsCached ? newestCached(env) : undefined);
}

/** Goes in a target's `programs` under this name, and in the `needs` of each check that browses. */
export const chromium: ProgramSpec = {
  helper: 'optional',
  variable: VARIABLE,
  description: 'The Chromium for the browser checks. Default: the one on `PATH`.',
  onPath: 'chromium',
  find,
  passedOver,
};

/** Goes in a target's `variables`. */
export const browserVariables: Record<string, string> = {
  [PLAYWRIGHT_CLI]:
    "Playwright's CLI, or a `.sh` wrapper. When set, the browser checks must run, with the Chromium in Playwright's cache if there is no other.",
};

/** Goes in a target's `validate`: a user who asked for the browser checks never gets skips in their place. */
export function validateBrowser(env: Environment): void {
  const chosen = env[VARIABLE] ?? '';
  const named = chosen.includes('/') ? findOnPath(resolve(cwdOf(env), chosen), { PATH: '/' }) : findOnPath(chosen, env);
  if (named !== undefined && isSnap(named)) throw new UsageError(`${snapProblem(named)}.`);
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
    const snap = passedOver(env);
    if (snap !== undefined) throw new UsageError(`${PLAYWRIGHT_CLI} asks for the browser checks, but ${snap}.`);
    throw new UsageError(
      `${PLAYWRIGHT_CLI} asks for the browser checks, but there is no Chromium on PATH or in ${playwrightCache(env)}. Install one, or set ${VARIABLE}.`,
    );
  }
}
