import type { Request } from '../protocol.js';
import type { FuzzCase } from './generate.js';
import { printPattern } from './pattern.js';

/** In a text, `\xff` stands for that byte. */
export const RAW_BYTE = /^\\x(..)$/;

export function requestOf({ mode, pattern, text, replacement }: FuzzCase): Request {
  const source = printPattern(pattern);
  if (mode === '--bytes')
    return [mode, source, text.map((unit) => RAW_BYTE.exec(unit)?.[1] ?? Buffer.from(unit).toString('hex')).join('')];
  if (mode === 'search') return [source, text.join('')];
  return [mode, source, text.join(''), ...(mode === '--captures' ? [] : [replacement.join('')])];
}
