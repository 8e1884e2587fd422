import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@recipkg-tests/core/testing';

/** x86-64 code for a Go function that returns at once. */
export const RETURN_TRUE = 'b801000000c3';
export const RETURN_ARGUMENT = 'c3';
export const RETURN_NIL = '31c031dbc3';

/** A copy of an ELF executable, in which each function whose name ends as a key does starts with that code. */
export function patched(path, bodies) {
  const file = readFileSync(path);
  const word = (at) => Number(file.readBigUInt64LE(at));
  const section = (index) => {
    const at = word(0x28) + index * 64;
    return {
      type: file.readUInt32LE(at + 4),
      address: word(at + 16),
      start: word(at + 24),
      size: word(at + 32),
      link: file.readUInt32LE(at + 40),
    };
  };
  const sections = Array.from({ length: file.readUInt16LE(0x3c) }, (_, index) => section(index));
  const symbols = sections.find(({ type }) => type === 2);
  const left = new Map(Object.entries(bodies));
  for (let at = symbols.start; at < symbols.start + symbols.size; at += 24) {
    const nameAt = sections[symbols.link].start + file.readUInt32LE(at);
    const name = file.toString('latin1', nameAt, file.indexOf(0, nameAt));
    const key = [...left.keys()].find((ending) => name.endsWith(ending));
    if (key === undefined) continue;
    const address = word(at + 8);
    const code = sections.find((one) => one.address <= address && address < one.address + one.size);
    file.write(left.get(key), address - code.address + code.start, 'hex');
    left.delete(key);
  }
  assert.deepEqual([...left.keys()], []);
  const copy = join(scratchFolder(), 'patched');
  writeFileSync(copy, file, { mode: 0o755 });
  return copy;
}
