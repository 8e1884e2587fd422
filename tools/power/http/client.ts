import { parseJson, type Json } from './json.js';

export interface Answer {
  status: number;
  headers: Headers;
  json: Json | undefined;
}

/** `request` is a method and a path. A string or a form is sent as it is, and anything else as JSON. */
export type Client = (request: string, body?: Json | FormData) => Promise<Answer>;

export interface Login {
  username: string;
  password: string;
}

export function clientOf(base: string, login?: Login): Client {
  return async (request, body) => {
    const [method, path] = request.split(' ');
    const headers = new Headers();
    if (login) headers.set('Authorization', `Basic ${btoa(`${login.username}:${login.password}`)}`);
    const raw = body === undefined || typeof body === 'string' || body instanceof FormData;
    if (!raw) headers.set('Content-Type', 'application/json');
    const response = await fetch(`${base}${path}`, { method, headers, body: raw ? body : JSON.stringify(body) });
    return { status: response.status, headers: response.headers, json: parseJson(await response.text()) };
  };
}

/** For set-up, where a refusal would make a witness show nothing. */
export async function must(pending: Promise<Answer>): Promise<Json | undefined> {
  const { status, json } = await pending;
  if (status >= 300) throw new Error(`Set-up was answered with ${status}: ${JSON.stringify(json)}`);
  return json;
}
