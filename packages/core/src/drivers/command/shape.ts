import type { Matcher } from '../../model/command.js';
import type { Text } from '../../model/files.js';
import { jsonShapes, SHAPE_SEPARATOR, typeOfJson } from '../../system/shapes.js';
import { nestingOf } from '../../system/text/nesting.js';
import { sortLines } from './matchers.js';

/** Past this, an output is not parsed to name its shape. */
const MOST_PARSED = 100_000;
const DEEPEST_PARSED = 64;
/** Numbers that differ by less than this share of their size differ in rounding. */
const ROUNDING = 1e-12;
const STRING = /"(?:[^"\\]|\\.)*"/g;
const NUMBER = /-?\d[\d.e+-]*/gi;

/** JSON values, each starting on a line of its own. */
function valuesOf(text: string): unknown[] | undefined {
  for (const parts of [text.trimEnd().split(/\n(?![\s\]}])/), [text]]) {
    try {
      return parts.map((part): unknown => JSON.parse(part));
    } catch {
      // It may still be one value in all.
    }
  }
  return undefined;
}

/** Keys are data here, so a missing one goes by its place. Losing one more is then a new difference. */
function shapeOfKeys(expected: object, actual: object): string {
  const missing = Object.keys(expected).flatMap((key, index) =>
    Object.hasOwn(actual, key) ? [] : `lacks key ${index + 1}`,
  );
  return ['other keys', ...missing].join(SHAPE_SEPARATOR);
}

/** The first difference, wherever it lies: a result has the same shape alone as inside an array. */
function innermostShape(expected: unknown, actual: unknown): string | undefined {
  const [wanted, found] = [typeOfJson(expected), typeOfJson(actual)];
  if (wanted !== found) return `${found} for ${wanted}`;
  const [shape] = jsonShapes(expected, actual);
  if (shape === undefined) return undefined;
  if (typeof expected === 'number' && typeof actual === 'number')
    return Math.abs(expected - actual) <= ROUNDING * Math.abs(expected) ? 'rounding' : 'another number';
  if (wanted !== 'array' && wanted !== 'object') return `another ${wanted}`;
  if (wanted === 'array' && /^(fewer items|more items|item order)$/.test(shape)) return shape;
  const [left, right] = [expected, actual] as [Record<string, unknown>, Record<string, unknown>];
  if (String(Object.keys(left).sort()) !== String(Object.keys(right).sort())) return shapeOfKeys(left, right);
  const key = Object.keys(left).find((one) => jsonShapes(left[one], right[one]).length > 0) ?? '';
  return innermostShape(left[key], right[key]);
}

/** For texts that hold the same values. */
function shapeOfSpelling(wanted: string, found: string): string {
  const differIn = (tokensOf: (text: string) => string[]): boolean =>
    String(tokensOf(wanted).sort()) !== String(tokensOf(found).sort());
  const numbersOf = (text: string): string[] => text.replace(STRING, '').match(NUMBER) ?? [];
  if (differIn((text) => numbersOf(text).map((number) => number.replace(/^-0$/, '0')))) return 'number spelling';
  if (differIn(numbersOf)) return 'sign of zero';
  return differIn((text) => text.match(STRING) ?? []) ? 'string escapes' : 'key order';
}

/** The kind of difference between two outputs. */
export function shapeOfOutput(wanted: Matcher, found: Text): string {
  if (found === '') return 'no output';
  if (wanted === '') return 'output where there is none';
  if (typeof wanted !== 'string' || typeof found !== 'string') return 'other output';
  if (Math.max(wanted.length, found.length) > MOST_PARSED) return 'other output';
  const shallow = [wanted, found].every((text) => nestingOf(text, DEEPEST_PARSED).deepest <= DEEPEST_PARSED);
  const [expected, actual] = shallow ? [valuesOf(wanted), valuesOf(found)] : [];
  const shape = expected && actual && innermostShape(expected, actual);
  if (!shape && wanted.replace(/\s/g, '') === found.replace(/\s/g, '')) return 'white space';
  if (expected && actual && !shape) return shapeOfSpelling(wanted, found);
  if (sortLines(wanted) === sortLines(found)) return 'line order';
  if (expected && actual && expected.length !== actual.length)
    return actual.length < expected.length ? 'fewer values' : 'more values';
  if (shape) return shape;
  if (expected && /\b(NaN|Infinity)\b/.test(found.replace(STRING, ''))) return 'NaN or Infinity in JSON';
  const more = found.split('\n').length - wanted.split('\n').length;
  return more === 0 ? 'other output' : `${more < 0 ? 'fewer' : 'more'} lines`;
}
