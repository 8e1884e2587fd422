import { topic, type Conversation, type HttpStep, type Page } from '@recipkg-tests/core';
import { conversations, QUIRK } from '../../driver.js';
import { encodedPage, HOME, htmlPage, item, rss, rssWith } from '../../feeds/documents.js';
import { ENTRIES, FORCE, REFRESH } from '../../scenes/requests.js';
import { fetched, forget, given, naming, serve, subscriber, talk } from '../../scenes/steps.js';

const CONTENT = subscriber('GET /entries/{note}/fetch-content');
const TEASER = rssWith({ description: 'A teaser' });
const prose = (about: string): string =>
  `<p>The ${about} came in at dawn, low in the water, and the whole quay, young and old, turned out to see what it had brought back from the banks.</p>`;
const ARTICLE = htmlPage(
  `<nav class="menu"><a href="/">Home</a></nav><article class="post"><h1>Landing</h1>${prose('trawler')}${prose('ferry')}<p class="more"><a href="next">Next</a><img src="https://cdn.invalid/a.png"></p><script>x()</script></article><div class="sidebar comment"><p>Buy oars</p></div>`,
);

function crawled(
  name: string,
  page: Page,
  settings: object = { scraper_rules: 'p' },
  before: HttpStep[] = [],
): Conversation {
  return talk(name, before, serve('notes/1', page), given(subscriber, TEASER, { crawler: true, ...settings }), ENTRIES);
}

export default topic('scraping', [
  conversations('the-crawler-stores-what-the-rules-select', () => [
    ...['article', 'h1, .more', 'article > p:first-of-type', '.absent'].map((scraper_rules) =>
      crawled(scraper_rules, ARTICLE, { scraper_rules }),
    ),
    crawled('with rewrite rules', ARTICLE, {
      scraper_rules: 'article',
      rewrite_rules: 'remove(".more"),replace("trawler"|"yawl")',
    }),
    crawled('with a filter on the page', ARTICLE, {
      scraper_rules: 'article',
      block_filter_entry_rules: 'EntryContent=trawler',
    }),
    crawled('with an address rule', ARTICLE, { scraper_rules: 'p', urlrewrite_rules: 'rewrite("/notes/"|"/print/")' }, [
      serve('print/1', htmlPage('<p>For print</p>')),
    ]),
    crawled('rules without the crawler', ARTICLE, { scraper_rules: 'article', crawler: false }),
    crawled('a base address', htmlPage('<p><a href="next">Next</a></p>', `<base href="${HOME}/base/">`)),
    crawled('a redirect', { status: 302, headers: { Location: '../moved/here' } }, undefined, [
      serve('moved/here', htmlPage('<p><a href="next">Next</a></p>')),
    ]),
    crawled('blanks and comments', htmlPage('<main>\n  <p>One   two <!-- c --></p>\n  <pre> a\n  b</pre>\n</main>'), {
      scraper_rules: 'main',
    }),
    crawled('a charset in the header', encodedPage('text/html; charset=windows-1251', '', '\xcf\xee\xf0\xf2')),
    crawled('a charset in the page', encodedPage('text/html', '<meta charset="koi8-r">', '\xf0\xcf\xd2\xd4')),
    crawled(
      'a charset in an old meta element',
      encodedPage('text/html', '<meta http-equiv="Content-Type" content="text/html; charset=iso-8859-1">', 'Caf\xe9'),
    ),
    crawled(
      'UTF-8 that is not declared, after a long head',
      encodedPage('text/html', `<meta name="a" content="${'x'.repeat(1100)}">`, 'Caf\xc3\xa9'),
    ),
    crawled('XHTML in gzip', {
      ...htmlPage('<p>Packed</p>'),
      headers: { 'Content-Type': 'application/xhtml+xml' },
      compress: 'gzip',
    }),
    crawled('a missing page', { ...ARTICLE, status: 404 }),
    crawled('a page that is not HTML', { ...ARTICLE, headers: { 'Content-Type': 'application/pdf' } }),
  ]),
  conversations('without-rules-the-main-text-is-found', () => [
    crawled('an article between a menu and comments', ARTICLE, {}),
    crawled(
      'text in plain divisions',
      htmlPage(
        `<div id="header">Harbour</div><div id="content">${prose('barge')}${prose('tug')}<pre><code class="comment">a  b</code></pre></div><div id="footer"><p>Imprint</p></div>`,
      ),
      {},
    ),
    crawled('an empty page', htmlPage(''), {}),
  ]),
  conversations('a-page-is-crawled-once-unless-forced', () => [
    talk(
      'a page changes and an item comes',
      serve('notes/1', htmlPage('<p>First</p>')),
      given(subscriber, TEASER, { crawler: true, scraper_rules: 'p' }),
      [
        serve('notes/1', htmlPage('<p>Changed</p>')),
        serve('notes/2', htmlPage('<p>Second</p>')),
        serve('feed.xml', rss([item(2), item(1, { title: 'Edited' })])),
      ],
      [forget, REFRESH, fetched('notes/'), ENTRIES, FORCE, ENTRIES],
    ),
  ]),
  conversations('fetched-content-is-stored-only-when-asked', () =>
    [
      {},
      { scraper_rules: '.more' },
      { scraper_rules: '.absent' },
      { scraper_rules: 'h1', rewrite_rules: 'replace("Landing"|"Arrival"),replace_title("^"|"! ")' },
    ].map((settings) =>
      talk(
        JSON.stringify(settings),
        serve('notes/1', ARTICLE),
        given(subscriber, TEASER, settings),
        naming(subscriber, ['note']),
        CONTENT,
        ENTRIES,
        subscriber('GET /entries/{note}/fetch-content?update_content=true'),
        ENTRIES,
        subscriber('GET /feeds/{feed}/entries?search=trawler'),
      ),
    ),
  ),
  conversations(
    'a-page-that-cannot-be-read-answers-500',
    () => [
      talk(
        'for content and for discovery',
        given(subscriber, TEASER),
        naming(subscriber, ['note']),
        [{ status: 404 }, { status: 500, body: 'Sorry' }, { body: '' }].flatMap((page) => [
          serve('notes/1', page),
          CONTENT,
          subscriber('POST /discover', { url: `${HOME}/notes/1` }),
        ]),
        [
          serve('notes/1', { headers: { 'Content-Type': 'image/png' }, body: 'PNG' }),
          subscriber('GET /entries/{note}/fetch-content?update_content=true'),
          ENTRIES,
        ],
      ),
    ],
    QUIRK,
  ),
]);
