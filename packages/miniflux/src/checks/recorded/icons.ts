import { crc32, deflateSync } from 'node:zlib';
import { topic, type Conversation, type Page } from '@recipkg-tests/core';
import { conversations } from '../../driver.js';
import { atom, entry, HOME, htmlPage, item, jsonFeed, rss, rssWith } from '../../feeds/documents.js';
import { iconOf } from '../../scenes/library.js';
import { given, other, serve, setUp, subscriber, talk } from '../../scenes/steps.js';

const ENTRIES = subscriber('GET /feeds/{feed}/entries');
const REFRESH = subscriber('PUT /feeds/{feed}/refresh');
const FORCE = subscriber('PUT /feeds/{feed}/refresh?force=true');
const TEASER = rssWith({ description: 'A teaser' });

/** A black picture. */
function png(width: number, height: number): Page {
  const number = (value: number): Buffer => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
  const chunk = (type: string, data: Buffer): Buffer[] => {
    const named = Buffer.concat([Buffer.from(type), data]);
    return [number(data.length), named, number(crc32(named))];
  };
  const header = Buffer.concat([number(width), number(height), Buffer.of(8, 0, 0, 0, 0)]);
  const chunks = [
    chunk('IHDR', header),
    chunk('IDAT', deflateSync(Buffer.alloc((width + 1) * height), { level: 0 })),
    chunk('IEND', Buffer.alloc(0)),
  ];
  const body = Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex'), ...chunks.flat()]).toString('base64');
  return { headers: { 'Content-Type': 'image/png' }, body, encoding: 'base64' };
}

const ICON = subscriber('GET /feeds/{feed}/icon');
const SHOWN = [ICON, subscriber('GET /feeds/{feed}'), ENTRIES];
const WITH_IMAGE = rss(item(1), { image: '<url>crest</url>' });
const named = (name: string, feed: string | Page, icon = iconOf(name)): Conversation =>
  talk(name, serve('crest', icon), given(subscriber, feed), SHOWN);
const linked = (name: string, head: string, feed = TEASER): Conversation =>
  talk(name, serve('', htmlPage('', head)), serve('crest', iconOf(name)), given(subscriber, feed), ICON);

export default topic('icons', [
  conversations('the-icon-comes-from-the-feed-or-its-site', () => [
    named('an RSS image', WITH_IMAGE),
    named('an Atom icon before the logo', atom(entry(1), { logo: 'absent', icon: ' crest ' })),
    named('an Atom logo', atom(entry(1), { logo: `${HOME}/crest` })),
    named('a JSON favicon before the icon', jsonFeed([{}], { icon: 'absent', favicon: 'crest' })),
    named('none', TEASER),
    ...['icon', 'Shortcut Icon', 'apple-touch-icon', 'mask-icon'].map((rel) =>
      linked(`rel ${rel}`, `<link rel="${rel}" href="crest">`),
    ),
    linked(
      'the second link, as the first is missing',
      '<link rel="icon" href="absent"><link rel="icon" href=" ./crest ">',
    ),
    linked(
      'the page, as the image is missing',
      '<link rel="icon" href="crest">',
      rss(item(1), { image: '<url>absent</url>' }),
    ),
    linked('data in base64', `<link rel="icon" href="data:image/gif;base64,${btoa('GIF of a page')}">`),
    linked('data with percent signs', '<link rel="icon" href="data:image/svg+xml,%3Csvg%20id=%22a%22/%3E">'),
  ]),
  conversations('icons-are-typed-and-scaled', () => [
    named('a small PNG', WITH_IMAGE, png(16, 12)),
    named('a large PNG', WITH_IMAGE, png(40, 40)),
    named('an SVG', WITH_IMAGE, { headers: { 'Content-Type': 'image/svg+xml' }, body: '<svg id="crest"/>' }),
    ...['image/gif', 'image/vnd.microsoft.icon', 'text/html'].map((type) =>
      named(type, WITH_IMAGE, iconOf(type, type)),
    ),
  ]),
  conversations('an-icon-is-kept-until-a-forced-refresh', () => [
    talk(
      'it comes late and then changes',
      given(subscriber, WITH_IMAGE),
      ICON,
      serve('crest', iconOf('late')),
      REFRESH,
      ICON,
      serve('crest', iconOf('changed')),
      REFRESH,
      ICON,
      FORCE,
      SHOWN,
    ),
    talk(
      'two users share it',
      [
        serve('crest', iconOf('shared')),
        ...given(subscriber, WITH_IMAGE),
        { ...ICON, save: { icon: 'id' } },
        other('GET /icons/{icon}'),
      ],
      [
        ...given(other, WITH_IMAGE, {}, 'theirs'),
        other('GET /icons/{icon}'),
        setUp(subscriber('DELETE /feeds/{feed}')),
      ],
      [subscriber('GET /icons/{icon}'), other('GET /feeds/{theirs}/icon')],
    ),
  ]),
]);
