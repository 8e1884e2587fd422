import { fileURLToPath } from 'node:url';
import {
  eventually,
  HttpClient,
  LOOPBACK,
  shellJoin,
  site,
  type Files,
  type Fixture,
  type HttpServer,
  type Page,
  type Scope,
  type Service,
  type ServiceOptions,
} from '@recipkg-tests/core';
import { stringify } from 'yaml';
import { DATA_SETS, MARKER, type DataSet } from './data/index.js';
import { EPOCH, LAST } from './data/series.js';
import { encodeWrite, WRITE_HEADERS } from './remote-write.js';

export const CONFIG_FILE = 'prometheus.yml';
export const RECEIVER = '--web.enable-remote-write-receiver';
/** Links in alerts would else have the name of the machine. */
export const EXTERNAL_URL = '--web.external-url=http://prometheus.test';

/** The samples are years old. */
const RETENTION = '--storage.tsdb.retention.time=100y';
const PRINT_DATA = fileURLToPath(new URL('../dist/bin.js', import.meta.url));

export interface SetUp {
  config?: object;
  files?: Files;
  args?: string[];
  /** Default: `data`. */
  storage?: string;
  /** Any engine with the query API and a receiver of remote writes will do, also one that takes none of our flags. */
  anyEngine?: boolean;
  /** For a server that does not speak plain HTTP. */
  readiness?: Pick<ServiceOptions, 'ready' | 'readyCommand'>;
}

export function yaml(value: object): string {
  return stringify(value, { aliasDuplicateObjects: false, lineWidth: 0 });
}

export function startServer(scope: Scope, setUp: SetUp = {}): Promise<Service> {
  const { config = {}, files, args = [], storage = 'data', anyEngine, readiness } = setUp;
  const ours = [`--config.file=${CONFIG_FILE}`, `--storage.tsdb.path=${storage}`, RETENTION, ...args];
  return scope.startService({
    name: 'prometheus',
    files: { [CONFIG_FILE]: yaml(config), ...files },
    // By default it listens on every interface.
    command: ({ port }) => ({ args: [...ours, `--web.listen-address=${LOOPBACK}:${port}`] }),
    needsArgs: anyEngine ? [] : ['--config.file', ...args],
    // With authentication, only a refusal shows that it is up, and the checks then wait for readiness themselves.
    ready: async ({ port }) =>
      [200, 401].includes((await new HttpClient(scope, port, { quiet: true }).get('/-/ready')).status),
    readyCommand: ({ port }) => [
      'sh',
      '-c',
      `curl -si --noproxy '*' http://${LOOPBACK}:${port}/-/ready | grep -qE '^HTTP.* (200|401)'`,
    ],
    // A clean stop waits a minute for receivers that refuse their samples.
    killAtEnd: 'remote_write' in config,
    ...readiness,
  });
}

/** Waits until the last series of a data set can be read. */
export async function awaitData(scope: Scope, { port }: Service): Promise<void> {
  const query = `/api/v1/query?query=${MARKER}&time=${EPOCH + LAST}`;
  const found = { data: { result: [{ metric: { __name__: MARKER } }] } };
  await eventually(scope, 'the samples', async () => (await new HttpClient(scope, port).get(query)).expect(200, found));
}

export async function load(scope: Scope, service: Service, name: DataSet): Promise<void> {
  const headers = Object.entries(WRITE_HEADERS).flatMap(([header, value]) => ['-H', `${header}: ${value}`]);
  const curl = ['curl', ...headers, '--data-binary', '@-', `http://${LOOPBACK}:${service.port}/api/v1/write`];
  scope.note(`${shellJoin([process.execPath, PRINT_DATA, name])} | ${shellJoin(curl)}`);
  const body = { hex: encodeWrite(DATA_SETS[name]()).toString('hex') };
  const client = new HttpClient(scope, service.port, { quiet: true, headers: WRITE_HEADERS });
  (await client.send('POST', '/api/v1/write', { body })).expect(204);
  await awaitData(scope, service);
}

/** A server that holds one data set. */
export function holding(name: DataSet, setUp: SetUp = { anyEngine: true }): Fixture<HttpServer> {
  return async (scope) => {
    const service = await startServer(scope, { ...setUp, args: [RECEIVER, ...(setUp.args ?? [])] });
    await load(scope, service, name);
    return { service };
  };
}

/** A server beside a site of its own, which it scrapes or sends to. `setUpFor` is given the site's host and port. */
export function withSite(setUpFor: (address: string) => SetUp, pages: Record<string, Page> = {}): Fixture<HttpServer> {
  return async (scope) => {
    const port = await site.port(scope);
    for (const [path, page] of Object.entries(pages)) {
      const [method = '', control = ''] = site.serve(path).request.split(' ');
      (await new HttpClient(scope, port).send(method, control, { json: page })).expect(204);
    }
    return { service: await startServer(scope, setUpFor(`${LOOPBACK}:${port}`)), neighbours: { site: port } };
  };
}
