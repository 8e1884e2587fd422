import type { Text } from '../../model/files.js';
import { UsageError } from '../errors.js';
import { toBuffer } from './bytes.js';
import { UNPRINTABLE } from './printable.js';

export function singleQuote(text: string): string {
  return `'${text.replaceAll("'", `'\\''`)}'`;
}

function isPlain(text: string): boolean {
  // A pasted tab would start the shell's completion.
  return text.search(UNPRINTABLE) === -1 && !text.includes('\t');
}

function printfFormat(buffer: Buffer): string {
  const format = buffer.toString('latin1').replace(/^-|[^ -~]|[%\\']/g, (character) => {
    if (character === '\n') return '\\n';
    return `\\${character.charCodeAt(0).toString(8).padStart(3, '0')}`;
  });
  return `'${format}'`;
}

/** One word for a POSIX shell, with no control character in it but newline. */
export function shellQuote(word: string): string {
  if (/^[\w@%+:,./-][\w@%+=:,./-]*$/.test(word) && !/^\w+=/.test(word)) return word;
  if (isPlain(word)) return singleQuote(word);
  // Command substitution drops final newlines, so those stay outside it.
  const body = word.replace(/\n+$/, '');
  const newlines = word.slice(body.length);
  return `"$(printf ${printfFormat(Buffer.from(body))})"${newlines && singleQuote(newlines)}`;
}

export function shellJoin(words: string[]): string {
  return words.map(shellQuote).join(' ');
}

/** A command that prints exactly these bytes. */
export function printfCommand(text: Text | Uint8Array): string {
  if (typeof text === 'string' && isPlain(text.replaceAll('\n', ''))) {
    if (!text.includes('\n')) return `printf '%s' ${singleQuote(text)}`;
    if (text.endsWith('\n')) return `printf '%s\\n' ${text.slice(0, -1).split('\n').map(singleQuote).join(' ')}`;
  }
  return `printf ${printfFormat(toBuffer(text))}`;
}

const WORD_PART = /\s+|'([^']*)'|"((?:[^"\\]|\\[^])*)"|\\([^])|([^\s'"\\]+)/y;

/** Splits a command into words by a shell's quoting rules. Nothing is expanded. */
export function splitCommand(command: string): string[] {
  const words: string[] = [];
  let word: string | undefined;
  for (let index = 0; index < command.length; index = WORD_PART.lastIndex) {
    WORD_PART.lastIndex = index;
    const match = WORD_PART.exec(command);
    if (!match) throw new UsageError(`it has an unclosed quote or a final backslash at character ${index + 1}`);
    const part = match[1] ?? match[2]?.replace(/\\(["\\$`])/g, '$1') ?? match[3] ?? match[4];
    if (part === undefined && word !== undefined) words.push(word);
    word = part === undefined ? undefined : (word ?? '') + part;
  }
  return word === undefined ? words : [...words, word];
}

/** A command that prints this many random bytes as hex digits. */
export function randomHexCommand(bytes: number): string {
  return `od -An -N${bytes} -tx1 /dev/urandom | tr -d ' \\n'`;
}

const WAIT_SECONDS = 30;

/** A command that tries `condition` until it succeeds. It gives up in time, so that a repro shows what it got. */
export function waitCommand(condition: string): string {
  return `end=$(($(date +%s) + ${WAIT_SECONDS})); until ${condition} || [ $(date +%s) -ge $end ]; do sleep 0.2; done`;
}
