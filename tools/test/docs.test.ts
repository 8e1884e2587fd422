import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { projectFiles, root, run } from './support.js';

const read = (name) => readFileSync(join(root, name), 'utf8');

test('the generated tables agree with the code', () => {
  assert.equal(run(root, process.execPath, ['--import=tsx', 'tools/generate-docs.ts', '--check']), '');
});

test('every link between pages leads to a file', () => {
  const links = projectFiles()
    .filter((name) => name.endsWith('.md'))
    .flatMap((page) =>
      [...read(page).matchAll(/\]\((?!https?:|#)([^)#\s]+)/g)].map(([, link]) => join(dirname(page), link)),
    );
  assert.ok(links.length > 20);
  assert.deepEqual(
    links.filter((link) => !existsSync(join(root, link))),
    [],
  );
});

test("the CLI's page has every command and flag of --help", () => {
  const help = (...args) => run(root, process.execPath, ['apps/cli/dist/bin.js', ...args, '--help']);
  const commands = [
    ...help()
      .split('Commands:')[1]
      .split('\n\n')[0]
      .matchAll(/^ {2}(?!help)(\w+)/gm),
  ].map(([, name]) => name);
  const flags = commands.flatMap((command) => [...help(command).matchAll(/^ {2}(--[\w-]+)/gm)].map(([, flag]) => flag));
  assert.equal(commands.length, 10);
  assert.deepEqual(
    [...commands, ...flags].filter((word) => !read('docs/cli.md').includes(`\`${word}`)),
    [],
  );
});
