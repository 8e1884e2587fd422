import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { UsageError } from '@recipkg-tests/core';
import { messageOf } from '@recipkg-tests/core/runner';

function refusal(flag: string, path: string, error: unknown): UsageError {
  return new UsageError(`Cannot write ${flag} ${path}: ${messageOf(error)}. Choose another path, or free some space.`);
}

/** Finds an unwritable path before the run and not after it. `-` is stdout. */
export function prepareDestination(flag: string, path: string): void {
  if (path === '-') return;
  try {
    if (path === '' || path.endsWith('/')) throw new Error('it names no file');
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats?.isDirectory()) throw new Error('it is a folder');
    if (stats) accessSync(path, constants.W_OK);
    if (stats && !stats.isFile()) return;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(`${path}.${process.pid}.new`, '');
    rmSync(`${path}.${process.pid}.new`);
  } catch (error) {
    throw refusal(flag, path, error);
  }
}

/** Replaces a file whole or not at all. */
export function writeDestination(flag: string, path: string, content: string): void {
  if (path === '-') return void process.stdout.write(content);
  let draft: string | undefined;
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats && !stats.isFile()) return writeFileSync(path, content);
    const real = stats ? realpathSync(path) : path;
    draft = `${real}.${process.pid}.new`;
    writeFileSync(draft, content, { mode: stats?.mode });
    renameSync(draft, real);
  } catch (error) {
    if (draft !== undefined) rmSync(draft, { force: true });
    throw refusal(flag, path, error);
  }
}

export function refuseOverwriting(flag: string, path: string, inputs: string[]): void {
  if (existsSync(path) && inputs.some((input) => existsSync(input) && realpathSync(input) === realpathSync(path)))
    throw new UsageError(`${flag} ${path} would overwrite a file that is being read. Choose another path.`);
}
