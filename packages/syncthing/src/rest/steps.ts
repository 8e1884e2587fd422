import type { HttpStep } from '@recipkg-tests/core';
import { FOLDER_ID } from '../config.js';

export const FOLDER = `folder=${FOLDER_ID}`;

export function send(request: string, more: Partial<HttpStep> = {}): HttpStep {
  return { as: 'user', request, ...more };
}

/** The same request to the second node. */
export function toPeer(step: HttpStep): HttpStep {
  return { ...step, as: 'peer_user', to: 'peer', request: step.request.replace(' ', ' /rest') };
}

export const file = (name: string): HttpStep => send(`GET /db/file?${FOLDER}&file=${encodeURIComponent(name)}`);
export const scan = (query = ''): HttpStep => send(`POST /db/scan?${FOLDER}${query}`);
export const ignore = (lines: unknown): HttpStep => send(`POST /db/ignores?${FOLDER}`, { json: { ignore: lines } });
export const override = send(`POST /db/override?${FOLDER}`);
export const revert = send(`POST /db/revert?${FOLDER}`);
export const ignores = send(`GET /db/ignores?${FOLDER}`);

/** Waits until the folder's status has this value. */
export function awaited(field: string, is: string | number): HttpStep {
  return send(`GET /db/status?${FOLDER}`, { until: { field, is }, setUp: true });
}

/** A scan answers just before its folder is idle again. */
export const status = send(`GET /db/status?${FOLDER}`, { until: { field: 'state', is: 'idle' } });

export const NAMES = ['chart.txt', 'empty', 'log', 'log/day 1.log', 'log/old', 'log/old/year.log', 'Flåm & fjord.txt'];

export const PATTERNS = [
  ['*.log'],
  ['/log'],
  ['!day 1.log', '*.log'],
  ['*.log', '!day 1.log'],
  ['(?i)CHART.*'],
  ['CHART.*'],
  ['(?d)empty'],
  ['log/*'],
  ['log/**/*.log'],
  ['day ?.log'],
  ['day [2-9].log'],
  ['{chart.txt,old}'],
  ['// chart.txt', '', '  empty  '],
  ['old/'],
  ['Flåm*'],
  ['*'],
];

/** One request for each route that the checks use. */
export const ROUTES: HttpStep[] = [
  send('GET /system/ping'),
  send('POST /system/ping'),
  send('GET /system/status'),
  send('GET /system/connections'),
  send('GET /config'),
  send('GET /cluster/pending/devices'),
  send('GET /cluster/pending/folders'),
  send(`GET /db/status?${FOLDER}`),
  file('chart.txt'),
  ignores,
  ignore(['*']),
  scan(),
  override,
  revert,
];
