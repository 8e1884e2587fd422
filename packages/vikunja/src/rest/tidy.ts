import type { HttpAnswer, HttpStep } from '@recipkg-tests/core';

const DEFAULT_SPACING = 2 ** 16;
const ZONES = ['America/Lima', 'Asia/Tokyo', 'Europe/Oslo', 'Sea/Atlantis'];
const BEYOND_ANY_ID = 1e12;

/** Lists that upstream builds from a map or an unsorted query, each with the field to sort them by. */
const UNSORTED: Record<string, string> = { members: 'username' };

function sortedBy(field: string, items: unknown[]): unknown[] {
  const keyOf = (item: unknown): string => JSON.stringify(Reflect.get(Object(item) as object, field) ?? '');
  return items.toSorted((left, right) => keyOf(left).localeCompare(keyOf(right), 'en'));
}

function tidyField(object: Record<string, unknown>, key: string): unknown {
  const value = object[key];
  const order = Object.hasOwn(UNSORTED, key) ? UNSORTED[key] : undefined;
  if (Array.isArray(value) && order !== undefined) return tidyJson(sortedBy(order, value));
  // Its digits depend on how the picture is scaled, but it is empty just when there is no picture.
  if (key === 'background_blur_hash' && typeof value === 'string' && value !== '') return '(a blur hash)';
  if (typeof value !== 'number') return tidyJson(value);
  // A task's position comes from its index, and any other default one from the id.
  if (key === 'position' && !('index' in object) && value === Number(object.id) * DEFAULT_SPACING)
    return '(its id × 65536)';
  // A saved filter as a project, and a link as a user, have ids below zero. The project -1 is always Favorites.
  const isDerived = ['id', 'project_id'].includes(key) && value < ('username' in object ? 0 : -1);
  return isDerived ? BEYOND_ANY_ID - value : value;
}

function tidyJson(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(tidyJson);
  if (typeof value !== 'object' || value === null) return value;
  const object = value as Record<string, unknown>;
  return Object.fromEntries(Object.keys(object).map((key) => [key, tidyField(object, key)]));
}

export function tidy(reply: HttpAnswer, { request }: HttpStep): HttpAnswer {
  // The list of zones is the machine's, in any order.
  const { json } = reply;
  if (request === 'GET /user/timezones' && Array.isArray(json))
    return { ...reply, json: ZONES.filter((zone) => json.includes(zone)) };
  if (reply.json !== undefined) return { ...reply, json: tidyJson(reply.json) };
  // No two encoders give the same bytes. An attachment comes back as it was sent.
  const isEncoded = /^image\/|zip/.test(reply.headers?.['content-type'] ?? '') && !/attachments\/[^?]*$/.test(request);
  return isEncoded && reply.text !== undefined ? { ...reply, text: '(encoded by the server)' } : reply;
}
