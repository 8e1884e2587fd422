import { cdata, HOME, item, rss, rssWith, type Samples } from './documents.js';

const NOTE = item(1);
const LONG = 'The pilot boat left before dawn, and came back with the tide and a crate of oranges. '.repeat(3);

export const channels: Samples = {
  'no items': rss([]),
  'every channel element': rss(NOTE, {
    description: 'News of the quay',
    language: 'en-GB',
    copyright: 'Harbour board',
    generator: 'Quill',
    lastBuildDate: 'Sat, 02 Mar 2024 09:00:00 GMT',
    ttl: '90',
  }),
  'no title': rss(NOTE, { title: null }),
  'a title of blanks': rss(NOTE, { title: ' \n\t' }),
  'entities in the title': rss(NOTE, { title: 'Nets &amp;amp; Ropes &#8212; &lt;weekly&gt;' }),
  'markup in the description': rss(NOTE, { description: cdata(' <b>Daily</b> &amp; nightly ') }),
  'no link': rss(item(1, { link: 'notes/1' }), { link: null }),
  'a relative link': rss(item(1, { link: 'one' }), { link: 'quay/' }),
  'a link on lines of its own': rss(NOTE, { link: `\n    ${HOME}/quay\n  ` }),
  'a self link elsewhere': rss(NOTE, {}, `<atom:link rel="self" href="${HOME}/other.xml"/>`),
  'an Atom link before the link': rss(
    NOTE,
    { link: null },
    `<atom:link rel="hub" href="${HOME}/hub"/><link>${HOME}/quay</link>`,
  ),
  'an image with its own title and link': rss(NOTE, { image: `<title>Crest</title><link>${HOME}/crest</link>` }),
  'a podcast title beside the title': rss(NOTE, { 'itunes:title': 'Harbour Radio' }),
  'a language with an underscore': rss(NOTE, { language: ' pt_BR ' }),
  'a list for a language': rss(NOTE, { language: 'en, fr' }),
  'Dublin Core languages': rss([NOTE, item(2, { 'dc:language': 'CY' })], { 'dc:language': 'ga' }),
  'a ttl that is no number': rss(NOTE, { ttl: 'hourly' }),
  'version 0.91': rss(item(1, { guid: null, pubDate: null })).replace('2.0', '0.91'),
  'no version': rss(NOTE).replace(' version="2.0"', ''),
  'items beside the channel': rss([]).replace('</rss>', `${NOTE}</rss>`),
};

export const titles: Samples = {
  'in CDATA': rssWith({ title: cdata('Nets & <ropes>') }),
  'escaped once, twice and three times': rss(
    ['A &amp; B', 'C &amp;amp; D', 'E &amp;amp;amp; F'].map((title, index) => item(index + 1, { title })),
  ),
  'numeric references': rssWith({ title: 'It&#39;s &#x201C;calm&#x201D; &amp;#8230;' }),
  'escaped tags': rssWith({ title: 'Why &lt;marquee&gt; sank, and 3 &lt; 4' }),
  'real tags': rssWith({ title: 'A <b>bold</b> <a href="x">move</a>' }),
  'blanks round and in it': rssWith({ title: '\n  Two\n  lines\t ' }),
  'absent, with a short text': rssWith({ title: null, description: cdata('<p>Fog <b>all</b>\n day.</p>') }),
  'absent, with a long text': rssWith({ title: null, description: LONG }),
  'absent, with a long text in Japanese': rssWith({ title: null, description: '港の朝は霧が深い。'.repeat(14) }),
  'absent, with only a picture': rssWith({ title: null, description: cdata('<img src="https://cdn.invalid/a.png">') }),
  'empty, with no text': rssWith({ title: '' }),
  'Dublin Core beside it': rssWith({ 'dc:title': 'The other title' }),
  'media and podcast titles beside it': rssWith({ 'media:title': 'Of the picture', 'itunes:title': 'Of the episode' }),
  'emoji and right-to-left text': rssWith({ title: '⚓ 👩‍✈️ ميناء נמל' }),
  'very long': rssWith({ title: LONG.repeat(5) }),
};

