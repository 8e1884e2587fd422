import { createHash } from 'node:crypto';
import { deflateSync } from 'node:zlib';

// Just enough of Git's formats to push a history in one request, with the same hashes every time.

const TYPES = { commit: 1, tree: 2, blob: 3, tag: 4 };

/** A file's content, or an entry of another mode. A submodule's content is the hash of its commit. */
export type Entry = string | Buffer | { mode: '100755' | '120000' | '160000'; content: string };
export type Tree = Record<string, Entry>;

const sha1 = (...parts: Buffer[]): Buffer => createHash('sha1').update(Buffer.concat(parts)).digest();

export function hashOf(type: keyof typeof TYPES, content: string | Buffer): string {
  return sha1(Buffer.from(`${type} ${Buffer.byteLength(content)}\0`), Buffer.from(content)).toString('hex');
}

export class GitObjects {
  readonly #packed = new Map<string, Buffer>();

  add(type: keyof typeof TYPES, content: string | Buffer): string {
    const size = Buffer.byteLength(content);
    const head = [(TYPES[type] << 4) | (size & 15)];
    for (let rest = size >> 4; rest > 0; rest >>= 7) head.push(rest & 127);
    const continued = head.map((byte, index) => (index < head.length - 1 ? byte | 128 : byte));
    const hash = hashOf(type, content);
    // Stored as it is, as compression differs between builds of zlib.
    this.#packed.set(hash, Buffer.concat([Buffer.from(continued), deflateSync(content, { level: 0 })]));
    return hash;
  }

  /** `files` are by their paths. */
  tree(files: Tree): string {
    // Git sorts a folder as if its name ended in a slash.
    const names = [...new Set(Object.keys(files).map((path) => path.replace(/\/.*/, '/')))];
    const sorted = names.sort((left, right) => Buffer.compare(Buffer.from(left), Buffer.from(right)));
    const entries = sorted.flatMap((name) => {
      const [mode, hash] = this.#entry(files, name);
      return [Buffer.from(`${mode} ${name.replace('/', '')}\0`), Buffer.from(hash, 'hex')];
    });
    return this.add('tree', Buffer.concat(entries));
  }

  pack(): Buffer {
    const head = Buffer.from('PACK\0\0\0\x02\0\0\0\0');
    head.writeUInt32BE(this.#packed.size, 8);
    const body = Buffer.concat([head, ...this.#packed.values()]);
    return Buffer.concat([body, sha1(body)]);
  }

  #entry(files: Tree, name: string): [mode: string, hash: string] {
    const entry = files[name];
    if (entry === undefined) {
      const inside = Object.entries(files).filter(([path]) => path.startsWith(name));
      return ['40000', this.tree(Object.fromEntries(inside.map(([path, one]) => [path.slice(name.length), one])))];
    }
    if (typeof entry === 'string' || Buffer.isBuffer(entry)) return ['100644', this.add('blob', entry)];
    return [entry.mode, entry.mode === '160000' ? entry.content : this.add('blob', entry.content)];
  }
}
