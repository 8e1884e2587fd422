import { HOME, htmlPage, item, rss } from '../feeds/documents.js';
import { library } from './library.js';
import { eachOf, scene } from './scene.js';
import { CATEGORIES, COUNTERS, FEEDS } from './requests.js';
import { ABSENT, reader, serve } from './steps.js';

const NEW_CATEGORY = reader('POST /categories', { title: 'Shelf {nth}' }, { save: { shelf: 'id' } });
const TITLES = ['', ' ', 'Quiet', 'QUIET', ' Quiet ', 'Été <b>&amp;</b> "⚓" {nth}', `${'long '.repeat(80)}{nth}`];
const UNREAD = reader('PUT /entries', { entry_ids: ['{bell}', '{neap}', '{lifeboat}'], status: 'unread' });

export const categories = scene('categories', library(), [
  {
    step: reader('GET /categories'),
    queries: ['counts=true', 'counts=false', 'counts=1', 'counts=perhaps', 'counts='],
  },
  {
    step: NEW_CATEGORY,
    bodies: eachOf({ title: TITLES, hide_globally: [true, false, null], user_id: ['{other_id}'] }),
    readBack: [CATEGORIES],
  },
  {
    step: reader('PUT /categories/{coast}', { title: 'Shore {nth}' }),
    bodies: [
      ...eachOf({ hide_globally: [true, null, false], title: [...TITLES, 'Coast', 'coast', null] }),
      { title: undefined, hide_globally: true },
    ],
    readBack: [CATEGORIES],
  },
  { step: reader('GET /categories/{coast}/feeds') },
  { step: reader('PUT /categories/{coast}/mark-all-as-read'), prepare: [UNREAD], readBack: [COUNTERS, CATEGORIES] },
  { step: reader('DELETE /categories/{shelf}'), prepare: [NEW_CATEGORY], readBack: [CATEGORIES] },
]);

const SWITCHES = [
  ...['crawler', 'disabled', 'no_media_player', 'ignore_http_cache', 'ignore_entry_updates', 'hide_globally'],
  ...['allow_self_signed_certificates', 'fetch_via_proxy', 'disable_http2'],
];

const SETTINGS = {
  user_agent: ['Gull/1.0', ''],
  cookie: ['a=1; b=2', ''],
  username: ['pilot', ''],
  password: ['p:w é', ''],
  scraper_rules: ['article > p, .text', 'p[', ''],
  rewrite_rules: ['nl2br,remove(".ad")', 'no_such_rule', 'replace("a")', 'replace("("|"b")', 'remove("p[")', ''],
  urlrewrite_rules: ['rewrite("^x"|"y")', 'rewrite("("|"y")', 'x', ''],
  blocklist_rules: ['(?i)advert', '(', '(?<=a)b', ''],
  keeplist_rules: ['.', '[', ''],
  block_filter_entry_rules: ['EntryTitle=advert', 'Title=a', 'EntryTitle=(', ''],
  keep_filter_entry_rules: ['EntryURL=.', 'EntryURL', ''],
  proxy_url: ['{site}', 'no address', ''],
  category_id: ['{quiet}', '{their_category}', ABSENT, 0, -1],
};

const NO_ADDRESSES = ['', 'feed.xml', '/feed.xml', 'ftp:///feed.xml', 'file:///absent.xml', 'javascript:x()'];
const FRESH = serve('new{nth}.xml', rss(item(10), { title: 'New {nth}' }));
const NEW_FEED = reader('POST /feeds', { feed_url: `${HOME}/new{nth}.xml` }, { save: { added: 'feed_id' } });
const TIDES = reader('GET /feeds/{tides}');
const ICON = reader('GET /feeds/{tides}/icon', undefined, { save: { icon: 'id' } });

export const feeds = scene('feeds', library({ icon: true }), [
  { step: FEEDS },
  { step: TIDES },
  { step: COUNTERS },
  { step: ICON },
  { step: reader('GET /icons/{icon}') },
  { step: reader('GET /export') },
  {
    step: reader('PUT /feeds/{boats}/refresh'),
    queries: ['force=true', 'force=perhaps'],
    readBack: [reader('GET /feeds/{boats}')],
  },
  { step: reader('PUT /feeds/{tides}/mark-all-as-read'), prepare: [UNREAD], readBack: [COUNTERS] },
  {
    step: reader('PUT /feeds/{tides}', { title: 'Tides {nth}' }),
    bodies: eachOf({
      title: ['', ' Tides <b>&amp;</b> ⚓ ', null],
      description: ['Rewritten', ''],
      site_url: [`${HOME}/quay`, 'quay', 'javascript:x()', ''],
      feed_url: [`${HOME}/theirs.xml`, `${HOME}/boats.xml`, ...NO_ADDRESSES, `${HOME}/tides.xml`],
      ...Object.fromEntries(SWITCHES.map((name) => [name, [true, null, false]])),
      ...SETTINGS,
      user_id: ['{other_id}'],
    }),
    readBack: [TIDES],
  },
  {
    step: reader('DELETE /feeds/{added}'),
    prepare: [FRESH, NEW_FEED],
    readBack: [reader('GET /feeds/{added}'), COUNTERS],
  },
]);

export const subscribing = scene('subscribing', library(), [
  {
    step: NEW_FEED,
    prepare: [FRESH],
    bodies: eachOf({
      feed_url: [
        `${HOME}/tides.xml`,
        `${HOME}/theirs.xml`,
        `${HOME}/new{nth}.xml?a=1&b=%2F`,
        `${HOME}/new{nth}.xml#part`,
        ...NO_ADDRESSES,
      ],
      ...Object.fromEntries(SWITCHES.map((name) => [name, [true]])),
      ...Object.fromEntries(
        Object.entries(SETTINGS).map(([name, values]) => [name, values.filter((value) => value !== '')]),
      ),
      title: ['Chosen'],
    }),
    readBack: [FEEDS],
  },
  {
    step: reader('POST /discover', { url: `${HOME}/quay.html` }),
    prepare: [serve('quay.html', htmlPage('', '<link rel="alternate" type="application/rss+xml" href="tides.xml">'))],
    bodies: eachOf({
      url: [`${HOME}/boats.xml`, ...NO_ADDRESSES],
      proxy_url: ['{site}', 'no address'],
      fetch_via_proxy: [true],
      disable_http2: [true],
      allow_self_signed_certificates: [true],
    }),
  },
]);
