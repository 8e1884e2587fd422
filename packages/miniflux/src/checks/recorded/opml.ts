import { bytes, topic, type Conversation, type HttpStep, type Text } from '@recipkg-tests/core';
import { conversations, QUIRK } from '../../driver.js';
import { HOME, rssWith } from '../../feeds/documents.js';
import { library } from '../../scenes/library.js';
import { ALL, FEEDS } from '../../scenes/requests.js';
import { category, fetched, given, nobody, other, reader, serve, setUp, talk } from '../../scenes/steps.js';

const opml = (body: string, root = '<opml version="2.0">'): string =>
  `${root}<head><title>Mine</title></head><body>${body}</body></opml>`;
const feed = (name: string, more = `text="${name}"`): string => `<outline xmlUrl="${HOME}/${name}.xml" ${more}/>`;
const group = (attributes: string, ...inner: string[]): string => `<outline ${attributes}>${inner.join('')}</outline>`;
const upload = (body: Text, send = reader): HttpStep => send('POST /import', undefined, { body });
const SHOWN = [FEEDS, reader('GET /categories'), reader('GET /export')];
const imported = (name: string, body: Text, before: HttpStep[] = []): Conversation =>
  talk(name, before, upload(body), SHOWN);

const OWN = '<opml version="2.0" xmlns:miniflux="https://miniflux.app/opml">';
const SWITCHES = [
  'crawler',
  'ignoreHTTPCache',
  'fetchViaProxy',
  'disabled',
  'noMediaPlayer',
  'hideGlobally',
  'allowSelfSignedCertificates',
  'disableHTTP2',
  'ignoreEntryUpdates',
];
const TEXTS = {
  scraperRules: 'p',
  rewriteRules: 'nl2br',
  urlRewriteRules: 'rewrite(&quot;a&quot;|&quot;b&quot;)',
  blocklistRules: 'x',
  keeplistRules: 'y',
  blockFilterEntryRules: 'EntryTag=a&#10;EntryTag=b',
  keepFilterEntryRules: 'EntryTitle=.',
  userAgent: 'Gull',
};

export default topic('opml', [
  conversations('outlines-become-feeds-and-categories', () => [
    imported(
      'titles and texts',
      opml(
        feed('a', 'title="Title" text="Text"') +
          feed('b', 'text="Only text"') +
          feed('c', 'title="Only title"') +
          feed('d', '') +
          feed('e', `htmlUrl="${HOME}/quay" description="About"`),
      ),
    ),
    imported(
      'groups',
      opml(
        group('text="Outer"', feed('a'), group('text="Inner"', feed('b')), feed('c')) +
          group('title="By title" text="By text"', feed('d')) +
          group('', feed('e')) +
          group('text="Empty"') +
          feed('f'),
      ),
    ),
    imported(
      'groups named by a title alone, or with an empty one',
      opml(
        group('title="Only title"', feed('a')) +
          group('title="Full" text=""', feed('b')) +
          group('title="" text="Text"', feed('c')),
      ),
    ),
    imported(
      'signs',
      opml(
        group(
          'text="R&amp;D &lt;x&gt; ⚓"',
          feed('a', 'text="&quot;Caf&eacute;&quot; &amp;amp; it\'s"'),
          `<outline text="Bare & query" xmlUrl="${HOME}/q?a=1&b=2"/>`,
        ),
      ),
    ),
    imported(
      'one feed twice, and one group twice',
      opml(
        group('text="One"', feed('a')) +
          group('text="Two"', feed('a', 'text="Again"')) +
          group('text="One"', feed('b')),
      ),
    ),
    imported('what the user has already', opml(group('text="COAST"', feed('feed'), feed('b')) + feed('c')), [
      category(reader, 'coast', { title: 'Coast' }),
      category(reader, 'first', { title: 'Abyss' }),
      ...given(reader, rssWith({})),
    ]),
    imported(
      'outlines that are no feeds',
      opml(
        `<outline text="Note"/><outline type="link" text="Page" url="${HOME}/page"/>${group(`text="Parent" xmlUrl="${HOME}/parent.xml"`, feed('child'))}`,
      ),
    ),
    imported(
      'version 1 with a byte order mark',
      `\ufeff<?xml version="1.0"?>\n${opml(feed('a', 'type="rss" text="Old"'), '<opml version="1.0">')}`,
    ),
    // Bytes cannot name the site, and an import fetches nothing.
    imported(
      'ISO-8859-1',
      bytes(
        '<?xml version="1.0" encoding="ISO-8859-1"?><opml><body><outline text="Caf',
        0xe9,
        '" xmlUrl="https://feeds.invalid/a.xml"/></body></opml>',
      ),
    ),
    imported('no outlines', opml('')),
    talk(
      'by nobody, by another user, and twice',
      upload(opml(feed('a')), nobody),
      upload(opml(feed('a')), other),
      FEEDS,
      upload(opml(feed('a'))),
      upload(opml(feed('a', 'text="Renamed"'))),
      SHOWN,
    ),
    talk(
      'the first refresh',
      serve('a.xml', rssWith({})),
      upload(opml(feed('a'))),
      fetched('a.xml'),
      reader('GET /feeds', undefined, { save: { feed: '0.id' } }),
      reader('PUT /feeds/{feed}/refresh'),
      fetched('a.xml'),
      ALL,
    ),
  ]),
  conversations('settings-travel-and-secrets-do-not', () => [
    imported(
      'each switch',
      opml(SWITCHES.map((name) => feed(name, `text="${name}" miniflux:${name}="true"`)).join(''), OWN),
    ),
    imported(
      'each text',
      opml(
        feed(
          'a',
          `text="a" ${Object.entries(TEXTS)
            .map(([name, value]) => `miniflux:${name}="${value}"`)
            .join(' ')}`,
        ),
        OWN,
      ),
    ),
    talk(
      'an export of rich state',
      library(),
      setUp(
        reader('PUT /feeds/{boats}', {
          title: 'A "b" <c> & \'d\'',
          username: 'pilot',
          password: 'hidden',
          cookie: 'a=1',
          user_agent: 'Gull',
          crawler: true,
        }),
      ),
      reader('GET /export'),
      other('GET /export'),
    ),
  ]),
  conversations(
    'a-faulty-document-answers-500-and-keeps-what-came-before',
    () => [
      talk(
        'no OPML',
        ['', 'Not XML', '{"feeds":[]}', rssWith({}), opml(feed('a')).slice(0, -20)].map((body) => upload(body)),
        SHOWN,
      ),
      imported(
        'a relative address',
        opml(feed('a') + group('text="New"', '<outline text="b" xmlUrl="b.xml"/>') + feed('c')),
      ),
      imported('a broken rule', opml(feed('a') + feed('b', 'text="b" miniflux:blocklistRules="("'), OWN)),
      imported('a switch that is neither on nor off', opml(feed('a', 'text="a" miniflux:crawler="perhaps"'), OWN)),
    ],
    QUIRK,
  ),
]);
