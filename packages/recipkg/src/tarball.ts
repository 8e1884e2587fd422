import { buffer } from 'node:stream/consumers';
import { gunzipSync, gzipSync } from 'node:zlib';
import { CheckFailure, LIMITS, shellQuote } from '@recipkg-tests/core';

export interface Member {
  name: string;
  content: Buffer;
  type?: 'file' | 'symlink' | 'link' | 'fifo';
  linkname?: string;
}

export interface ReadMember {
  name: string;
  content: Buffer;
  type: string;
  /** What a reproducible archive must not take from the machine. */
  metadata: Record<string, unknown>;
}

/** Reads in memory, so that nothing in a candidate's archive can reach the disk. */
export async function readTarball(bytes: Buffer, name: string): Promise<ReadMember[]> {
  const { extract } = await import('tar-stream');
  const members: ReadMember[] = [];
  try {
    const entries = extract();
    entries.end(gunzipSync(bytes, { maxOutputLength: 4 * LIMITS.outputBytes }));
    for await (const entry of entries) {
      const { name: path, type, mode, uid, gid, uname, gname, mtime } = entry.header;
      const metadata = { mode, uid, gid, uname, gname, mtime: Number(mtime) };
      members.push({ name: path, type, metadata, content: await buffer(entry) });
    }
  } catch (error) {
    throw new CheckFailure({
      shape: 'invalid archive',
      message: shellQuote(name),
      expected: 'a gzipped tar archive',
      actual: String(error),
    });
  }
  return members;
}

export async function writeTarball(members: Member[]): Promise<Buffer> {
  const archive = (await import('tar-stream')).pack();
  for (const { content, ...header } of members) archive.entry({ ...header, mtime: new Date(0) }, content);
  archive.finalize();
  return gzipSync(await buffer(archive));
}
