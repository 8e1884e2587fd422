// What varies in the replies of the API in ways of its own.
import { z, type HttpAnswer, type HttpStep } from '@recipkg-tests/core';
import { decodeWrite } from './remote-write.js';

/** Lists that upstream builds from a map, or in the order in which it met their series. */
const UNSORTED = ['activeTargets', 'droppedTargets', 'alerts', 'activeAlertmanagers'];
const UNSORTED_DATA = /^(GET|POST) \/(series|targets\/metadata)\b/;

function sorted(items: unknown[]): unknown[] {
  const keyOf = (item: unknown): string => JSON.stringify(item, (_, inner: unknown) => withSortedKeys(inner));
  return items.toSorted((left, right) => Number(keyOf(left) > keyOf(right)) - Number(keyOf(left) < keyOf(right)));
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Labels come first, as they tell one item from another and do not vary. */
function withSortedKeys(value: unknown): unknown {
  if (!isObject(value)) return value;
  const rank = (key: string): string => (/labels|metric/i.test(key) ? ` ${key}` : key);
  return Object.fromEntries(Object.entries(value).sort(([left], [right]) => (rank(left) < rank(right) ? -1 : 1)));
}

function tidyField(object: Record<string, unknown>, key: string): unknown {
  const value = object[key];
  // The words are those of Go's libraries, with ports in them.
  if (key === 'lastError' && typeof value === 'string' && value !== '') return '(a reason)';
  if (key === 'endsAt' && typeof value === 'string' && Date.parse(value) > Date.now()) return '(later)';
  // It counts for every job, whichever was asked for, and the others may not have started yet.
  if (key === 'droppedTargetCounts') return typeof value;
  // Upstream's own way of passing a job's settings for histograms, which changes from release to release.
  if (key === 'discoveredLabels' && isObject(value))
    return Object.fromEntries(Object.entries(value).filter(([label]) => !/^__.*histograms.*__$/.test(label)));
  if (key === 'warnings' && Array.isArray(value)) return value.map((warning) => typeof warning);
  const isUnsorted = UNSORTED.includes(key) || (key === 'result' && object.resultType === 'vector');
  return tidyJson(isUnsorted && Array.isArray(value) ? sorted(value) : value);
}

function tidyJson(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(tidyJson);
  return isObject(value) ? Object.fromEntries(Object.keys(value).map((key) => [key, tidyField(value, key)])) : value;
}

const visitsSchema = z.object({ requests: z.array(z.unknown()) });
const writesSchema = z.object({ requests: z.array(z.looseObject({ hex: z.string() })).min(1) });

/** Writes go on for as long as the server runs, so only the first sample of the first is compared. */
function firstWrite({ requests: [first, second] }: z.infer<typeof writesSchema>, isRefused: boolean): unknown {
  const { hex = '', ...request } = first ?? {};
  const [sample] = decodeWrite(Buffer.from(hex, 'hex')) ?? [];
  return {
    ...request,
    sample: sample ?? 'none that can be read',
    ...(isRefused && { isSentAgain: second?.hex === hex }),
  };
}

/** Series of the present have the time of their last scrape. */
function tidyFederation(text: string): string {
  const lines = text.split('\n').map((line) => line.replace(/ (\d{13})$/, ' (a time)'));
  return lines.sort().join('\n');
}

export function tidy(reply: HttpAnswer, { request, to, until }: HttpStep): HttpAnswer {
  const { json, text } = reply;
  if (request.startsWith('GET /federate') && text !== undefined) return { ...reply, text: tidyFederation(text) };
  const writes = to === 'site' ? writesSchema.safeParse(json).data : undefined;
  if (writes) return { ...reply, json: firstWrite(writes, !request.includes('/open')) };
  const visits =
    to === 'site' && until && 'field' in until && until.field !== 'count'
      ? visitsSchema.safeParse(json).data
      : undefined;
  // Scrapes go on too, and all are alike.
  if (visits) return { ...reply, json: visits.requests[0] };
  if (UNSORTED_DATA.test(request) && isObject(json) && Array.isArray(json.data))
    return { ...reply, json: tidyJson({ ...json, data: sorted(json.data) }) };
  return json === undefined ? reply : { ...reply, json: tidyJson(json) };
}
