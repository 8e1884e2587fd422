import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { scratchFolder, writeScript } from '@recipkg-tests/core/testing';

export const BIN = fileURLToPath(new URL('../dist/bin.js', import.meta.url));
export const fixture = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));
export const TOY = fixture('toy.mjs');
export const SERVER = fixture('toy-server.mjs');

/** An echo, which first tries these `case` branches on its argument. */
export function echo(branches = '') {
  return writeScript(`case "$1" in --version) echo toy 1.0;; ${branches} *) printf '%s\\n' "$1";; esac`);
}

/** A server for the SERVER target, which first runs this line. */
export function server(line) {
  return writeScript(`[ "$1" = --version ] && { echo server 1.0; exit; }\n${line}\n: > up; sleep 600 & wait`);
}

/** A new folder to run the CLI in. */
export function desk() {
  const cwd = scratchFolder();
  const inherited = Object.entries(process.env).filter(([name]) => !/^(RECIPKG_TEST_(?!CACHE)|FORCE_COLOR)/.test(name));
  const start = (args, env = {}) => {
    let child;
    const done = new Promise((resolve) => {
      const options = { cwd, env: { ...Object.fromEntries(inherited), ...env }, maxBuffer: 2 ** 26 };
      child = execFile(process.execPath, [BIN, ...args], options, (error, stdout, stderr) =>
        resolve({ status: error?.code ?? 0, stdout, stderr }),
      );
    });
    return { child, done };
  };
  const read = (name) => readFileSync(join(cwd, name), 'utf8');
  return {
    cwd,
    start,
    read,
    cli: (...args) => start(args).done,
    run: (candidate, ...args) => start(['run', TOY, '--candidate', candidate, ...args]).done,
    json: (name) => JSON.parse(read(name)),
    write: (name, content) => writeFileSync(join(cwd, name), content),
  };
}

export const ALL_FORMATS = ['--json', 'r.json', '--junit', 'r.xml', '--markdown', 'r.md', '--html', 'r.html'];
export const ALL_FILES = ALL_FORMATS.filter((word) => word.startsWith('r.'));

/** A report without what differs between two equal runs. */
export function timeless(report) {
  return JSON.parse(JSON.stringify(report, (key, value) => (/^(startedAt|durationMs)$/.test(key) ? undefined : value)));
}
