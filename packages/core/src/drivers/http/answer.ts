import type { HttpAnswer, HttpApi } from '../../model/http.js';
import { isJsonObject } from '../../system/shapes.js';
import { showText } from '../../system/text/bytes.js';
import { nestingOf } from '../../system/text/nesting.js';
import type { HttpReply } from './reply.js';

const HEADERS = ['content-type', 'location', 'link', 'allow', 'x-total-count'];

function sortedList(value: string, separator: RegExp): string {
  return value
    .split(separator)
    .map((item) => item.trim())
    .sort()
    .join(', ');
}

/** One spelling for the spellings that mean the same to a client. */
function plainHeader(name: string, value: string): string {
  if (name === 'allow') return sortedList(value, /,/);
  if (name === 'link') return sortedList(value, /,\s*(?=<)/);
  if (name !== 'content-type') return value;
  // JSON is always UTF-8, so that parameter says nothing.
  return value
    .toLowerCase()
    .replace(/\s*;\s*/g, '; ')
    .replace(/(?<=json); charset=utf-8$/, '');
}

/** Deeper JSON is compared as text, as walking it could overflow the stack. */
const DEEPEST = 200;

function parsedBody(text: string): { json: unknown } | undefined {
  try {
    return nestingOf(text, DEEPEST).deepest > DEEPEST ? undefined : { json: JSON.parse(text) };
  } catch {
    return undefined;
  }
}

/** A reply as plain data: its status, the headers that clients read, and its body. */
export function answerIn({ status, headers, body }: HttpReply, api: HttpApi): HttpAnswer {
  const names = [...HEADERS, ...(api.headers ?? []).map((name) => name.toLowerCase())];
  const kept = names.flatMap((name) =>
    headers[name] === undefined ? [] : [[name, plainHeader(name, String(headers[name]))]],
  );
  const text = showText(body);
  const parsed = headers['content-type']?.includes('json') ? parsedBody(text) : undefined;
  return {
    status,
    headers: Object.fromEntries(kept) as Record<string, string>,
    ...(parsed ?? (text !== '' && { text })),
  };
}

const WORDING = '«text»';

function blanked(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(blanked);
  return typeof value === 'string' && value !== '' ? WORDING : value;
}

/** An error with its envelope, and without its words. */
export function withoutWording(answer: HttpAnswer, { errorText = ['message', 'error'] }: HttpApi): HttpAnswer {
  if (answer.status < 400) return answer;
  const blank = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(blank);
    if (!isJsonObject(value)) return value;
    const fields = Object.entries(value).map(([key, inner]) => [
      key,
      blank(errorText.includes(key) ? blanked(inner) : inner),
    ]);
    return Object.fromEntries(fields);
  };
  const { json, text } = answer;
  return {
    ...answer,
    ...(json !== undefined && { json: typeof json === 'string' ? blanked(json) : blank(json) }),
    ...(text !== undefined && { text: WORDING }),
  };
}
