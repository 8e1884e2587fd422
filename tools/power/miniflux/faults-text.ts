import { textAt } from '../http/json.js';
import { escaped, isAtom, onDocuments, onEntries, REPORTS } from './plants.js';
import { atom, fieldWitness, rss, subscriptionWitness, type MinifluxFault } from './stage.js';

/** What Windows-1252 has for the bytes 0x80 to 0x9f. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

function decodedTwice(bytes: string): string {
  const misread = bytes.replace(/[\x80-\x9f]/g, (byte) => WINDOWS_1252.charAt(byte.charCodeAt(0) - 0x80));
  return Buffer.from(misread).toString('latin1');
}

function hasControlCharacter(text: string): boolean {
  return Buffer.from(text, 'latin1').some((byte) => byte < 0x20 && ![0x09, 0x0a, 0x0d].includes(byte));
}

/** Makes the source of each matching Atom title its text. */
function titlesAsWritten(text: string, title: RegExp): string {
  return isAtom(text) ? text.replace(title, (_, source: string) => `<title>${escaped(source)}</title>`) : text;
}

export const textFaults: MinifluxFault[] = [
  {
    id: 'miniflux-title-loses-escaped-tag',
    mistake: "Text in an entry's title that looks like a tag is removed, although the feed escaped it.",
    source: `${REPORTS}/issues/2953`,
    witness: fieldWitness('title', atom('<title type="html"><![CDATA[The &lt;dialog&gt; element]]></title>')),
    incoming: onEntries((entry) => (entry.title = textAt(entry, 'title').replace(/<\/?[a-z][^<>]*>/gi, ''))),
  },
  {
    id: 'miniflux-title-shows-cdata',
    mistake: 'An Atom title in a CDATA section is returned with the markers of the section.',
    source: `${REPORTS}/issues/3149`,
    witness: fieldWitness('title', atom('<title><![CDATA[One]]></title>')),
    outgoing: onDocuments((text) => titlesAsWritten(text, /<title[^>]*>\s*(<!\[CDATA\[[^]*?\]\]>)\s*<\/title>/g)),
  },
  {
    id: 'miniflux-xhtml-title-shows-wrapper',
    mistake: 'An XHTML title in Atom is returned with the div that only wraps it.',
    source: `${REPORTS}/issues/1381`,
    witness: fieldWitness(
      'title',
      atom('<title type="xhtml"><div xmlns="http://www.w3.org/1999/xhtml">One</div></title>'),
    ),
    outgoing: onDocuments((text) => titlesAsWritten(text, /<title\s+type=.xhtml.>([^]*?)<\/title>/g)),
  },
  {
    id: 'miniflux-single-quoted-encoding-garbles',
    mistake: 'A feed that declares UTF-8 in single quotes is read as Windows-1252.',
    source: `${REPORTS}/issues/296`,
    witness: fieldWitness('title', `<?xml version='1.0' encoding='utf-8'?>${rss('<title>It’s here</title>')}`),
    outgoing: onDocuments((text) => (/^\s*<\?xml[^>]*encoding='utf-8'/i.test(text) ? decodedTwice(text) : text)),
  },
  {
    id: 'miniflux-control-character-refused',
    mistake: 'An XML feed with a stray control character is refused as malformed.',
    source: `${REPORTS}/issues/492`,
    witness: subscriptionWitness(rss('<title>One\x13</title>')),
    // Cutting the document short gives an XML syntax error, as the character did.
    outgoing: onDocuments((text) =>
      /<(rss|feed|rdf:RDF)[\s>]/.test(text) && hasControlCharacter(text)
        ? text.slice(0, text.lastIndexOf('</') + 1)
        : text,
    ),
  },
];
