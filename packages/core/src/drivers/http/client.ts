import { request, type IncomingHttpHeaders } from 'node:http';
import type { ZodType } from 'zod';
import type { Scope } from '../../model/scope.js';
import { CheckFailure, codeOf, Stopped } from '../../system/errors.js';
import { expectJson } from '../../system/expect.js';
import { LIMITS } from '../../system/limits.js';
import { LOOPBACK } from '../../system/services/ports.js';
import { showText } from '../../system/text/bytes.js';
import { shorten } from '../../system/text/printable.js';
import { shellJoin } from '../../system/text/shell.js';

export interface HttpOptions {
  /** Put before every path, such as `/api/v1`. */
  prefix?: string;
  headers?: Record<string, string>;
  basicAuth?: { username: string; password: string };
  /** A bearer token that the server issued. The repro reads it from a shell variable, which an earlier note sets. */
  bearer?: { token: string; variable: string };
  timeoutMs?: number;
  /** Leave requests out of the repro, and do not count their timeouts: for readiness probes. */
  quiet?: boolean;
}

export interface RequestOptions extends HttpOptions {
  json?: unknown;
  body?: string;
}

export class HttpReply {
  constructor(
    /** The method and path that it answers. */
    readonly request: string,
    readonly status: number,
    readonly headers: IncomingHttpHeaders,
    readonly body: Buffer,
  ) {}

  get text(): string {
    return this.body.toString();
  }

  /** Fails unless the status is this one. */
  expect(status: number): this {
    if (this.status === status) return this;
    const actual = `HTTP ${this.status}\n${shorten(showText(this.body.subarray(0, 4000)).trim(), 1000)}`.trim();
    throw new CheckFailure({ message: this.request, expected: `HTTP ${status}`, actual });
  }

  /** Fails unless the body is JSON of this shape. */
  json<Value>(schema: ZodType<Value>): Value {
    return expectJson(this.body, schema, `the reply to ${this.request}`);
  }
}

const CREDENTIAL_HEADER = /authorization|token|api-key|cookie/i;

/** Talks to a server that we started, on loopback. It follows no redirect, and each request joins the repro. */
export class HttpClient {
  constructor(
    private readonly scope: Scope,
    readonly port: number,
    private readonly defaults: HttpOptions = {},
  ) {}

  get origin(): string {
    return `http://${LOOPBACK}:${this.port}`;
  }

  /** A client for the same server with other defaults, such as another account. */
  with(options: HttpOptions): HttpClient {
    return new HttpClient(this.scope, this.port, this.#merge(options));
  }

  get = (path: string, options?: RequestOptions): Promise<HttpReply> => this.send('GET', path, options);
  delete = (path: string, options?: RequestOptions): Promise<HttpReply> => this.send('DELETE', path, options);
  post = (path: string, json?: unknown): Promise<HttpReply> => this.send('POST', path, { json });
  put = (path: string, json?: unknown): Promise<HttpReply> => this.send('PUT', path, { json });
  patch = (path: string, json?: unknown): Promise<HttpReply> => this.send('PATCH', path, { json });

  send(method: string, path: string, given: RequestOptions = {}): Promise<HttpReply> {
    const { prefix = '', basicAuth, bearer, quiet, timeoutMs = this.scope.timeoutMs, ...options } = this.#merge(given);
    const body = given.json === undefined ? given.body : JSON.stringify(given.json);
    const headers: Record<string, string> = {
      ...(given.json !== undefined && { 'Content-Type': 'application/json' }),
      ...options.headers,
    };
    const auth = basicAuth && `${basicAuth.username}:${this.scope.secret(basicAuth.password)}`;
    const curl = ['curl', '-i', ...(method === 'GET' ? [] : ['-X', method]), ...(auth ? ['-u', auth] : [])];
    for (const [name, value] of Object.entries(headers)) {
      if (CREDENTIAL_HEADER.test(name)) this.scope.secret(value.replace(/^(Bearer|Basic|token) /i, ''));
      curl.push('-H', `${name}: ${value}`);
    }
    if (body !== undefined) curl.push('--data-raw', body);
    if (bearer) headers.Authorization = `Bearer ${this.scope.secret(bearer.token)}`;
    const shownBearer = bearer ? ` -H "Authorization: Bearer $${bearer.variable}"` : '';
    if (!quiet) this.scope.note(shellJoin([...curl, this.origin + prefix + path]) + shownBearer);

    const label = `${method} ${prefix}${path}`;
    const { signal } = this.scope;
    return new Promise((resolve, reject) => {
      const outgoing = request({
        host: LOOPBACK,
        port: this.port,
        method,
        path: prefix + path,
        headers,
        auth,
        agent: false,
        signal,
      });
      let settled = false;
      const giveUp = (actual: string, runaway = false): void => {
        if (settled) return;
        settled = true;
        clearTimeout(timer);
        outgoing.destroy();
        if (runaway && !quiet) this.scope.runaway();
        reject(
          signal.aborted ? new Stopped() : new CheckFailure({ message: label, expected: 'an HTTP reply', actual }),
        );
      };
      const broken = (error: Error): void => giveUp(`no whole reply: ${codeOf(error) ?? error.name} ${error.message}`);
      const timer = setTimeout(() => giveUp(`no whole reply within ${timeoutMs / 1000} s`, true), timeoutMs);
      outgoing.on('error', broken).on('response', (incoming) => {
        const chunks: Buffer[] = [];
        let size = 0;
        incoming.on('error', broken).on('data', (chunk: Buffer) => {
          if ((size += chunk.length) <= LIMITS.replyBytes) chunks.push(chunk);
          else giveUp(`a reply of more than ${LIMITS.replyBytes / 2 ** 20} MiB`, true);
        });
        incoming.on('end', () => {
          settled = true;
          clearTimeout(timer);
          resolve(new HttpReply(label, incoming.statusCode ?? 0, incoming.headers, Buffer.concat(chunks)));
        });
      });
      if (body !== undefined) outgoing.setHeader('Content-Length', Buffer.byteLength(body));
      outgoing.end(body);
    });
  }

  #merge(options: HttpOptions): HttpOptions {
    return { ...this.defaults, ...options, headers: { ...this.defaults.headers, ...options.headers } };
  }
}
