import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, resolve } from 'node:path';
import type { Environment } from '../../model/program.js';
import { UsageError } from '../errors.js';
import { splitCommand } from '../text/shell.js';

export interface Command {
  path: string;
  args: string[];
}

export function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return isFile(path);
  } catch {
    return false;
  }
}

export function findOnPath(name: string, env: Environment, cwd = process.cwd()): string | undefined {
  const folders = (env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders.map((folder) => resolve(cwd, folder, name)).find(isExecutable);
}

export function absolute(path: string, cwd: string): string {
  return path.startsWith('~/') ? resolve(homedir(), path.slice(2)) : resolve(cwd, path);
}

/** Checks run elsewhere, so an argument that names something here is made absolute. */
function anchor(argument: string, cwd: string): string {
  const [, option = '', value = ''] = /^(--?[\w-]+=)?(.*)$/s.exec(argument) ?? [];
  const path = absolute(value, cwd);
  // A bare word that happens to name a folder is more often a module or a subcommand.
  const namesPath = isFile(path) || (/^\.\.?$|\//.test(value) && existsSync(path));
  return namesPath ? option + path : argument;
}

function parse(text: string, env: Environment, cwd: string): Command {
  const [first, ...rest] = isFile(absolute(text, cwd)) ? [text] : splitCommand(text);
  if (!first) throw new UsageError('it is empty');
  const local = absolute(first, cwd);
  const onPath = first.includes('/') ? undefined : findOnPath(first, env, cwd);
  const path = isExecutable(local) ? local : onPath;
  if (path === undefined) {
    if (isFile(local))
      throw new UsageError(`${local} is not executable. Run chmod +x on it, or name its interpreter first`);
    if (existsSync(local)) throw new UsageError(`${local} is a folder`);
    throw new UsageError(first.includes('/') ? `${local} does not exist` : `${first} is neither on PATH nor in ${cwd}`);
  }
  const args = rest.map((argument, index) => (rest[index - 1] === '-m' ? argument : anchor(argument, cwd)));
  const script = args[0];
  if (
    script !== undefined &&
    /^[^-\s]\S*\.(py|[cm]?[jt]s|rb|pl|sh|php|lua)$/.test(script) &&
    !existsSync(absolute(script, cwd))
  ) {
    throw new UsageError(`${absolute(script, cwd)} does not exist`);
  }
  return { path, args };
}

/** Reads a path, a name on PATH, or a command with arguments. `origin` is the flag or variable that gave it. */
export function resolveCommand(text: string, origin: string, env: Environment, cwd: string): Command {
  try {
    return parse(text, env, cwd);
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    throw new UsageError(
      `${origin} is ${JSON.stringify(text)}, but ${error.message}. Give a path, a name on PATH, or a command such as "python3 main.py".`,
    );
  }
}
