import type { Page } from '@recipkg-tests/core';
import {
  atom,
  atomWith,
  cdata,
  entry,
  HOME,
  htmlPage,
  item,
  jsonFeed,
  rdf,
  rss,
  rssWith,
  type Samples,
} from './documents.js';

const PLAIN = rss(item(1));
const declaring = (encoding: string): string => `<?xml version="1.0" encoding="${encoding}"?>`;

/** Each character of `body` is one byte. */
function raw(body: string, type = 'application/xml'): Page {
  return { headers: { 'Content-Type': type }, body, encoding: 'latin1' };
}

const inEncoding = (name: string, title: string): Page => raw(declaring(name) + rssWith({ title, description: title }));
const typed = (type: string, body = rssWith({ title: 'Café' })): Page => ({ headers: { 'Content-Type': type }, body });

export const encodings: Samples = {
  'ISO-8859-1': inEncoding('ISO-8859-1', 'Caf\xe9 \xfcber \xa35'),
  'ISO-8859-1 with the quotes of Windows': inEncoding('iso-8859-1', '\x93Calm\x94 \x80'),
  'ISO-8859-2': inEncoding('ISO-8859-2', '\xa3\xf3d\xbc'),
  'ISO-8859-15': inEncoding('ISO-8859-15', '5 \xa4'),
  'windows-1251': inEncoding('windows-1251', '\xcf\xee\xf0\xf2'),
  'KOI8-R': inEncoding('koi8-r', '\xf0\xcf\xd2\xd4'),
  Shift_JIS: inEncoding('Shift_JIS', '\x8d\x60\x82\xcc\x92\xa9'),
  GB2312: inEncoding('gb2312', '\xb8\xdb\xbf\xda'),
  'EUC-KR': inEncoding('EUC-KR', '\xc7\xd7\xb1\xb8'),
  'US-ASCII with references': inEncoding('us-ascii', 'Caf&#233;'),
  'an encoding in single quotes': raw(`<?xml version='1.0' encoding='windows-1252'?>${rssWith({ title: 'Caf\xe9' })}`),
  'UTF-8 in single quotes': `<?xml version='1.0' encoding='utf-8'?>${rssWith({ title: 'Café ’n’ ⚓' })}`,
  'UTF-8 with blanks and standalone': `<?xml version = "1.0" encoding = 'UTF-8' standalone="yes" ?>${atomWith({ title: 'Café' })}`,
  'a declaration without an encoding': `<?xml version="1.0"?>${rssWith({ title: 'Café' })}`,
  'Atom in ISO-8859-1': raw(declaring('ISO-8859-1') + atomWith({ title: 'Caf\xe9' })),
  'RDF in ISO-8859-1': raw(declaring('ISO-8859-1') + rdf([{ title: 'Caf\xe9' }])),
  'UTF-8 that claims to be ISO-8859-1': declaring('ISO-8859-1') + rssWith({ title: 'Café' }),
  'ISO-8859-1 that claims to be UTF-8': inEncoding('UTF-8', 'Caf\xe9 noir'),
  'an encoding only in the header': raw(rssWith({ title: 'Caf\xe9 noir' }), 'text/xml; charset=iso-8859-1'),
  'the same encoding in header and document': raw(
    declaring('ISO-8859-1') + rssWith({ title: 'Caf\xe9' }),
    'text/xml; charset=ISO-8859-1',
  ),
  'a header that contradicts the document': typed(
    'text/xml; charset=iso-8859-1',
    declaring('utf-8') + rssWith({ title: 'Café' }),
  ),
  'utf8 without its hyphen': declaring('utf8') + rssWith({ title: 'Café' }),
  'a byte order mark': `\ufeff${declaring('UTF-8')}${PLAIN}`,
};

