// A reply of the query API in short: one line for each series, with times counted from the epoch of the data.
import { z, type HttpAnswer } from '@recipkg-tests/core';
import { EPOCH } from '../data/series.js';

export const resultSchema = z.strictObject({
  /** Left out for 200. */
  status: z.int().optional(),
  errorType: z.string().optional(),
  error: z.string().optional(),
  type: z.string().optional(),
  series: z.array(z.tuple([z.string(), z.string()])).optional(),
  warnings: z.array(z.string()).optional(),
  infos: z.array(z.string()).optional(),
  /** A body that is not the API's envelope. */
  malformed: z.string().optional(),
});

export type Result = z.infer<typeof resultSchema>;
export type Line = [labels: string, points: string];

const float = z.tuple([z.number(), z.string()]);
const bucket = z.tuple([z.int().min(0).max(3), z.string(), z.string(), z.string()]);
const histogram = z.tuple([
  z.number(),
  z.object({ count: z.string(), sum: z.string(), buckets: z.array(bucket).optional() }),
]);
const metric = z.record(z.string(), z.string());

const dataSchema = z.discriminatedUnion('resultType', [
  z.object({ resultType: z.enum(['scalar', 'string']), result: float }),
  z.object({
    resultType: z.literal('vector'),
    result: z.array(z.object({ metric, value: float.optional(), histogram: histogram.optional() })),
  }),
  z.object({
    resultType: z.literal('matrix'),
    result: z.array(z.object({ metric, values: z.array(float).optional(), histograms: z.array(histogram).optional() })),
  }),
]);

const notes = z.array(z.string()).optional();
const envelopeSchema = z.discriminatedUnion('status', [
  z.object({ status: z.literal('success'), data: dataSchema, warnings: notes, infos: notes }),
  z.object({ status: z.literal('error'), errorType: z.string(), error: z.string().min(1) }),
]);

/** By the API's number for a bucket's rule of boundaries. */
const BRACKETS = ['(]', '[)', '()', '[]'];

function showPoint([time, value]: z.infer<typeof float> | z.infer<typeof histogram>): string {
  const when = `@${Number((time - EPOCH).toFixed(4))}`;
  if (typeof value === 'string') return `${when} ${value}`;
  const buckets = (value.buckets ?? []).map(([rule, low, high, count]) => {
    const brackets = BRACKETS[rule] ?? '';
    return ` ${brackets.charAt(0)}${low},${high}${brackets.charAt(1)} ${count}`;
  });
  return `${when} count ${value.count} sum ${value.sum}${buckets.join('')}`;
}

function showLabels({ __name__: name, ...labels }: Record<string, string>): string {
  const pairs = Object.keys(labels)
    .sort()
    .map((label) => `${label}=${JSON.stringify(labels[label]).replaceAll('"', "'")}`);
  // An empty name is not the same as none.
  return `${name === '' ? "''" : (name ?? '')}{${pairs.join(', ')}}`;
}

function linesOf(data: z.infer<typeof dataSchema>): Line[] {
  if (data.resultType === 'vector')
    return data.result.map((one) => [
      showLabels(one.metric),
      [one.value, one.histogram].flatMap((point) => (point ? showPoint(point) : [])).join(' '),
    ]);
  if (data.resultType !== 'matrix') return [['', showPoint(data.result)]];
  return data.result.map(({ metric: labels, values = [], histograms = [] }) => [
    showLabels(labels),
    [...values, ...histograms].map(showPoint).join(' '),
  ]);
}

export function byLabels([left]: Line, [right]: Line): number {
  return Number(left > right) - Number(left < right);
}

export function resultOf({ status, json, text }: HttpAnswer, isOrdered: boolean): Result {
  const http = status === 200 ? {} : { status };
  const { data: envelope } = envelopeSchema.safeParse(json);
  if (!envelope) return { ...http, malformed: text ?? JSON.stringify(json ?? '') };
  if (envelope.status === 'error') return { ...http, errorType: envelope.errorType, error: envelope.error };
  const { data, warnings = [], infos = [] } = envelope;
  return {
    ...http,
    type: data.resultType,
    series: isOrdered ? linesOf(data) : linesOf(data).sort(byLabels),
    ...(warnings.length > 0 && { warnings: warnings.toSorted() }),
    ...(infos.length > 0 && { infos: infos.toSorted() }),
  };
}

export function showResult({
  status = 200,
  errorType,
  error,
  type,
  series,
  warnings,
  infos,
  malformed,
}: Result): string {
  return [
    malformed === undefined && errorType === undefined && status === 200 ? [] : `HTTP ${status}`,
    malformed ?? [],
    errorType === undefined ? [] : `${errorType}${error === undefined ? '' : `: ${error}`}`,
    type === undefined ? [] : `${series?.length === 0 ? 'an empty' : 'a'} ${type}`,
    series?.map((line) => line.join(' ').trim()) ?? [],
    warnings?.map((warning) => `warning: ${warning}`) ?? [],
    infos?.map((info) => `info: ${info}`) ?? [],
  ]
    .flat()
    .join('\n');
}
