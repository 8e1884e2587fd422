import type { Call, Plant } from '../http/fault.js';
import { at, isObject, listOf, parseJson, textAt, type Json } from '../http/json.js';
import { editObject, header, jsonOf, replaceReply, type Reply } from '../http/message.js';
import { rewrite, type Rule } from './rewrite.js';

export const RANGE_ROUTES = ['GET|POST */api/v1/query_range'];
export const QUERY_ROUTES = ['GET|POST */api/v1/query', ...RANGE_ROUTES];

/** A form's values come before those of the address, as they do for the server. */
export function paramsOf(call: Call): URLSearchParams {
  const isForm = header(call, 'Content-Type')?.startsWith('application/x-www-form-urlencoded');
  return new URLSearchParams([...new URLSearchParams(isForm ? call.body.toString() : ''), ...call.url.searchParams]);
}

export function queryOf(call: Call): string {
  return paramsOf(call).get('query') ?? '';
}

/** The caller's request again, with other parameters. Undefined unless the real server answers 200. */
export async function resend(call: Call, params: URLSearchParams): Promise<string | undefined> {
  const headers = call.headers.filter(([name]) => name.toLowerCase() === 'authorization');
  const address = call.url.origin + call.url.pathname;
  const response = await (call.method === 'POST'
    ? fetch(address, { method: 'POST', headers, body: params })
    : fetch(`${address}?${params.toString()}`, { headers }));
  const text = await response.text();
  return response.status === 200 ? text : undefined;
}

/** The series of another expression, over the caller's times. */
export async function seriesOf(call: Call, query: string): Promise<Json[] | undefined> {
  const params = paramsOf(call);
  params.set('query', query);
  params.delete('limit');
  const text = await resend(call, params);
  return text === undefined ? undefined : listOf(at(parseJson(text), 'data.result'));
}

function inAnyOrder(data: Json | undefined): string {
  const result = at(data, 'result');
  return JSON.stringify(Array.isArray(result) ? result.map((one) => JSON.stringify(one)).sort() : data);
}

/** Puts the answer to other parameters in the reply. Annotations, and a reply whose data would not change, stay. */
export async function answerWith(reply: Reply, call: Call, params: URLSearchParams): Promise<void> {
  const original = jsonOf(reply);
  const evaluatedAt = textAt(original, 'data.result.0.value.0') || textAt(original, 'data.result.0.histogram.0');
  const now = evaluatedAt || textAt(original, 'data.result.0');
  if (now && !params.get('time')) params.set('time', now);
  const other = parseJson((await resend(call, params)) ?? '');
  if (!isObject(other)) return;
  if (reply.status !== 200) return replaceReply(reply, 200, other);
  if (inAnyOrder(other.data) === inAnyOrder(at(original, 'data'))) return;
  editObject(reply, (body) => {
    if (isObject(body.data) && 'result' in body.data) body.data.result = at(other, 'data.result');
    else body.data = other.data;
  });
}

/** Answers a request that succeeded as though it had had other parameters. */
export function withParams(routes: string[], edit: (params: URLSearchParams) => void): Plant {
  return {
    routes,
    async reply(reply, call): Promise<void> {
      const params = paramsOf(call);
      const before = params.toString();
      edit(params);
      if (reply.status === 200 && params.toString() !== before) await answerWith(reply, call, params);
    },
  };
}

export function withQuery(edit: (query: string) => string, routes = QUERY_ROUTES): Plant {
  return withParams(routes, (params) => {
    const query = params.get('query') ?? '';
    const edited = edit(query);
    if (edited !== query) params.set('query', edited);
  });
}

export function withRule(rule: Rule, routes = QUERY_ROUTES): Plant {
  return withQuery((query) => rewrite(query, rule), routes);
}

/** Turns an error into the answer to the rewritten query, if that succeeds. */
export function forgiving(status: 400 | 422, rule: Rule): Plant {
  return {
    routes: QUERY_ROUTES,
    async reply(reply, call): Promise<void> {
      if (reply.status !== status) return;
      const params = paramsOf(call);
      params.set('query', rewrite(queryOf(call), rule));
      if (params.get('query') !== queryOf(call)) await answerWith(reply, call, params);
    },
  };
}

/** Turns a success into an error, where `refuses` holds. */
export function refusing(
  status: 400 | 422,
  error: string,
  refuses: (call: Call, reply: Reply) => boolean | Promise<boolean>,
  routes = QUERY_ROUTES,
): Plant {
  return {
    routes,
    async reply(reply, call): Promise<void> {
      if (reply.status !== 200 || !(await refuses(call, reply))) return;
      replaceReply(reply, status, { status: 'error', errorType: status === 400 ? 'bad_data' : 'execution', error });
    },
  };
}
