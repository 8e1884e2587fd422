// What a scrape sends.
import { site, type Page } from '@recipkg-tests/core';
import { ALONE, conversation } from '../../driver.js';
import { CALM, expose, firstRequest, job, stored } from '../../jobs.js';
import { withSite } from '../../server.js';
import { scraperWith } from './scraper.js';

const REDIRECTS = [301, 302, 303, 308];

const SIGNING = {
  'by-odd-password': { basic_auth: { username: 'zoë', password: 'a:b c%' } },
  'by-name-alone': { basic_auth: { username: 'scraper' } },
  'by-password-file': { basic_auth: { username: 'scraper', password_file: 'word' } },
  'by-own-scheme': { authorization: { type: 'Token', credentials_file: 'word' } },
  'by-old-token': { bearer_token: 'made-up' },
  'by-headers': { http_headers: { 'X-Shop': { values: ['a', 'b'], files: ['word'] } } },
};
const NEGOTIATING = {
  'asks-in-order': { scrape_protocols: ['PrometheusText0.0.4', 'PrometheusProto', 'OpenMetricsText1.0.0'] },
  'asks-natively': { scrape_native_histograms: true },
  'asks-legacy': { metric_name_validation_scheme: 'legacy' },
  'asks-dots': { metric_name_escaping_scheme: 'dots' },
};
const relabel = (labels: Record<string, string>): object[] =>
  Object.entries(labels).map(([label, replacement]) => ({ target_label: label, replacement }));
const ADDRESSING = {
  'url-overridden': {
    params: { m: ['a', 'b'], z: [''], none: [] },
    relabel_configs: relabel({ __param_m: 'c/d é', __param_a: '1' }),
  },
  'url-escaped': { metrics_path: '/url-escaped/a b/%41?c' },
  'url-timed': { scrape_interval: '2s', scrape_timeout: '1500ms' },
  'url-retimed': { relabel_configs: relabel({ __scrape_timeout__: '750ms' }) },
};

const TOKEN: Page = {
  headers: { 'Content-Type': 'application/json' },
  body: JSON.stringify({ access_token: 'granted', token_type: 'Bearer', expires_in: 3600 }),
};

const signing = withSite(
  (address) => ({
    config: {
      global: CALM,
      scrape_configs: [
        ...Object.entries(SIGNING).map(([name, settings]) => job(address, name, settings)),
        job(address, 'by-grant', {
          oauth2: {
            client_id: 'scraper',
            client_secret: 'made-up',
            token_url: `http://${address}/token`,
            scopes: ['a', 'b'],
          },
        }),
      ],
    },
    files: { word: 'from-a-file\n' },
  }),
  { '/token': TOKEN },
);

const redirected = scraperWith(
  Object.fromEntries(REDIRECTS.map((status) => [`sent-on-${status}`, { authorization: { credentials: 'made-up' } }])),
);

export default [
  conversation(
    'each-way-to-sign-a-scrape-gives-its-header',
    signing,
    () => [
      [...Object.keys(SIGNING), 'by-grant'].map((name) => firstRequest(name, ['authorization', 'x-shop'])),
      firstRequest('token', ['authorization'], 'POST'),
    ],
    ALONE,
  ),
  conversation(
    'labels-and-settings-make-the-address-and-the-timeout',
    scraperWith(ADDRESSING),
    () => Object.keys(ADDRESSING).map((name) => firstRequest(name, ['x-prometheus-scrape-timeout-seconds'])),
    ALONE,
  ),
  conversation(
    'settings-change-the-formats-that-are-asked-for',
    scraperWith(NEGOTIATING),
    () => Object.keys(NEGOTIATING).map((name) => firstRequest(name, ['accept', 'user-agent'])),
    { ...ALONE, quirk: true },
  ),
  conversation(
    'each-redirect-is-followed-with-its-credentials',
    redirected,
    () => [
      REDIRECTS.flatMap((status) => [
        expose(`arrived-${status}`, [`arrived ${status}`]),
        site.serve(`/sent-on-${status}`, {
          status,
          headers: { Location: `${status % 2 ? '{site}/' : ''}arrived-${status}?a=b` },
        }),
      ]),
      REDIRECTS.flatMap((status) => [
        stored(`sent-on-${status}`),
        firstRequest(`arrived-${status}`, ['authorization']),
      ]),
    ],
    ALONE,
  ),
];