export const faultyXml: Samples = {
  'blank lines before the declaration': `\n\n  ${declaring('UTF-8')}${PLAIN}`,
  'a warning of the web server first': `Warning: headers already sent\n${PLAIN}`,
  'a style sheet and a comment first': `${declaring('UTF-8')}<?xml-stylesheet href="a.xsl" type="text/xsl"?><!-- <feed> -->${PLAIN}`,
  'a document type': `<!DOCTYPE rss PUBLIC "-//Harbour//DTD RSS//EN" "${HOME}/rss.dtd">${PLAIN}`,
  'an entity of its own': `<!DOCTYPE rss [<!ENTITY port "Harbour">]>${rssWith({ title: 'The &port; log' })}`,
  'text after the end': `${PLAIN}\n<!-- cached -->served in 3 ms<br>`,
  'entities of HTML': rssWith({ title: 'Caf&eacute;&nbsp;&mdash; &copy; &hellip;' }),
  'unknown entities': rssWith({ title: 'A &nosuch; B &amp C' }),
  'bare ampersands': rssWith({ title: 'Nets & ropes', link: `${HOME}/n?a=1&b=2&copy=3` }),
  'control characters': rssWith({ title: 'Be\u0007ll\u000b', description: cdata('a\u0000b\u001fc\ufffed') }),
  'control characters in ISO-8859-1': inEncoding('ISO-8859-1', 'Caf\xe9\x08\x1b'),
  'control characters in Atom': atomWith({ title: 'Form\u000cfeed' }),
  'attributes without quotes': rssWith({}, '<enclosure url="https://cdn.invalid/a.mp3" length=12 type=audio />'),
  'a tag that is never closed': rssWith({ description: 'One<br>two' }),
  'a prefix that was never declared': PLAIN.replace('</item>', '<dc:creator>The Pilot</dc:creator></item>'),
  'unknown elements': rssWith({ weather: '<title>Rain</title><link>nowhere</link>' }),
  'elements in other cases': rssWith({ pubDate: null, pubdate: 'Fri, 01 Mar 2024 08:00:00 GMT', Description: 'Calm' }),
  'two titles and two links': rssWith({}, `<title>Second</title><link>${HOME}/second</link>`),
  'line ends of Windows': rssWith({ description: 'One\r\ntwo' }).replaceAll('><', '>\r\n<'),
};

export const deliveries: Samples = {
  gzip: { body: PLAIN, compress: 'gzip' },
  Brotli: { body: atom(entry(1)), compress: 'br' },
  'JSON in gzip': { ...jsonFeed([{}]), compress: 'gzip' },
  'no content type': { body: PLAIN },
  'as HTML': typed('text/html'),
  'as plain text': typed('text/plain; charset="utf-8"'),
  'as a download': typed('application/octet-stream'),
  'RSS as Atom': typed('application/atom+xml'),
  'an unknown charset in the header': typed('text/xml; charset=harbour'),
  'status 203': { status: 203, body: PLAIN },
};

/** Upstream refuses each. */
export const unreadable: Samples = {
  'an empty body': '',
  'only blanks': ' \n',
  'a web page': htmlPage('<p>No feed here</p>'),
  'plain text': 'No feed here',
  'XML of another kind': '<urlset><url/></urlset>',
  'cut off in an item': PLAIN.slice(0, -30),
  'a CDATA section that never ends': rssWith({ description: '<![CDATA[open' }),
  'a bare less-than sign': rssWith({ title: '3 < 4' }),
  'Atom without its namespace': '<feed><title>Bare</title></feed>',
  'an unknown encoding': inEncoding('harbour-8', 'Caf\xe9'),
  'UTF-16': { body: `\ufeff${declaring('UTF-16')}${PLAIN}`, encoding: 'utf16le' },
  'JSON that is cut off': jsonFeed([{}]).body.slice(0, -5),
  'a JSON list': '[]',
  'a number for an id in JSON': jsonFeed([{ id: 7 }]),
  'gzip in name only': { headers: { 'Content-Encoding': 'gzip' }, body: PLAIN },
};

function dated(...dates: string[]): string {
  return rss(dates.map((pubDate, index) => item(index + 1, { pubDate, title: `${index + 1}: ${pubDate}` })));
}

