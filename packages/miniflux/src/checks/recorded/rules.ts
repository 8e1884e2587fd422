// Settings of a feed or a user that change what later calls store.
import { topic, type Conversation } from '@recipkg-tests/core';
import { conversations } from '../../driver.js';
import { cdata, HOME, item, rss, rssWith, type Elements } from '../../feeds/documents.js';
import { ALL, ENTRIES, REFRESH } from '../../scenes/requests.js';
import { given, naming, other, reader, serve, setUp, subscribe, subscriber, talk } from '../../scenes/steps.js';

const CDN = 'https://cdn.invalid';

const MIXED = rss([
  item(5, { title: 'Forecast', pubDate: '2099-01-01T00:00:00Z' }),
  item(4, { title: 'Advert: oars', author: 'Sales', category: 'paid', comments: `${HOME}/talk/4` }),
  item(
    3,
    { title: 'Regatta', link: `${HOME}/sport/3`, description: cdata('<p class="promo">An advert for sails</p>') },
    '<category>boats</category><category>sport</category>',
  ),
  item(2, { title: 'Été = summer', author: 'Ada' }),
  item(1, { title: 'Archive', pubDate: '1999-01-01T00:00:00Z' }),
]);

/** One user subscribes with each of the settings, under an address of its own. */
function filtered(name: string, settings: object[]): Conversation {
  const steps = settings.flatMap((one, index) => [
    subscribe(subscriber, 'feed', { feed_url: `${HOME}/feed.xml?${index}`, ...one }),
    ENTRIES,
  ]);
  return talk(name, serve('feed.xml', MIXED), steps);
}

const PATTERNS = [
  'Advert',
  'advert',
  '(?i)advert',
  '/sport/',
  '^Ada$',
  '^paid$',
  'sails',
  '(?i)été|Archive',
  'nothing',
];
const RULES = {
  fields: [
    'EntryTitle=(?i)^advert',
    'EntryURL=/sport/',
    'EntryCommentsURL=/talk/',
    'EntryContent=promo',
    'EntryAuthor=Ada',
    'EntryTag=^sport$',
    'EntryAuthor=^$',
  ],
  lines: [
    'EntryTitle=Regatta\nEntryAuthor=Ada',
    'EntryTitle=Regatta\r\nEntryAuthor=Ada',
    'EntryTitle== summer',
    'EntryTitle= Regatta ',
  ],
  dates: [
    'future',
    'before:2024-03-03',
    'after:2024-03-03',
    'between:2024-03-02,2024-03-04',
    'max-age:9000d',
    'max-age:1h',
    'before:spring',
  ].map((rule) => `EntryDate=${rule}`),
};

const eachRule = (field: string): Conversation[] =>
  Object.entries(RULES).map(([name, rules]) =>
    filtered(
      name,
      rules.map((rule) => ({ [field]: rule })),
    ),
  );

function rewritten(rule: string, html: string, changes: Elements = {}, more = ''): Conversation {
  const feed = rssWith({ description: cdata(html), ...changes }, more);
  return talk(rule, given(subscriber, feed, { rewrite_rules: rule }), ENTRIES);
}

const card = (title: string): string =>
  `<figure class="kg-card"><a class="kg-bookmark-container" href="${CDN}/${title}"><div class="kg-bookmark-title">${title}</div><span class="kg-bookmark-author">Ada</span></a></figure>`;
const VIDEO = { link: 'https://www.youtube.com/watch?v=abcdefghijk' };
const NOSCRIPT = `<img src="${CDN}/blur.png"><noscript><img src="${CDN}/real.png"></noscript>`;

function withUser(name: string, settings: object, feed: string, feedSettings = {}): Conversation {
  const change = setUp(reader('PUT /users/{reader_id}', settings));
  return talk(name, change, given(reader, feed, feedSettings), ALL);
}

const TEXTS = rss([
  item(1, { description: cdata(`<a href="/a">oar</a> ${'oar '.repeat(59)}`) }),
  item(2, { description: '港'.repeat(60) }),
]);