export const links: Samples = {
  'relative in each way': rss(['/top', 'near', '../up', '?page=2', '#part'].map((link, at) => item(at + 1, { link }))),
  'without a scheme': rssWith({ link: '//news.invalid/notes/1' }),
  'with blanks round it': rssWith({ link: `\n ${HOME}/notes/1 \n` }),
  'in CDATA, with a query': rssWith({ link: cdata(`${HOME}/notes?b=2&a=1`) }),
  'with a space and accents': rssWith({ link: `${HOME}/notes/café noir` }),
  'with percent signs': rss([item(1, { link: `${HOME}/a%2Fb%20c` }), item(2, { link: `${HOME}/100%` })]),
  'with tracking parameters': rss([
    item(1, { link: `${HOME}/a?utm_source=rss&amp;utm_medium=feed` }),
    item(2, { link: `${HOME}/b?z=1&amp;fbclid=x&amp;a=2#end` }),
    item(3, { link: `${HOME}/c?z=1&amp;a=b+c&amp;flag` }),
    item(4, { link: `${HOME}/d?ref=127.0.0.1&amp;MC_CID=7` }),
    item(5, { link: `${HOME}/e?ref=main` }),
  ]),
  'of other schemes': rss(
    ['magnet:?xt=urn:btih:abc', 'mailto:pilot@harbour.invalid'].map((link, at) => item(at + 1, { link })),
  ),
  'to a PDF': rssWith({ link: `${HOME}/tides.pdf`, description: 'The tables' }),
  'absent, with an address for a guid': rssWith({ link: null, guid: `${HOME}/by-guid` }),
  'absent, with a guid that is no permalink': rssWith(
    { link: null, guid: null },
    '<guid isPermaLink="false">77</guid>',
  ),
  'absent, with an Atom link': rssWith(
    { link: null },
    `<atom:link rel="related" href="${HOME}/no"/><atom:link href="${HOME}/yes"/>`,
  ),
  'absent, with an enclosure': rssWith(
    { link: null, guid: null },
    `<enclosure url="${HOME}/a.mp3" type="audio/mpeg" length="5"/>`,
  ),
  'beside an Atom link': rssWith({}, `<atom:link rel="alternate" href="${HOME}/atom"/>`),
  'beside the original of FeedBurner': rssWith({ 'feedburner:origLink': `${HOME}/original` }),
  'to comments': rss([
    item(1, { comments: ` ${HOME}/notes/1#comments `, 'slash:comments': '12' }),
    item(2, { comments: '/relative' }),
    item(3, { comments: 'closed' }),
  ]),
};

export const identities: Samples = {
  'one guid for different links': rss([
    item(1, { guid: 'same' }),
    item(2, { guid: 'same' }),
    item(3, { guid: 'same' }),
  ]),
  'one link for different guids': rss([item(1, { link: HOME }), item(2, { link: HOME })]),
  'the same item twice': rss([NOTE, NOTE]),
  'no guids': rss([item(1, { guid: null }), item(2, { guid: null })]),
  'no guids and one link': rss([item(1, { guid: null, link: HOME }), item(2, { guid: null, link: HOME })]),
  'neither guids nor links': rss([item(1, { guid: null, link: null }), item(2, { guid: null, link: null })]),
  'empty guids': rss([item(1, { guid: '' }), item(2, { guid: '' })]),
  'guids that differ in case or blanks': rss(['key', 'KEY', ' key '].map((guid, at) => item(at + 1, { guid }))),
  'an empty item': rss('<item/>'),
};

export const authorsAndTags: Samples = {
  'an address and a name': rssWith({ author: 'pilot@harbour.invalid (The Pilot)' }),
  'an author in CDATA': rssWith({ author: cdata('Pilot & <b>Mate</b>') }),
  'an author with entities': rssWith({ author: 'Pilot &amp; Mate' }),
  'an author with children': rssWith({ author: '<name>The Pilot</name><uri>https://pilot.invalid</uri>' }),
  'a creator beside the author': rssWith({ author: 'The Clerk', 'dc:creator': cdata(' The Pilot ') }),
  'two creators': rssWith({}, '<dc:creator>The Pilot</dc:creator><dc:creator>The Mate</dc:creator>'),
  'an Atom author': rssWith({ 'atom:author': '<atom:name>The Keeper</atom:name>' }),
  'podcast authors': rss(
    [item(1, { 'itunes:author': 'The Host' }), item(2, { 'googleplay:author': 'The Guest' }), item(3)],
    {
      'itunes:author': 'The Station',
    },
  ),
  'only an editor and a webmaster': rss(NOTE, { managingEditor: 'editor@harbour.invalid', webMaster: 'The Clerk' }),
  'only a podcast owner': rss(NOTE, {
    'itunes:owner': '<itunes:name>The Board</itunes:name><itunes:email>b@harbour.invalid</itunes:email>',
  }),
  'repeated, blank and unsorted categories': rssWith(
    {},
    ['tides', ' Boats ', '', 'tides', 'boats', cdata('a, "b"')].map((name) => `<category>${name}</category>`).join(''),
  ),
  'a category with a domain': rssWith({}, '<category domain="https://topics.invalid">sea/north</category>'),
  'categories of the channel': rss([NOTE, item(2, { category: 'own' })], { category: 'shared' }),
  'podcast categories': rss(
    NOTE,
    {},
    '<itunes:category text="Leisure"><itunes:category text="Sailing"/></itunes:category><googleplay:category text="Travel"/>',
  ),
  'media categories': rssWith(
    {},
    '<media:category label="Lighthouses">arch/light</media:category><media:category>bare</media:category>',
  ),
};

