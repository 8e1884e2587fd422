import type { Matcher } from '../../model/command.js';
import type { Text } from '../../model/files.js';
import type { Problem } from '../../model/launch.js';
import { jsonShapes, typeOfJson } from '../../system/shapes.js';
import { sortLines } from './matchers.js';

/** Past this, an output is not parsed to name its shape. */
const MOST_PARSED = 100_000;

function valuesOf(text: string): unknown[] | undefined {
  for (const parts of [text.trimEnd().split('\n'), [text]]) {
    try {
      return parts.map((part): unknown => JSON.parse(part));
    } catch {
      // Not one value on each line. It may still be one value in all.
    }
  }
  return undefined;
}

function shapeOfValues(expected: unknown[], actual: unknown[]): string {
  if (expected.length !== actual.length) return actual.length < expected.length ? 'fewer values' : 'more values';
  const index = expected.findIndex((value, at) => jsonShapes(value, actual[at]).length > 0);
  if (index < 0) return 'the same values, spelt otherwise';
  const [wanted, found] = [typeOfJson(expected[index]), typeOfJson(actual[index])];
  return wanted === found ? `another ${wanted}` : `${found} for ${wanted}`;
}

function sameCharacters(left: string, right: string): boolean {
  return left.length === right.length && String(left.split('').sort()) === String(right.split('').sort());
}

/** The kind of difference between two outputs. */
export function shapeOfOutput(wanted: Matcher, found: Text): string {
  if (found === '') return 'no output';
  if (wanted === '') return 'output where there is none';
  if (typeof wanted !== 'string' || typeof found !== 'string' || found.length > MOST_PARSED) return 'other output';
  if (sortLines(wanted) === sortLines(found)) return 'line order';
  if (wanted.replace(/\s/g, '') === found.replace(/\s/g, '')) return 'white space';
  const [expected, actual] = [valuesOf(wanted), valuesOf(found)];
  if (expected && actual) {
    const onlyOrder = sameCharacters(wanted, found) && jsonShapes(expected, actual).length === 0;
    return onlyOrder ? 'key order' : shapeOfValues(expected, actual);
  }
  const more = found.split('\n').length - wanted.split('\n').length;
  return more === 0 ? 'other output' : `${more < 0 ? 'fewer' : 'more'} lines`;
}

const SHAPES: Record<Problem['kind'], string> = {
  start: 'does not start',
  timeout: 'hangs',
  overflow: 'prints without end',
  signal: 'crashes',
  straggler: 'leaves a process running',
  directory: 'damages its files',
};

export function shapeOfProblem(kind: Problem['kind'] = 'signal'): string {
  return SHAPES[kind];
}
