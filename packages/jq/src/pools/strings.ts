import { fill } from '@recipkg-tests/core';
import type { FilterCase } from '../filter-dialect.js';

const TEXTS = [
  '',
  'a',
  'abc',
  'aaaa',
  'abab',
  'abcab',
  'aBc dEf',
  'a,b,,c,',
  ',a',
  ', a, b',
  ' a ',
  '\t a\n',
  'a\nb\r\n',
  'a.b*c',
  '$1 \\1 &',
  '"q" \'s\' \\ /',
  '@AZ[`az{',
  'é',
  'ÀÉßİıſ\u212a',
  'aéaé',
  'e\u0301e',
  '日本語日',
  '😀',
  'a😀b😀',
  '😀\uff5e😁',
  'a\0b\0',
  '\x01\x1f\x7f',
  '\u0080\u00a0\u2028\ufeff',
  '\uffff\u{10ffff}',
  '12',
  'null',
];

/** As JSON.stringify, with invisible characters spelt out so that recordings stay readable. */
export function quote(text: string): string {
  return JSON.stringify(text).replace(/[\x7f-\xa0\u1680\u180e\u2000-\u202f\u205f\u3000\ufeff\uffff]/g, (character) => {
    return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  });
}

export const STRINGS = TEXTS.map(quote);

/** Every ASCII character, in runs short enough to read in a failure. */
export const ASCII_RUNS = Array.from({ length: 16 }, (_, run) =>
  quote(String.fromCharCode(...Array.from({ length: 8 }, (_, offset) => run * 8 + offset))),
);

/** Pieces that occur at the start, in the middle and at the end of a text, and some that only nearly do. */
function piecesOf(text: string): string[] {
  const characters = Array.from(text);
  const piece = (start: number, end?: number): string => characters.slice(start, end).join('');
  const occurring = ['', piece(0, 1), piece(0, 2), piece(1, 2), piece(1, 3), piece(-1), piece(-2), text];
  return [...new Set([...occurring, `${text}a`, piece(0, 1).toUpperCase(), piece(-1).toUpperCase(), '.'])];
}

/** Each string with each of its pieces in place of the `§`. */
export function withPieces(template: string): FilterCase[] {
  return TEXTS.flatMap((text) =>
    fill(template, piecesOf(text).map(quote)).map((filter): FilterCase => [quote(text), filter]),
  );
}
