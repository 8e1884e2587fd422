import { site, type Fixture, type HttpServer, type HttpStep } from '@recipkg-tests/core';
import { ALONE, becomes, conversation } from '../../driver.js';
import { expose, stored } from '../../jobs.js';
import { TAKEN, TURNED_DOWN } from './odd-pages.js';
import type { Scrape } from './pages.js';
import { scraperWith } from './scraper.js';

function scraperOf(scrapes: Record<string, Scrape>): Fixture<HttpServer> {
  return scraperWith(Object.fromEntries(Object.entries(scrapes).map(([name, [settings]]) => [name, settings])));
}

/** All pages are set before the first wait, so that one round of scrapes serves them all. */
function serveAll(scrapes: Record<string, Scrape>): HttpStep[] {
  return Object.entries(scrapes).map(([name, [, served]]) => site.serve(`/${name}`, served));
}

export default [
  ...Object.entries(TAKEN).map(([claim, scrapes]) =>
    conversation(claim, scraperOf(scrapes), () => [serveAll(scrapes), Object.keys(scrapes).map(stored)], ALONE),
  ),
  ...Object.entries(TURNED_DOWN).map(([claim, scrapes]) =>
    conversation(
      claim,
      scraperOf(scrapes),
      () => {
        const names = Object.keys(scrapes);
        return [
          // A good page comes first, so that a target is down for the bad one and not for having none.
          names.map((name) => expose(name, ['kept 1'])),
          names.map((name) => ({ ...becomes(`up{job="${name}"}`, 1), setUp: true })),
          serveAll(scrapes),
          names.map((name) => becomes(`up{job="${name}"}`, 0)),
          `GET /query?query=count_over_time(one{job=~"${names.join('|')}"}[5m])`,
        ];
      },
      ALONE,
    ),
  ),
];
