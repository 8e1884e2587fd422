import { topic, type Check, type Conversation } from '@recipkg-tests/core';
import { conversations, QUIRK } from '../../driver.js';
import * as atom from '../../feeds/atom.js';
import { atomWith, jsonFeed, rdf, rssWith, type Samples } from '../../feeds/documents.js';
import * as html from '../../feeds/html.js';
import { json, rdfs } from '../../feeds/json-and-rdf.js';
import * as mess from '../../feeds/mess.js';
import * as rss from '../../feeds/rss.js';
import { FEED, FEEDS } from '../../scenes/requests.js';
import { given, reader, serve, subscribe, subscriber, talk } from '../../scenes/steps.js';

// By title, as entries without a date all get the present time.
const BY_TITLE = subscriber('GET /feeds/{feed}/entries?order=title');

function readings(samples: Samples, reads = [BY_TITLE]): Conversation[] {
  return Object.entries(samples).map(([name, sample]) =>
    talk(name, serve('feed.xml', sample), subscribe(subscriber), reads),
  );
}

const entriesOf = (id: string, samples: Samples): Check => conversations(id, () => readings(samples));
const wholeOf = (id: string, samples: Samples): Check => conversations(id, () => readings(samples, [FEED, BY_TITLE]));

const FIXED = { link: 'https://news.invalid/1' };

const formats = topic('formats', [
  wholeOf('rss-channel-describes-the-feed', rss.channels),
  entriesOf('rss-titles-become-plain-text', rss.titles),
  entriesOf('rss-links-become-clean-addresses', rss.links),
  entriesOf('rss-items-are-told-apart', rss.identities),
  entriesOf('rss-authors-and-tags-are-gathered', rss.authorsAndTags),
  entriesOf('rss-content-is-the-fullest-text', rss.contents),
  entriesOf('rss-media-become-enclosures', rss.media),
  wholeOf('atom-head-describes-the-feed', atom.heads),
  entriesOf('atom-texts-follow-their-type', atom.texts),
  entriesOf('atom-links-people-and-dates-are-read', atom.details),
  wholeOf('atom-0-3-is-read', atom.old),
  wholeOf('json-feed-is-read', json),
  wholeOf('rdf-is-read', rdfs),
  entriesOf('encodings-become-utf-8', mess.encodings),
  entriesOf('faulty-xml-is-forgiven', mess.faultyXml),
  entriesOf('compression-and-content-type-do-not-matter', mess.deliveries),
  entriesOf('dates-are-read-in-many-forms', mess.dates),
  conversations(
    'unreadable-documents-answer-500-and-store-nothing',
    () => [
      talk(
        'one after another',
        Object.entries(mess.unreadable).flatMap(([name, sample]) => {
          const file = name.replace(/\W+/g, '_');
          return [serve(`${file}.xml`, sample), { ...subscribe(reader, file), save: undefined }];
        }),
        FEEDS,
      ),
    ],
    QUIRK,
  ),
  conversations(
    'hashes-are-those-of-upstream',
    () => [
      ...readings({
        'an RSS guid': rssWith({}),
        'an RSS link': rssWith({ guid: null, ...FIXED }),
        'an RSS title and text': rssWith({ guid: null, link: null, description: 'Calm' }),
        'an Atom id': atomWith({}),
        'a JSON id': jsonFeed([{}]),
        'an RDF link': rdf([FIXED]),
      }),
      talk(
        'an import',
        given(subscriber, rssWith({})),
        subscriber('POST /feeds/{feed}/entries/import', { url: FIXED.link }),
        BY_TITLE,
      ),
    ],
    { ...QUIRK, exactHashes: true },
  ),
]);

const sanitising = topic('sanitising', [
  entriesOf('markup-is-reduced-to-a-safe-set', html.markup),
  entriesOf('active-and-hidden-content-is-dropped', html.activeContent),
  entriesOf('addresses-are-resolved-and-cleaned', html.addresses),
  entriesOf('pictures-keep-their-sources', html.pictures),
  entriesOf('only-known-players-are-embedded', html.players),
  entriesOf('reading-time-follows-the-text', html.lengths),
]);

export default [...formats, ...sanitising];
