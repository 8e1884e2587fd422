import { posix } from 'node:path';
import {
  expectEqual,
  expectThat,
  fileCommands,
  shellJoin,
  shellQuote,
  toText,
  writeFiles,
  type z,
} from '@recipkg-tests/core';
import type { Bench } from './bench.js';
import { lockSchema, manifestSchema, tomlBlock } from './formats.js';
import { under } from './sample-recipe.js';
import { readTarball, writeTarball, type ReadMember } from './tarball.js';

export const ARCHIVE = 'app.recipe.tar.gz';

/** New contents by path; null removes a file. */
export type Edits = Record<string, string | null>;

/** An archive that the candidate packed. */
export class Archive {
  readonly files: Map<string, Buffer>;

  private constructor(
    private readonly bench: Bench,
    readonly name: string,
    readonly bytes: Buffer,
    readonly members: ReadMember[],
  ) {
    this.files = new Map(members.filter(({ type }) => type !== 'directory').map((file) => [file.name, file.content]));
  }

  static async pack(bench: Bench, source: string, name = ARCHIVE): Promise<Archive> {
    await bench.succeed('pack', source, '-o', name);
    const bytes = bench.read(name);
    const archive = new Archive(bench, name, bytes, await readTarball(bytes, name));
    expectThat(archive.files.has('RECIPE.md'), `RECIPE.md at the root of ${name}`, [...archive.files.keys()]);
    return archive;
  }

  /** Sorted. */
  list(): string[] {
    this.bench.note(shellJoin(['tar', '-tvzf', this.name]));
    return [...this.files.keys()].sort();
  }

  text(path: string): string {
    this.bench.note(shellJoin(['tar', '-xzOf', this.name, path]));
    const content = this.files.get(path);
    expectThat(content !== undefined, `${path} in ${this.name}`, [...this.files.keys()]);
    return content.toString();
  }

  lock(): z.infer<typeof lockSchema> {
    return tomlBlock(this.text('LOCK.md'), lockSchema, 'LOCK.md');
  }

  /** The lock's record of each package, by path. */
  packages(): Record<string, unknown> {
    const { packages } = this.lock();
    const byPath = Object.fromEntries(packages.map((record) => [record.path, record]));
    expectThat(Object.keys(byPath).length === packages.length, 'one lock record for each path', packages);
    return byPath;
  }

  manifest(path = '.'): z.infer<typeof manifestSchema> {
    const file = posix.join(path, 'RECIPE.md');
    return tomlBlock(this.text(file), manifestSchema, file);
  }

  expectSameBytes(other: Archive): void {
    this.bench.note(shellJoin(['cmp', this.name, other.name]));
    const lines = ({ bytes }: Archive): string[] => bytes.toString('hex').match(/.{1,64}/g) ?? [];
    expectEqual(lines(other), lines(this), `the bytes of ${other.name}, beside those of ${this.name}`);
  }

  /** Writes an edited copy as someone with `tar` would, leaving the lock alone. Gives its name. */
  async copy(stem: string, edits: Edits = {}): Promise<string> {
    const name = `${stem}.recipe.tar.gz`;
    const files = new Map(this.files);
    this.bench.note(`mkdir ${stem} && tar -xzf ${this.name} -C ${stem}`);
    for (const [path, content] of Object.entries(edits)) {
      if (content === null) {
        files.delete(path);
        this.bench.note(`rm ${shellQuote(`${stem}/${path}`)}`);
      } else {
        files.set(path, Buffer.from(content));
        this.bench.note(...fileCommands(under(stem, { [path]: content })));
      }
    }
    this.bench.note(`(cd ${stem} && find . -type f | cut -c3- | tar -czf ../${name} -T -)`);
    const bytes = await writeTarball([...files].map(([path, content]) => ({ name: path, content })));
    writeFiles(this.bench.workspace, { [name]: toText(bytes) });
    return name;
  }
}
