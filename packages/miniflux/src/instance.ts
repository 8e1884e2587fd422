import {
  HttpClient,
  LOOPBACK,
  newCredentials,
  openAccount,
  type Account as AnyAccount,
  type Credentials,
  type Fixture,
  type Scope,
  type Service,
} from '@recipkg-tests/core';
import { newDatabase } from './postgres.js';
import { identified } from './replies.js';

export interface Instance {
  service: Service;
  admin: Credentials;
}

/** Its clients are under /v1. */
export type Account = AnyAccount & { id: number };

interface InstanceOptions {
  privateNetworks?: boolean;
  /** The time between two rounds of the scheduler. Default: it is off. */
  pollingMinutes?: number;
}

/** A Miniflux on a database of its own. It fetches from loopback, where our feeds are, unless told not to. */
export async function startInstance(
  scope: Scope,
  { privateNetworks = true, pollingMinutes }: InstanceOptions = {},
): Promise<Instance> {
  const database = await newDatabase(scope);
  const admin = newCredentials(scope, 'admin');
  const service = await scope.startService({
    name: 'miniflux',
    command: ({ port }) => ({
      args: [],
      env: {
        DATABASE_URL: database,
        RUN_MIGRATIONS: '1',
        CREATE_ADMIN: '1',
        ADMIN_USERNAME: admin.username,
        ADMIN_PASSWORD: admin.password,
        LISTEN_ADDR: `${LOOPBACK}:${port}`,
        BASE_URL: `http://${LOOPBACK}:${port}`,
        ...(pollingMinutes ? { POLLING_FREQUENCY: String(pollingMinutes) } : { DISABLE_SCHEDULER_SERVICE: '1' }),
        ...(privateNetworks && { FETCHER_ALLOW_PRIVATE_NETWORKS: '1', INTEGRATION_ALLOW_PRIVATE_NETWORKS: '1' }),
      },
    }),
    ready: async ({ port }) => (await new HttpClient(scope, port, { quiet: true }).get('/healthcheck')).status === 200,
  });
  return { service, admin };
}

export const sharedInstance: Fixture<Instance> = (scope) => startInstance(scope);

/** The body with which an administrator makes a user. */
export function registration({ username, password }: Credentials, isAdmin = false): object {
  return { username, password, ...(isAdmin && { is_admin: true }) };
}

/** A new user, of the shared instance unless another is given. No check touches the first administrator. */
export async function newAccount(scope: Scope, options: { isAdmin?: boolean; on?: Instance } = {}): Promise<Account> {
  const { service, admin } = options.on ?? (await scope.use(sharedInstance));
  const anonymous = new HttpClient(scope, service.port, { prefix: '/v1' });
  return openAccount(anonymous, newCredentials(scope, options.isAdmin ? 'admin' : 'reader'), {
    async register(credentials) {
      const body = registration(credentials, options.isAdmin);
      return { id: (await anonymous.with({ basicAuth: admin }).post('/users', body)).expect(201).json(identified).id };
    },
  });
}
