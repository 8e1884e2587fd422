import { inspect, isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { LaunchResult } from '../model/launch.js';
import { CheckFailure } from './errors.js';
import { shapeOfProblem } from './process/problem-shape.js';
import { clueOf } from './shapes.js';
import { showText } from './text/bytes.js';
import { reach } from './trail.js';
import { isPlainObject, shapeOfIssues, shapeOfValues } from './value-shapes.js';

export function show(value: unknown): string {
  return inspect(value, { depth: 8, maxArrayLength: 200, maxStringLength: 4000, breakLength: 80, sorted: true });
}

/** `what` names the thing observed: "the issue's title". */
export function expectEqual(actual: unknown, expected: unknown, what: string): void {
  const step = reach(what);
  if (isDeepStrictEqual(actual, expected)) return;
  const shape = shapeOfValues(expected, actual);
  throw new CheckFailure({ step, shape, message: what, expected: show(expected), actual: show(actual) });
}

/** `wanted` states the condition: "a TTL from 1 to 60000". `actual` is shown when it does not hold. */
export function expectThat(condition: boolean, wanted: string, actual: unknown): asserts condition {
  const step = reach(wanted);
  if (!condition) throw new CheckFailure({ step, shape: 'does not hold', expected: wanted, actual: show(actual) });
}

/** The part of `actual` that `expected` speaks of. */
function project(actual: unknown, expected: unknown): unknown {
  if (expected instanceof RegExp) return typeof actual === 'string' && actual.search(expected) >= 0 ? expected : actual;
  if (Array.isArray(expected) && Array.isArray(actual))
    return actual.map((item, index) => project(item, expected[index]));
  if (!isPlainObject(expected) || !isPlainObject(actual)) return actual;
  return Object.fromEntries(Object.keys(expected).map((key) => [key, project(actual[key], expected[key])]));
}

/** As expectEqual, but objects may have further keys, and a RegExp matches a string. Arrays keep their length. */
export function expectFields(actual: unknown, expected: unknown, what: string): void {
  expectEqual(project(actual, expected), expected, what);
}

/** Parses what a candidate sent. A wrong shape is the candidate's failure, not the harness's error. */
export function expectShape<Value>(actual: unknown, schema: z.ZodType<Value>, what: string): Value {
  const step = reach(what);
  const parsed = schema.safeParse(actual, { reportInput: true });
  if (parsed.success) return parsed.data;
  const [shape, expected] = [shapeOfIssues(parsed.error.issues), z.prettifyError(parsed.error)];
  throw new CheckFailure({ step, shape, message: what, expected, actual: show(actual) });
}

export function expectJson<Value>(text: string | Buffer, schema: z.ZodType<Value>, what: string): Value {
  let value: unknown;
  try {
    value = JSON.parse(text.toString());
  } catch {
    const [shape, actual] = text.length === 0 ? ['nothing for JSON', '[nothing]'] : ['text for JSON', showText(text)];
    throw new CheckFailure({ step: reach(what), shape, message: what, expected: 'JSON', actual });
  }
  return expectShape(value, schema, what);
}

/** Requires a launch to have behaved and exited with `status`. Gives its stdout. */
export function expectExit(result: LaunchResult, status: number | 'nonzero', what: string): string {
  const step = reach(what);
  const right = status === 'nonzero' ? result.status !== 0 : result.status === status;
  if (right && !result.problem) return result.stdout.toString();
  const said = showText(Buffer.concat([result.stdout.subarray(-2000), result.stderr.subarray(-2000)])).trimEnd();
  const ending = result.problem?.text ?? `exit ${String(result.status)}`;
  throw new CheckFailure({
    step,
    shape: result.problem ? shapeOfProblem(result.problem.kind) : `${ending} for ${status}`,
    clue: clueOf(result.stderr.toString()),
    message: what,
    expected: `[exit ${status}]`,
    actual: `[${ending}]${said && `\n${said}`}`,
  });
}
