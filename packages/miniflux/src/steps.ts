import { expectThat, z, type HttpClient, type Scope } from '@recipkg-tests/core';
import { newAccount, type Account } from './instance.js';
import { entryPage, entryShape, feedShape, identified, titled, type Entry, type Feed } from './replies.js';
import { Site, TIDES, type Item } from './site.js';

export interface Subscriber extends Account {
  site: Site;
  feedUrl: string;
  feedId: number;
  categoryId: number;
}

export const CATEGORY = 'Coast';

export async function addCategory(api: HttpClient, title: string): Promise<number> {
  return (await api.post('/categories', { title })).expect(201).json(identified).id;
}

export async function addFeed(api: HttpClient, url: string, fields: object = {}): Promise<number> {
  const reply = await api.post('/feeds', { feed_url: url, ...fields });
  return reply.expect(201).json(z.object({ feed_id: z.number().int() })).feed_id;
}

/** A new user with one feed, in a category of its own. */
export async function newSubscriber(scope: Scope, items: Item[] = [TIDES], account?: Account): Promise<Subscriber> {
  const user = account ?? (await newAccount(scope));
  const site = await Site.start(scope);
  const feedUrl = await site.publish(items);
  const categoryId = await addCategory(user.api, CATEGORY);
  return { ...user, site, feedUrl, categoryId, feedId: await addFeed(user.api, feedUrl, { category_id: categoryId }) };
}

export async function getJson(api: HttpClient, path: string): Promise<unknown> {
  return (await api.get(path)).expect(200).json(z.unknown());
}

export async function getEntry(api: HttpClient, id: number): Promise<Entry> {
  return (await api.get(`/entries/${id}`)).expect(200).json(entryShape);
}

/** All of a user's entries, oldest first. */
export async function listEntries(api: HttpClient): Promise<Entry[]> {
  return (await api.get('/entries?order=published_at&direction=asc')).expect(200).json(entryPage).entries;
}

export async function entryId(api: HttpClient, { title }: Item): Promise<number> {
  const entries = await listEntries(api);
  const entry = entries.find((one) => one.title === title);
  expectThat(entry !== undefined, `an entry titled "${title}"`, titlesOf(entries));
  return entry.id;
}

export async function listFeeds(api: HttpClient): Promise<Feed[]> {
  return (await api.get('/feeds')).expect(200).json(z.array(feedShape));
}

export async function categoryTitles(api: HttpClient): Promise<string[]> {
  return titlesOf((await api.get('/categories')).expect(200).json(z.array(titled))).sort();
}

export async function markEntry(
  api: HttpClient,
  id: number,
  change: { status?: string; starred?: boolean },
): Promise<void> {
  (await api.put('/entries', { entry_ids: [id], ...change })).expect(204);
}

export async function refreshFeed(api: HttpClient, feedId: number): Promise<void> {
  (await api.put(`/feeds/${feedId}/refresh`)).expect(204);
}

export function titlesOf(things: { title: string }[]): string[] {
  return things.map(({ title }) => title);
}