export const contents: Samples = {
  'encoded content beside a description': rssWith({ description: 'Short', 'content:encoded': cdata('<p>In full</p>') }),
  'empty encoded content': rssWith({ description: 'Short', 'content:encoded': '' }),
  'escaped HTML': rssWith({ description: '&lt;p&gt;Nets &amp;amp; ropes&lt;/p&gt;' }),
  'HTML escaped twice': rssWith({ description: '&amp;lt;p&amp;gt;Nets&amp;lt;/p&amp;gt;' }),
  'HTML that is not escaped': rssWith({ description: 'Before <b>inside</b> after' }),
  'several CDATA sections': rssWith({ description: `${cdata('<p>a ]]')}${cdata('> b</p>')} tail` }),
  'plain lines': rssWith({ description: 'One\n\nTwo\r\nThree' }),
  'a media description beside it': rssWith({ description: 'Of the item', 'media:description': 'Of the picture' }),
  'only podcast texts': rss([
    item(1, { 'itunes:summary': 'Summary', 'itunes:subtitle': 'Subtitle' }),
    item(2, { 'itunes:subtitle': 'Subtitle' }),
    item(3, { 'googleplay:description': 'From the store', 'itunes:summary': 'Summary' }),
  ]),
  'a source element': rssWith({}, `<source url="${HOME}/elsewhere.xml">Elsewhere</source>`),
};

const enclosure = (attributes: string): string => `<enclosure ${attributes}/>`;
const CDN = 'https://cdn.invalid';

export const media: Samples = {
  'several enclosures, one of them twice': rssWith(
    {},
    ['a.mp3', 'b.mp3', 'a.mp3'].map((name) => enclosure(`url="${CDN}/${name}" type="audio/mpeg" length="12"`)).join(''),
  ),
  'odd lengths': rssWith(
    {},
    ['', 'big', '-1', '1.5', ' 7 ', '5000000000']
      .map((length, at) => enclosure(`url="${CDN}/${at}.mp3" type="audio/mpeg" length="${length}"`))
      .join(''),
  ),
  'no type, and no address': rssWith(
    {},
    enclosure(`url="${CDN}/a.bin"`) + enclosure('url="" type="audio/mpeg"') + enclosure('length="3"'),
  ),
  'relative addresses': rssWith(
    {},
    ['/a.ogg', 'b.ogg', '//cdn.invalid/c.ogg', ' d e.ogg ']
      .map((url) => enclosure(`url="${url}" type="audio/ogg"`))
      .join(''),
  ),
  'a very long address': rssWith(
    {},
    enclosure(
      `url="${CDN}/a.mp3?signed=${Array.from({ length: 900 }, (_, at) => (at * 7919).toString(36))
        .join('')
        .slice(0, 3300)}" type="audio/mpeg"`,
    ),
  ),
  'a picture over plain HTTP': rssWith({}, enclosure(`url="${HOME}/a.jpg" type="image/jpeg" length="9"`)),
  'one file in two items': rss(
    [1, 2].map((number) => item(number, {}, enclosure(`url="${CDN}/a.mp3" type="audio/mpeg"`))),
  ),
  'the original of FeedBurner': rssWith(
    { 'feedburner:origEnclosureLink': `${CDN}/own/a.mp3` },
    enclosure(`url="${CDN}/counted/a.mp3" type="audio/mpeg"`),
  ),
  'media content and a thumbnail': rssWith(
    {},
    `<media:content url="${CDN}/a.mp4" type="video/mp4" fileSize="88"/><media:thumbnail url="${CDN}/a.jpg"/>`,
  ),
  'media with only a medium': rssWith(
    {},
    ['image', 'video', 'audio', 'document']
      .map((medium) => `<media:content url="${CDN}/${medium}" medium="${medium}"/>`)
      .join(''),
  ),
  'a media group': rssWith({
    'media:group': `<media:content url="${CDN}/low.webm" type="video/webm"/><media:content url="high.webm"/><media:thumbnail url="${CDN}/t.png"/>`,
  }),
  'media that repeats the enclosure': rssWith(
    {},
    `${enclosure(`url="${CDN}/a.mp3" type="audio/mpeg" length="4"`)}<media:content url="${CDN}/a.mp3" fileSize="9"/>`,
  ),
  'a peer link': rssWith({}, `<media:peerLink href="${CDN}/a.torrent" type="application/x-bittorrent"/>`),
  'durations of episodes': rss(
    ['1:02:30', '45:10', '600', '59', 'long', '1:2:3:4'].map((duration, at) =>
      item(at + 1, { 'itunes:duration': duration, description: 'Listen' }),
    ),
  ),
};
