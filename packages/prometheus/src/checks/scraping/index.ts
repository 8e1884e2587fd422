import {
  check,
  eventually,
  fill,
  freePort,
  HttpClient,
  LOOPBACK,
  serveHttp,
  site,
  topic,
  type Check,
  type Fixture,
  type HttpServer,
} from '@recipkg-tests/core';
import { becomes, conversation, counts, waitFor } from '../../driver.js';
import { expose, firstRequest, health, job, QUICK, stored } from '../../jobs.js';
import { startServer, withSite } from '../../server.js';
import corners from './corners.js';
import inherited from './inherited.js';
import overTime from './over-time.js';
import { ACCEPTED, OWN_LABELS, REFUSED, THREE, type Scrape } from './pages.js';
import requests from './requests.js';

const OTHERS: Record<string, object> = {
  honouring: { honor_labels: true, relabel_configs: [{ target_label: 'zone', replacement: 'north' }] },
  vanishing: {},
  redirected: {},
  described: {},
  documented: {},
  unserved: {},
  asking: { params: { module: ['a b', 'c'] }, basic_auth: { username: 'scraper', password: 'made-up' } },
  bearing: { authorization: { credentials: 'made-up' } },
  uncompressed: { enable_compression: false },
};

const JOBS: [name: string, settings: object][] = [
  ...Object.entries({ ...ACCEPTED, ...REFUSED }).map(([name, [settings]]): [string, object] => [name, settings]),
  ...Object.entries(OTHERS),
];

/** A build that refuses one setting does not start, so jobs share a server only with others of their family. */
function familyOf(settings: object): 'limits' | 'formats' | 'plain' {
  const names = Object.keys(settings).join(' ');
  if (/protocol|histograms|compression/.test(names)) return 'formats';
  return names.includes('limit') ? 'limits' : 'plain';
}

function scraping(family: ReturnType<typeof familyOf>): Fixture<HttpServer> {
  return async (scope) => {
    const closed = job(`${LOOPBACK}:${await freePort()}`, 'closed', {
      relabel_configs: [{ target_label: 'instance', replacement: 'nobody' }],
    });
    const jobs = (address: string): object[] =>
      JOBS.flatMap(([name, settings]) => (familyOf(settings) === family ? job(address, name, settings) : []));
    return withSite((address) => ({ config: { global: QUICK, scrape_configs: [...jobs(address), closed] } }))(scope);
  };
}

const SCRAPERS = { plain: scraping('plain'), limits: scraping('limits'), formats: scraping('formats') };
const scraper = SCRAPERS.plain;

function accepted([name, [settings, served]]: [string, Scrape]): Check {
  return conversation(name, SCRAPERS[familyOf(settings)], () => [site.serve(`/${name}`, served), stored(name)]);
}

/** A good page comes first, so that the target is down for the bad one and not for having none. */
function refused([name, [settings, served]]: [string, Scrape]): Check {
  return conversation(`${name}-is-a-failed-scrape`, SCRAPERS[familyOf(settings)], () => [
    [expose(name, ['kept 1']), becomes(`kept{job="${name}"}`, 1)],
    [
      site.serve(`/${name}`, served),
      becomes(`up{job="${name}"}`, 0),
      counts(`{__name__=~"kept|one",job="${name}"}`, 0),
      health(name, 'down'),
      // A scrape that merely ran out of time is down too. One that took the page has left its samples.
      `GET /query?query=last_over_time(one{job="${name}"}[5m])`,
    ],
  ]);
}

export default topic('scraping', [
  // Each of these has a server of its own, and so they sit out its first five seconds side by side.
  ...inherited,
  ...requests,
  ...overTime,
  ...corners,
  ...Object.entries(ACCEPTED).map(accepted),
  ...Object.entries(REFUSED).map(refused),
  conversation('a-refused-connection-is-down', scraper, () => [
    becomes('up{job="closed"}', 0),
    becomes('scrape_samples_scraped{job="closed"}', 0),
  ]),
  check('a-target-that-never-answers-is-down', async (context) => {
    const { port } = await serveHttp(context, () => undefined);
    context.note(`# a server on port ${port} accepts each request, and never answers`);
    const config = { global: QUICK, scrape_configs: [job(`${LOOPBACK}:${port}`, 'silent')] };
    const api = new HttpClient(context, (await startServer(context, { config })).port, { prefix: '/api/v1' });
    // A second sample shows that the wait for the first did not hold up the scrapes after it.
    const twiceDown = `/query?query=${encodeURIComponent('up == 0 and count_over_time(up[1m]) > 1')}`;
    await eventually(context, 'two failed scrapes', async () =>
      (await api.get(twiceDown)).expect(200, { data: { result: [{ metric: { job: 'silent' } }] } }),
    );
  }),
  conversation('honor-labels-lets-the-page-win', scraper, () => [
    expose('honouring', OWN_LABELS),
    counts('{__name__=~"told|twice|blank",job=~"honouring|theirs|inner"}', 3),
  ]),
  conversation('a-series-that-vanishes-is-stale-at-once', scraper, () => [
    [expose('vanishing', ['stays 1', 'goes 1']), counts('{job="vanishing",__name__=~"stays|goes"}', 2)],
    [expose('vanishing', ['stays 2']), counts('{job="vanishing",__name__=~"stays|goes"} and on () stays == 2', 1)],
    becomes('last_over_time(goes[5m])', 1),
  ]),
  conversation('a-redirect-is-followed', scraper, () => [
    [
      expose('moved', THREE),
      site.serve('/redirected', { status: 307, headers: { Location: '/moved' } }),
      stored('redirected'),
    ],
  ]),
  conversation('a-scrape-carries-its-parameters-and-credentials', scraper, () =>
    ['asking', 'bearing'].map((name) =>
      firstRequest(name, ['authorization', 'accept-encoding', 'x-prometheus-scrape-timeout-seconds']),
    ),
  ),
  conversation('compression-can-be-switched-off', SCRAPERS.formats, () => [
    firstRequest('uncompressed', ['accept-encoding']),
  ]),
  conversation('a-scrape-asks-for-upstreams-formats', scraper, () => [firstRequest('bearing', ['accept'])], {
    quirk: true,
  }),
  conversation('targets-tells-how-the-last-scrape-went', scraper, () => [
    expose('described', THREE),
    health('described', 'up'),
  ]),
  conversation('no-target-has-a-field-that-upstream-lacks', scraper, () => [health('unserved', 'down')], {
    exactFields: 'target',
  }),
  conversation('metadata-has-the-type-and-help-of-a-metric', scraper, () => [
    expose('documented', [
      '# HELP parcels_total Sent \\\\ so\\nfar.',
      '# TYPE parcels_total counter',
      'parcels_total{shop="a"} 7',
      'parcels_total 2',
      'shelf 4',
    ]),
    waitFor('GET /metadata?metric=parcels_total', 'data.parcels_total.length', 1),
    ['GET /metadata?metric=nothing', 'GET /metadata?limit=x', 'GET /targets/metadata?match_target={'],
    fill('GET /targets/metadata?§', [
      'match_target={job="documented"}',
      'metric=parcels_total',
      'match_target={job="nobody"}',
    ]),
  ]),
]);
