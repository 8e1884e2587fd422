import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { projectFiles, root, run } from './support.js';

const read = (name) => readFileSync(join(root, name), 'utf8');
const pages = projectFiles().filter((name) => name.endsWith('.md'));
const headingsOf = (page) =>
  read(page)
    .replace(/^```[^]*?^```/gm, '')
    .match(/^#+ .*/gm) ?? [];
const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/^#+ |[^\w -]/g, '')
    .replaceAll(' ', '-');

test('the generated tables agree with the code', () => {
  assert.equal(run(root, process.execPath, ['--import=tsx', 'tools/generate-docs.ts', '--check']), '');
});

test('every link between pages leads to a file, and to a heading if it names one', () => {
  const links = pages.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:)([^)#\s]*)(?:#([^)\s]+))?\)/g)].map(([, path, anchor]) => ({
      page,
      file: path ? join(dirname(page), path) : page,
      anchor,
    })),
  );
  assert.ok(links.filter(({ anchor }) => anchor).length > 20);
  assert.deepEqual(
    links.filter(
      ({ file, anchor }) =>
        !existsSync(join(root, file)) || (anchor && !headingsOf(file).map(anchorOf).includes(anchor)),
    ),
    [],
  );
});

test("every target's README has the same headings in the same order", () => {
  // The generator refuses a README that lacks a target's row.
  const targets = [...read('README.md').matchAll(/^\| \[(\w+)\]\(packages\//gm)].map(([, id]) => id);
  assert.ok(targets.length >= 13);
  for (const id of targets)
    assert.deepEqual(headingsOf(`packages/${id}/README.md`), [
      `# @recipkg-tests/${id}`,
      '## Running the checks',
      '## What a candidate must accept',
      '## What is checked',
      '## What is not checked',
      '## How results are compared',
      '## Where the expected results come from',
    ]);
});

test('no page cites "the specification", which a reader does not have', () => {
  assert.deepEqual(
    pages.filter((page) => /\bthe\s+spec(ification)?\b/i.test(read(page))),
    [],
  );
});

test("no page or example starts the command with npx, which could fetch a stranger's package", () => {
  const workflow = 'examples/workflow.yml';
  assert.deepEqual(
    [...pages, workflow].filter((name) => /\bnpx\s+(-\S+\s+)*@?recipkg-tests/.test(read(name))),
    [],
  );
  for (const install of read(workflow).match(/npm install .*/g)) assert.match(install, /--allow-git=root/);
});

test('the README links to every page of the manual', () => {
  assert.deepEqual(
    pages.filter((page) => page.startsWith('docs/') && !read('README.md').includes(`](${page})`)),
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
