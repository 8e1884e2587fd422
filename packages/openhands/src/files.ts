import { dirname, join } from 'node:path';
import { expectEqual, readOutput, shellJoin, writeFiles, type Scope } from '@recipkg-tests/core';

export function pathIn(scope: Scope, name: string): string {
  return join(scope.workspace.directory, name);
}

/** Writes files in the scope's directory, and adds the commands for that to the repro. */
export function placeFiles(scope: Scope, files: Record<string, string>, mode?: number): void {
  for (const [name, content] of Object.entries(files)) {
    writeFiles(scope.workspace, { [name]: { content, mode } });
    const path = pathIn(scope, name);
    const write = `${shellJoin(['printf', '%s', content])} > ${shellJoin([path])}`;
    scope.note(`${shellJoin(['mkdir', '-p', dirname(path)])} && ${write}`);
    if (mode !== undefined) scope.note(shellJoin(['chmod', mode.toString(8), path]));
  }
}

/** A folder in the scope's directory, for the candidate to work in. */
export function makeFolder(scope: Scope, name = '.'): string {
  writeFiles(scope.workspace, { [name]: { directory: true } });
  scope.note(shellJoin(['mkdir', '-p', pathIn(scope, name)]));
  return pathIn(scope, name);
}

/** With `undefined`, the file must not exist. */
export function expectFile(scope: Scope, name: string, content: string | undefined): void {
  scope.note(shellJoin(['cat', pathIn(scope, name)]));
  expectEqual(readOutput(scope.workspace, name)?.toString(), content, `the file ${name}`);
}
