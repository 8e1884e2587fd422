import { randomUUID } from 'node:crypto';
import { createServer } from 'node:http';
import { clientOf, must } from '../http/client.js';
import { textAt } from '../http/json.js';
import { freePort, listen, LOOPBACK } from '../http/ports.js';
import { startProcess, verify, type Running } from '../http/verify.js';
import { minifluxFaults } from './faults.js';
import type { Page, Stage } from './stage.js';
import { writeMinifluxWrapper } from './wrapper.js';

const [real, database, ...ids] = process.argv.slice(2);
const admin = { username: `keeper${randomUUID().slice(0, 8)}`, password: randomUUID() };
const port = await freePort();
const root = `http://${LOOPBACK}:${port}`;

async function withStage(show: (stage: Stage) => Promise<unknown>): Promise<unknown> {
  const login = { username: `user${randomUUID().slice(0, 8)}`, password: randomUUID() };
  const userId = textAt(await must(clientOf(`${root}/v1`, admin)('POST /users', login)), 'id');
  const pages = new Map<string, Page>();
  const visits: Stage['visits'] = [];
  const site = createServer(({ url: path = '', headers }, response) => {
    visits.push({ path, headers });
    const page = pages.get(path) ?? { status: 404, body: '' };
    response.writeHead(page.status ?? 200, page.headers).end(page.body);
  });
  const origin = `http://${LOOPBACK}:${await listen(site)}`;
  function publish(path: string, page: Page): string {
    pages.set(path, page);
    return origin + path;
  }
  return show({ userId, api: clientOf(`${root}/v1`, login), publish, visits }).finally(() =>
    site.close().closeAllConnections(),
  );
}

async function start(executable: string): Promise<Running<Stage>> {
  const env = {
    DATABASE_URL: database,
    RUN_MIGRATIONS: '1',
    CREATE_ADMIN: '1',
    ADMIN_USERNAME: admin.username,
    ADMIN_PASSWORD: admin.password,
    LISTEN_ADDR: `${LOOPBACK}:${port}`,
    BASE_URL: root,
    DISABLE_SCHEDULER_SERVICE: '1',
    FETCHER_ALLOW_PRIVATE_NETWORKS: '1',
  };
  return { withStage, stop: await startProcess([executable], port, { env }) };
}

if (real === undefined || database === undefined) {
  console.error('Usage: verify.ts MINIFLUX DATABASE_URL [FAULT...]. Name a database that you can throw away.');
  process.exitCode = 2;
} else if (!(await verify({ faults: minifluxFaults, writeWrapper: writeMinifluxWrapper, start }, real, ids))) {
  process.exitCode = 1;
}
