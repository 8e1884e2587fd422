import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { HttpStep } from '../../model/http.js';
import type { Program } from '../../model/program.js';
import type { Fixture } from '../../model/scope.js';
import { HttpClient } from './client.js';

/** What a path of the site serves, to any method. A request that repeats its `ETag` or `Last-Modified` gets a 304. */
export interface Page {
  /** Default: 200. A path that was never set gives 404. */
  status?: number;
  headers?: Record<string, string>;
  body?: string;
  /** How `body` becomes bytes. Default: UTF-8. With `latin1`, each character is one byte. */
  encoding?: 'latin1' | 'utf16le' | 'hex' | 'base64';
  compress?: 'gzip' | 'br';
}

const CONTROL = '/.site';
/** Its start is not the candidate's work, so `--timeout` does not bound it. */
const START_MS = 60_000;

const port: Fixture<number> = async (scope) => {
  const script = join(createRequire(import.meta.url).resolve('@recipkg-tests/core/package.json'), '../site.mjs');
  const node = { name: 'node', path: process.execPath, version: process.version, binFolders: [] };
  const program: Program = { ...node, role: 'helper', source: 'path', args: [script] };
  const service = await scope.startService({
    name: 'site',
    program,
    command: (address) => ({ args: [String(address.port)] }),
    ready: async (address) => {
      const client = new HttpClient(scope, address.port, { quiet: true, timeoutMs: START_MS });
      return (await client.get(`${CONTROL}/`)).status === 200;
    },
    startTimeoutMs: START_MS,
    killAtEnd: true,
  });
  return service.port;
};

/**
 * A loopback web site for what a server fetches or sends, such as feeds and webhooks. Give the server
 * `neighbours: { site: await scope.use(site.port) }`, and list `site` in `given`: `{site}` is then its origin.
 * All conversations share it, so start each path with `/{run}`.
 */
export const site = {
  port,

  /** A step that sets what a path serves. Without a query, it serves every query that has no page of its own. */
  serve: (path: string, page: Page = {}): HttpStep => ({
    to: 'site',
    request: `PUT ${CONTROL}${path}`,
    json: page,
    setUp: true,
  }),

  /**
   * A step whose reply is `{ count, requests }`: the method, path, headers and body of each request for a
   * path that starts with `prefix`, oldest first. `headers` names the ones to compare; by default all are but those
   * of the connection. `count` waits until so many have come. A body is `json`, `text`, or if it is compressed, `hex`.
   */
  received: (prefix: string, { headers, count }: { headers?: string[]; count?: number } = {}): HttpStep => ({
    to: 'site',
    request: `GET ${CONTROL}${prefix}${headers ? `?headers=${headers.join(',')}` : ''}`,
    ...(count !== undefined && { until: { field: 'count', is: count } }),
  }),

  /** A step that forgets the requests so far. */
  forget: (prefix: string): HttpStep => ({ to: 'site', request: `DELETE ${CONTROL}${prefix}`, setUp: true }),
};
