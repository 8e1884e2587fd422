import { escapeBytes } from './reply.js';

const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t' };

/** Splits a line as valkey-cli does: at spaces, but not inside double quotes, where `\xNN` is a byte. */
export function splitLine(line: string): string[] {
  return [...line.matchAll(/"((?:[^"\\]|\\.)*)"|[^ ]+/g)].map(
    ([bare, quoted]) =>
      quoted?.replace(/\\(?:x([\da-f]{2})|(.))/g, (_, hex: string | undefined, letter: string) =>
        hex === undefined ? (ESCAPES[letter] ?? letter) : String.fromCharCode(parseInt(hex, 16)),
      ) ?? bare,
  );
}

export function quoteWord(word: string): string {
  return /^[!#-&(-:<-[\]-~]+$/.test(word) ? word : `"${escapeBytes(word, /[^ -~]|["'\\;]/g)}"`;
}

export function joinWords(words: string[]): string {
  return words.map(quoteWord).join(' ');
}

/** Of a line that may start with a connection's name and with notes in parentheses, as a step does. */
export function commandName(line: string): string {
  return (/^(?:[A-Z]: )?(?:\([a-z][^)]*\) ?)*([^ ]*)/.exec(line)?.[1] ?? '').toUpperCase();
}
