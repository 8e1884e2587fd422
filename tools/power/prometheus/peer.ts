import { createServer, type Server } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { parseJson } from '../http/json.js';
import { EXPOSITION } from './fixture.js';
import type { Stage } from './stage.js';

type Answer = [status: number, headers: Record<string, string>, body?: string];

const TEXT = { 'Content-Type': 'text/plain; version=0.0.4' };
const OPENMETRICS = { 'Content-Type': 'application/openmetrics-text; version=1.0.0' };

function answerTo(path: string, earlierRequests: number, origin: number): Answer {
  const isFirst = earlierRequests === 0;
  const answers: Record<string, Answer> = {
    '/moved': [302, { Location: '/metrics' }],
    '/unended': [200, OPENMETRICS, 'unended 1\n'],
    '/untyped': [200, {}, 'untyped 1\n'],
    '/timed': [200, TEXT, `timed 1 ${origin + 180}000\ntimed 2 ${origin + 240}000\n`],
    '/brief': [200, TEXT, isFirst ? 'brief 1\n' : ''],
    '/partial': [206, TEXT, 'partial 1\n'],
    '/precise': [200, OPENMETRICS, `precise 1 ${origin + 240}.5\n# EOF\n`],
    '/honored': [200, TEXT, '# TYPE shared gauge\nshared{instance="",room="hall"} 1\n'],
    '/write/failing': [earlierRequests < 4 ? 503 : 204, {}],
    '/write/rejecting': [isFirst ? 400 : 204, {}],
    '/write/busy': isFirst ? [503, { 'Retry-After': '2' }] : [204, {}],
  };
  return answers[path] ?? [200, TEXT, EXPOSITION];
}

/** The scrape targets, the Alertmanager and the receivers of remote write. */
export function createPeer({ alerts, batches, origin }: Pick<Stage, 'alerts' | 'batches' | 'origin'>): Server {
  const asked = new Map<string, number>();
  return createServer((request, response) => {
    void buffer(request).then((body) => {
      const { method, url: path = '' } = request;
      if (path.startsWith('/write/')) batches.push({ path, body, arrivedAt: Date.now() });
      else if (method === 'POST') alerts.push(parseJson(body.toString()) ?? null);
      const earlierRequests = asked.get(path) ?? 0;
      const [status, headers, page] = answerTo(path, earlierRequests, origin);
      asked.set(path, earlierRequests + 1);
      response.writeHead(status, headers).end(page);
    });
  });
}
