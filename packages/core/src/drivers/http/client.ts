import type { Difference } from '../../model/difference.js';
import type { Text } from '../../model/files.js';
import type { NotedRequest, WireRequest } from '../../model/note.js';
import type { Scope } from '../../model/scope.js';
import { CheckFailure } from '../../system/errors.js';
import { LOOPBACK } from '../../system/services/ports.js';
import { currentTrail, currentWait, labelOf, markUses, reach } from '../../system/trail.js';
import { isDistinctive, issuedIn } from './issued.js';
import { usesOfStep } from './operations.js';
import { HttpReply } from './reply.js';
import { JSON_TYPE, sendRequest } from './wire.js';

export interface HttpOptions {
  /** Put before every path, such as `/api/v1`. */
  prefix?: string;
  headers?: Record<string, string>;
  basicAuth?: { username: string; password: string };
  /** A bearer token that the server issued. The repro reads it from a shell variable, which an earlier note sets. */
  bearer?: { token: string; variable: string };
  /** Its credentials are made up and open nothing, so reports and repros show them as they are. */
  madeUp?: boolean;
  timeoutMs?: number;
  /** Leave requests out of the repro, and judge neither their timeouts nor their 5xx: for readiness probes. */
  quiet?: boolean;
}

export interface RequestOptions extends HttpOptions {
  json?: unknown;
  body?: Text;
}

const CREDENTIAL_HEADER = /authorization|token|api-key|cookie/i;

/** The requests of each wait. It repeats them, and its repro shows each once, as a loop. */
const repeated = new WeakMap<object, Map<string, NotedRequest>>();

/** `owner` for the user `owner-3fa9c1`. */
function actorOf({ basic, headers }: WireRequest): string {
  if (basic !== undefined) return labelOf(basic.replace(/:.*/s, '')).replace('-…', '');
  return Object.keys(headers).some((name) => CREDENTIAL_HEADER.test(name)) ? 'a token' : 'nobody';
}

/** A path without the values of its query, and without the ids that the candidate chose. */
function plainPath(path: string): string {
  const issued = currentTrail()?.issued;
  return path.replace(/=[^&]*/g, '').replace(/[^/?&]+/g, (part) => (issued?.has(part) ? '…' : part));
}

/**
 * Talks to a server that we started, on loopback. It follows no redirect, and each request joins the repro. A 5xx fails
 * the check at its end, unless the check has expected that status or read it.
 */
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
    const options = this.#merge(given);
    const { prefix = '', basicAuth, bearer, madeUp, quiet, timeoutMs = this.scope.timeoutMs } = options;
    const headers = {
      ...(given.json !== undefined && JSON_TYPE),
      ...options.headers,
      ...(bearer && { Authorization: `Bearer ${bearer.token}` }),
    };
    const credentials = Object.entries(headers).flatMap(([name, value]) =>
      CREDENTIAL_HEADER.test(name) ? value.replace(/^(Bearer|Basic|token) /i, '') : [],
    );
    if (!madeUp) for (const credential of [...credentials, basicAuth?.password ?? '']) this.scope.secret(credential);
    const request: WireRequest = {
      port: this.port,
      method,
      path: prefix + path,
      headers,
      basic: basicAuth && `${basicAuth.username}:${basicAuth.password}`,
      body: given.json === undefined ? given.body : JSON.stringify(given.json),
    };
    if (quiet) return sendRequest(request, { timeoutMs, signal: this.scope.signal });
    const actor = actorOf(request);
    const asked = { request: `${method} ${plainPath(path)}`, json: given.json, as: actor };
    const uses = usesOfStep(asked, this.scope.surface).map(labelOf);
    markUses(uses);
    const note = this.#note({ request, bearer: bearer?.variable, issued: [] });
    return this.#ask(note, timeoutMs, { step: reach(`${method} ${plainPath(request.path)} as ${actor}`), uses });
  }

  #note(note: NotedRequest): NotedRequest {
    const wait = currentWait();
    const key = JSON.stringify(note.request);
    const earlier = wait && repeated.get(wait)?.get(key);
    if (earlier) return earlier;
    if (wait) repeated.set(wait, (repeated.get(wait) ?? new Map<string, NotedRequest>()).set(key, note));
    this.scope.note(note);
    return note;
  }

  async #ask(note: NotedRequest, timeoutMs: number, place: Pick<Difference, 'step' | 'uses'>): Promise<HttpReply> {
    const [trail, isRepeated] = [currentTrail(), currentWait() !== undefined];
    const patience = { timeoutMs, signal: this.scope.signal, onRunaway: () => this.scope.runaway() };
    const { request, status, headers, body } = await sendRequest(note.request, patience).catch((error: unknown) => {
      throw error instanceof CheckFailure ? new CheckFailure({ ...error.difference, ...place }) : error;
    });
    note.issued = issuedIn(body, note.request);
    for (const { value } of note.issued) if (isDistinctive(value)) trail?.issued.add(value);
    if (isRepeated) note.until = { status };
    let doubt: Difference | undefined;
    const reply = new HttpReply(request, status, headers, body, {
      ...place,
      wanted: (wanted, fields) => (note.until &&= { status: wanted, fields }),
      judged: () => doubt && trail?.doubts.delete(doubt),
    });
    if (status >= 500 && trail) {
      doubt = { ...reply.difference(`unexpected ${status}`, 'below 500'), repro: this.scope.repro() };
      trail.doubts.add(doubt);
    }
    return reply;
  }

  #merge(options: HttpOptions): HttpOptions {
    return { ...this.defaults, ...options, headers: { ...this.defaults.headers, ...options.headers } };
  }
}
