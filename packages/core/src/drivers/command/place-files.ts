import { join } from 'node:path';
import type { Files, Workspace } from '../../model/files.js';
import type { Scope } from '../../model/scope.js';
import { writeFiles } from '../../system/workspace/files.js';
import { fileCommands } from './repro.js';

/** Writes files as `writeFiles` does, and adds the commands that write the same to the repro. */
export function placeFiles(scope: Scope, files: Files, workspace: Workspace = scope.workspace): void {
  const pathOf = (name: string): string =>
    name.startsWith('~/') ? join(workspace.home, name.slice(2)) : join(workspace.directory, name);
  const placed = Object.fromEntries(Object.entries(files).map(([name, entry]) => [pathOf(name), entry]));
  scope.note(fileCommands(placed).join(' && '));
  writeFiles(workspace, files);
}
