// The mistakes that every command must handle, derived from one ordinary use of it.
import { joinWords, splitLine } from '../resp/words.js';
import { KEY_OF_TYPE, keysIn, sameType, seedLines } from './seeds.js';
import { isKey, parseStep, usesOf } from './step.js';
import { linesOf } from './templates.js';

const BAD_NUMBERS = ['x', '1.5', '+1', '01', '-1', '9223372036854775808'];

function isNumber(word: string): boolean {
  return /^-?\d+(\.\d+)?$/.test(word);
}

function isOption(word: string, index: number): boolean {
  return index > 0 && /^[A-Z_]{2,}$/.test(word);
}

/** The command with one word changed, in every way that `change` offers. */
function changed(words: string[], change: (word: string, index: number) => string[]): string[][] {
  return words.flatMap((word, index) => change(word, index).map((other) => words.with(index, other)));
}

function otherKeys(word: string): string[] {
  return isKey(word) ? ['@none', ...KEY_OF_TYPE.filter((key) => !sameType(key, word))] : [];
}

/** Each key in turn missing, and of another type. */
export function withOtherKeys(line: string): string[] {
  return changed(splitLine(line), (word) => otherKeys(word).slice(0, 2)).map(joinWords);
}

/** Too few and too many arguments, any letter case, keys of other types, and bad numbers. */
export function variations(line: string): string[] {
  const words = splitLine(line);
  return [
    ...words.map((_, index) => words.slice(0, index + 1)),
    [...words, 'extra'],
    words.map((word, index) => (index === 0 || isOption(word, index) ? word.toLowerCase() : word)),
    ...changed(words, otherKeys),
    ...changed(words, (word) => (isNumber(word) ? BAD_NUMBERS : [])),
  ].map(joinWords);
}

/** Unknown options, and empty or padded numbers. Upstream lets a few of these pass, which is a quirk. */
export function sloppyForms(line: string): string[] {
  return changed(splitLine(line), (word, index) =>
    isOption(word, index) ? ['BOGUS'] : isNumber(word) ? ['', ' 1'] : [],
  ).map(joinWords);
}

/** A bad argument and a bad key at once: which of the two does the reply speak of? */
export function twoFaults(line: string): string[] {
  const words = splitLine(line);
  return changed(words, (word, index) => (isNumber(word) || isOption(word, index) ? ['x'] : []))
    .flatMap((bad) =>
      changed(bad, (word, index) => (index === bad.findIndex(isKey) ? otherKeys(word).slice(0, 2) : [])),
    )
    .map(joinWords);
}

/** The command after each of its keys was given an expiry of its own. */
export function withExpiries(line: string): string[] {
  const keys = keysIn([line]).filter((key) => seedLines([key]).length > 0);
  const expiries = keys.map((key, index) => `EXPIRE ${key} ${3000 + 1000 * index}`);
  return keys.length === 0 ? [] : [[...expiries, line].join(' ; ')];
}

function lowered(line: string): string {
  const { command } = parseStep(line);
  const lower = command.replace(/"(?:[^"\\]|\\.)*"|\S+/g, (word) =>
    /^[A-Z][A-Z_-]+$/.test(word) ? word.toLowerCase() : word,
  );
  return line.slice(0, line.length - command.length) + lower;
}

/** The first case to use each option or subcommand, with the step that does so in lower case. */
export function inLowerCase(sources: string[]): string[] {
  const seen = new Set<string>();
  return sources.flatMap((source) => {
    const lines = linesOf(source).map((line) => {
      // The letters of this value are no option, and their case matters.
      if (line.includes('notify-keyspace-events')) return line;
      const fresh = usesOf(line, new Set()).filter((use) => / (?!BOGUS|NOSUCH)/.test(use) && !seen.has(use));
      for (const use of fresh) seen.add(use);
      return fresh.length > 0 ? lowered(line) : line;
    });
    return lines.join(' ; ') === source ? [] : lines.join(' ; ');
  });
}
