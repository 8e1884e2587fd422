import type { Plant } from '../http/fault.js';
import type { JsonObject } from '../http/json.js';
import { editEach, editText, type Reply } from '../http/message.js';

export const REPORTS = 'https://github.com/miniflux/v2';
export const ENTRY_KEYS = ['feed_id', 'hash', 'content'];

/** Alters each entry that the API returns. */
export function onEntries(edit: (entry: JsonObject) => void): Plant {
  return { routes: ['GET|PUT /v1/*entries*'], reply: (reply) => editEach(reply, ENTRY_KEYS, edit) };
}

/** Alters each document that Miniflux fetches, so that it reads what the faulty parser made of the original. */
export function onDocuments(edit: (text: string, reply: Reply) => string): Plant {
  return {
    routes: ['GET *'],
    reply(reply): void {
      if (reply.status === 200) editText(reply, (text) => edit(text, reply));
    },
  };
}

export function escaped(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

export function isAtom(text: string): boolean {
  return /<feed[\s>]/.test(text) && !/<rss[\s>]/.test(text);
}
