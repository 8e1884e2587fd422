import { topic, type Conversation, type HttpStep } from '@recipkg-tests/core';
import { conversations } from '../../driver.js';
import { encodedPage, atom, entry, HOME, htmlPage, jsonFeed, rdf, rssWith } from '../../feeds/documents.js';
import { forget, given, redirect, serve, subscriber, talk } from '../../scenes/steps.js';

const TEASER = rssWith({ description: 'A teaser' });
const discover = (path: string): HttpStep => subscriber('POST /discover', { url: `${HOME}/${path}` });
const offer = (type: string, href: string, more = ''): string =>
  `<link rel="alternate" type="application/${type}" href="${href}"${more}>`;
const offering = (name: string, head: string): Conversation =>
  talk(name, serve('blog/page', htmlPage('', head)), discover('blog/page'));

export default topic('discovery', [
  conversations('links-of-a-page-become-suggestions', () => [
    offering(
      'each type',
      offer('atom+xml', 'a.xml', ' title="Nets &amp; Ropes"') +
        offer('rss+xml', '/r.xml', ' title=""') +
        offer('feed+json', '../f.json') +
        offer('json', `${HOME}/old.json`),
    ),
    offering(
      'one address twice',
      offer('rss+xml', 'a.xml', ' title="First"') + offer('atom+xml', './a.xml', ' title="Second"'),
    ),
    offering(
      'links that are no feeds',
      offer('json', '/wp-json/posts/1') +
        offer('json+oembed', 'embed') +
        offer('rss+xml', '') +
        '<link rel="stylesheet" type="text/css" href="a.css">' +
        offer('rss+xml', '?feed=rss&amp;all=1'),
    ),
    offering('a base address', `<base href="${HOME}/base/">${offer('rss+xml', 'a.xml')}`),
    offering('a canonical address', `<link rel="canonical" href="${HOME}/other/page">${offer('rss+xml', 'a.xml')}`),
    offering('no scheme, and blanks', offer('rss+xml', '//feeds.invalid/a.xml') + offer('atom+xml', ' b.xml ')),
    offering('no feed', ''),
    talk('a link in the body', serve('page', htmlPage(offer('rss+xml', 'a.xml'))), discover('page')),
    talk(
      'a title in another encoding',
      serve('page', encodedPage('text/html; charset=iso-8859-1', offer('rss+xml', 'a.xml', ' title="Caf\xe9"'), '')),
      discover('page'),
    ),
    talk(
      'a redirect',
      redirect('old', 301, 'new/page'),
      serve('new/page', htmlPage('', offer('rss+xml', 'a.xml'))),
      discover('old'),
    ),
  ]),
  conversations('a-feed-suggests-itself', () => [
    talk(
      'each format',
      Object.entries({ rss: TEASER, atom: atom(entry(1)), rdf: rdf([{}]), json: jsonFeed([{}]) }).flatMap(
        ([name, feed]) => [serve(name, feed), discover(name)],
      ),
      [redirect('old', 302, 'rss'), discover('old'), forget, given(subscriber, TEASER), discover('feed.xml')].flat(),
    ),
  ]),
  conversations('usual-addresses-are-tried-last', () => [
    talk(
      'beside the page',
      serve('blog/page', htmlPage('')),
      ['index.xml', 'feed/', 'atom.xml', 'rss.xml'].map((path) => serve(`blog/${path}`, TEASER)),
      redirect('blog/feed.xml', 302, 'rss.xml'),
      discover('blog/page'),
      serve('blog/page', htmlPage('', offer('rss+xml', 'own.xml'))),
      discover('blog/page'),
    ),
  ]),
]);
