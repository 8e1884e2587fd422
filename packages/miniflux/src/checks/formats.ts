import { check, expectFields, topic, type Check, type Page } from '@recipkg-tests/core';
import { newAccount } from '../instance.js';
import { FEED_PATH, Site } from '../site.js';
import { addFeed, listEntries } from '../steps.js';

interface Sample {
  type: string;
  document: string | Buffer;
  /** Oldest first. */
  entries: object[];
}

function reads(id: string, sampleAt: (origin: string) => Sample): Check {
  return check(id, async (context) => {
    const { api } = await newAccount(context);
    const site = await Site.start(context);
    const { type, document, entries } = sampleAt(site.origin);
    const body: Page =
      typeof document === 'string' ? { body: document } : { body: document.toString('hex'), encoding: 'hex' };
    await addFeed(api, await site.serve(FEED_PATH, { headers: { 'Content-Type': type }, ...body }));
    expectFields(await listEntries(api), entries, 'the entries');
  });
}

function rss(origin: string, items: string): string {
  return `<rss version="2.0" xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:content="http://purl.org/rss/1.0/modules/content/">
    <channel><title>Log</title><link>${origin}/</link>${items}</channel></rss>`;
}

export default topic('formats', [
  reads('rss-item-fills-the-entry', (origin) => ({
    type: 'application/rss+xml',
    document: rss(
      origin,
      `<item><title>Nets &amp; ropes</title><link>${origin}/nets</link><dc:creator>Harbour office</dc:creator>
        <pubDate>Fri, 01 Mar 2024 10:30:00 +0200</pubDate><comments>${origin}/nets/talk</comments>
        <category>gear</category><description>Short</description>
        <content:encoded><![CDATA[<p>In <em>full</em></p>]]></content:encoded></item>`,
    ),
    entries: [
      {
        title: 'Nets & ropes',
        url: `${origin}/nets`,
        author: 'Harbour office',
        published_at: '2024-03-01T08:30:00Z',
        comments_url: `${origin}/nets/talk`,
        tags: ['gear'],
        content: '<p>In <em>full</em></p>',
      },
    ],
  })),

  reads('rss-enclosure-is-attached', (origin) => ({
    type: 'application/rss+xml',
    document: rss(
      origin,
      `<item><title>Foghorn</title><link>${origin}/fog</link>
        <enclosure url="${origin}/fog.mp3" type="audio/mpeg" length="4096"/></item>`,
    ),
    entries: [{ enclosures: [{ url: `${origin}/fog.mp3`, mime_type: 'audio/mpeg', size: 4096 }] }],
  })),

  reads('atom-entry-fills-the-entry', (origin) => ({
    type: 'application/atom+xml',
    document: `<feed xmlns="http://www.w3.org/2005/Atom"><title>Atom log</title><id>urn:log</id>
      <link href="${origin}/"/><author><name>Pilot station</name></author>
      <entry><id>urn:log:1</id><title>Buoys</title><link rel="edit" href="/edit/1"/><link rel="alternate" href="/buoys"/>
        <published>2024-03-01T09:00:00+01:00</published><updated>2024-04-01T00:00:00Z</updated>
        <summary>Short</summary><content type="html">&lt;p&gt;Red to port&lt;/p&gt;</content></entry>
      <entry><id>urn:log:2</id><title>Lights</title><link href="${origin}/lights"/><updated>2024-03-02T00:00:00Z</updated>
        <author><name>Lighthouse</name></author><summary>Two flashes</summary></entry></feed>`,
    entries: [
      {
        title: 'Buoys',
        url: `${origin}/buoys`,
        author: 'Pilot station',
        published_at: '2024-03-01T08:00:00Z',
        content: '<p>Red to port</p>',
        feed: { title: 'Atom log' },
      },
      { title: 'Lights', author: 'Lighthouse', published_at: '2024-03-02T00:00:00Z', content: 'Two flashes' },
    ],
  })),

  reads('json-feed-item-fills-the-entry', (origin) => ({
    type: 'application/feed+json',
    document: JSON.stringify({
      version: 'https://jsonfeed.org/version/1.1',
      title: 'JSON log',
      home_page_url: `${origin}/`,
      items: [
        {
          id: '1',
          url: `${origin}/cranes`,
          title: 'Cranes',
          content_html: '<p>Lifting</p>',
          date_published: '2024-03-01T03:00:00-05:00',
          authors: [{ name: 'Dock office' }],
          tags: ['cargo'],
        },
        {
          id: '2',
          url: `${origin}/quay`,
          title: 'Quay',
          content_text: 'Closed today',
          date_published: '2024-03-02T00:00:00Z',
        },
      ],
    }),
    entries: [
      {
        title: 'Cranes',
        url: `${origin}/cranes`,
        author: 'Dock office',
        published_at: '2024-03-01T08:00:00Z',
        tags: ['cargo'],
        content: '<p>Lifting</p>',
        feed: { title: 'JSON log' },
      },
      { title: 'Quay', content: 'Closed today' },
    ],
  })),

  reads('rdf-item-fills-the-entry', (origin) => ({
    type: 'application/rdf+xml',
    document: `<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="http://purl.org/rss/1.0/" xmlns:dc="http://purl.org/dc/elements/1.1/">
      <channel><title>RDF log</title><link>${origin}/</link></channel>
      <item><title>Locks</title><link>${origin}/locks</link><description>Open at dawn</description>
        <dc:date>2024-03-01T08:00:00Z</dc:date></item></rdf:RDF>`,
    entries: [
      {
        title: 'Locks',
        url: `${origin}/locks`,
        content: 'Open at dawn',
        published_at: '2024-03-01T08:00:00Z',
        feed: { title: 'RDF log' },
      },
    ],
  })),

  reads('declared-encoding-is-decoded', (origin) => ({
    type: 'application/rss+xml',
    document: Buffer.from(
      `<?xml version="1.0" encoding="ISO-8859-1"?>${rss(origin, `<item><title>Marée à Bréhat</title><link>${origin}/m</link></item>`)}`,
      'latin1',
    ),
    entries: [{ title: 'Marée à Bréhat' }],
  })),
]);
