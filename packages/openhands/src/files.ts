import { join } from 'node:path';
import { expectEqual, placeFiles, readOutput, shellJoin, type Scope } from '@recipkg-tests/core';

export function pathIn(scope: Scope, name: string): string {
  return join(scope.workspace.directory, name);
}

/** A folder in the scope's directory, for the candidate to work in. */
export function makeFolder(scope: Scope, name = '.'): string {
  placeFiles(scope, { [name]: { directory: true } });
  return pathIn(scope, name);
}

/** With `undefined`, the file must not exist. */
export function expectFile(scope: Scope, name: string, content: string | undefined): void {
  scope.note(shellJoin(['cat', pathIn(scope, name)]));
  expectEqual(readOutput(scope.workspace, name)?.toString(), content, `the file ${name}`);
}
