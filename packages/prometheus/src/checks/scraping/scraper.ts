import type { Fixture, HttpServer } from '@recipkg-tests/core';
import { CALM, job } from '../../jobs.js';
import { withSite } from '../../server.js';

/** A server with these jobs, each by its name and its settings. */
export function scraperWith(jobs: Record<string, object>, global: object = CALM): Fixture<HttpServer> {
  return withSite((address) => ({
    config: { global, scrape_configs: Object.entries(jobs).map(([name, settings]) => job(address, name, settings)) },
  }));
}
