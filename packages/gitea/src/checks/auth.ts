import { check, newSecret, topic, z, type HttpClient, type Scope } from '@recipkg-tests/core';
import { WorkingCopy } from '../git-client.js';
import { emailOf, newAccount, type Account } from '../instance.js';
import { expectStored, newRepository } from '../repository.js';

interface Token {
  id: number;
  secret: string;
  client: HttpClient;
}

async function newToken(scope: Scope, { api, anonymous, username }: Account, ...scopes: string[]): Promise<Token> {
  const reply = await api.post(`/users/${username}/tokens`, { name: scopes.join(' '), scopes });
  const { id, sha1 } = reply.expect(201).json(z.object({ id: z.number(), sha1: z.string().regex(/^\w+$/) }));
  return { id, secret: scope.secret(sha1), client: anonymous.with({ headers: { Authorization: `token ${sha1}` } }) };
}

const FOR_ITS_SCOPE = { message: /scope/i };

export default topic('auth', [
  check('password-identifies-the-user', async (context) => {
    const user = await newAccount(context, 'user');
    await expectStored(user.api, '/user', { login: user.username, email: emailOf(user), is_admin: false });
  }),

  check('missing-and-wrong-credentials-are-refused', async (context) => {
    const { api, anonymous, username, password } = await newAccount(context, 'user');
    (await api.get('/user')).expect(200);
    (await anonymous.get('/user')).expect(401);
    (await anonymous.get('/user', { basicAuth: { username, password: newSecret(context, 'wrong_password') } })).expect(
      401,
    );
    (await anonymous.get('/user', { basicAuth: { username: `${username}-unknown`, password } })).expect(401);
  }),

  check('only-an-admin-creates-users', async (context) => {
    const { api, username, password } = await newAccount(context, 'user');
    const wanted = { username: `${username}-friend`, password };
    (await api.post('/admin/users', { ...wanted, email: emailOf(wanted) })).expect(403);
    (await api.get(`/users/${wanted.username}`)).expect(404);
    (await api.get(`/users/${username}`)).expect(200);
  }),

  check('token-acts-as-its-owner-until-deleted', async (context) => {
    const user = await newAccount(context, 'user');
    const { id, client } = await newToken(context, user, 'read:user');
    await expectStored(client, '/user', { login: user.username });
    (await user.api.delete(`/users/${user.username}/tokens/${id}`)).expect(204);
    (await client.get('/user')).expect(401);
  }),

  check('read-token-cannot-write', async (context) => {
    const { owner, path } = await newRepository(context);
    const reading = (await newToken(context, owner, 'read:issue')).client;
    const writing = (await newToken(context, owner, 'write:issue')).client;
    (await reading.post(`${path}/issues`, { title: 'Refused' })).expect(403, FOR_ITS_SCOPE);
    (await writing.post(`${path}/issues`, { title: 'Allowed' })).expect(201);
    await expectStored(reading, `${path}/issues`, [{ title: 'Allowed' }]);
  }),

  check('token-stays-within-its-category', async (context) => {
    const { owner, path } = await newRepository(context);
    const { client } = await newToken(context, owner, 'write:repository');
    (await client.get(path)).expect(200);
    for (const other of ['/user', `${path}/issues`]) (await client.get(other)).expect(403, FOR_ITS_SCOPE);
  }),

  check('read-token-clones-and-cannot-push', async (context) => {
    const repository = await newRepository(context, { auto_init: true });
    const { username } = repository.owner;
    const { secret } = await newToken(context, repository.owner, 'read:repository');
    const copy = await new WorkingCopy(context, repository, { username, password: secret }).clone();
    await copy.commit('depths.txt', 'Nine fathoms');
    await copy.expectPushRefused('main', /error: 403/);
  }),
]);
