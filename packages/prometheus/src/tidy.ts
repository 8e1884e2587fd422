// What varies in the replies of the API in ways of its own.
import type { HttpAnswer, HttpStep } from '@recipkg-tests/core';
import { tidyVisits } from './visits.js';

/** Lists that upstream builds from a map, or in the order in which it met their series. */
const UNSORTED = [
  'activeTargets',
  'droppedTargets',
  'alerts',
  'activeAlertmanagers',
  'droppedAlertmanagers',
  'samplesSent',
];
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
  // The version is the build's own.
  if (key === 'user-agent' && typeof value === 'string') return value.replace(/\/.+/, '/(a version)');
  // Upstream's own way of passing a job's settings for histograms, which changes from release to release.
  if (key === 'discoveredLabels' && isObject(value))
    return Object.fromEntries(Object.entries(value).filter(([label]) => !/^__.*histograms.*__$/.test(label)));
  if (key === 'timings' && isObject(value)) return Object.keys(value).sort();
  // Both are an engine's own business.
  if (key === 'peakSamples' || key === 'groupNextToken') return typeof value;
  if ((key === 'warnings' || key === 'infos') && Array.isArray(value)) return value.map((warning) => typeof warning);
  const isUnsorted = UNSORTED.includes(key) || (key === 'result' && object.resultType === 'vector');
  return tidyJson(isUnsorted && Array.isArray(value) ? sorted(value) : value);
}

function tidyJson(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(tidyJson);
  return isObject(value) ? Object.fromEntries(Object.keys(value).map((key) => [key, tidyField(value, key)])) : value;
}

/** Which items a limit lets through is left to chance, but not how many. */
function sizesOf(data: unknown): unknown {
  if (Array.isArray(data)) return data.length;
  return isObject(data) ? Object.values(data).map(sizesOf).sort() : data;
}

function tidyData(data: unknown, request: string): unknown {
  if (isObject(data) && isObject(data.droppedTargetCounts)) {
    // It counts for every job, whichever was asked for, and the others may not have started yet.
    const pool = /scrapePool=([^&]*)/.exec(request)?.[1];
    const asked = Object.entries(data.droppedTargetCounts).filter(([name]) => name === pool);
    return { ...data, droppedTargetCounts: Object.fromEntries(asked) };
  }
  if (/^GET \/metadata\?(.*&)?limit=[1-9]/.test(request) && isObject(data)) return Object.keys(data).length;
  if (/metadata\?(.*&)?limit(_per_metric)?=[1-9]/.test(request)) return sizesOf(data);
  if (UNSORTED_DATA.test(request) && Array.isArray(data)) return sorted(data);
  if (!request.startsWith('GET /metadata') || !isObject(data)) return data;
  return Object.fromEntries(Object.entries(data).map(([name, all]) => [name, Array.isArray(all) ? sorted(all) : all]));
}

/** A series has the time of its last scrape. One that is named `dated…` has a time of ours, told by its milliseconds. */
function tidyFederation(text: string): string {
  const tidyLine = (line: string): string =>
    line.replace(/ \d{10}(\d{3})$/, line.startsWith('dated') ? ' (a time).$1' : ' (a time)');
  const families = text.split(/^(?=# TYPE )/m).map((family) => family.split('\n').map(tidyLine).sort().join('\n'));
  return families.sort().join('');
}

export function tidy(reply: HttpAnswer, step: HttpStep): HttpAnswer {
  const { json, text } = reply;
  if (step.request.startsWith('GET /federate') && text !== undefined) return { ...reply, text: tidyFederation(text) };
  if (json === undefined) return reply;
  if (step.to === 'site') return { ...reply, json: tidyJson(tidyVisits(json, step)) };
  const hasData = isObject(json) && 'data' in json;
  return { ...reply, json: tidyJson(hasData ? { ...json, data: tidyData(json.data, step.request) } : json) };
}
