import {
  chmodSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { z } from 'zod';
import type { FileEntry, Files, Text, Workspace } from '../../model/files.js';
import { CheckFailure } from '../errors.js';
import { LIMITS } from '../limits.js';
import { textSchema, toBuffer } from '../text/bytes.js';

export const filesSchema: z.ZodType<Files> = z.record(
  z.string(),
  z.union([
    textSchema,
    z.strictObject({ symlink: z.string() }),
    z.strictObject({ directory: z.literal(true) }),
    z.strictObject({ content: textSchema, mode: z.int().optional(), modified: z.number().optional() }),
  ]),
);

export function expandEntry(entry: FileEntry): Exclude<FileEntry, Text> {
  return typeof entry === 'string' || 'hex' in entry ? { content: entry } : entry;
}

function locate(workspace: Workspace, name: string): string {
  const path = name.startsWith('~/') ? join(workspace.home, name.slice(2)) : join(workspace.directory, name);
  if (!path.startsWith(workspace.root + sep)) throw new Error(`The file ${name} lies outside the workspace.`);
  return path;
}

function refuse(name: string, actual: string): never {
  throw new CheckFailure({ message: `the file ${name}`, expected: 'a plain file inside the workspace', actual });
}

/** A candidate may have replaced any part of the path with a link. */
function refuseEscape(workspace: Workspace, path: string, name: string): void {
  let existing = path;
  while (!lstatSync(existing, { throwIfNoEntry: false })) existing = dirname(existing);
  let real: string;
  try {
    real = realpathSync.native(existing);
  } catch {
    refuse(name, 'a broken link');
  }
  if (!(real + sep).startsWith(workspace.root + sep)) refuse(name, 'a path that leads out of it');
}

export function writeFiles(workspace: Workspace, files: Files): void {
  for (const [name, given] of Object.entries(files)) {
    const path = locate(workspace, name);
    const entry = expandEntry(given);
    refuseEscape(workspace, path, name);
    mkdirSync('directory' in entry ? path : dirname(path), { recursive: true });
    if ('symlink' in entry) symlinkSync(entry.symlink, path);
    if (!('content' in entry)) continue;
    writeFileSync(path, toBuffer(entry.content));
    if (entry.mode !== undefined) chmodSync(path, entry.mode);
    if (entry.modified !== undefined) utimesSync(path, entry.modified, entry.modified);
  }
}

/** Reads what a candidate wrote; undefined when it is absent. A link to elsewhere, a pipe or a huge file fails. */
export function readOutput(workspace: Workspace, name: string): Buffer | undefined {
  const path = locate(workspace, name);
  try {
    if (!lstatSync(path, { throwIfNoEntry: false })) return undefined;
    refuseEscape(workspace, path, name);
    const stats = lstatSync(realpathSync.native(path));
    if (!stats.isFile()) refuse(name, 'a folder, pipe or device');
    if (stats.size > LIMITS.outputBytes) refuse(name, `a file of ${stats.size} bytes`);
    return readFileSync(path);
  } catch (error) {
    if (error instanceof CheckFailure) throw error;
    // A server may remove a file while we look at it.
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    refuse(name, 'one that cannot be read');
  }
}

/** Says what a program did to its working directory that makes it unfit for another launch. */
export function damageTo({ directory }: Workspace): string | undefined {
  try {
    const stats = lstatSync(directory);
    if (!stats.isDirectory()) return 'replaced its working directory';
    return (stats.mode & 0o700) === 0o700 ? undefined : 'made its working directory read-only';
  } catch {
    return 'deleted its working directory';
  }
}
