import { request } from 'node:http';
import type { WireRequest } from '../../model/note.js';
import { CheckFailure, codeOf, Stopped } from '../../system/errors.js';
import { LIMITS } from '../../system/limits.js';
import { LOOPBACK } from '../../system/services/ports.js';
import { toBuffer } from '../../system/text/bytes.js';
import { printfCommand, shellJoin } from '../../system/text/shell.js';
import { HttpReply } from './reply.js';

export const JSON_TYPE = { 'Content-Type': 'application/json' };

export type { WireRequest };

interface Patience {
  timeoutMs: number;
  signal: AbortSignal;
  /** Told of a reply that timed out or overflowed. */
  onRunaway?: () => void;
}

/** The same request as a command. */
export function curlCommand({ port, method, path, headers, basic, body }: WireRequest, flags: string[] = []): string {
  const words = ['curl', ...flags, ...(method === 'GET' ? [] : method === 'HEAD' ? ['-I'] : ['-X', method])];
  if (basic !== undefined) words.push('-u', basic);
  // In curl, a name that ends in ";" sends an empty header, and one that ends in ":" removes a default.
  for (const [name, value] of Object.entries(headers))
    words.push('-H', value === '' ? `${name};` : `${name}: ${value}`);
  if (body !== undefined && !Object.keys(headers).some((name) => /^content-type$/i.test(name)))
    words.push('-H', 'Content-Type:');
  const url = `http://${LOOPBACK}:${port}${path}`;
  if (body === undefined) return shellJoin([...words, url]);
  if (typeof body === 'string' && !body.includes('\0')) return shellJoin([...words, '--data-raw', body, url]);
  return `${printfCommand(body)} | ${shellJoin([...words, '--data-binary', '@-', url])}`;
}

/** Follows no redirect. Anything but a whole reply in time is a CheckFailure. */
export function sendRequest(wire: WireRequest, { timeoutMs, signal, onRunaway }: Patience): Promise<HttpReply> {
  const { port, method, path, headers, basic: auth } = wire;
  const label = `${method} ${path}`;
  return new Promise((resolve, reject) => {
    const outgoing = request({ host: LOOPBACK, port, method, path, headers, auth, agent: false, signal });
    let settled = false;
    const giveUp = (shape: 'no reply' | 'hangs' | 'replies without end', actual: string): void => {
      if (settled) return;
      settled = true;
      clearTimeout(timer);
      outgoing.destroy();
      if (shape !== 'no reply') onRunaway?.();
      reject(
        signal.aborted ? new Stopped() : new CheckFailure({ shape, message: label, expected: 'an HTTP reply', actual }),
      );
    };
    const broken = (error: Error): void =>
      giveUp('no reply', `no whole reply: ${codeOf(error) ?? error.name} ${error.message}`);
    const timer = setTimeout(() => giveUp('hangs', `no whole reply within ${timeoutMs / 1000} s`), timeoutMs);
    outgoing.on('error', broken).on('response', (incoming) => {
      const chunks: Buffer[] = [];
      let size = 0;
      incoming.on('error', broken).on('data', (chunk: Buffer) => {
        if ((size += chunk.length) <= LIMITS.replyBytes) chunks.push(chunk);
        else giveUp('replies without end', `a reply of more than ${LIMITS.replyBytes / 2 ** 20} MiB`);
      });
      incoming.on('end', () => {
        settled = true;
        clearTimeout(timer);
        resolve(new HttpReply(label, incoming.statusCode ?? 0, incoming.headers, Buffer.concat(chunks)));
      });
    });
    const body = wire.body === undefined ? undefined : toBuffer(wire.body);
    if (body) outgoing.setHeader('Content-Length', body.length);
    outgoing.end(body);
  });
}
