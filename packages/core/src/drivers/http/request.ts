import type { HttpApi, HttpServer, HttpStep } from '../../model/http.js';
import { fillJson, fillText, namesIn, type Value } from './placeholders.js';
import { JSON_TYPE, type WireRequest } from './wire.js';

/** Where a conversation's requests go. */
export interface Address {
  api: HttpApi;
  server: HttpServer;
}

function signatureOf({ signIn }: HttpApi, { as }: HttpStep): ReturnType<NonNullable<HttpApi['signIn']>> {
  return as === undefined ? {} : (signIn?.(as) ?? { basic: `{${as}}:{password}` });
}

/** The names of the values without which a step cannot be sent. */
export function needsOfStep(api: HttpApi, step: HttpStep): string[] {
  return namesIn([step.request, step.json, step.body, step.headers, signatureOf(api, step)]);
}

export function splitRequest({ request }: HttpStep): { method: string; path: string; query: string } {
  const [, method = '', path = '', query = ''] = /^(\S+) ([^?]*)\??(.*)$/s.exec(request) ?? [];
  return { method, path, query };
}

/** A value may come from a candidate, and must not be able to break the request's framing. */
function forPath(text: string): string {
  return text.replace(/[^!-~]+/g, (run) => encodeURIComponent(Buffer.from(run).toString()));
}

function forHeader(text: string): string {
  return text.replace(/[^ -~]+/g, forPath);
}

/** The request that a step stands for. The run and the repro both use it, with values and with variables. */
export function wireOf({ api, server }: Address, step: HttpStep, valueOf: (name: string) => Value): WireRequest {
  const fill = (text: string): string => fillText(text, valueOf);
  const { basic, headers: signed } = signatureOf(api, step);
  const headers = { ...(step.json !== undefined && JSON_TYPE), ...signed, ...step.headers };
  const port = step.to === undefined || step.to === 'origin' ? server.service.port : server.neighbours?.[step.to];
  if (port === undefined)
    throw new Error(`"${step.request}" goes to ${step.to ?? ''}, which is no neighbour of the server.`);
  const { method } = splitRequest(step);
  const body = typeof step.body === 'string' ? fill(step.body) : step.body;
  return {
    port,
    method,
    path: (step.to === undefined ? (api.prefix ?? '') : '') + forPath(fill(step.request.slice(method.length + 1))),
    headers: Object.fromEntries(Object.entries(headers).map(([name, value]) => [name, forHeader(fill(value))])),
    basic: basic === undefined ? undefined : fill(basic),
    body: step.json === undefined ? body : JSON.stringify(fillJson(step.json, valueOf)),
  };
}
