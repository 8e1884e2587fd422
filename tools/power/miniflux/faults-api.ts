import { must } from '../http/client.js';
import { at, listOf, textAt, type JsonObject } from '../http/json.js';
import { editEach, editObject, jsonOf, newReply } from '../http/message.js';
import { ENTRY_KEYS, REPORTS } from './plants.js';
import { entriesOf, PLAIN_FEED, rss, subscribe, type MinifluxFault } from './stage.js';

/** Makes a rule match nothing. It is taken out again of what the API returns. */
const SPOILER = '\u2063';
const errorsByFeedId = new Map<string, JsonObject>();
const contentByEntryId = new Map<string, { given: string; stored: string }>();

export const apiFaults: MinifluxFault[] = [
  {
    id: 'miniflux-ignore-http-cache-not-saved',
    mistake: 'ignore_http_cache stays false when a feed is made or edited with it.',
    source: `${REPORTS}/issues/897`,
    witness: {
      method: 'PUT',
      path: '/v1/feeds/{feedID}',
      async show(stage) {
        const feed = await subscribe(stage, { body: PLAIN_FEED });
        return at(await must(stage.api(`PUT ${feed}`, { ignore_http_cache: true })), 'ignore_http_cache');
      },
    },
    incoming: {
      routes: ['POST /v1/feeds', 'PUT /v1/feeds/{id}'],
      request: (call) => editObject(call, (body) => (body.ignore_http_cache &&= undefined)),
    },
  },
  {
    id: 'miniflux-own-settings-forbidden',
    mistake: 'A user who is no administrator may not change their own settings.',
    source: `${REPORTS}/issues/896`,
    witness: {
      method: 'PUT',
      path: '/v1/users/{userID}',
      show: async ({ api, userId }) => (await api(`PUT /users/${userId}`, { entries_per_page: 7 })).status,
    },
    incoming: {
      routes: ['PUT /v1/users/{id}'],
      async request(call) {
        const me = await call.ask('/v1/me');
        const refused = at(me, 'is_admin') === false && textAt(me, 'id') === call.params.id;
        return refused ? newReply(403, { error_message: 'access forbidden' }) : undefined;
      },
    },
  },
  {
    id: 'miniflux-lists-without-enclosures',
    mistake: 'Entries in a list have no enclosures; only an entry read alone has them.',
    source: `${REPORTS}/issues/1543`,
    witness: {
      method: 'GET',
      path: '/v1/feeds/{feedID}/entries',
      async show(stage) {
        const [entry] = await entriesOf(
          stage,
          rss('<title>One</title><enclosure url="/a.mp3" type="audio/mpeg" length="9"/>'),
        );
        return listOf(at(entry, 'enclosures')).length;
      },
    },
    incoming: {
      routes: ['GET /v1/*entries'],
      reply: (reply) => editEach(reply, ENTRY_KEYS, (entry) => (entry.enclosures = null)),
    },
  },
  {
    id: 'miniflux-feed-edit-keeps-errors',
    mistake: 'Editing a feed does not clear its count of errors or its error message.',
    source: `${REPORTS}/issues/2936`,
    witness: {
      method: 'PUT',
      path: '/v1/feeds/{feedID}',
      async show(stage) {
        const feed = await subscribe(stage, { body: PLAIN_FEED });
        stage.publish('/feed', { status: 500, body: '' });
        await stage.api(`PUT ${feed}/refresh`);
        await must(stage.api(`PUT ${feed}`, { title: 'Renamed' }));
        return at(await must(stage.api(`GET ${feed}`)), 'parsing_error_count');
      },
    },
    incoming: {
      routes: ['GET|PUT /v1/feeds/{id}', 'GET /v1/*feeds'],
      async request(call) {
        const feed = call.method === 'PUT' ? await call.ask(call.url.pathname) : undefined;
        if (!at(feed, 'parsing_error_count')) return;
        errorsByFeedId.set(textAt(feed, 'id'), {
          checked_at: at(feed, 'checked_at'),
          parsing_error_count: at(feed, 'parsing_error_count'),
          parsing_error_message: at(feed, 'parsing_error_message'),
        });
      },
      reply: (reply) =>
        editEach(reply, ['parsing_error_count'], (feed) => {
          const errors = errorsByFeedId.get(textAt(feed, 'id'));
          if (errors?.checked_at === feed.checked_at) Object.assign(feed, errors);
        }),
    },
  },
  {
    id: 'miniflux-edited-content-not-sanitised',
    mistake: 'Content given in an edit of an entry is kept as it came, scripts and all.',
    source: `${REPORTS}/pull/3946`,
    witness: {
      method: 'PUT',
      path: '/v1/entries/{entryID}',
      async show(stage) {
        const entry = `/entries/${textAt(await entriesOf(stage, PLAIN_FEED), '0.id')}`;
        await must(stage.api(`PUT ${entry}`, { content: '<p>Words</p><script>run()</script>' }));
        return at(await must(stage.api(`GET ${entry}`)), 'content');
      },
    },
    incoming: {
      routes: ['GET|PUT /v1/*entries*'],
      reply: (reply, call) =>
        editEach(reply, ENTRY_KEYS, (entry) => {
          const given = textAt(jsonOf(call), 'content');
          if (given) contentByEntryId.set(textAt(entry, 'id'), { given, stored: textAt(entry, 'content') });
          const edited = contentByEntryId.get(textAt(entry, 'id'));
          if (edited && edited.stored === entry.content) entry.content = edited.given;
        }),
    },
  },
  {
    id: 'miniflux-feed-needs-category',
    mistake: 'A feed cannot be made without naming a category.',
    source: `${REPORTS}/pull/2110`,
    witness: {
      method: 'POST',
      path: '/v1/feeds',
      show: async ({ api, publish }) =>
        (await api('POST /feeds', { feed_url: publish('/feed', { body: PLAIN_FEED }) })).status,
    },
    incoming: {
      routes: ['POST /v1/feeds'],
      async request(call) {
        const body = jsonOf(call);
        if (!at(body, 'feed_url') || at(body, 'category_id') || !(await call.ask('/v1/me'))) return undefined;
        return newReply(400, { error_message: 'The URL and the category are mandatory.' });
      },
    },
  },
  {
    id: 'miniflux-fetched-content-without-reading-time',
    mistake: 'Fetching the original article returns its content but no reading time.',
    source: `${REPORTS}/pull/3296`,
    witness: {
      method: 'GET',
      path: '/v1/entries/{entryID}/fetch-content',
      async show(stage) {
        const link = stage.publish('/article', {
          body: '<p>Some words.</p>',
          headers: { 'Content-Type': 'text/html' },
        });
        const entries = await entriesOf(stage, rss(`<link>${link}</link>`));
        return textAt(await must(stage.api(`GET /entries/${textAt(entries, '0.id')}/fetch-content`)), 'reading_time');
      },
    },
    incoming: {
      routes: ['GET /v1/entries/{id}/fetch-content'],
      reply: (reply) => editObject(reply, (body) => delete body.reading_time),
    },
  },
  {
    id: 'miniflux-only-last-block-rule-works',
    mistake: "Of a feed's blocking rules on several lines, only the last blocks anything.",
    source: `${REPORTS}/issues/3546`,
    witness: {
      method: 'POST',
      path: '/v1/feeds',
      async show(stage) {
        const feed = rss('<title>Advert</title>', '<title>Offer</title>', '<title>Story</title>');
        const entries = await entriesOf(stage, feed, {
          block_filter_entry_rules: 'EntryTitle=Advert\nEntryTitle=Offer',
        });
        return entries.map((entry) => textAt(entry, 'title')).sort();
      },
    },
    incoming: {
      routes: ['GET|POST|PUT /v1/*feeds*', 'GET|PUT /v1/*entries*'],
      request: (call) =>
        editObject(call, (body) => {
          if (typeof body.block_filter_entry_rules !== 'string') return;
          body.block_filter_entry_rules = body.block_filter_entry_rules.replace(/(?<=\S)(?=\r?\n\s*\S)/g, SPOILER);
        }),
      reply: (reply) =>
        editEach(reply, ['block_filter_entry_rules'], (feed) => {
          feed.block_filter_entry_rules = textAt(feed, 'block_filter_entry_rules').replaceAll(SPOILER, '');
        }),
    },
  },
];
