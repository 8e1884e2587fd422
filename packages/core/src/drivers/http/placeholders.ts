import { isJsonObject } from '../../system/shapes.js';

const PLACEHOLDER = /\{\{(\w+)\}\}|\{([a-z]\w*)\}/gi;

export type Value = string | number | boolean;

function mapStrings(value: unknown, change: (text: string) => unknown): unknown {
  if (typeof value === 'string') return change(value);
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, change));
  if (!isJsonObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, mapStrings(inner, change)]));
}

/** The names of the values that the strings of `data` refer to. */
export function namesIn(data: unknown): string[] {
  const names: string[] = [];
  mapStrings(data, (text) => names.push(...[...text.matchAll(PLACEHOLDER)].flatMap(([, , name]) => name ?? [])));
  return names;
}

export function fillText(text: string, valueOf: (name: string) => Value): string {
  return text.replace(PLACEHOLDER, (_, escaped: string | undefined, name: string) =>
    escaped === undefined ? String(valueOf(name)) : `{${escaped}}`,
  );
}

export function fillJson(json: unknown, valueOf: (name: string) => Value): unknown {
  return mapStrings(json, (text) =>
    /^\{[a-z]\w*\}$/i.test(text) ? valueOf(text.slice(1, -1)) : fillText(text, valueOf),
  );
}

/** The value at a path such as `0.user.id`. */
export function fieldAt(json: unknown, path: string): unknown {
  const step = (value: unknown, key: string): unknown =>
    typeof value === 'object' && value !== null && Object.hasOwn(value, key) ? Reflect.get(value, key) : undefined;
  return path.split('.').reduce(step, json);
}
