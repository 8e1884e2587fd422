// A proxy for what a Prometheus scrapes and sends. Through it, upstream acts as a build that misreads its targets.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';

const edited = (from, to) => (status, text) => [status, text.replace(from, to)];
const anyStatus = (status, text) => [status === 404 ? 404 : 200, text];

function neverForgetting() {
  let longest = '';
  return (status, text) => [status, status === 200 && text.length > longest.length ? (longest = text) : longest];
}

/** By path: the status and the text that it takes a reply for. */
const MISREADINGS = {
  '/an-error-status': anyStatus,
  '/a-demand-for-credentials': anyStatus,
  '/a-line-that-cannot-be-read': edited(/^two.*\n/m, ''),
  '/values-have-many-forms': edited('} 1e3', '} 1'),
  '/a-repeated-series-keeps-its-first-sample': edited(/^.*\n/, ''),
  '/a-sample-from-far-ahead-is-dropped': edited(/ \d{13}/, ''),
  '/vanishing': neverForgetting(),
  '/writes/busy': anyStatus,
};

/** Only these go through it. The last is not misread, and shows that the proxy itself does no harm. */
export const PROXIED_PATHS = [...Object.keys(MISREADINGS), '/label-values-have-escapes'];

async function answer(request, response) {
  const { hostname, pathname } = new URL(request.url);
  if (hostname !== '127.0.0.1') throw new Error('Only our own sites are asked.');
  const text = { 'content-type': 'text/plain; version=0.0.4' };
  const { method, headers } = request;
  const body = method === 'POST' ? await buffer(request) : undefined;
  const passed = Object.entries(headers).filter(([name]) => /^(x-|content-(type|encoding))/.test(name));
  const reply = await fetch(request.url, { method, body, headers: passed, redirect: 'manual' });
  const [status, page] = (MISREADINGS[pathname] ?? ((...same) => same))(reply.status, await reply.text());
  response.writeHead(status, text).end(page);
}

/** Gives its origin. It ends with the test. */
export async function startCarelessClient(t) {
  const server = createServer((request, response) => answer(request, response).catch(() => response.destroy()));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}
