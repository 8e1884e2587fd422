// Builders for the small feeds of the checks. Miniflux fetches a feed's own link to find an icon, so that link, like
// every icon and every page to scrape, must lie on the loopback site.
import type { Page } from '@recipkg-tests/core';

/** Feeds by name. A string is a body that is served as XML. */
export type Samples = Record<string, string | Page>;

/** The conversation's own folder of the site. */
export const HOME = '{site}/{run}';

const NAMESPACES = {
  atom: 'http://www.w3.org/2005/Atom',
  content: 'http://purl.org/rss/1.0/modules/content/',
  dc: 'http://purl.org/dc/elements/1.1/',
  feedburner: 'http://rssnamespace.org/feedburner/ext/1.0',
  googleplay: 'http://www.google.com/schemas/play-podcasts/1.0',
  itunes: 'http://www.itunes.com/dtds/podcast-1.0.dtd',
  media: 'http://search.yahoo.com/mrss/',
  slash: 'http://purl.org/rss/1.0/modules/slash/',
  thr: 'http://purl.org/syndication/thread/1.0',
};

function declarationsFor(xml: string): string {
  const used = Object.entries(NAMESPACES).filter(([prefix]) => xml.includes(`<${prefix}:`));
  return used.map(([prefix, address]) => ` xmlns:${prefix}="${address}"`).join('');
}

export const cdata = (text: string): string => `<![CDATA[${text}]]>`;

/** Elements by name, each with its content as it is to stand in the document. `null` leaves a default out. */
export type Elements = Record<string, string | null>;

function elements(contents: Elements): string {
  return Object.entries(contents)
    .map(([name, content]) => (content === null ? '' : `<${name}>${content}</${name}>`))
    .join('');
}

/** An RSS item. Its number sets its guid, link, title and day. `more` is further XML. */
export function item(number: number, changes: Elements = {}, more = ''): string {
  const pubDate = new Date(Date.UTC(2024, 2, number, 8)).toUTCString();
  const usual = { guid: `note-${number}`, link: `${HOME}/notes/${number}`, title: `Note ${number}`, pubDate };
  return `<item>${elements({ ...usual, ...changes })}${more}</item>`;
}

export function rss(items: string | string[], changes: Elements = {}, more = ''): string {
  const channel = elements({ title: 'Harbour Log', link: `${HOME}/`, ...changes }) + more + [items].flat().join('');
  return `<rss version="2.0"${declarationsFor(channel)}><channel>${channel}</channel></rss>`;
}

/** An RSS feed of one item with these elements. */
export const rssWith = (changes: Elements, more = ''): string => rss(item(1, changes, more));

/** An RSS feed with an item for each piece of HTML. */
export const rssOf = (...pieces: string[]): string =>
  rss(pieces.map((html, index) => item(index + 1, { description: cdata(html) })));

export const dayOf = (number: number): string => `2024-03-${String(number).padStart(2, '0')}T08:00:00Z`;

/** An Atom entry. It gets a link unless `more` has one, or `link` is null. */
export function entry(number: number, changes: Elements = {}, more = ''): string {
  const link = more.includes('<link') || changes.link === null ? '' : `<link href="${HOME}/notes/${number}"/>`;
  const usual = { id: `urn:note:${number}`, title: `Note ${number}`, updated: dayOf(number) };
  return `<entry>${elements({ ...usual, ...changes })}${link}${more}</entry>`;
}

export function atom(entries: string | string[], changes: Elements = {}, more = `<link href="${HOME}/"/>`): string {
  const feed = elements({ id: 'urn:harbour', title: 'Harbour Log', ...changes }) + more + [entries].flat().join('');
  return `<feed xmlns="${NAMESPACES.atom}"${declarationsFor(feed)}>${feed}</feed>`;
}

export const atomWith = (changes: Elements, more = ''): string => atom(entry(1, changes, more));

export function rdf(items: Elements[], changes: Elements = {}): string {
  const channel = `<channel>${elements({ title: 'Harbour Log', link: `${HOME}/`, ...changes })}</channel>`;
  const notes = items.map((own, index) => {
    const usual = { title: `Note ${index + 1}`, link: `${HOME}/notes/${index + 1}`, 'dc:date': dayOf(index + 1) };
    return `<item>${elements({ ...usual, ...own })}</item>`;
  });
  const body = channel + notes.join('');
  const own = 'xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="http://purl.org/rss/1.0/"';
  return `<rdf:RDF ${own}${declarationsFor(body)}>${body}</rdf:RDF>`;
}

/** A JSON Feed. `undefined` leaves a default out. */
export function jsonFeed(items: object[], changes: object = {}): Page & { body: string } {
  const notes = items.map((own, index) => {
    const number = index + 1;
    const usual = { id: `note-${number}`, url: `${HOME}/notes/${number}`, title: `Note ${number}` };
    return { ...usual, date_published: dayOf(number), ...own };
  });
  const feed = { version: 'https://jsonfeed.org/version/1.1', title: 'Harbour Log', home_page_url: `${HOME}/` };
  const body = JSON.stringify({ ...feed, items: notes, ...changes });
  return { headers: { 'Content-Type': 'application/feed+json' }, body };
}

export function htmlPage(body: string, head = ''): Page & { body: string } {
  const document = `<!doctype html><html><head><title>Harbour</title>${head}</head><body>${body}</body></html>`;
  return { headers: { 'Content-Type': 'text/html; charset=utf-8' }, body: document };
}

export function pageOf(sample: string | Page): Page {
  return typeof sample === 'string' ? { headers: { 'Content-Type': 'application/xml' }, body: sample } : sample;
}

/** A page of one paragraph, in which each character is one byte. */
export function encodedPage(type: string, head: string, text: string): Page {
  return { ...htmlPage(`<p>${text}</p>`, head), headers: { 'Content-Type': type }, encoding: 'latin1' };
}
