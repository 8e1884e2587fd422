export type Json = null | boolean | number | string | Json[] | JsonObject;

export interface JsonObject {
  [key: string]: Json | undefined;
}

export function parseJson(text: string): Json | undefined {
  try {
    return JSON.parse(text) as Json;
  } catch {
    return undefined;
  }
}

export function isObject(value: Json | undefined): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The value at a dotted path, such as `entries.0.title`. */
export function at(value: Json | undefined, path: string): Json | undefined {
  return path.split('.').reduce<Json | undefined>((parent, key) => {
    if (Array.isArray(parent)) return parent[Number(key)];
    return isObject(parent) ? parent[key] : undefined;
  }, value);
}

export function textAt(value: Json | undefined, path: string): string {
  const found = at(value, path);
  return typeof found === 'string' || typeof found === 'number' ? String(found) : '';
}

export function listOf(value: Json | undefined): Json[] {
  return Array.isArray(value) ? value : [];
}

/** Every object, at any depth, that has all of the keys. */
export function objectsWith(value: Json | undefined, keys: readonly string[]): JsonObject[] {
  if (Array.isArray(value)) return value.flatMap((item) => objectsWith(item, keys));
  if (!isObject(value)) return [];
  const inner = Object.values(value).flatMap((item) => objectsWith(item, keys));
  return keys.every((key) => key in value) ? [value, ...inner] : inner;
}
