import { fill, z, type HttpStep } from '@recipkg-tests/core';
import { EPOCH, LAST } from '../data/series.js';

/** Text, or a form with a `§` for each of its parts. The fuzzer draws the second kind, which it can shrink. */
export type Expression = string | [string, ...Expression[]];

/** Times are in seconds from the epoch of the data. */
export interface Query {
  expr: Expression;
  /** Default: the time of the last samples. */
  at?: number;
  /** Makes it a range query. */
  range?: [start: number, end: number, step: number];
  /** The order of an instant query's series is part of its result. */
  ordered?: boolean;
}

export const querySchema: z.ZodType<Query> = z.strictObject({
  expr: z.string(),
  at: z.number().optional(),
  range: z.tuple([z.number(), z.number(), z.number()]).optional(),
  ordered: z.boolean().optional(),
});

export function print(expr: Expression): string {
  if (typeof expr === 'string') return expr;
  const [form, ...parts] = expr;
  return fill(form, ...parts.map((part) => [print(part)])).join('');
}

/** Escapes only what has a meaning in a query string or in a step, so that a recording stays readable. */
export function parameter(text: string): string {
  return text.replace(/[%&+#;\n]|\{(?=\{?\w+\})/g, encodeURIComponent);
}

/** A sum of floats may end in digits that no time has. */
function unixTime(seconds: number): number {
  return Math.round((EPOCH + seconds) * 1000) / 1000;
}

export function stepOf({ expr, at = LAST, range }: Query): HttpStep {
  const query = `query=${parameter(print(expr))}`;
  if (!range) return { request: `GET /query?time=${unixTime(at)}&${query}` };
  return { request: `GET /query_range?start=${EPOCH + range[0]}&end=${EPOCH + range[1]}&step=${range[2]}&${query}` };
}

export function expressionIn({ request }: HttpStep): string {
  return new URLSearchParams(request.slice(request.indexOf('?'))).get('query') ?? '';
}

export function nameOf({ expr, at, range }: Query): string {
  const when = range ? `  from ${range[0]} to ${range[1]} by ${range[2]}` : at === undefined ? '' : `  at ${at}`;
  return print(expr) + when;
}
