import { AssertionError } from 'node:assert';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Difference } from '../model/difference.js';
import { CheckFailure } from '../system/errors.js';
import { show } from '../system/expect.js';
import { SHAPE_SEPARATOR } from '../system/shapes.js';
import { follow, labelOf, Trail } from '../system/trail.js';
import { shapeOfShown, shapeOfValues } from '../system/value-shapes.js';

/** node:assert tells nothing of the calls that hold, so the one that fails is known by its line of source. */
function sourceOf({ stack = '', operator }: AssertionError): string {
  const [, file = '', line] = /^\s+at (?:.*? \(|async )?((?:file:|\/).*):(\d+):\d+\)?$/m.exec(stack) ?? [];
  try {
    const source = readFileSync(file.startsWith('file:') ? fileURLToPath(file) : file, 'utf8');
    return source.split('\n')[Number(line) - 1]?.trim() ?? operator;
  } catch {
    return operator;
  }
}

function failureOf(error: AssertionError, trail: Trail): CheckFailure {
  return new CheckFailure({
    step: trail.locate(labelOf(sourceOf(error))),
    shape: shapeOfValues(error.expected, error.actual),
    message: error.generatedMessage ? undefined : error.message,
    expected: show(error.expected),
    actual: show(error.actual),
  });
}

function completed(difference: Difference, trail: Trail): Difference {
  const { message, expected, actual, uses = [] } = difference;
  const { step = trail.locate(labelOf(message ?? expected)), shape = shapeOfShown(actual) } = difference;
  // Or the excuse for one failure would cover a 5xx that came before it.
  const doubts = [...trail.doubts]
    .filter((doubt) => doubt.step !== step)
    .map((doubt) => `${doubt.shape ?? ''} at ${doubt.step?.replaceAll(SHAPE_SEPARATOR, ', ') ?? ''}`);
  const shapes = new Set([...shape.split(SHAPE_SEPARATOR), ...doubts]);
  return {
    ...difference,
    step,
    shape: [...shapes].join(SHAPE_SEPARATOR),
    uses: [...new Set([...uses, ...trail.uses])],
    ownUses: difference.ownUses ?? (uses.length || trail.ownUses),
  };
}

/** Runs a case, a set-up or a fixture. Every way in which it fails becomes a CheckFailure with a step and a shape. */
export async function attempt<Value>(body: () => Value | Promise<Value>, trail = new Trail()): Promise<Value> {
  try {
    const value = await follow(trail, body);
    const [doubt] = trail.doubts;
    if (doubt) throw new CheckFailure(doubt);
    return value;
  } catch (error) {
    const failure = error instanceof AssertionError ? failureOf(error, trail) : error;
    throw failure instanceof CheckFailure ? new CheckFailure(completed(failure.difference, trail)) : failure;
  }
}
