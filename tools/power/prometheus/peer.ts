import { createServer, type Server } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { parseJson } from '../http/json.js';
import { EXPOSITION } from './fixture.js';
import type { Stage } from './stage.js';

type Answer = [status: number, headers: Record<string, string>, body?: string];

const TEXT = { 'Content-Type': 'text/plain; version=0.0.4' };

function answerTo(path: string, isFirst: boolean, origin: number): Answer {
  const answers: Record<string, Answer> = {
    '/moved': [302, { Location: '/metrics' }],
    '/unended': [200, { 'Content-Type': 'application/openmetrics-text; version=1.0.0' }, 'unended 1\n'],
    '/untyped': [200, {}, 'untyped 1\n'],
    '/timed': [200, TEXT, `timed 1 ${origin + 180}000\ntimed 2 ${origin + 240}000\n`],
    '/brief': [200, TEXT, isFirst ? 'brief 1\n' : ''],
    '/write/rejecting': [isFirst ? 400 : 204, {}],
    '/write/busy': isFirst ? [503, { 'Retry-After': '2' }] : [204, {}],
  };
  return answers[path] ?? [200, TEXT, EXPOSITION];
}

/** The scrape targets, the Alertmanager and the receivers of remote write. */
export function createPeer({ alerts, batches, origin }: Pick<Stage, 'alerts' | 'batches' | 'origin'>): Server {
  const asked = new Set<string>();
  return createServer((request, response) => {
    void buffer(request).then((body) => {
      const { method, url: path = '' } = request;
      if (path.startsWith('/write/')) batches.push({ path, body, arrivedAt: Date.now() });
      else if (method === 'POST') alerts.push(parseJson(body.toString()) ?? null);
      const [status, headers, page] = answerTo(path, !asked.has(path), origin);
      asked.add(path);
      response.writeHead(status, headers).end(page);
    });
  });
}
