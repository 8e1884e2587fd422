import type { Call, Plant } from './fault.js';
import { parseJson, type Json } from './json.js';
import type { Message, Reply } from './message.js';

export interface Planted {
  id: string;
  plant: Plant;
}

export interface Match extends Planted {
  params: Call['params'];
}

export interface Asked extends Message {
  method: string;
  url: URL;
}

/** Is told of each change that a fault would make. Where there is one, no change is made. */
export type Shadow = (id: string, asked: Asked) => void;

const CREDENTIALS = new Set(['authorization', 'x-auth-token', 'sudo']);
const patterns = new Map<string, RegExp>();

function patternOf(route: string): RegExp {
  const [methods = '', path = ''] = route.split(' ');
  const source = path
    .replaceAll('.', '\\.')
    .replaceAll('*', '.*')
    .replace(/\{(\w+)\}/g, '(?<$1>[^/]+)');
  const pattern = patterns.get(route) ?? new RegExp(`^(?:${methods}) ${source}$`);
  patterns.set(route, pattern);
  return pattern;
}

export function matching(planted: readonly Planted[], method: string, path: string): Match[] {
  return planted.flatMap((one) => {
    const found = one.plant.routes.map((route) => patternOf(route).exec(`${method} ${path}`)).find(Boolean);
    return found ? [{ ...one, params: { ...found.groups } }] : [];
  });
}

function copyOf<Kind extends Message>(message: Kind): Kind {
  return { ...message, headers: [...message.headers] };
}

function differ(left: Message, right: Message): boolean {
  return !left.body.equals(right.body) || JSON.stringify(left.headers) !== JSON.stringify(right.headers);
}

function callOf(asked: Asked, { params }: Match): Call {
  async function ask(path: string): Promise<Json | undefined> {
    const headers = asked.headers.filter(([name]) => CREDENTIALS.has(name.toLowerCase()));
    const response = await fetch(`${asked.url.origin}${path}`, { headers, redirect: 'manual' });
    const text = await response.text();
    return response.status === 200 ? parseJson(text) : undefined;
  }
  return { ...copyOf(asked), params, ask };
}

/** Alters the request in place, or gives the reply to send in the server's stead. */
export async function alterRequest(matches: Match[], asked: Asked, shadow?: Shadow): Promise<Reply | undefined> {
  for (const match of matches) {
    const call = callOf(asked, match);
    const reply = await match.plant.request?.(call);
    if (!reply && !differ(call, asked)) continue;
    if (shadow) shadow(match.id, asked);
    else if (reply) return reply;
    else Object.assign(asked, { headers: call.headers, body: call.body });
  }
  return undefined;
}

export async function alterReply(matches: Match[], asked: Asked, original: Reply, shadow?: Shadow): Promise<Reply> {
  let reply = original;
  for (const match of matches) {
    const altered = copyOf(reply);
    await match.plant.reply?.(altered, callOf(asked, match));
    if (altered.status === reply.status && !differ(altered, reply)) continue;
    if (shadow) shadow(match.id, asked);
    else reply = altered;
  }
  return reply;
}
