import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import {
  CheckFailure,
  eventually,
  expectEqual,
  readOutput,
  shellJoin,
  shellQuote,
  waitCommand,
  type Scope,
  type Workspace,
} from '@recipkg-tests/core';

/** By path: a file's text, or one of the descriptions below. */
export type Tree = Record<string, string>;

export const DIRECTORY = '(a folder)';
const MOST_ENTRIES = 2000;
const LONGEST_SHOWN = 200;
const OWN_FILES = new Set(['.stfolder', '.stignore', '.stversions']);

export function linkTo(target: string): string {
  return `(a link to ${target})`;
}

export function describeContent(content: Buffer): string {
  if (content.length <= LONGEST_SHOWN) return content.toString();
  return `(${content.length} bytes, SHA-256 ${createHash('sha256').update(content).digest('hex').slice(0, 16)})`;
}

/** A node's shared folder. The node may have done anything to it, so no link in it is followed. */
export class Folder {
  constructor(
    private readonly scope: Scope,
    private readonly workspace: Workspace,
    /** From the node's working directory. */
    readonly path: string,
  ) {}

  write(files: Tree): void {
    for (const [name, text] of Object.entries(files)) {
      this.writeBytes(name, Buffer.from(text), shellJoin(['printf', '%s', text]));
    }
  }

  /** `recipe` is a shell command that prints the content. */
  writeBytes(name: string, content: Buffer, recipe: string): void {
    if (dirname(name) !== '.') this.makeDirectory(dirname(name));
    this.#change(`${recipe} > ${shellJoin([this.#shown(name)])}`, () => fs.writeFileSync(this.#plain(name), content));
  }

  makeDirectory(name: string): void {
    this.#change(['mkdir', '-p', this.#shown(name)], () => fs.mkdirSync(this.#plain(name), { recursive: true }));
  }

  link(name: string, target: string): void {
    this.#change(['ln', '-s', target, this.#shown(name)], () => fs.symlinkSync(target, this.#plain(name)));
  }

  remove(name: string): void {
    this.#change(['rm', '-r', this.#shown(name)], () => fs.rmSync(this.#plain(name), { recursive: true }));
  }

  rename(from: string, to: string): void {
    this.#change(['mv', this.#shown(from), this.#shown(to)], () => fs.renameSync(this.#plain(from), this.#plain(to)));
  }

  chmod(name: string, mode: number): void {
    this.#change(['chmod', mode.toString(8), this.#shown(name)], () => fs.chmodSync(this.#plain(name), mode));
  }

  touch(name: string, date: string): void {
    const time = new Date(date);
    this.#change(['touch', '-d', date, this.#shown(name)], () => fs.utimesSync(this.#plain(name), time, time));
  }

  /** Waits until a file has this mode and this time. */
  async hasStat(name: string, wanted: { mode: string; modified: string }): Promise<void> {
    this.noteWait(`${shellJoin(['find', this.#shown(name), '-perm', wanted.mode])} | grep -q .`);
    const observe = (): void => {
      const { mode, mtime } = this.#guard(name, () => fs.lstatSync(this.#plain(name)));
      expectEqual({ mode: (mode & 0o777).toString(8), modified: mtime.toISOString() }, wanted, name);
    };
    await eventually(this.scope, `${this.#shown(name)} has ${JSON.stringify(wanted)}`, observe, () => true);
  }

  modified(name: string): string {
    return this.#guard(name, () => fs.lstatSync(this.#plain(name))).mtime.toISOString();
  }

  read(name: string): string | undefined {
    const content = readOutput(this.workspace, this.#shown(name));
    return content && describeContent(content);
  }

  /** All that it holds, but Syncthing's own three names. */
  tree(): Tree {
    const entries: [string, string][] = [];
    const visit = (folder: string): void => {
      for (const entry of fs.readdirSync(this.#plain(folder), { withFileTypes: true })) {
        const name = join(folder, entry.name);
        if (OWN_FILES.has(name)) continue;
        if (entries.length >= MOST_ENTRIES) throw new Error(`more than ${MOST_ENTRIES} entries`);
        if (entry.isSymbolicLink())
          entries.push([name, linkTo(fs.readlinkSync(join(this.#plain(folder), entry.name)))]);
        else entries.push([name, entry.isDirectory() ? DIRECTORY : (this.read(name) ?? '(gone)')]);
        if (entry.isDirectory()) visit(name);
      }
    };
    this.#guard('.', () => visit('.'));
    return Object.fromEntries(entries);
  }

  /** Waits until it holds exactly these files, and the folders above them. */
  async becomes(files: Tree): Promise<void> {
    const wanted = { ...files };
    for (const name of Object.keys(files)) {
      for (let above = dirname(name); above !== '.'; above = dirname(above)) wanted[above] = DIRECTORY;
    }
    const texts = Object.entries(files).filter(([, text]) => !text.startsWith('(') && !text.includes('\0'));
    const conditions = texts.map(
      ([name, text]) => `printf %s ${shellQuote(text)} | cmp -s - ${shellQuote(this.#shown(name))}`,
    );
    this.noteWait([this.#hasEntries(wanted), ...conditions].join(' && '));
    const what = `${this.path} holds ${JSON.stringify(wanted)}`;
    await eventually(
      this.scope,
      what,
      () => expectEqual(this.tree(), wanted, what),
      () => true,
    );
  }

  /** A command cannot say `holds`, so the repro waits for as many entries as the folder came to have. */
  async until(wanted: string, holds: (tree: Tree) => boolean): Promise<Tree> {
    let tree: Tree | undefined;
    try {
      return (tree = await eventually(this.scope, `${this.path} holds ${wanted}`, () => this.tree(), holds));
    } finally {
      this.noteWait(tree ? this.#hasEntries(tree) : 'false');
    }
  }

  #hasEntries(tree: Tree): string {
    const others = [...OWN_FILES].map((name) => `-name ${name} -prune -o`).join(' ');
    return `[ $(find ${this.path}/ -mindepth 1 ${others} -print | wc -l) = ${Object.keys(tree).length} ]`;
  }

  /** Makes the repro wait until a shell condition holds, or for its whole bound, and then show the folder. */
  noteWait(condition: string): void {
    this.#note(`{ ${waitCommand(condition)}; ls -lR ${this.path}; grep -rI -m 3 '' ${this.path}; }`);
  }

  #note(command: string): void {
    this.scope.note(`(cd ${shellQuote(this.workspace.directory)} && ${command})`);
  }

  #shown(name: string): string {
    return join(this.path, name);
  }

  /** The real path of a name that neither is, nor lies under, anything but a file or a folder. */
  #plain(name: string): string {
    const path = join(this.workspace.directory, this.path, name);
    for (let part = path; part !== this.workspace.root; part = dirname(part)) {
      const stats = fs.lstatSync(part, { throwIfNoEntry: false });
      if (stats && !stats.isFile() && !stats.isDirectory()) throw new Error(`${part} is a link, pipe or device`);
    }
    return path;
  }

  #change(command: string | string[], act: () => unknown): void {
    const line = typeof command === 'string' ? command : shellJoin(command);
    this.#note(line);
    this.#guard(line, act);
  }

  #guard<Value>(what: string, act: () => Value): Value {
    try {
      return act();
    } catch (error) {
      // A full disk is not the node's doing.
      if (error instanceof CheckFailure || !(error instanceof Error) || error.message.startsWith('ENOSPC')) throw error;
      throw new CheckFailure({
        shape: 'damages its files',
        message: what,
        expected: `${this.path} is as the check left it`,
        actual: error.message,
      });
    }
  }
}
