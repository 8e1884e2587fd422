import type { Mismatch } from '../../model/difference.js';
import type { HttpAnswer, HttpApi, HttpDriverOptions } from '../../model/http.js';
import { clueOf, isJsonObject, jsonShapes, SHAPE_SEPARATOR } from '../../system/shapes.js';
import { withoutWording } from './answer.js';
import { fieldAt } from './placeholders.js';
import { kindOfObject } from './steady.js';

export function showAnswer({ status, headers = {}, json, text }: HttpAnswer): string {
  const body = json === undefined ? text : JSON.stringify(json, null, 1);
  return [`HTTP ${status}`, ...Object.entries(headers).map(([name, value]) => `${name}: ${value}`), body ?? []]
    .flat()
    .join('\n');
}

/** Recipes often follow a later commit than our pin, so a field that upstream lacks fails only a check of its own. */
function withoutNewFields(actual: unknown, expected: unknown, options: HttpDriverOptions): unknown {
  if (Array.isArray(actual) && Array.isArray(expected))
    return actual.map((item, index) => withoutNewFields(item, expected[index], options));
  if (!isJsonObject(actual) || !isJsonObject(expected)) return actual;
  const kind = kindOfObject(options, expected);
  const isNew = (key: string): boolean =>
    kind !== undefined &&
    kind !== options.exactFields &&
    !Object.hasOwn(expected, key) &&
    !options.objects?.[kind]?.sometimes?.includes(key);
  const kept = Object.entries(actual).filter(([key]) => !isNew(key));
  return Object.fromEntries(kept.map(([key, value]) => [key, withoutNewFields(value, expected[key], options)]));
}

function bodyShapes(expected: HttpAnswer, actual: HttpAnswer): string[] {
  const form = ({ json, text }: HttpAnswer): string =>
    json !== undefined ? 'JSON' : text === undefined ? 'no body' : 'text';
  if (form(expected) !== form(actual)) return [`${form(actual)} for ${form(expected)}`];
  if (expected.json !== undefined) return jsonShapes(expected.json, actual.json);
  return expected.text === actual.text ? [] : ['other text'];
}

function clueIn({ status, json, text }: HttpAnswer, { errorText = ['message', 'error'] }: HttpApi): string | undefined {
  const said = text ?? errorText.map((key) => fieldAt(json, key)).find((value) => typeof value === 'string');
  return status >= 400 && said !== undefined ? clueOf(said) : undefined;
}

export function compareAnswers(
  expected: HttpAnswer,
  reply: HttpAnswer,
  options: HttpDriverOptions,
): Mismatch | undefined {
  if (expected.status !== reply.status) {
    const shape = `${reply.status} for ${expected.status}`;
    return { shape, clue: clueIn(reply, options), expected: showAnswer(expected), actual: showAnswer(reply) };
  }
  // Only a step that prepares expects no headers.
  if (!expected.headers) return undefined;
  const worded = options.wording ? reply : withoutWording(reply, options);
  const actual = { ...worded, json: withoutNewFields(worded.json, expected.json, options) };
  const shapes = [
    ...bodyShapes(expected, actual),
    ...jsonShapes(expected.headers, actual.headers).map((shape) => `${shape} header`),
  ];
  if (shapes.length === 0) return undefined;
  return { shape: shapes.join(SHAPE_SEPARATOR), expected: showAnswer(expected), actual: showAnswer(actual) };
}
