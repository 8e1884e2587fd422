import { isUtf8 } from 'node:buffer';
import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { codeOf, messageOf, UsageError } from '../errors.js';

const CHUNK_BYTES = 2 ** 20;
const CAUSES: Record<string, string> = { ENOENT: 'it does not exist', EISDIR: 'it is a folder' };

/** Undefined when it holds more than `limit` bytes. A pipe tells no size, so it is read up to the limit. */
function readUpTo(path: string, limit: number): Buffer | undefined {
  const file = openSync(path, 'r');
  try {
    if (fstatSync(file).size > limit) return undefined;
    const chunks: Buffer[] = [];
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
    for (let total = 0; total <= limit;) {
      const size = readSync(file, chunk);
      if (size === 0) return Buffer.concat(chunks);
      chunks.push(Buffer.from(chunk.subarray(0, size)));
      total += size;
    }
    return undefined;
  } finally {
    closeSync(file);
  }
}

export interface UserFile {
  /** Without its byte-order mark. */
  text: string;
  /** The first line that was not UTF-8. */
  badLine?: number;
}

/** Reads a user's file: UTF-8, or UTF-16 with a byte-order mark, and free of merge conflicts. `kind` is as in "a report". */
export function readUserFile(path: string, kind: string, limit: number, remedy: string): UserFile {
  let bytes: Buffer | undefined;
  try {
    bytes = readUpTo(path, limit);
  } catch (error) {
    throw new UsageError(`Cannot read ${path}: ${CAUSES[codeOf(error) ?? ''] ?? messageOf(error)}. ${remedy}`);
  }
  if (!bytes) throw new UsageError(`${path} is larger than ${limit / 2 ** 20} MiB, the limit for ${kind}. ${remedy}`);
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)];
  const text = new TextDecoder(encoding).decode(bytes);
  // Our files start in ASCII, which wider encodings pad with zero bytes.
  if (/^\0{0,3}[^\0]\0|^\0[^\0]/.test(text.slice(0, 8))) {
    const found =
      text.slice(0, 8).includes('\0\0') || encoding ? 'UTF-32 or binary' : 'UTF-16 without a byte-order mark';
    throw new UsageError(`${path} seems to be ${found}. Save it as UTF-8.`);
  }
  const conflict = /^(<{7}|={7}|>{7})( |\r?$)/m.exec(text);
  if (conflict) {
    const line = text.slice(0, conflict.index).split(/\r\n?|\n/).length;
    throw new UsageError(`${path}, line ${line}: It holds a merge conflict. Resolve it.`);
  }
  if (encoding !== undefined || isUtf8(bytes)) return { text };
  return { text, badLine: text.slice(0, text.indexOf('\ufffd')).split('\n').length };
}
