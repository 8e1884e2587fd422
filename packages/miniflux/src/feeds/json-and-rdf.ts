import { cdata, HOME, jsonFeed, rdf, type Samples } from './documents.js';

const CDN = 'https://cdn.invalid';
const PLAIN = jsonFeed([{}]);

export const json: Samples = {
  'no items': jsonFeed([]),
  'null for the items': jsonFeed([], { items: null }),
  'every field of the feed': jsonFeed([{}, { language: 'de_AT' }], {
    description: ' News ',
    language: 'en-US',
    feed_url: `${HOME}/other.json`,
    expired: true,
    _own: { a: 1 },
  }),
  'no title and no home page': jsonFeed([{}], { title: undefined, home_page_url: undefined }),
  'relative addresses': jsonFeed([{ url: 'one' }, { url: '/two' }], { home_page_url: 'quay/' }),
  'HTML, text and a summary': jsonFeed([{ content_html: '<p>HTML</p>', content_text: 'Text', summary: 'Summary' }]),
  'text with signs': jsonFeed([{ content_text: '1 < 2 & <b>not bold</b>\nnext' }, { summary: 'Only <i>this</i>' }]),
  'no titles': jsonFeed([
    { title: undefined, summary: 'A summary', content_text: 'Text' },
    { title: '', content_html: `<p>${'Long words here. '.repeat(9)}</p>` },
    { title: ' ' },
  ]),
  'entities in a title': jsonFeed([{ title: 'Nets &amp; <b>ropes</b>' }]),
  'external addresses': jsonFeed([{ external_url: `${HOME}/far` }, { url: undefined, external_url: `${HOME}/only` }]),
  'no address': jsonFeed([{ url: undefined }]),
  'no ids': jsonFeed([{ id: undefined }, { id: undefined, url: undefined, content_text: 'Told apart by this' }]),
  'an author of version 1': jsonFeed([{ author: { name: 'The Pilot' } }, {}], {
    version: 'https://jsonfeed.org/version/1',
    author: { name: 'The Board' },
  }),
  'lists of authors': jsonFeed([{ authors: [{ name: 'The Pilot' }, { name: ' A Mate ' }, { url: CDN }] }], {
    authors: [{ name: 'The Pilot' }],
  }),
  'an object or a string for the authors': jsonFeed([{ authors: { name: 'The Pilot' } }, { authors: 'The Mate' }]),
  tags: jsonFeed([{ tags: ['tides', ' Boats ', '', 'tides'] }, { tags: null }]),
  attachments: jsonFeed([
    {
      attachments: [
        { url: `${CDN}/a.mp3`, mime_type: 'audio/mpeg', size_in_bytes: 44, duration_in_seconds: 600 },
        { url: 'b.pdf' },
        { url: '' },
      ],
    },
  ]),
  pictures: jsonFeed([{ image: `${CDN}/a.png`, banner_image: `${CDN}/b.png`, content_html: '<p>Calm</p>' }]),
  dates: jsonFeed([
    { date_modified: '2025-01-01T00:00:00Z' },
    { date_published: undefined, date_modified: '2021-06-07T08:09:10.5-07:00' },
    { date_published: 'soon' },
  ]),
  escapes: { ...PLAIN, body: PLAIN.body.replace('Note 1', String.raw`\u00e9\ud83d\udea2 \/ \"q\"`) },
  'a byte order mark': { ...PLAIN, body: `\ufeff${PLAIN.body}` },
  'many blanks first': { ...PLAIN, body: `${' \n'.repeat(40)}${PLAIN.body}` },
  'served as HTML': { ...PLAIN, headers: { 'Content-Type': 'text/html' } },
};

export const rdfs: Samples = {
  'no items': rdf([]),
  'Dublin Core elements': rdf([{ 'dc:creator': 'The Pilot', 'dc:subject': 'tides', description: 'Short' }], {
    description: 'News',
    'dc:language': 'en-GB',
  }),
  'a creator of the channel': rdf([{}, { 'dc:creator': cdata('<b>The Mate</b>') }], { 'dc:creator': 'The Board' }),
  'encoded content': rdf([{ description: 'Short', 'content:encoded': cdata('<p>In full</p>') }]),
  'escaped HTML': rdf([{ title: 'Nets &amp;amp; ropes', description: '&lt;p&gt;Calm&lt;/p&gt;' }]),
  'a Dublin Core title': rdf([{ title: null, 'dc:title': 'By the catalogue' }, { 'dc:title': 'Second choice' }]),
  'no titles': rdf([{ title: null, description: 'Fog until noon' }, { title: null }], { title: null }),
  'relative links': rdf([{ link: ' one ' }, { link: '/two' }], { link: 'quay/' }),
  'no links': rdf([
    { link: null, description: 'First' },
    { link: null, description: 'Second' },
  ]),
  'no date, and a day alone': rdf([{ 'dc:date': null }, { 'dc:date': '2019-08-07' }]),
};
