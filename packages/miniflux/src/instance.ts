import {
  HttpClient,
  LOOPBACK,
  type Fixture,
  type Scope,
  type Service,
  newCredentials,
  type Credentials,
} from '@recipkg-tests/core';
import { newDatabase } from './postgres.js';
import { identified } from './replies.js';

export interface Instance {
  service: Service;
  admin: Credentials;
}

export interface Account extends Credentials {
  id: number;
  /** Under /v1, as this user. */
  api: HttpClient;
  /** Under /v1, with no credentials. */
  anonymous: HttpClient;
}

/** A Miniflux on a database of its own. It fetches from loopback, where our feeds are, unless told not to. */
export async function startInstance(scope: Scope, { privateNetworks = true } = {}): Promise<Instance> {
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
        DISABLE_SCHEDULER_SERVICE: '1',
        ...(privateNetworks && { FETCHER_ALLOW_PRIVATE_NETWORKS: '1' }),
      },
    }),
    ready: async ({ port }) => (await new HttpClient(scope, port, { quiet: true }).get('/healthcheck')).status === 200,
  });
  return { service, admin };
}

export const sharedInstance: Fixture<Instance> = (scope) => startInstance(scope);

/** A new user, of the shared instance unless another is given. No check touches the first administrator. */
export async function newAccount(scope: Scope, options: { isAdmin?: boolean; on?: Instance } = {}): Promise<Account> {
  const { service, admin } = options.on ?? (await scope.use(sharedInstance));
  const anonymous = new HttpClient(scope, service.port, { prefix: '/v1' });
  const credentials = newCredentials(scope, options.isAdmin ? 'admin' : 'reader');
  const body = { ...credentials, ...(options.isAdmin && { is_admin: true }) };
  const { id } = (await anonymous.with({ basicAuth: admin }).post('/users', body)).expect(201).json(identified);
  return { ...credentials, id, anonymous, api: anonymous.with({ basicAuth: credentials }) };
}
