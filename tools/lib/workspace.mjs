// Runs before anything is installed, so it is JavaScript and has no dependencies.
import { spawnSync } from 'node:child_process';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const tooling = join(root, '.tooling');

/** Where the user typed the command: npm, pnpm and Turbo all leave it before a script runs. */
export const typedIn = process.env.INIT_CWD ?? process.cwd();

/**
 * Runs a workspace tool by default from the repository's root, with our own pnpm first on PATH.
 * @param {string} command
 * @param {string[]} args
 * @param {{ cwd?: string, env?: NodeJS.ProcessEnv, stdio?: import('node:child_process').StdioOptions }} [options]
 * @returns {number} its exit code
 */
export function runTool(command, args, { cwd = root, env = {}, stdio = 'inherit' } = {}) {
  const bins = [tooling, root].map((folder) => join(folder, 'node_modules', '.bin'));
  const result = spawnSync(command, args, {
    cwd,
    stdio,
    env: {
      RECIPKG_TEST_CWD: typedIn,
      ...process.env,
      ...env,
      PATH: [...bins, env.PATH ?? process.env.PATH].join(delimiter),
      TURBO_TELEMETRY_DISABLED: '1',
    },
  });
  if (result.error) console.error(`Could not run ${command}: ${result.error.message}`);
  return result.status ?? 1;
}
