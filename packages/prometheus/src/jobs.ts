// Pieces of a configuration that scrapes our site, and the steps that set what a job finds there.
import { site, type HttpStep, type Page } from '@recipkg-tests/core';
import { counts, waitFor } from './driver.js';
import { parameter } from './promql/query.js';

export const TEXT_FORMAT = 'text/plain; version=0.0.4';

/**
 * On a busy machine a scrape may miss so short a timeout. Each step therefore waits for its own result, and none takes
 * for granted that the scrape after an earlier step went well.
 */
export const QUICK = { scrape_interval: '500ms', scrape_timeout: '500ms', evaluation_interval: '500ms' };

/** For a server with many jobs, which all go on until the run ends. */
export const CALM = { scrape_interval: '1s', scrape_timeout: '1s', evaluation_interval: '500ms' };

/** A job that scrapes the path of its name. */
export function job(address: string, name: string, settings: object = {}): object {
  return { job_name: name, metrics_path: `/${name}`, static_configs: [{ targets: [address] }], ...settings };
}

export function page(lines: string[], type = TEXT_FORMAT): Page {
  return { headers: { 'Content-Type': type }, body: lines.map((line) => `${line}\n`).join('') };
}

export function expose(name: string, lines: string[], type?: string): HttpStep {
  return site.serve(`/${name}`, page(lines, type));
}

/** All that a job has stored from a scrape that went well, but for the time which that took. */
export function stored(name: string): HttpStep {
  const all = `{job="${name}",__name__!~"scrape_(duration_seconds|series_added)"} and on () up{job="${name}"} == 1`;
  return { ...counts(all, 0), until: { field: 'data.result.0.metric.job', is: name } };
}

/** The global settings of a server whose labels go with what it sends. */
export const LABELLED = { ...QUICK, external_labels: { region: 'home', tank: 'any' } };

export function setLevel(name: string, value: number): HttpStep {
  return expose(name, [`level{tank="east"} ${value}`]);
}

export function health(name: string, is: string): HttpStep {
  return waitFor(`GET /targets?scrapePool=${name}`, 'data.activeTargets.0.health', is);
}

/** The first request for a path of the site, once it has come. */
export function firstRequest(path: string, headers: string[], method = 'GET'): HttpStep {
  return { ...site.received(`/${path}`, { headers }), until: { field: 'requests.0.method', is: method } };
}

/** Saves a time in whole seconds, for a page with timestamps. */
export function saveTime(name: string, secondsAgo: number): HttpStep {
  const expr = parameter(`time() - time() % 1 - ${secondsAgo}`);
  return { request: `GET /query?query=${expr}`, save: { [name]: 'data.result.1' }, setUp: true };
}
