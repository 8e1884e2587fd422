import type { Scope } from '../../model/scope.js';
import { LOOPBACK } from '../../system/services/ports.js';
import type { HttpReply } from './reply.js';
import { curlCommand, JSON_TYPE, sendRequest, type WireRequest } from './wire.js';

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
    const headers = { ...(given.json !== undefined && JSON_TYPE), ...options.headers };
    for (const [name, value] of Object.entries(headers))
      if (CREDENTIAL_HEADER.test(name)) this.scope.secret(value.replace(/^(Bearer|Basic|token) /i, ''));
    const request: WireRequest = {
      port: this.port,
      method,
      path: prefix + path,
      headers,
      basic: basicAuth && `${basicAuth.username}:${this.scope.secret(basicAuth.password)}`,
      body: given.json === undefined ? given.body : JSON.stringify(given.json),
    };
    const shownBearer = bearer ? ` -H "Authorization: Bearer $${bearer.variable}"` : '';
    if (!quiet) this.scope.note(curlCommand(request, ['-i']) + shownBearer);
    const authorization = bearer && { Authorization: `Bearer ${this.scope.secret(bearer.token)}` };
    const onRunaway = quiet ? undefined : () => this.scope.runaway();
    return sendRequest(
      { ...request, headers: { ...headers, ...authorization } },
      { timeoutMs, signal: this.scope.signal, onRunaway },
    );
  }

  #merge(options: HttpOptions): HttpOptions {
    return { ...this.defaults, ...options, headers: { ...this.defaults.headers, ...options.headers } };
  }
}
