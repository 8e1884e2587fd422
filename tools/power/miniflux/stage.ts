import type { IncomingHttpHeaders } from 'node:http';
import { must, type Client } from '../http/client.js';
import type { Fault, Witness } from '../http/fault.js';
import { at, listOf, textAt, type Json, type JsonObject } from '../http/json.js';

export interface Page {
  body: string;
  status?: number;
  headers?: Record<string, string>;
}

/** A new user, whose client is under /v1, and a web site on loopback. */
export interface Stage {
  userId: string;
  api: Client;
  /** Gives the address of the page. */
  publish: (path: string, page: Page) => string;
  visits: { path: string; headers: IncomingHttpHeaders }[];
}

export type MinifluxFault = Fault<Stage>;

export function rss(...items: string[]): string {
  return `<rss version="2.0"><channel><title>News</title>${items.map((item) => `<item>${item}</item>`).join('')}</channel></rss>`;
}

export function atom(entry: string): string {
  return `<feed xmlns="http://www.w3.org/2005/Atom"><title>News</title><entry><id>urn:one</id>${entry}</entry></feed>`;
}

export function jsonFeed(item: JsonObject): string {
  const items = [{ id: 'one', title: 'One', content_text: 'Words', ...item }];
  return JSON.stringify({ version: 'https://jsonfeed.org/version/1.1', title: 'News', items });
}

export const PLAIN_FEED = rss('<title>One</title>');

/** Publishes the feed at /feed, and gives its path in the API. */
export async function subscribe(stage: Stage, page: Page, options: JsonObject = {}): Promise<string> {
  const category_id = at(await must(stage.api('GET /categories')), '0.id');
  const created = await must(
    stage.api('POST /feeds', { feed_url: stage.publish('/feed', page), category_id, ...options }),
  );
  return `/feeds/${textAt(created, 'feed_id')}`;
}

export async function entriesOf(stage: Stage, body: string, options: JsonObject = {}): Promise<Json[]> {
  const feed = await subscribe(stage, { body }, options);
  return listOf(at(await must(stage.api(`GET ${feed}/entries`)), 'entries'));
}

/** Shows one field of each entry of a feed, without the site's port. */
export function fieldWitness(field: string, feed: string): Witness<Stage> {
  return {
    method: 'GET',
    path: '/v1/feeds/{feedID}/entries',
    show: async (stage) =>
      (await entriesOf(stage, feed)).map((entry) =>
        textAt(entry, field).replaceAll(stage.publish('', { body: '' }), '{site}'),
      ),
  };
}

/** Shows whether a feed is accepted. */
export function subscriptionWitness(body: string): Witness<Stage> {
  return {
    method: 'POST',
    path: '/v1/feeds',
    show: async ({ api, publish }) => (await api('POST /feeds', { feed_url: publish('/feed', { body }) })).status,
  };
}
