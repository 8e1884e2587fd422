import { closeSync, existsSync, openSync, readSync, realpathSync, statSync } from 'node:fs';
import { homedir, tmpdir, userInfo } from 'node:os';
import { basename, delimiter, dirname, isAbsolute, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { findOnPath, type Program, type Target } from '@recipkg-tests/core';
import { cacheFolder } from '@recipkg-tests/core/runner';

const SYSTEM_FOLDERS = ['/usr/local/bin', '/usr/bin', '/bin', '/usr/local/sbin', '/usr/sbin', '/sbin'];
/** Beside a bin folder, these show that its programs need the whole installation. */
const INSTALLATION_MARKS = ['conda-meta', 'pyvenv.cfg', 'versions', 'include'];

export function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(`${folder}/`);
}

function realPaths(paths: string[]): string[] {
  return [...new Set(paths.filter((path) => existsSync(path)).map((path) => realpathSync(path)))];
}

function accountHome(): string {
  try {
    return userInfo().homedir;
  } catch {
    return homedir();
  }
}

/** Where the user's files are, and the sockets of the host's services. */
export function hiddenFolders(): string[] {
  const shared = ['/home', '/root', '/tmp', '/var/tmp', '/run', '/mnt', '/media'];
  return realPaths([homedir(), accountHome(), tmpdir(), cacheFolder(process.env), ...shared]).filter(
    (path) => path !== '/',
  );
}

/** The folder that a program's file belongs with: its installation, or the folder of its sibling modules. */
function surroundingsOf(path: string, hidden: string[]): string {
  const folder = statSync(path).isDirectory() ? path : dirname(path);
  const parent = dirname(folder);
  const installed =
    /^(bin|shims)$/.test(basename(folder)) && INSTALLATION_MARKS.some((mark) => existsSync(join(parent, mark)));
  const choices = [
    /^.*?\/node_modules(?=\/)/.exec(path)?.[0],
    installed && basename(parent) !== '.local' ? parent : undefined,
    folder,
  ];
  // A file directly in the home brings only itself.
  return (
    choices.find((choice) => choice && choice !== '/' && !hidden.some((one) => isWithin(one, realpathSync(choice)))) ??
    path
  );
}

function interpreterOf(path: string): string | undefined {
  if (!statSync(path).isFile()) return undefined;
  const head = Buffer.alloc(256);
  const fd = openSync(path, 'r');
  readSync(fd, head);
  closeSync(fd);
  const [, first, second] = /^#! *(\S+)(?: +-S)?(?: +(\S+))?/.exec(head.toString()) ?? [];
  return first?.endsWith('/env') && second ? findOnPath(second, process.env) : first;
}

/** What these programs need to read: their files, the files among their arguments, and their interpreters. */
export function neededBy(programs: Pick<Program, 'path' | 'args' | 'binFolders'>[], hidden: string[]): string[] {
  const named = programs.flatMap(({ path, args, binFolders }) => [
    path,
    interpreterOf(path) ?? path,
    ...args.map((argument) => argument.replace(/^--?[\w-]+=/, '')),
    ...binFolders,
  ]);
  const paths = named.filter((path) => isAbsolute(path) && existsSync(path));
  return [...paths, ...realPaths(paths)].map((path) => surroundingsOf(path, hidden));
}

/** The files of this CLI and of its targets. */
export function ownFiles(): string[] {
  const here = fileURLToPath(import.meta.url);
  const installed = /^.*?\/node_modules(?=\/)/.exec(here)?.[0];
  if (installed) return [installed];
  const own = dirname(dirname(here));
  const workspace = dirname(dirname(own));
  return [own, ...['packages', 'node_modules'].map((name) => join(workspace, name))].filter((path) => existsSync(path));
}

/** The host's own builds of the programs under test, which a "reconstruction" could simply start. */
export function hostCopies(target: Target, selected: Program[]): string[] {
  const names = Object.values(target.programs)
    .filter(({ helper, directory }) => !helper && !directory)
    .map(({ onPath, pinned }) => onPath ?? basename(pinned?.path ?? target.id))
    .filter((name) => !/^(python|node)/.test(name));
  const folders = [...(process.env.PATH ?? '').split(delimiter).filter(Boolean), ...SYSTEM_FOLDERS];
  const inUse = realPaths(
    selected.flatMap(({ path, args }) => [path, ...args.filter((argument) => isAbsolute(argument))]),
  );
  const copies = realPaths(folders.flatMap((folder) => names.map((name) => join(folder, name))));
  // A multi-call binary under another name serves other programs too.
  const isOwnFile = (path: string): boolean => statSync(path).isFile() && basename(path) !== 'busybox';
  return copies.filter((path) => !inUse.includes(path) && isOwnFile(path));
}
