// Finds the ids and tokens in a reply, and the places where later requests use them.
import type { Issued, WireRequest } from '../../model/note.js';
import { isJsonObject } from '../../system/shapes.js';

const MOST_ISSUED = 300;
const MOST_LEVELS = 6;
const ISSUED_KEY = /(^|_)id$|[a-z]I[dD]$|token|key$|secret|^sha\d*$|cursor|^timestamp$/;

/** `categories` and `category_id` are both about a `category`. */
function nounsOf(name: string): string[] {
  const words = name.replace(/([a-z])([A-Z])/g, '$1 $2').toLowerCase();
  const singular = (words.match(/[a-z]+/g) ?? []).map((word) => word.replace(/ies$/, 'y').replace(/s$/, ''));
  return singular.filter((word) => word !== 'id');
}

/** What the things at a path are: its last word, as `entry` in `/feeds/3/entries`. */
function kindAt(path: string): string {
  const segments = path.replace(/\?.*/s, '').split('/');
  return nounsOf(segments.findLast((segment) => /^[a-z_-]+$/i.test(segment)) ?? '').at(-1) ?? '';
}

export function issuedIn(body: Buffer, request: WireRequest): Issued[] {
  const issued: Issued[] = [];
  const visit = (value: unknown, path: string[], kind: string): void => {
    if (typeof value !== 'object' || value === null || path.length >= MOST_LEVELS) return;
    // What has a number of its own, as an issue has, is asked for by that, and its id may equal another's number.
    const isNumbered = 'number' in value;
    for (const [key, inner] of Object.entries(value) as [string, unknown][]) {
      if (issued.length >= MOST_ISSUED || (isNumbered && key === 'id') || !/^\w+$/.test(key)) continue;
      const named = nounsOf(key).at(-1) ?? kind;
      if (typeof inner !== 'string' && typeof inner !== 'number') visit(inner, [...path, key], named);
      else if (ISSUED_KEY.test(key)) issued.push({ value: String(inner), path: [...path, key].join('.'), kind: named });
    }
  };
  visit(parsed(body.toString()), [], kindAt(request.path));
  return issued;
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Too long and too odd to turn up by chance, so that it is known wherever it stands. */
export function isDistinctive(value: string): boolean {
  return /^(?!\/|\w+:\/\/)[!-~]{8,}$/.test(value) && (/\d/.test(value) || value.length >= 20);
}

/** Gives what should stand for a value that may be the id of one of these kinds. */
type Replace = (value: string, kinds: string[]) => string | undefined;

function pathWith(whole: string, replace: Replace): string {
  const [, path = '', query = ''] = /^([^?]*)(.*)$/s.exec(whole) ?? [];
  const segments = path.split('/').map((segment, at, all) => replace(segment, nounsOf(all[at - 1] ?? '')) ?? segment);
  const parameter = (pair: string, name: string, value: string): string =>
    `${name}=${replace(value, nounsOf(name)) ?? value}`;
  return segments.join('/') + query.replace(/(\w+)=([^&]*)/g, parameter);
}

function bodyWith({ body, path }: WireRequest, replace: Replace): WireRequest['body'] {
  if (typeof body !== 'string' || JSON.stringify(parsed(body)) !== body) return body;
  const written = (value: unknown, key: string): string => {
    if (Array.isArray(value)) return `[${value.map((item) => written(item, key)).join(',')}]`;
    if (isJsonObject(value)) {
      const fields = Object.entries(value).map(
        ([name, inner]) => `${JSON.stringify(name)}:${written(inner, name === 'id' && key ? key : name)}`,
      );
      return `{${fields.join(',')}}`;
    }
    const instead = replace(String(value), key === 'id' ? [kindAt(path)] : nounsOf(key));
    if (instead === undefined) return JSON.stringify(value);
    return typeof value === 'string' ? `"${instead}"` : instead;
  };
  return written(parsed(body), '');
}

/** A small number says nothing by itself, so it is known by the word before it: `/feeds/3`, `category_id=3`. */
export function withIdsReplaced(request: WireRequest, replace: Replace): WireRequest {
  return { ...request, path: pathWith(request.path, replace), body: bodyWith(request, replace) };
}
