import { execFileSync } from 'node:child_process';
import { createHmac, randomUUID } from 'node:crypto';
import { chownSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { clientOf, must, type Client } from '../http/client.js';
import { parseJson } from '../http/json.js';
import { freePort, listen, LOOPBACK } from '../http/ports.js';
import { startProcess, verify, type Running } from '../http/verify.js';
import { giteaFaults } from './faults.js';
import type { Delivery, Stage } from './stage.js';
import { writeGiteaWrapper } from './wrapper.js';

const NOBODY = 65534;
const asRoot = process.getuid?.() === 0;
const admin = { username: 'keeper', password: randomUUID() };
const port = await freePort();
const base = `http://${LOOPBACK}:${port}/api/v1`;

function configuration(home: string): string {
  return `RUN_MODE = prod
[server]
HTTP_ADDR = ${LOOPBACK}
HTTP_PORT = ${port}
ROOT_URL = http://${LOOPBACK}:${port}/
DISABLE_SSH = true
OFFLINE_MODE = true
[database]
DB_TYPE = sqlite3
PATH = ${join(home, 'gitea.db')}
SQLITE_TIMEOUT = 60000
[security]
INSTALL_LOCK = true
PASSWORD_HASH_ALGO = pbkdf2_v1
[repository]
DISABLE_MIGRATIONS = true
DEFAULT_BRANCH = main
[picture]
DISABLE_GRAVATAR = true
ENABLE_FEDERATED_AVATAR = false
[cron.update_checker]
ENABLED = false
[actions]
ENABLED = false
[mirror]
ENABLED = false
[webhook]
ALLOWED_HOST_LIST = loopback
`;
}

async function newUser(): Promise<{ username: string; api: Client }> {
  const login = { username: `user${randomUUID().slice(0, 8)}`, password: randomUUID() };
  const email = `${login.username}@example.invalid`;
  await must(clientOf(base, admin)('POST /admin/users', { ...login, email, must_change_password: false }));
  return { username: login.username, api: clientOf(base, login) };
}

async function withStage(show: (stage: Stage) => Promise<unknown>): Promise<unknown> {
  const { username, api } = await newUser();
  await must(api('POST /user/repos', { name: 'work', auto_init: true }));
  const secret = randomUUID();
  const deliveries: Delivery[] = [];
  const receiver = createServer((request, response) => {
    void text(request).then((body) => {
      const signed = request.headers['x-gitea-signature'] === createHmac('sha256', secret).update(body).digest('hex');
      deliveries.push({ event: String(request.headers['x-gitea-event']), payload: parseJson(body), signed });
      response.end();
    });
  });
  const hookConfig = { url: `http://${LOOPBACK}:${await listen(receiver)}/`, content_type: 'json', secret };
  const repo = `/repos/${username}/work`;
  return show({ username, repo, api, anonymous: clientOf(base), newUser, hookConfig, deliveries }).finally(() =>
    receiver.close().closeAllConnections(),
  );
}

async function start(executable: string, scratch: string): Promise<Running<Stage>> {
  const home = join(scratch, 'gitea');
  const ini = join(home, 'app.ini');
  const fresh = !existsSync(home);
  if (fresh) {
    mkdirSync(home);
    writeFileSync(ini, configuration(home));
    if (asRoot) for (const path of [home, ini]) chownSync(path, NOBODY, NOBODY);
  }
  const options = {
    cwd: home,
    env: { PATH: process.env.PATH, HOME: home },
    ...(asRoot && { uid: NOBODY, gid: NOBODY }),
  };
  const leading = ['--config', ini, '--work-path', home];
  const stop = await startProcess([executable, ...leading, 'web'], port, options);
  const account = ['--username', admin.username, '--password', admin.password, '--email', 'keeper@example.invalid'];
  const create = ['admin', 'user', 'create', ...account, '--admin', '--must-change-password=false'];
  if (fresh) execFileSync(executable, [...leading, ...create], options);
  return { withStage, stop };
}

const [real, ...ids] = process.argv.slice(2);
if (real === undefined) {
  console.error('Usage: verify.ts GITEA [FAULT...]. As root, name a Gitea that the user nobody can run.');
  process.exitCode = 2;
} else if (!(await verify({ faults: giteaFaults, writeWrapper: writeGiteaWrapper, start }, real, ids))) {
  process.exitCode = 1;
}
