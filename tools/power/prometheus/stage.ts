import type { Client } from '../http/client.js';
import type { Fault, Witness } from '../http/fault.js';
import { at, listOf, type Json } from '../http/json.js';
import { waitUntil } from '../http/ports.js';

/** A request that reached a receiver of remote write. */
export interface Batch {
  path: string;
  body: Buffer;
  arrivedAt: number;
}

/** A server with the samples of fixture.ts, whose lookback is ten minutes. */
export interface Stage {
  base: string;
  api: Client;
  /** In seconds: a whole minute, at which the samples begin. */
  origin: number;
  /** What reached the stand-in for Alertmanager. */
  alerts: Json[];
  batches: Batch[];
}

export type PrometheusFault = Fault<Stage>;

export async function eventually(
  what: string,
  read: () => Json | undefined | Promise<Json | undefined>,
): Promise<Json> {
  let found: Json | undefined;
  await waitUntil(what, async () => (found = await read()) !== undefined, 30_000);
  return found ?? null;
}

export function scraped({ api }: Stage, query: string, field: string): Promise<unknown> {
  return eventually(query, async () =>
    at((await api(`GET /api/v1/query?query=${query}`)).json, `data.result.0.${field}`),
  );
}

/** Asks by GET and by a form, which must agree. */
async function evaluate({ base }: Stage, path: string, fields: Record<string, string>): Promise<string> {
  const body = new URLSearchParams(fields);
  const shown: string[] = [];
  for (const pending of [fetch(`${base}${path}?${body.toString()}`), fetch(base + path, { method: 'POST', body })]) {
    const response = await pending;
    const result = listOf(at((await response.json()) as Json, 'data.result')).map((one) => JSON.stringify(one));
    shown.push(`${response.status} ${result.sort().join(' ').replaceAll('"', '')}`);
  }
  if (shown[0] !== shown[1]) throw new Error(`GET and POST disagree: ${shown.join(' against ')}`);
  return shown[0] ?? '';
}

/** `seconds` count from the origin. */
export function instant(query: string, seconds = 240): Witness<Stage> {
  const path = '/api/v1/query';
  return { method: 'GET', path, show: (stage) => evaluate(stage, path, { query, time: `${stage.origin + seconds}` }) };
}

export function range(query: string, from = 120, to = 240, step = 120): Witness<Stage> {
  const path = '/api/v1/query_range';
  const show = (stage: Stage): Promise<string> =>
    evaluate(stage, path, { query, start: `${stage.origin + from}`, end: `${stage.origin + to}`, step: `${step}` });
  return { method: 'GET', path, show };
}

export function reading(path: string, search: string, field = 'data'): Witness<Stage> {
  return { method: 'GET', path, show: async ({ api }) => at((await api(`GET ${path}?${search}`)).json, field) };
}
