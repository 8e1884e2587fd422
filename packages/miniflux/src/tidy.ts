// What varies in Miniflux's replies in a way of its own. Core replaces ids, origins and the present time afterwards.
import type { HttpAnswer } from '@recipkg-tests/core';
import { pictureIn } from './picture.js';

type Fields = Record<string, unknown>;

const FIVE_MINUTES_MS = 300_000;
const PROXIED = /\/proxy\/[\w-]{43}=\/([\w-]+=*)/g;
const PNG_PREFIX = 'image/png;base64,';

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function tidyText(text: string): string {
  if (text.startsWith(PNG_PREFIX)) return PNG_PREFIX + pictureIn(text.slice(PNG_PREFIX.length));
  // The media proxy's key is drawn at each start, and the encoded address holds a port.
  return text
    .replace(PROXIED, (_, address: string) => `/proxy/[signature]/[${Buffer.from(address, 'base64url').toString()}]`)
    .replace(/(?<=\(compatible; Miniflux\/)[^;]+/, '[version]');
}

/** A time in the future is compared by its distance from the last check. */
function nextCheckOf({ checked_at: last, next_check_at: next }: Fields): Fields {
  const steps = Math.round((Date.parse(String(next)) - Date.parse(String(last))) / FIVE_MINUTES_MS);
  const isPlanned = steps > 0 && Date.parse(String(next)) > Date.now();
  return isPlanned ? { next_check_at: `[${steps * 5} minutes after checked_at]` } : {};
}

/** Counters have feeds' ids for keys, and only values can become symbols. */
function countersOf(fields: Fields): Fields {
  const lists = ['reads', 'unreads'].flatMap((name) => {
    const counts = fields[name];
    if (!isFields(counts)) return [];
    return [[name, { by_feed: Object.entries(counts).map(([id, count]) => ({ feed_id: Number(id), count })) }]];
  });
  return Object.fromEntries(lists) as Fields;
}

function tidyValue(value: unknown, wording: boolean): unknown {
  if (typeof value === 'string') return tidyText(value);
  if (Array.isArray(value)) return value.map((item) => tidyValue(item, wording));
  if (!isFields(value)) return value;
  const { parsing_error_message: message } = value;
  return {
    ...Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, tidyValue(inner, wording)])),
    ...nextCheckOf(value),
    ...countersOf(value),
    ...(!wording && typeof message === 'string' && message !== '' && { parsing_error_message: '[text]' }),
  };
}

/** The layout of an XML document means nothing to its readers, and the order of attributes neither. */
function plainXml(text: string): string {
  const sortAttributes = (attributes: string): string => (attributes.match(/\S+="[^"]*"/g) ?? []).sort().join(' ');
  return text
    .trim()
    .replace(/>\s+</g, '><')
    .replace(/<(\w+)((?:\s+\S+="[^"]*")+)\s*(\/?)>/g, (_, tag: string, attributes: string, closed: string) =>
      [`<${tag} ${sortAttributes(attributes)}>`, closed && `</${tag}>`].join(''),
    )
    .replace(/(?<=>)(?=<(outline|body))/g, '\n');
}

export function tidy(reply: HttpAnswer, wording: boolean): HttpAnswer {
  if (reply.json !== undefined) return { ...reply, json: tidyValue(reply.json, wording) };
  const isXml = reply.headers?.['content-type']?.includes('xml');
  return isXml && reply.text !== undefined ? { ...reply, text: plainXml(reply.text) } : reply;
}
