import { accessSync, constants, existsSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { UsageError } from '../errors.js';

/** Where a run works when the user's own temporary folder will not do. */
export const SPARE_FOLDERS = ['/tmp', '/var/tmp'];

function foundFrom(folder: string, names: string[]): string | undefined {
  const found = names.map((name) => join(folder, name)).find((path) => existsSync(path));
  return found ?? (dirname(folder) === folder ? undefined : foundFrom(dirname(folder), names));
}

function isWritable(folder: string): boolean {
  try {
    accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** The user's temporary folder, or a spare one if any of `names` lies in it or above it. */
export function temporaryFolder(names: string[] = [], spares: string[] = SPARE_FOLDERS): string {
  const own = tmpdir();
  const obstacle = existsSync(own) ? foundFrom(realpathSync(own), names) : undefined;
  if (obstacle === undefined) return own;
  const spare = spares.find((folder) => isWritable(folder) && foundFrom(realpathSync(folder), names) === undefined);
  if (spare !== undefined) return spare;
  throw new UsageError(
    `${obstacle} would change what the program does in ${own}. Set TMPDIR to a folder with none of ${names.join(', ')} in or above it.`,
  );
}
