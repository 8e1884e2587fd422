import { delimiter, resolve } from 'node:path';
import type { Workspace } from '../model/files.js';
import type { Environment, Program } from '../model/program.js';
import { UsageError } from '../system/errors.js';

const LOCALE = process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8';

/** What programs inherit from the user: PATH, and the variables of `--pass-env`. */
export function inheritedEnvironment(env: Environment, cwd: string, passEnv: string[]): Record<string, string> {
  const folders = (env.PATH ?? '').split(delimiter).filter(Boolean);
  const inherited: Record<string, string> = { PATH: folders.map((folder) => resolve(cwd, folder)).join(delimiter) };
  for (const name of passEnv) {
    const value = env[name];
    if (value === undefined) {
      throw new UsageError(
        `--pass-env takes the name of a variable that is set, and ${name.replace(/=.*/s, '=…')} is not. Export it first.`,
      );
    }
    if (name !== 'PATH') inherited[name] = value;
  }
  return inherited;
}

export function cleanEnvironment(
  program: Program,
  workspace: Workspace,
  inherited: Record<string, string>,
): Record<string, string> {
  const PATH = [...program.binFolders, inherited.PATH].join(delimiter);
  return { HOME: workspace.home, TMPDIR: workspace.tmp, LANG: LOCALE, LC_ALL: LOCALE, TZ: 'UTC', ...inherited, PATH };
}
