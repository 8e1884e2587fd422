import { topic, type Conversation, type Page } from '@recipkg-tests/core';
import { PNG } from 'pngjs';
import { conversations } from '../../driver.js';
import { atom, entry, HOME, htmlPage, item, jsonFeed, rss, rssWith } from '../../feeds/documents.js';
import { iconOf } from '../../scenes/library.js';
import { ENTRIES, FEED, FORCE, REFRESH } from '../../scenes/requests.js';
import { given, other, serve, setUp, subscriber, talk } from '../../scenes/steps.js';

const TEASER = rssWith({ description: 'A teaser' });

/** Red, green, blue and clear, each in a quarter. */
const QUARTERS = [0xff0000ff, 0x00ff00ff, 0x0000ffff, 0];

function png(width: number, height: number): Page {
  const picture = new PNG({ width, height });
  for (let pixel = 0; pixel < width * height; pixel++) {
    const quarter = Number(pixel % width >= width / 2) + 2 * Number(pixel >= (width * height) / 2);
    picture.data.writeUInt32BE(QUARTERS[quarter] ?? 0, pixel * 4);
  }
  // Not compressed, so that the bytes are the same with every zlib.
  const body = PNG.sync.write(picture, { deflateLevel: 0, filterType: 0 }).toString('base64');
  return { headers: { 'Content-Type': 'image/png' }, body, encoding: 'base64' };
}

const ICON = subscriber('GET /feeds/{feed}/icon');
const SHOWN = [ICON, FEED, ENTRIES];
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
