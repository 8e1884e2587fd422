import { must } from '../http/client.js';
import { at, textAt } from '../http/json.js';
import { editObject, header, setHeader } from '../http/message.js';
import { onDocuments, REPORTS } from './plants.js';
import { entriesOf, PLAIN_FEED, rss, subscribe, type MinifluxFault } from './stage.js';

const GO_AGENT = 'Go-http-client/1.1';

export const fetchingFaults: MinifluxFault[] = [
  {
    id: 'miniflux-default-agent-missing',
    mistake: "Feeds with no user agent of their own are fetched with the HTTP library's, not with Miniflux's.",
    source: `${REPORTS}/issues/2188`,
    witness: {
      method: 'POST',
      path: '/v1/feeds',
      async show(stage) {
        await subscribe(stage, { body: PLAIN_FEED });
        return stage.visits[0]?.headers['user-agent'];
      },
    },
    outgoing: {
      routes: ['GET *'],
      request(call) {
        if (header(call, 'User-Agent')?.includes('compatible; Miniflux/')) setHeader(call, 'User-Agent', GO_AGENT);
      },
    },
  },
  {
    id: 'miniflux-discovery-ignores-agent',
    mistake: 'The user agent given when looking for feeds is not the one that is sent.',
    source: `${REPORTS}/issues/3318`,
    witness: {
      method: 'POST',
      path: '/v1/discover',
      async show({ api, publish, visits }) {
        await must(api('POST /discover', { url: publish('/feed', { body: PLAIN_FEED }), user_agent: 'Reader/1' }));
        return visits[0]?.headers['user-agent'];
      },
    },
    incoming: {
      routes: ['POST /v1/discover'],
      request: (call) => editObject(call, (body) => (body.user_agent &&= GO_AGENT)),
    },
  },
  {
    id: 'miniflux-new-etag-ignored',
    mistake: 'When Last-Modified is unchanged, a feed counts as unchanged and its new ETag is not kept.',
    source: `${REPORTS}/issues/2675`,
    witness: {
      method: 'PUT',
      path: '/v1/feeds/{feedID}/refresh',
      async show(stage) {
        const dated = { 'Last-Modified': 'Tue, 02 Jan 2024 03:04:05 GMT' };
        const feed = await subscribe(stage, { body: PLAIN_FEED, headers: { ...dated, ETag: '"old"' } });
        stage.publish('/feed', { body: PLAIN_FEED, headers: { ...dated, ETag: '"new"' } });
        await must(stage.api(`PUT ${feed}/refresh`));
        return at(await must(stage.api(`GET ${feed}`)), 'etag_header');
      },
    },
    outgoing: {
      routes: ['GET *'],
      reply(reply, call) {
        const since = header(call, 'If-Modified-Since');
        const known = header(call, 'If-None-Match');
        if (since && known && header(reply, 'ETag') && since === header(reply, 'Last-Modified'))
          setHeader(reply, 'ETag', known);
      },
    },
  },
  {
    id: 'miniflux-moved-feed-forbidden',
    mistake: 'A feed that has moved for good (301) is reported as forbidden, and not followed.',
    source: `${REPORTS}/issues/3412`,
    witness: {
      method: 'POST',
      path: '/v1/feeds',
      async show({ api, publish }) {
        const headers = { Location: publish('/new', { body: PLAIN_FEED }) };
        const { status, json } = await api('POST /feeds', {
          feed_url: publish('/old', { status: 301, headers, body: '' }),
        });
        return [status, textAt(json, 'error_message')];
      },
    },
    outgoing: {
      routes: ['GET *'],
      reply(reply) {
        if (reply.status === 301) reply.status = 403;
      },
    },
  },
  {
    id: 'miniflux-scraper-ignores-base',
    mistake: "Relative addresses in a fetched article are resolved without regard to the page's base element.",
    source: `${REPORTS}/issues/1365`,
    witness: {
      method: 'GET',
      path: '/v1/feeds/{feedID}/entries',
      async show(stage) {
        const base = stage.publish('/others/', { body: '' });
        const body = `<html><head><base href="${base}"></head><body><article><a href="two.html">Next</a></article></body></html>`;
        const link = stage.publish('/posts/one', { body, headers: { 'Content-Type': 'text/html' } });
        const entries = await entriesOf(stage, rss(`<link>${link}</link>`), {
          crawler: true,
          scraper_rules: 'article',
        });
        return /\w+\/two\.html/.exec(textAt(entries, '0.content'))?.[0];
      },
    },
    outgoing: onDocuments((text, reply) =>
      header(reply, 'Content-Type')?.includes('html') && !/rel=.?alternate/.test(text)
        ? text.replace(/<base\s[^>]*>/i, '')
        : text,
    ),
  },
];
