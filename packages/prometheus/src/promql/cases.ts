import { recorded, type Check, type Fixture, type HttpServer } from '@recipkg-tests/core';
import { holding } from '../server.js';
import type { Manner } from './compare.js';
import { queryDriver } from './driver.js';
import type { Query } from './query.js';

export const FLOATS = holding('floats');
export const HISTOGRAMS = holding('histograms');
export const NAMES = holding('names');
export const ODD_FLOATS = holding('odd-floats');
export const ODD_HISTOGRAMS = holding('odd-histograms');

/** Text is an instant query at the time of the last samples. */
export type Cases = (string | Query | Cases)[];

export interface QueryOptions extends Manner {
  /** Default: the server that holds the floats. */
  on?: Fixture<HttpServer>;
  quirk?: boolean;
}

function flattened(cases: Cases): Query[] {
  return cases.flatMap((one) => (Array.isArray(one) ? flattened(one) : typeof one === 'string' ? { expr: one } : one));
}

/** A check whose results are recorded from upstream. */
export function queries(
  id: string,
  generate: () => Cases,
  { on = FLOATS, quirk, ...manner }: QueryOptions = {},
): Check {
  const tags = manner.wording ? ['wording'] : quirk || manner.spelling ? ['quirk'] : [];
  return recorded(id, queryDriver(on, manner), () => flattened(generate()), { tags });
}

export function atTimes(times: number[], expressions: string[]): Query[] {
  return expressions.flatMap((expr) => times.map((at) => ({ expr, at })));
}

/** As range queries. By default the steps fall on samples and between them, and run past the end of the data. */
export function overTime(expressions: string[], range: Query['range'] = [450, 675, 45]): Query[] {
  return expressions.map((expr) => ({ expr, range }));
}

/** As an instant query, and as a range query. */
export function bothWays(expressions: string[], range?: Query['range']): Cases {
  return [expressions, overTime(expressions, range)];
}

export function ordered(expressions: string[]): Query[] {
  return expressions.map((expr) => ({ expr, ordered: true }));
}

export function words(list: string): string[] {
  return list.split(' ');
}

/** One selector for each value of a label. */
export function eachOf(name: string, label: string, values: string[]): string[] {
  return values.map((value) => `${name}{${label}=${JSON.stringify(value)}}`);
}

/** `avg_over_time` as a part of a check's id. */
export function slug(name: string): string {
  return name.replaceAll('_', '-');
}