export default topic('rules', [
  conversations('block-rules-drop-what-matches', () => [
    filtered(
      'patterns',
      PATTERNS.map((blocklist_rules) => ({ blocklist_rules })),
    ),
    ...eachRule('block_filter_entry_rules'),
  ]),
  conversations('keep-rules-drop-all-else', () => [
    filtered(
      'patterns',
      PATTERNS.map((keeplist_rules) => ({ keeplist_rules })),
    ),
    ...eachRule('keep_filter_entry_rules'),
  ]),
  conversations('rules-of-feeds-and-users-combine', () => [
    filtered('of one feed', [
      { blocklist_rules: 'Advert', keeplist_rules: 'Advert|Regatta' },
      { block_filter_entry_rules: 'EntryAuthor=Sales', keep_filter_entry_rules: 'EntryTag=.' },
      { keeplist_rules: 'Archive', keep_filter_entry_rules: 'EntryAuthor=Ada' },
      { blocklist_rules: 'Archive', block_filter_entry_rules: 'EntryAuthor=Ada' },
      { blocklist_rules: 'Race', rewrite_rules: 'replace_title("Regatta"|"Race")' },
    ]),
    withUser('a block rule of each', { block_filter_entry_rules: 'EntryTitle=Advert' }, MIXED, {
      block_filter_entry_rules: 'EntryAuthor=Ada',
    }),
    withUser('a keep rule of each', { keep_filter_entry_rules: 'EntryTitle=Advert' }, MIXED, {
      keep_filter_entry_rules: 'EntryAuthor=Ada',
    }),
    withUser('the user blocks what the feed keeps', { block_filter_entry_rules: 'EntryTag=paid' }, MIXED, {
      keeplist_rules: 'Advert|Regatta',
    }),
    talk(
      'the rule of another user',
      setUp(other('PUT /users/{other_id}', { block_filter_entry_rules: 'EntryTitle=.' })),
      given(subscriber, MIXED),
      ENTRIES,
    ),
    talk(
      'changed between refreshes',
      given(subscriber, MIXED, { blocklist_rules: 'Advert' }),
      [{ blocklist_rules: 'Regatta' }, { blocklist_rules: '', rewrite_rules: 'replace_title("^"|"! ")' }].flatMap(
        (settings) => [setUp(subscriber('PUT /feeds/{feed}', settings)), ENTRIES, REFRESH, ENTRIES],
      ),
    ),
  ]),
  conversations('rewrite-rules-change-the-content', () => [
    rewritten(
      'add_image_title',
      `<img src="${CDN}/a.png" alt="A" title="Says &lt;b&gt; &quot;hi&quot;"><img src="${CDN}/b.png">`,
    ),
    rewritten(
      'add_mailto_subject',
      '<a href="mailto:a@harbour.invalid?subject=Tide%20times">Write</a> <a href="mailto:b@harbour.invalid">Plain</a>',
    ),
    rewritten(
      'add_dynamic_image',
      `<img src="${CDN}/blank.png" data-src="${CDN}/a.png" data-srcset="${CDN}/a.png 2x"><div data-original="${CDN}/b.png" alt="B"></div>`,
    ),
    rewritten(' add_dynamic_image ', NOSCRIPT),
    rewritten('add_dynamic_iframe', '<iframe data-lazy-src="https://player.vimeo.com/video/1"></iframe>'),
    rewritten('add_youtube_video', 'Watch', { link: 'https://www.youtube.com/shorts/abcdefghijk' }),
    rewritten('add_youtube_video_using_invidious_player', 'Watch', VIDEO),
    rewritten('add_invidious_video', 'Watch', { link: 'https://yewtu.be/watch?v=abcdefghijk&amp;t=5' }),
    rewritten('add_youtube_video_from_id', '<script>youtube_id: "abcdefghijk"</script>Watch'),
    rewritten('nl2br', 'One\nTwo\n\nThree', VIDEO),
    rewritten('convert_text_links', `See ${CDN}/a?b=1, or (${CDN}/c).`),
    rewritten('fix_medium_images', `<figure class="paragraph-image">${NOSCRIPT}</figure>`),
    rewritten('use_noscript_figure_images', `<figure>${NOSCRIPT}<figcaption>c</figcaption></figure>`),
    rewritten(String.raw`replace("(\\d+) knots"|"$1 kn")`, '12 knots, then 30 knots'),
    rewritten('replace("a|b"|"")', 'a cab, b'),
    rewritten('replace("calm"|"<script>x()</script><b>rough</b>")', 'A calm sea'),
    rewritten('replace_title("(?i)^note (.*)"|"No. $1")', 'Note'),
    rewritten('remove(".ad, p > span")', '<p>Kept<span>gone</span></p><div class="ad big">gone</div><span>kept</span>'),
    rewritten('remove("img"),nl2br,replace("<br>"|" / ")', `a\nb<img src="${CDN}/a.png">`),
    rewritten('add_enclosure_links', 'Listen', {}, `<enclosure url="${CDN}/a.mp3?x=1&amp;y=2" type="audio/mpeg"/>`),
    rewritten('base64_decode', btoa('Plain <b>words</b>')),
    rewritten(
      'base64_decode(".coded")',
      `<p class="coded">${btoa('Inner')}</p><p>${btoa('Outer')}</p><p class="coded">not coded!</p>`,
    ),
    ...['hack', 'opener'].map((app) =>
      rewritten(`add_hn_links_using_${app}`, '<p><a href="https://news.ycombinator.com/item?id=1">Talk</a></p>'),
    ),
    rewritten(
      'remove_tables',
      '<p>Before</p><table><tr><td><p>One</p><table><tr><td>Two</td></tr></table></td><th>Three</th></tr></table><p>After</p>',
    ),
    rewritten('remove_clickbait', 'Text', { title: "YOU WON'T BELIEVE this ÉTÉ of 2-MASTS" }),
    rewritten('fix_ghost_cards', `${card('One')}<p>Between</p>${card('Two')}${card('Three')}`),
    rewritten('remove_img_blur_params', `<img src="${CDN}/a.png?blur=20&amp;w=5"><img src="${CDN}/b.png?blur=0">`),
  ]),
  conversations('address-rules-change-the-link', () => [
    filtered(
      'rules',
      [
        'rewrite("/notes/"|"/print/")',
        String.raw`rewrite("/(\w+)/(\d)$"|"/$2?in=$1")`,
        'rewrite("nothing"|"x")',
        'rewrite("$"|".pdf")',
      ].map((urlrewrite_rules) => ({ urlrewrite_rules })),
    ),
  ]),
  conversations('settings-of-the-user-shape-new-entries', () => [
    withUser('reading speeds', { default_reading_speed: 20, cjk_reading_speed: 7 }, TEXTS),
    withUser('no reading time', { show_reading_time: false }, TEXTS),
    withUser('links in the same tab', { open_external_links_in_new_tab: false }, TEXTS),
    withUser('a western time zone', { timezone: 'America/Lima' }, MIXED),
    talk(
      'edits and imports',
      given(reader, TEXTS),
      naming(reader, ['note']),
      setUp(reader('PUT /users/{reader_id}', { default_reading_speed: 2, open_external_links_in_new_tab: false })),
      reader('PUT /entries/{note}', { content: '<a href="/b">one</a> two three' }),
      reader('POST /feeds/{feed}/entries/import', {
        url: `${HOME}/in`,
        content: '<a href="/c">one</a> two three',
        published_at: 1,
      }),
      ALL,
    ),
  ]),
]);
