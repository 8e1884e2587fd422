import type { FastCheck } from '@recipkg-tests/core';
import { FAMILIES } from '../families.js';
import { commandName, joinWords, splitLine } from '../resp/words.js';
import type { Claim } from '../transcripts/family.js';
import { keysIn, seedLines } from '../transcripts/seeds.js';
import { isKey } from '../transcripts/step.js';
import { expand, linesOf } from '../transcripts/templates.js';
import { inSettings } from './settings.js';

type Arbitrary<Value> = FastCheck.Arbitrary<Value>;

/** After other commands, these could block, or depend on chance, the clock, or an order that is not promised. */
const UNREPEATABLE = [
  /^(SPOP|\w*RAND\w+|\w?SCAN|B[LRZ]\w+|SELECT)\b/,
  /^XREAD.* BLOCK /,
  /^(GETRANGE|COPY|RENAME) @hll/,
  /^X(ADD|TRIM).* [*~] /,
  /^SORT.* BY /,
  /^GEO.* (ANY|STOREDIST)\b/,
  /^H?P?EXPIRE .* [GL]T\b/,
  // It would write a key that is not the case's own, and later cases would meet that.
  / STORE (?!@)/i,
];

/** Mixing these lines' arguments could turn a long life into a short one. */
const SETS_EXPIRY = /EXPIRE|SETEX|\b[EP]X/;

function isRepeatable(line: string): boolean {
  // Byte ranges are specified only where all scores are equal, which holds for @lex while nothing else touches it.
  return !UNREPEATABLE.some((pattern) => pattern.test(line)) && line.includes('LEX') === line.includes('@lex');
}

/** `line` with the arguments that `mask` picks taken from `other`. Keys are replaced only by keys. */
function mix(line: string, other: string, mask: number): string {
  const donor = splitLine(other);
  if (commandName(line) !== commandName(other) || SETS_EXPIRY.test(line + other)) return line;
  const words = splitLine(line).map((word, index, all) => {
    const given = donor[index] ?? word;
    return all.length === donor.length && (mask >> index) & 1 && isKey(given) === isKey(word) ? given : word;
  });
  return isRepeatable(joinWords(words)) ? joinWords(words) : line;
}

/** A sketch's bytes are the server's own affair, so it gets no key that a string command reads. */
function apartFromStrings(line: string): string {
  return line.startsWith('PF') ? line.replace(/@(none|dest|key)\b/g, '@hll-$1') : line;
}

function commandsOf(fc: typeof FastCheck, claims: Claim[]): Arbitrary<string> {
  const perClaim = claims.flatMap(([, ...templates]) => {
    const pools = templates.map((template) =>
      expand(template).flatMap(linesOf).map(apartFromStrings).filter(isRepeatable),
    );
    const usable = pools.filter((pool) => pool.length > 0).map((pool) => fc.constantFrom(...pool));
    if (usable.length === 0) return [];
    const line = fc.oneof(...usable);
    return fc.tuple(line, line, fc.nat(0xffff)).map((parts) => mix(...parts));
  });
  return fc.oneof(...perClaim);
}

/** Spells out the commands that fill the keys, so that they can be shrunk away too, and renames the keys. */
function selfContained(lines: string[]): string[] {
  return [...seedLines(keysIn(lines)).filter((line) => line.length < 200), ...lines].map((line) =>
    joinWords(splitLine(line).map((word) => (isKey(word) ? `@k:${word.slice(1)}` : word))),
  );
}

/** Mostly commands of one type, so that they meet on the same keys, with a few of any other. */
export function sequences(fc: typeof FastCheck): Arbitrary<string[]> {
  const perFamily = FAMILIES.map(({ claims }) => commandsOf(fc, claims));
  const any = fc.oneof(...perFamily);
  const lists = perFamily.map((own) =>
    fc.array(fc.oneof({ arbitrary: own, weight: 5 }, { arbitrary: any, weight: 1 }), {
      minLength: 1,
      maxLength: 20,
      size: 'max',
    }),
  );
  return fc.noShrink(
    fc
      .oneof(...lists)
      .map(selfContained)
      .chain((lines) => inSettings(fc, lines)),
  );
}
