import { readFileSync } from 'node:fs';
import { HttpClient, type Target } from '@recipkg-tests/core';
import { because } from './driver.js';
import { nodes } from './rest/servers.js';

/** Go stores its strings end to end, so a route may end at any character of such a run. */
function possibleRoutes(executable: string): Set<string> {
  const runs = [...readFileSync(executable, 'latin1').matchAll(/(?=\/rest(\/(?:[a-z/.-]|:id){1,32}))/g)];
  const starts = runs.flatMap(([, run = '']) => Array.from(run, (_, end) => run.slice(0, end + 1)));
  // One route takes everything under /debug, and `:id` takes any text.
  return new Set(starts.filter((path) => !/[/.]$|^\/debug\/.|\/(folders|devices)\/(?!:id$)./.test(path)));
}

/**
 * Syncthing does not describe its API. Its executable holds the paths, and a node answers a method that no route has
 * with 405 and the methods that the path allows.
 */
export const surface: Target['surface'] = {
  async list(upstream) {
    const { service, values } = await nodes({})(upstream);
    const client = new HttpClient(upstream, service.port, {
      prefix: '/rest',
      quiet: true,
      headers: { 'X-API-Key': values?.key ?? '' },
    });
    const operations: string[] = [];
    for (const path of [...possibleRoutes(upstream.program().path), '/debug/:method']) {
      const { status, headers } = await client.send('TRACE', path);
      const methods = status === 405 ? (headers.allow?.split(', ') ?? []) : [];
      for (const method of methods)
        if (method !== 'OPTIONS') operations.push(`${method} ${path.replace(/:(\w+)/, '{$1}')}`);
    }
    return operations;
  },
  reasons: {
    ...because(
      'Of the changes to the configuration, only adding a device or a folder is checked.',
      ...['PUT', 'PATCH', 'DELETE'].map((method) => `${method} /config*`),
    ),
    ...because('It is a deprecated form of /config.', '* /system/config*'),
    ...because(
      'It is a further view of the configuration, which is not checked yet.',
      ...['defaults/*', 'devices/{id}', 'insync', 'ldap', 'restart-required'].map((name) => `GET /config/${name}`),
    ),
    ...because('Dismissing races with the peer, which offers itself again.', 'DELETE /cluster/pending/*'),
    ...because(
      'It is a further view of a folder, which is not checked yet.',
      '* /folder/*',
      ...['browse', 'completion', 'localchanged', 'need', 'prio', 'remoteneed'].map((name) => `* /db/${name}`),
    ),
    ...because('Events and statistics are not checked yet.', 'GET /events*', 'GET /stats/*'),
    ...because(
      'It serves the web interface, which is not checked.',
      'GET /svc/*',
      'GET /system/browse',
      '* /system/error*',
    ),
    ...because(
      'It describes the build, the machine or the log.',
      'GET /debug/*',
      '* /system/log*',
      'GET /system/paths',
      'GET /system/version',
    ),
    ...because('It needs the network.', '* /system/upgrade', 'GET /system/discovery'),
    ...because(
      'Stopping, pausing and resetting through the API are not checked yet.',
      ...['pause', 'resume', 'reset', 'restart', 'shutdown'].map((name) => `POST /system/${name}`),
    ),
  },
};
