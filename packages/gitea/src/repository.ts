import { eventually, z, type HttpClient, type Scope } from '@recipkg-tests/core';
import { newAccount, type Account, type Instance } from './instance.js';

export interface Repository {
  owner: Account;
  /** Its path in the API. */
  path: string;
  cloneUrl: string;
}

export const REPOSITORY_NAME = 'charts';

const numbered = z.object({ number: z.number().int() });

/** A private repository of a new user. With `auto_init`, its branch `main` has one commit. */
export async function newRepository(
  scope: Scope,
  fields: { private?: boolean; auto_init?: boolean } = {},
  on?: Instance,
): Promise<Repository> {
  const owner = await newAccount(scope, 'owner', on);
  const readme = fields.auto_init && { readme: 'Default' };
  (await owner.api.post('/user/repos', { name: REPOSITORY_NAME, private: true, ...readme, ...fields })).expect(201);
  const fullName = `${owner.username}/${REPOSITORY_NAME}`;
  return { owner, path: `/repos/${fullName}`, cloneUrl: `${owner.api.origin}/${fullName}.git` };
}

export async function grant({ owner, path }: Repository, user: Account, permission: 'read' | 'write'): Promise<void> {
  (await owner.api.put(`${path}/collaborators/${user.username}`, { permission })).expect(204);
}

export async function newCollaborator(
  scope: Scope,
  repository: Repository,
  permission: 'read' | 'write',
  on?: Instance,
): Promise<Account> {
  const user = await newAccount(scope, permission === 'read' ? 'reader' : 'writer', on);
  await grant(repository, user, permission);
  return user;
}

/** Gives the issue's path in the API. */
export async function openIssue({ api }: Account, { path }: Repository, fields: object = {}): Promise<string> {
  const reply = await api.post(`${path}/issues`, { title: 'Shoal', body: 'First words', ...fields });
  return `${path}/issues/${reply.expect(201).json(numbered).number}`;
}

/** Proposes `branch` for `main`, and gives the pull request's path in the API. */
export async function openPull({ api }: Account, { path }: Repository, branch: string, body = ''): Promise<string> {
  const reply = await api.post(`${path}/pulls`, { title: `Take ${branch}`, head: branch, base: 'main', body });
  return `${path}/pulls/${reply.expect(201).json(numbered).number}`;
}

/** Commits a new file through the API, on a new branch off `main`. */
export async function addBranch({ api }: Account, { path }: Repository, branch: string): Promise<void> {
  const content = Buffer.from('Surveyed').toString('base64');
  (await api.post(`${path}/contents/depths.txt`, { branch: 'main', new_branch: branch, content })).expect(201);
}

export async function headOf({ owner, path }: Repository, branch = 'main'): Promise<string> {
  const reply = await owner.api.get(`${path}/branches/${branch}`);
  return reply.expect(200).json(z.object({ commit: z.object({ id: z.string() }) })).commit.id;
}

export async function expectStored(api: HttpClient, path: string, fields: unknown): Promise<void> {
  (await api.get(path)).expect(200, fields);
}

/** For what Gitea does in the background. */
export async function eventuallyStored(scope: Scope, api: HttpClient, path: string, fields: object): Promise<void> {
  const observe = (): Promise<void> => expectStored(api, path, fields);
  await eventually(scope, `${path} with ${JSON.stringify(fields)}`, observe, () => true);
}
