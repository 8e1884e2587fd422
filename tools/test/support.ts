import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { scratchFolder } from '../../packages/core/dist/testing.js';
import { root, tooling } from '../lib/workspace.mjs';

export { root, scratchFolder };

// As in a user's own shell, with nothing of the npm script or the test that started us.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(registry|cache)$)|NODE_TEST|INIT_CWD|TURBO_|RECIPKG_TEST_(?!CACHE))/.test(name),
  ),
);
const tools = [root, tooling].map((folder) => join(folder, 'node_modules', '.bin'));

/** Runs a command that must succeed, and gives its stdout. */
export function run(cwd, command, args, more = {}) {
  const PATH = [process.env.PATH, ...tools].join(delimiter);
  const result = spawnSync(command, args, {
    cwd,
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
    env: { ...env, PATH, TURBO_TELEMETRY_DISABLED: '1', ...more },
  });
  assert.equal(
    result.status,
    0,
    `${command} ${args.join(' ')}\n${result.stdout?.slice(-3000)}\n${result.stderr?.slice(-3000)}`,
  );
  return result.stdout;
}

export const git = (cwd, ...args) =>
  run(cwd, 'git', [
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.invalid',
    '-c',
    'commit.gpgsign=false',
    ...args,
  ]);

export const projectFiles = () =>
  git(root, 'ls-files', '-z', '--cached', '--others', '--exclude-standard')
    .split('\0')
    .filter((name) => name && existsSync(join(root, name)));

/** A new repository with the files of this working tree on its main branch. */
export function copyOfRepository() {
  const copy = scratchFolder();
  for (const name of projectFiles()) cpSync(join(root, name), join(copy, name));
  git(copy, 'init', '--initial-branch=main');
  git(copy, 'add', '.');
  git(copy, 'commit', '--message=Copy');
  return copy;
}
