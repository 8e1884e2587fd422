import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { LOOPBACK, UsageError, type Environment, type Scope, type ServiceAddress } from '@recipkg-tests/core';

export const STATIC_ROOT = 'RECIPKG_TEST_GITEA_STATIC_ROOT';

export function validateStaticRoot(env: Environment): void {
  const value = env[STATIC_ROOT];
  if (value === undefined) return;
  if (value === '' || !statSync(resolve(env.RECIPKG_TEST_CWD ?? '', value), { throwIfNoEntry: false })?.isDirectory()) {
    throw new UsageError(`${STATIC_ROOT} is ${JSON.stringify(value)}, which is not a folder. Correct or unset it.`);
  }
}

const AT_ONCE = { TYPE: 'immediate' };

function iniValue(value: string | number | boolean): string {
  return /[#;"'`\\]/.test(String(value)) ? `"""${value}"""` : String(value);
}

/** The text of app.ini: loopback only, and nothing that reaches out. */
export function configuration(scope: Scope, { port, workspace }: ServiceAddress): string {
  const staticRoot = scope.variable(STATIC_ROOT);
  const sections = {
    server: {
      HTTP_ADDR: LOOPBACK,
      HTTP_PORT: port,
      ROOT_URL: `http://${LOOPBACK}:${port}/`,
      DISABLE_SSH: true,
      OFFLINE_MODE: true,
      ...(staticRoot && { STATIC_ROOT_PATH: resolve(scope.variable('RECIPKG_TEST_CWD') ?? '', staticRoot) }),
    },
    // Checks run side by side, and by default a write waits only half a second for another.
    database: {
      DB_TYPE: 'sqlite3',
      PATH: join(workspace.directory, 'gitea.db'),
      SQLITE_TIMEOUT: 60_000,
      SQLITE_JOURNAL_MODE: 'WAL',
      MAX_IDLE_CONNS: 20,
    },
    // The checks make hundreds of users, and hashing would take most of a run.
    security: { INSTALL_LOCK: true, PASSWORD_HASH_ALGO: 'pbkdf2$1000$50', SUCCESSFUL_TOKENS_CACHE_SIZE: 1000 },
    // By default a queue is polled on disk, and holds each item back for a batch.
    queue: { TYPE: 'channel', BATCH_LENGTH: 1 },
    // A client cannot see when all that follows a push is done. Other queues would deadlock if they ran at once.
    'queue.push_update': AT_ONCE,
    'queue.repo_stats_update': AT_ONCE,
    'queue.repo_license_updater': AT_ONCE,
    indexer: { ISSUE_INDEXER_TYPE: 'db' },
    webhook: { ALLOWED_HOST_LIST: 'loopback' },
    service: { DISABLE_REGISTRATION: true },
    repository: { DISABLE_MIGRATIONS: true, DEFAULT_BRANCH: 'main' },
    picture: { DISABLE_GRAVATAR: true, ENABLE_FEDERATED_AVATAR: false },
    'cron.update_checker': { ENABLED: false },
    actions: { ENABLED: false },
    mirror: { ENABLED: false },
    log: { MODE: 'console', LEVEL: 'Warn' },
  };
  const lines = Object.entries(sections).flatMap(([name, settings]) => [
    `[${name}]`,
    ...Object.entries<string | number | boolean>(settings).map(([key, value]) => `${key} = ${iniValue(value)}`),
  ]);
  return `${['RUN_MODE = prod', ...lines].join('\n')}\n`;
}
