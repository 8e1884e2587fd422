import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, lchownSync, lstatSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Workspace } from '../../model/files.js';
import type { Invocation } from '../../model/launch.js';
import type { RunRoot } from '../workspace/run-root.js';
import { findOnPath } from './command.js';

export const NOBODY = 65534;

// `nobody` keeps one right, to read and search, so that a program under root's private home still starts, with its
// libraries and whatever it runs in turn.
export const DROP_ROOT = [
  `--reuid=${NOBODY}`,
  `--regid=${NOBODY}`,
  '--clear-groups',
  '--securebits=+no_setuid_fixup',
  '--inh-caps=+dac_read_search',
  '--ambient-caps=+dac_read_search',
];

let setpriv: string | false | undefined;
const copies = new Map<string, string>();

function workingSetpriv(): string | false {
  const path = findOnPath('setpriv', process.env);
  return path !== undefined && spawnSync(path, [...DROP_ROOT, 'true']).status === 0 && path;
}

function giveAway(path: string): void {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats) return;
  if (stats.uid !== NOBODY) lchownSync(path, NOBODY, NOBODY);
  if (stats.isDirectory()) for (const name of readdirSync(path)) giveAway(join(path, name));
}

function isPublic(path: string): boolean {
  return (statSync(path).mode & 0o001) !== 0 && (dirname(path) === path || isPublic(dirname(path)));
}

/** Where setpriv is missing or refused, as in most containers: a copy of the program, or of its conda prefix. */
function publicCopy(path: string, root: RunRoot): string {
  if (isPublic(path) && isPublic(realpathSync(path))) return path;
  const prefix = dirname(dirname(path));
  const source = existsSync(join(prefix, 'conda-meta')) ? prefix : path;
  let copy = copies.get(source);
  if (copy === undefined || !existsSync(copy)) {
    copy = join(root.newWorkspace().directory, basename(source));
    cpSync(source, copy, { recursive: true, verbatimSymlinks: source !== path, dereference: source === path });
    giveAway(copy);
    copies.set(source, copy);
  }
  return copy + path.slice(source.length);
}

/** Under root, hands the workspace to `nobody` and makes the invocation run as that user. Otherwise changes nothing. */
export function withoutRoot(invocation: Invocation, workspace: Workspace, root: RunRoot): Invocation {
  if (process.getuid?.() !== 0) return invocation;
  giveAway(workspace.root);
  setpriv ??= workingSetpriv();
  if (setpriv) return { ...invocation, path: setpriv, args: [...DROP_ROOT, invocation.path, ...invocation.args] };
  return { ...invocation, path: publicCopy(invocation.path, root), uid: NOBODY, gid: NOBODY };
}
