import { join } from 'node:path';
import {
  expectExit,
  HttpClient,
  newCredentials,
  openAccount,
  placeFiles,
  type Account,
  type Credentials,
  type Fixture,
  type Scope,
  type Service,
  type Workspace,
} from '@recipkg-tests/core';
import { configuration } from './configuration.js';

export interface Instance {
  service: Service;
  admin: Credentials;
}

export type { Account };

const API = { prefix: '/api/v1' };

function leadingArgs({ directory }: Workspace): string[] {
  return ['--config', join(directory, 'app.ini'), '--work-path', directory];
}

export function emailOf({ username }: Credentials): string {
  return `${username}@example.invalid`;
}

/** The body with which an administrator makes a user. */
export function registration(credentials: Credentials): object {
  const { username, password } = credentials;
  return { username, email: emailOf(credentials), password, must_change_password: false };
}

export async function startInstance(scope: Scope): Promise<Instance> {
  let configuredPort: number | undefined;
  const service = await scope.startService({
    name: 'gitea',
    unprivileged: true,
    command(address) {
      // Gitea adds its secrets to the file, and a restart must find them there.
      if (address.port !== configuredPort) {
        placeFiles(scope, { 'app.ini': configuration(scope, address) }, address.workspace);
        configuredPort = address.port;
      }
      // Git's hooks start Gitea anew for each push, and collecting garbage is a quarter of such a start.
      return { args: [...leadingArgs(address.workspace), 'web'], env: { GOGC: '400' } };
    },
    ready: async ({ port }) =>
      (await new HttpClient(scope, port, { ...API, quiet: true }).get('/version')).status === 200,
  });
  const admin = newCredentials(scope, 'admin');
  const { workspace } = service;
  const account = ['--username', admin.username, '--password', admin.password, '--email', emailOf(admin)];
  const args = [
    ...leadingArgs(workspace),
    'admin',
    'user',
    'create',
    ...account,
    '--admin',
    '--must-change-password=false',
  ];
  expectExit(await scope.launch(args, { workspace, unprivileged: true }), 0, 'creating the administrator');
  return { service, admin };
}

export const sharedInstance: Fixture<Instance> = startInstance;

/** A new user, of the shared instance unless another is given. `role` starts its name, for the repro's reader. */
export async function newAccount(scope: Scope, role: string, on?: Instance): Promise<Account> {
  const { service, admin } = on ?? (await scope.use(sharedInstance));
  const anonymous = new HttpClient(scope, service.port, API);
  return openAccount(anonymous, newCredentials(scope, role), {
    async register(credentials) {
      (await anonymous.with({ basicAuth: admin }).post('/admin/users', registration(credentials))).expect(201);
      return {};
    },
  });
}
