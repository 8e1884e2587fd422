import { isUtf8 } from 'node:buffer';
import { z } from 'zod';
import type { Text } from '../../model/files.js';

export const textSchema: z.ZodType<Text> = z.union([z.string(), z.strictObject({ hex: z.hex() })]);

export function toBuffer(text: Text | Uint8Array): Buffer {
  if (typeof text === 'string') return Buffer.from(text);
  return text instanceof Uint8Array ? Buffer.from(text) : Buffer.from(text.hex, 'hex');
}

/** Joins UTF-8 strings, single bytes and buffers: `bytes('a', 0xff)`. */
export function bytes(...parts: (Text | number | Uint8Array)[]): Text {
  const joined = Buffer.concat(parts.map((part) => (typeof part === 'number' ? Buffer.of(part) : toBuffer(part))));
  return toText(joined);
}

export function toText(buffer: Buffer): Text {
  return isUtf8(buffer) ? buffer.toString() : { hex: buffer.toString('hex') };
}

export function sameText(left: Text, right: Text): boolean {
  return typeof left === 'string' && typeof right === 'string'
    ? left === right
    : toBuffer(left).equals(toBuffer(right));
}

const UTF8_OR_STRAY = /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}|[\x80-\xff]/g;

/** For people: bytes that are not UTF-8 become `\xNN`. */
export function showText(text: Text | Uint8Array): string {
  if (typeof text === 'string') return text;
  const buffer = toBuffer(text);
  if (isUtf8(buffer)) return buffer.toString();
  return buffer.toString('latin1').replace(UTF8_OR_STRAY, (match) => {
    const sequence = Buffer.from(match, 'latin1');
    return isUtf8(sequence) ? sequence.toString() : sequence.toString('hex').replace(/../g, '\\x$&');
  });
}
