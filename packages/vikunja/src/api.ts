import { expectFields, shellJoin, z, type HttpClient, type HttpReply } from '@recipkg-tests/core';
import type { Vikunja } from './server.js';

export const PASSWORD = 'disposable-password';
/** How Vikunja writes a date that is not set. */
export const NO_DATE = '0001-01-01T00:00:00Z';
export const PERMISSION = { read: 0, write: 1, admin: 2 } as const;
export type Permission = keyof typeof PERMISSION;

const created = z.object({ id: z.int().positive() });

/** Requires a status, and a JSON body with at least these fields. */
export function expectReply(reply: HttpReply, status: number, fields: unknown): void {
  expectFields(reply.expect(status).json(z.unknown()), fields, `the reply to ${reply.request}`);
}

/** Requires 201, and gives the new id. */
export function idOf(reply: HttpReply): number {
  return reply.expect(201).json(created).id;
}

/** The titles in a v1 list, in its order. */
export function titlesOf(reply: HttpReply): string[] {
  const items = reply.expect(200).json(z.array(z.object({ title: z.string() })));
  return items.map(({ title }) => title);
}

export function registration(username: string): Record<string, string> {
  return { username, password: PASSWORD, email: `${username}@example.test` };
}

/** The repro keeps the token in a shell variable named after the user. */
export async function logIn({ api, scope }: Vikunja, username: string, version = 'v1'): Promise<HttpClient> {
  const credentials = { username, password: PASSWORD };
  const reply = await api.post(`/${version}/login`, credentials);
  const { token } = reply.expect(200).json(z.object({ token: z.string().regex(/^[!-~]+$/) }));
  const body = ['-H', 'Content-Type: application/json', '-d', JSON.stringify(credentials)];
  scope.note(
    `${username}=$(${shellJoin(['curl', '-s', ...body, `${api.origin}/api/${version}/login`])} | jq -r .token)`,
  );
  return api.with({ bearer: { token, variable: username } });
}

export async function signUp(server: Vikunja, username: string): Promise<HttpClient> {
  (await server.api.post('/v1/register', registration(username))).expect(200);
  return logIn(server, username);
}
