import { openAccount, z, type HttpClient, type HttpOptions, type HttpReply } from '@recipkg-tests/core';
import type { Vikunja } from './server.js';

export const PASSWORD = 'disposable-password';
/** How Vikunja writes a date that is not set. */
export const NO_DATE = '0001-01-01T00:00:00Z';
export const PERMISSION = { read: 0, write: 1, admin: 2 } as const;
export type Permission = keyof typeof PERMISSION;

const created = z.object({ id: z.int().positive() });

/** Requires 201, and gives the new id. */
export function idOf(reply: HttpReply): number {
  return reply.expect(201).json(created).id;
}

/** The titles in a v1 list, in its order. */
export function titlesOf(reply: HttpReply): string[] {
  const items = reply.expect(200).json(z.array(z.object({ title: z.string() })));
  return items.map(({ title }) => title);
}

export function registration(username: string, password = PASSWORD): Record<string, string> {
  return { username, email: `${username}@example.test`, password };
}

async function signatureOf(api: HttpClient, username: string, version = 'v1'): Promise<HttpOptions> {
  const reply = await api.post(`/${version}/login`, { username, password: PASSWORD });
  const { token } = reply.expect(200).json(z.object({ token: z.string().regex(/^[!-~]+$/) }));
  return { headers: { Authorization: `Bearer ${token}` } };
}

export async function logIn({ api }: Vikunja, username: string, version?: string): Promise<HttpClient> {
  return api.with(await signatureOf(api, username, version));
}

export async function signUp({ api }: Vikunja, username: string): Promise<HttpClient> {
  const account = await openAccount(
    api,
    { username, password: PASSWORD },
    {
      async register() {
        (await api.post('/v1/register', registration(username))).expect(200);
        return {};
      },
      signIn: () => signatureOf(api, username),
    },
  );
  return account.api;
}
