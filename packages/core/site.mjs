// A web site on loopback that is scripted over HTTP. A run and a pasted repro both start it: node site.mjs PORT
//
//   PUT    /.site/PATH   sets what PATH serves. The body is a Page of src/drivers/http/site.ts, as JSON.
//   GET    /.site/PREFIX lists the requests for paths that start so. With ?headers=A,B it shows only those headers.
//   DELETE /.site/PREFIX forgets those requests.
import { createServer } from 'node:http';
import { brotliCompressSync, gzipSync } from 'node:zlib';

/**
 * @typedef {import('./src/drivers/http/site.js').Page} Page
 * @typedef {import('node:http').IncomingHttpHeaders} Headers
 * @typedef {{ method: string, path: string, proxied?: string, headers: Headers, json?: unknown, text?: string, hex?: string }} Visit
 * @typedef {{ status: number, headers?: Record<string, string>, body?: Buffer | string }} Reply
 */

const CONTROL = '/.site';
/** They describe the connection and not the request. */
const FRAMING = ['host', 'connection', 'content-length', 'transfer-encoding'];
const COMPRESSORS = { gzip: gzipSync, br: brotliCompressSync };

/** @type {Map<string, Page>} */
const pages = new Map();
/** @type {Visit[]} */
let visits = [];

/** @type {(headers: Headers, bytes: Buffer) => Pick<Visit, 'json' | 'text' | 'hex'>} */
function contentOf(headers, bytes) {
  if (headers['content-encoding'] !== undefined) return { hex: bytes.toString('hex') };
  const body = bytes.toString();
  try {
    if (headers['content-type']?.includes('json')) return { json: /** @type {unknown} */ (JSON.parse(body)) };
  } catch {
    // Broken JSON is shown as text.
  }
  return body === '' ? {} : { text: body };
}

/** @type {(asked: Headers, served: Record<string, string>) => boolean} */
function isUnchanged({ 'if-none-match': tag, 'if-modified-since': since }, served) {
  return tag === undefined ? since !== undefined && since === served['Last-Modified'] : tag === served.ETag;
}

/** @type {(visit: Visit) => Reply} */
function serve({ path, headers: asked }) {
  const page = pages.get(path) ?? pages.get(path.replace(/\?.*/, '')) ?? { status: 404 };
  const { status = 200, headers = {}, body = '', encoding, compress } = page;
  if (status === 200 && isUnchanged(asked, headers)) return { status: 304, headers };
  const bytes = Buffer.from(body, encoding);
  if (!compress) return { status, headers, body: bytes };
  return { status, headers: { ...headers, 'Content-Encoding': compress }, body: COMPRESSORS[compress](bytes) };
}

/** @type {(visit: Visit) => Reply} */
function control({ method, path: whole, json }) {
  const path = whole.slice(CONTROL.length);
  const [prefix = '', query] = path.split('?');
  if (method === 'PUT') pages.set(path, /** @type {Page} */ (json ?? {}));
  if (method === 'DELETE') visits = visits.filter((visit) => !visit.path.startsWith(prefix));
  if (method !== 'GET') return { status: 204 };
  const wanted = new URLSearchParams(query).get('headers')?.toLowerCase().split(',');
  /** @type {(header: [string, unknown]) => boolean} */
  const isShown = ([name]) => wanted?.includes(name) ?? !FRAMING.includes(name);
  const requests = visits
    .filter((visit) => visit.path.startsWith(prefix))
    .map((visit) => ({ ...visit, headers: Object.fromEntries(Object.entries(visit.headers).filter(isShown)) }));
  const body = JSON.stringify({ count: requests.length, requests });
  return { status: 200, headers: { 'Content-Type': 'application/json' }, body };
}

createServer((request, response) => {
  /** @type {Buffer[]} */
  const chunks = [];
  request.on('data', (/** @type {Buffer} */ chunk) => chunks.push(chunk));
  request.on('end', () => {
    const { method = '', url = '', headers } = request;
    // Asked as a proxy, it answers from its own pages, and passes nothing on.
    const [, proxied, path = ''] = /^(\w+:\/\/[^/]*)?(.*)$/s.exec(url) ?? [];
    const visit = { method, path, proxied, headers, ...contentOf(headers, Buffer.concat(chunks)) };
    const isControl = path.startsWith(`${CONTROL}/`);
    if (!isControl) visits.push(visit);
    try {
      const reply = isControl ? control(visit) : serve(visit);
      response.writeHead(reply.status, reply.headers).end(reply.body);
    } catch (error) {
      response.writeHead(500).end(`The page ${path} cannot be served: ${String(error)}`);
    }
  });
}).listen(Number(process.argv[2]), '127.0.0.1');
