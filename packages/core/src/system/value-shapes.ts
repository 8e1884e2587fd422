// The shapes of the failures that assertions raise. They name fields and types, and hold nothing that a candidate chose.
import { inspect, isDeepStrictEqual } from 'node:util';
import type { z } from 'zod';
import { jsonShapes, SHAPE_SEPARATOR, typeOfJson } from './shapes.js';
import { steady } from './text/steady.js';

const MOST_LEVELS = 20;

export function isPlainObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

/** A field that is undefined counts as absent, and what JSON cannot hold counts as text. */
function asJson(value: unknown, levels = MOST_LEVELS): unknown {
  if (typeof value === 'bigint') return String(value);
  if (typeof value !== 'object' || value === null) return value;
  if (levels > 0 && Array.isArray(value)) return value.map((item) => asJson(item, levels - 1));
  if (levels === 0 || !isPlainObject(value)) return inspect(value);
  const present = Object.entries(value).filter(([, inner]) => inner !== undefined);
  return Object.fromEntries(present.map(([key, inner]) => [key, asJson(inner, levels - 1)]));
}

/** The name of a field that should not be there is the candidate's own text, so only its number tells. */
function shapesOf(expected: unknown, actual: unknown): string[] {
  const shapes = jsonShapes(expected, actual);
  const added = shapes.filter((shape) => shape.startsWith('adds '));
  const rest = shapes.filter((shape) => !added.includes(shape)).map(steady);
  return added.length === 0 ? rest : [...rest, added.length === 1 ? 'adds a field' : 'adds fields'];
}

function joined(shapes: string[]): string {
  return [...new Set(shapes)].join(SHAPE_SEPARATOR) || 'another value';
}

/** Such as `other title; lacks user.login`. A list is often a pair of unlike things, so its items are told apart. */
export function shapeOfValues(expected: unknown, actual: unknown): string {
  const [wanted, found] = [asJson(expected), asJson(actual)];
  const whole = shapesOf(wanted, found);
  if (!Array.isArray(wanted) || !Array.isArray(found) || wanted.length !== found.length) return joined(whole);
  if (isDeepStrictEqual(whole, ['item order'])) return joined(whole);
  return joined(wanted.flatMap((item, at) => shapesOf(item, found[at]).map((shape) => `${shape} in item ${at + 1}`)));
}

export function shapeOfIssues(issues: z.core.$ZodIssue[]): string {
  const shapeOf = (issue: z.core.$ZodIssue): string => {
    const keys = issue.path.map((key) => (typeof key === 'number' ? '[]' : `.${String(key)}`));
    const path = steady(keys.join('').replace(/^\./, ''));
    if (issue.code !== 'invalid_type') return `invalid ${path || 'value'}`;
    if (issue.input === undefined && path) return `lacks ${path}`;
    return `${typeOfJson(issue.input)} for ${issue.expected}${path && ` at ${path}`}`;
  };
  return joined(issues.map(shapeOf).sort());
}

const FORMS: [RegExp, string][] = [
  [/^\s*$/, 'nothing'],
  [/^[:+-]?\d+(\.\d+)?$/, 'a number'],
  [/^(nil|null|undefined)\b/, 'null'],
  [/^(-|\(?error\b)/i, 'an error'],
  [/^['"]/, 'a string'],
  [/^\[/, 'a list'],
  [/^\{/, 'an object'],
];

/** All that can be said of a value that is known only as it was shown. */
export function shapeOfShown(actual: string): string {
  return `gives ${FORMS.find(([pattern]) => pattern.test(actual))?.[1] ?? 'other text'}`;
}
