import { site, type Fixture, type HttpServer, type HttpStep } from '@recipkg-tests/core';
import { becomes, conversation } from '../../driver.js';
import { CALM, expose, job, stored } from '../../jobs.js';
import { withSite } from '../../server.js';
import { TAKEN, TURNED_DOWN } from './odd-pages.js';
import type { Scrape } from './pages.js';

const JOBS = Object.values({ ...TAKEN, ...TURNED_DOWN }).flatMap((scrapes) => Object.entries(scrapes));

const scraper: Fixture<HttpServer> = withSite((address) => ({
  config: { global: CALM, scrape_configs: JOBS.map(([name, [settings]]) => job(address, name, settings)) },
}));

/** All pages are set before the first wait, so that one round of scrapes serves them all. */
function serveAll(scrapes: Record<string, Scrape>): HttpStep[] {
  return Object.entries(scrapes).map(([name, [, served]]) => site.serve(`/${name}`, served));
}

export default [
  ...Object.entries(TAKEN).map(([claim, scrapes]) =>
    conversation(claim, scraper, () => [serveAll(scrapes), Object.keys(scrapes).map(stored)]),
  ),
  ...Object.entries(TURNED_DOWN).map(([claim, scrapes]) =>
    conversation(claim, scraper, () => {
      const names = Object.keys(scrapes);
      return [
        // A good page comes first, so that a target is down for the bad one and not for having none.
        names.map((name) => expose(name, ['kept 1'])),
        names.map((name) => ({ ...becomes(`up{job="${name}"}`, 1), setUp: true })),
        serveAll(scrapes),
        names.map((name) => becomes(`up{job="${name}"}`, 0)),
        `GET /query?query=count_over_time(one{job=~"${names.join('|')}"}[5m])`,
      ];
    }),
  ),
];
