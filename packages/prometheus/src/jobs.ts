// Pieces of a configuration that scrapes our site, and the steps that set what a job finds there.
import { site, type HttpStep, type Page } from '@recipkg-tests/core';
import { counts } from './driver.js';

export const TEXT_FORMAT = 'text/plain; version=0.0.4';

/**
 * On a busy machine a scrape may miss so short a timeout. Each step therefore waits for its own result, and none takes
 * for granted that the scrape after an earlier step went well.
 */
export const QUICK = { scrape_interval: '500ms', scrape_timeout: '500ms', evaluation_interval: '500ms' };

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
