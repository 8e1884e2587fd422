import { atom, atomWith, cdata, entry, HOME, type Samples } from './documents.js';

const NOTE = entry(1);
const CDN = 'https://cdn.invalid';
const xhtml = (markup: string): string => `<div xmlns="http://www.w3.org/1999/xhtml">${markup}</div>`;
const titled = (type: string, title: string): string =>
  atomWith({ title: null }, `<title type="${type}">${title}</title>`);
const person = (name: string): string => `<author><name>${name}</name></author>`;

export const heads: Samples = {
  'no entries': atom([]),
  'a subtitle and rights': atom(NOTE, { subtitle: ' News of the quay ', rights: 'Harbour board' }),
  'no title': atom(NOTE, { title: null }),
  'an HTML title': atom(
    NOTE,
    { title: null },
    `<link href="${HOME}/"/><title type="html">Nets &amp;amp; &lt;i&gt;Ropes&lt;/i&gt;</title>`,
  ),
  'no links': atom(NOTE, {}, ''),
  'only a self link': atom(NOTE, {}, `<link rel="self" href="${HOME}/other.xml"/>`),
  'links of many relations': atom(
    NOTE,
    {},
    `<link rel="hub" href="${HOME}/hub"/><link type="application/atom+xml" href="${HOME}/a"/><link rel="alternate" href="${HOME}/quay"/>`,
  ),
  'a relative link': atom(entry(1, {}, '<link href="one"/>'), {}, '<link href="quay/"/>'),
  languages: atom([NOTE, entry(2).replace('<entry>', '<entry xml:lang="fr-CA">')]).replace(
    '<feed ',
    '<feed xml:lang="EN" ',
  ),
  'a base address': atom(entry(1, {}, '<link href="one"/>')).replace('<feed ', `<feed xml:base="${HOME}/base/" `),
  'a prefix on every element': `<a:feed xmlns:a="http://www.w3.org/2005/Atom"><a:title>Prefixed</a:title><a:entry><a:id>1</a:id><a:title>One</a:title><a:link href="${HOME}/1"/></a:entry></a:feed>`,
};

export const texts: Samples = {
  'a text title with signs': titled('text', 'a &lt; b &amp;amp; c'),
  'an HTML title': titled('html', '&lt;b&gt;Nets&lt;/b&gt; &amp;amp; ropes &amp;#8217;'),
  'an HTML title in CDATA': titled('html', cdata('Nets &amp; ropes &#8220;here&#8221;')),
  'an XHTML title': titled('xhtml', xhtml('Nets &amp; <em>ropes</em>')),
  'no title, with a summary': atomWith({ title: null, summary: 'Fog until noon' }),
  'no title and no text': atomWith({ title: null }),
  'a media title beside the title': atomWith({ 'media:title': 'Of the picture' }),
  'HTML content beside a summary': atomWith(
    { summary: 'Short' },
    '<content type="html">&lt;p&gt;In &amp;amp; out&lt;/p&gt;</content>',
  ),
  'text content with tags': atomWith({}, '<content type="text">Use &lt;b&gt; when 1 &lt; 2\nand so on</content>'),
  'content without a type, in CDATA': atomWith({ content: cdata('<p>Calm</p>') }),
  'XHTML content': atomWith(
    {},
    `<content type="xhtml">${xhtml('<p>One<br/>two <a href="/far">far</a> &amp; wide</p>')}</content>`,
  ),
  'XHTML content without its div': atomWith({}, '<content type="xhtml"><p>Bare</p><p>paragraphs</p></content>'),
  'an XHTML summary': atomWith({}, `<summary type="xhtml">${xhtml('<p>Short</p>')}</summary>`),
  'content that lies elsewhere': atomWith({ summary: 'Short' }, `<content src="${HOME}/full" type="text/html"/>`),
  'media content beside the content': atomWith(
    { content: 'Own words' },
    `<media:content url="${CDN}/a.jpg" medium="image"/>`,
  ),
  'only a media description': atomWith({
    'media:group': `<media:description>First line\nSee ${CDN}/more</media:description><media:thumbnail url="${CDN}/t.jpg"/>`,
  }),
};

