import { createServer, request, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { connect, type Socket } from 'node:net';
import type { Writable } from 'node:stream';
import { header, type HeaderList, type Reply } from './message.js';
import { alterReply, alterRequest, matching, type Asked, type Planted, type Shadow } from './planting.js';

export interface ProxyOptions {
  /** The real server. Without it, this is a relay for the server's own requests, to loopback only. */
  origin?: string;
  planted: readonly Planted[];
  shadow?: Shadow;
}

/** A body that is longer, or that breaks off, passes unaltered. */
const MOST_BYTES_HELD = 4 << 20;
const maxHeaderSize = 1 << 20;
const LOOPBACK_HOST = /^(localhost|127(\.\d+){3}|\[::1\])$/;

interface Held {
  body: Buffer;
  whole: boolean;
}

const NOTHING_HELD: Held = { body: Buffer.alloc(0), whole: false };

function headersOf({ rawHeaders }: IncomingMessage): HeaderList {
  return rawHeaders.flatMap((name, index): HeaderList => (index % 2 ? [] : [[name, rawHeaders[index + 1] ?? '']]));
}

function hold(stream: IncomingMessage): Promise<Held> {
  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    let size = 0;
    function finish(whole: boolean): void {
      stream.off('data', take).pause();
      resolve({ body: Buffer.concat(chunks.splice(0)), whole });
    }
    function take(chunk: Buffer): void {
      chunks.push(chunk);
      size += chunk.length;
      if (size > MOST_BYTES_HELD) finish(false);
    }
    stream.on('data', take);
    stream.once('end', () => finish(true)).once('error', () => finish(false));
  });
}

function pass({ body, whole }: Held, rest: IncomingMessage, to: Writable): void {
  if (whole) return void to.end(body);
  const breakOff = (): void => void to.write('', () => to.destroy());
  if (body.length > 0) to.write(body);
  if (rest.destroyed) breakOff();
  else rest.once('error', breakOff).pipe(to);
}

function addressOf(url: URL): { host: string; port: number } {
  if (!LOOPBACK_HOST.test(url.hostname)) throw new Error(`${url.hostname} is not loopback.`);
  return { host: url.hostname.replace(/[[\]]/g, ''), port: Number(url.port || 80) };
}

/** Says outright what a request leaves unsaid, where Node would otherwise add the opposite. */
function framed(asked: Asked): string[] {
  const unsized = ['Content-Length', 'Transfer-Encoding'].every((name) => header(asked, name) === undefined);
  return [
    ...asked.headers.flat(),
    ...(header(asked, 'Connection') === undefined ? ['Connection', 'keep-alive'] : []),
    ...(unsized && /^(POST|PUT|PATCH)$/.test(asked.method) ? ['Content-Length', '0'] : []),
  ];
}

function writeHead(to: ServerResponse, { status, headers }: Reply): void {
  to.sendDate = false;
  to.removeHeader('Connection');
  to.writeHead(status, headers.flat());
}

async function serve(options: ProxyOptions, from: IncomingMessage, to: ServerResponse): Promise<void> {
  const { origin = '', planted, shadow } = options;
  const { method = 'GET', url: target = '/' } = from;
  const url = new URL(origin + target);
  const matches = matching(planted, method, url.pathname);
  const sent = matches.length > 0 ? await hold(from) : NOTHING_HELD;
  const asked: Asked = { method, url, headers: headersOf(from), body: sent.body };
  const early = sent.whole ? await alterRequest(matches, asked, shadow) : undefined;
  if (early) {
    writeHead(to, early);
    return void to.end(early.body);
  }
  const answer = await new Promise<IncomingMessage>((resolve, reject) => {
    const path = origin ? target : target.replace(/^http:\/\/[^/]*/, '');
    const onward = request({ ...addressOf(url), method, path, headers: framed(asked), agent: false, maxHeaderSize });
    onward.once('response', resolve).on('error', reject);
    to.once('close', () => onward.destroy());
    pass({ body: asked.body, whole: sent.whole }, from, onward);
  });
  const got = matches.some(({ plant }) => plant.reply) ? await hold(answer) : NOTHING_HELD;
  const original = { status: answer.statusCode ?? 502, headers: headersOf(answer), body: got.body };
  const reply = got.whole ? await alterReply(matches, asked, original, shadow) : original;
  writeHead(to, reply);
  pass({ body: reply.body, whole: got.whole }, answer, to);
}

/** A reset is the nearest that a proxy comes to a refused connection. */
function reset(socket: Socket): void {
  if (!socket.destroyed) socket.resetAndDestroy();
}

function tunnel({ url = '', socket }: IncomingMessage): void {
  socket.on('error', () => socket.destroy());
  try {
    const onward = connect(addressOf(new URL(`http://${url}`)), () => {
      socket.write('HTTP/1.1 200 OK\r\n\r\n');
      socket.pipe(onward).pipe(socket);
    });
    onward.on('error', () => reset(socket));
    socket.once('close', () => onward.destroy());
  } catch {
    reset(socket);
  }
}

export function createProxy(options: ProxyOptions): Server {
  const server = createServer({ maxHeaderSize, requestTimeout: 0, keepAliveTimeout: 0 }, (from, to) => {
    serve(options, from, to).catch(() => reset(from.socket));
  });
  return options.origin === undefined ? server.on('connect', tunnel) : server;
}