export const dates: Samples = {
  'numeric zones': dated(
    'Tue, 05 Mar 2024 10:20:30 +0530',
    'Tue, 05 Mar 2024 10:20:30 -0800',
    'Tue, 05 Mar 2024 10:20:30 +01:00',
    'Tue, 05 Mar 2024 10:20:30 -03',
  ),
  'names for UTC': dated(
    'Tue, 05 Mar 2024 10:20:30 UT',
    'Tue, 05 Mar 2024 10:20:31 UTC',
    'Tue, 05 Mar 2024 10:20:32 Z',
  ),
  'zones of the American coasts': dated(
    'Fri, 05 Jan 2024 10:20:30 EST',
    'Fri, 05 Jul 2024 10:20:30 EDT',
    'Fri, 05 Jan 2024 10:20:30 PST',
    'Fri, 05 Jul 2024 10:20:30 PDT',
  ),
  'a winter zone in summer': dated('Fri, 05 Jul 2024 10:20:30 EST', 'Fri, 05 Jan 2024 10:20:30 PDT'),
  'other named zones': dated(
    'Tue, 05 Mar 2024 10:20:30 CET',
    'Tue, 05 Mar 2024 10:20:30 CST',
    'Tue, 05 Mar 2024 10:20:30 JST',
  ),
  'GMT with an offset': dated(
    'Tue, 05 Mar 2024 10:20:30 GMT-0500',
    'Tue, 05 Mar 2024 10:20:30 GMT+0200',
    'Tue Mar 05 2024 10:20:30 GMT+0000 (Coordinated Universal Time)',
  ),
  'offsets at and beyond the edge': dated(
    '2024-03-05T10:20:30+14:00',
    '2024-03-05T10:20:30-12:00',
    '2024-03-05T10:20:30+23:00',
  ),
  'parts left out': dated(
    'Tue, 5 Mar 2024 10:20 GMT',
    '05 Mar 2024 10:20:30 +0000',
    'Tue, 05 Mar 2024',
    'Tue, 05 Mar 2024 10:20:30',
  ),
  'years of two digits': dated('Tue, 05 Mar 24 10:20:30 GMT', '05 Mar 99 10:20 +0100'),
  'names in full': dated(
    'Tuesday, 5 March 2024 10:20:30 +0000',
    'March 5, 2024',
    'March 5, 2024 3:04 PM',
    'Thurs, 07 Mar 2024 10:20:30 GMT',
  ),
  'a wrong weekday, and ordinals': dated(
    'Sun, 05 Mar 2024 10:20:30 GMT',
    'Tue, 5th Mar 2024 10:20:30 GMT',
    'Fri, 1st Mar 2024 10:20:30 GMT',
  ),
  'German and French': dated(
    'Di, 15 Okt 2024 10:20:30 +0200',
    'Mi, 06 Mär 2024 10:20:30 +0100',
    'mer, 03 avr 2024 10:20:30 +0200',
  ),
  'ISO forms': dated(
    '2024-03-05T10:20:30.123456+01:00',
    '2024-03-05t10:20:30z',
    '2024-03-05T10:20Z',
    '2024-03-05T10:20:30',
    '2024-03-05T10:20:30+0100',
  ),
  'forms of databases': dated(
    '2024-03-05 10:20:30',
    '2024-03-05 10:20:30 +0100',
    '2024-03-05 10:20:30 UTC',
    '2024-3-5',
    '2024/03/05',
  ),
  'days and months in doubt': dated('03/05/2024', '25/12/2023', '12/25/2023', '05.03.2024 10:20'),
  'forms of Unix': dated('1709634030', 'Tue Mar  5 10:20:30 UTC 2024', 'Tue Mar 05 10:20:30 +0100 2024'),
  'long ago and far ahead': dated(
    'Thu, 01 Jan 1970 00:00:00 GMT',
    'Sun, 20 Jul 1969 20:17:00 GMT',
    'Thu, 31 Dec 2099 23:59:59 GMT',
    '0001-01-01T00:00:00Z',
  ),
  'no dates at all': dated('', 'yesterday', 'Fri, 30 Feb 2024 10:20:30 GMT', '0000-00-00 00:00:00'),
  'blanks round a date': dated('\n  Tue, 05 Mar 2024 10:20:30 GMT\n', 'Tue,  5 Mar 2024  10:20:30 GMT'),
  'a Dublin Core date beside it': rssWith({ 'dc:date': '2020-01-02T03:04:05Z' }),
};