export const details: Samples = {
  'published beside updated': atomWith({ published: '2020-01-02T03:04:05+02:00' }),
  'a broken published date': atomWith({ published: 'spring' }),
  'no date': atomWith({ updated: null }),
  'the alternate link last': atomWith(
    {},
    `<link rel="edit" href="${HOME}/edit"/><link rel="self" href="${HOME}/self"/><link rel="alternate" href="${HOME}/read"/>`,
  ),
  'two alternate links': atomWith(
    {},
    `<link rel="alternate" type="application/json" href="${HOME}/json"/><link rel="alternate" type="text/html" href="${HOME}/html"/>`,
  ),
  'no link, with an address for an id': atomWith({ link: null, id: `${HOME}/by-id` }),
  'no link': atomWith({ link: null }),
  'no ids': atom([entry(1, { id: null }), entry(2, { id: null })]),
  'one id twice': atom([entry(1, { id: 'same' }), entry(2, { id: 'same' })]),
  'links to replies': atom([
    entry(
      1,
      {},
      `<link rel="replies" type="application/atom+xml" href="${HOME}/c.xml"/><link rel="replies" type="text/html" href="${HOME}/c"/>`,
    ),
    entry(2, { 'thr:total': '3' }, '<link rel="replies" type="text/html" href="/relative"/>'),
  ]),
  'several authors': atomWith({}, ['The Pilot', 'A Mate', 'The Pilot', ' '].map(person).join('')),
  'an author with only an address': atomWith({
    author: '<email>pilot@harbour.invalid</email>',
    contributor: '<name>The Mate</name>',
  }),
  'authors of the feed': atom([NOTE, entry(2, {}, person('The Mate'))], { author: '<name>The Board</name>' }),
  'a source with its own title and author': atomWith({
    source: `<id>far</id><title>Elsewhere</title>${person('A Stranger')}`,
  }),
  'categories with terms and labels': atomWith(
    {},
    '<category term="t" label="Tides"/><category term=" boats "/><category term=""/><category term="boats"/>',
  ),
  'categories of the feed': atom(
    [NOTE, entry(2, {}, '<category term="own"/>')],
    {},
    `<link href="${HOME}/"/><category term="shared"/>`,
  ),
  enclosures: atomWith(
    {},
    `<link href="${HOME}/1"/><link rel="enclosure" href="${CDN}/a.mp3" type="audio/mpeg" length="31"/><link rel="enclosure" href="b.ogg" length="x"/><link rel="enclosure" href="${CDN}/a.mp3"/><link rel="enclosure" href=""/>`,
  ),
  'a video site': atomWith(
    { 'media:group': `<media:content url="${CDN}/v" type="application/x-shockwave-flash"/>` },
    '<link rel="alternate" href="https://www.youtube.com/watch?v=abcdefghijk"/>',
  ),
};

function oldAtom(entries: string, head = `<title>Old Log</title><link rel="alternate" href="${HOME}/"/>`): string {
  return `<feed version="0.3" xmlns="http://purl.org/atom/ns#">${head}<entry><id>old-1</id>${entries}</entry></feed>`;
}

export const old: Samples = {
  'every element': oldAtom(
    `<title>One</title><link rel="alternate" type="text/html" href="${HOME}/1"/><issued>2004-05-06T07:08:09-04:00</issued><modified>2005-01-01T00:00:00Z</modified><summary>Short</summary>${person('The Pilot')}`,
  ),
  'escaped content': oldAtom(
    '<title mode="escaped">A &amp;amp; B</title><created>2003-01-01T00:00:00Z</created><content type="text/html" mode="escaped">&lt;p&gt;Calm&lt;/p&gt;</content>',
  ),
  'base64 content': oldAtom(
    `<title>One</title><content type="text/html" mode="base64">${btoa('<p>Hidden calm</p>')}</content>`,
  ),
  'XML content': oldAtom(
    `<title>One</title><content type="application/xhtml+xml" mode="xml">${xhtml('<p>Calm</p>')}</content>`,
  ),
  'nothing but an author of the feed': oldAtom('<modified>2005-01-01T00:00:00Z</modified>', person('The Board')),
};
