import { check, expectFields, newSecret, topic, type HttpClient, type Scope } from '@recipkg-tests/core';
import { newAccount, type Account } from '../instance.js';
import { apiKey } from '../replies.js';
import { getJson } from '../steps.js';

const unknownToken = (scope: Scope): Record<string, string> => ({ 'X-Auth-Token': newSecret(scope, 'unknown_token') });

async function newKey(scope: Scope, { api, anonymous }: Account): Promise<{ id: number; client: HttpClient }> {
  const { id, token } = (await api.post('/api-keys', { description: 'Phone' })).expect(201).json(apiKey);
  return { id, client: anonymous.with({ headers: { 'X-Auth-Token': scope.secret(token) } }) };
}

export default topic('auth', [
  check('password-identifies-the-user', async (context) => {
    const { api, id, username } = await newAccount(context);
    expectFields(await getJson(api, '/me'), { id, username, is_admin: false, password: undefined }, 'the current user');
  }),

  check('missing-credentials-are-refused', async (context) => {
    const { anonymous } = await newAccount(context);
    for (const path of ['/me', '/feeds', '/entries', '/categories', '/users', '/export']) {
      (await anonymous.get(path)).expect(401);
    }
  }),

  check('wrong-password-is-refused', async (context) => {
    const { api, username } = await newAccount(context);
    (await api.get('/me')).expect(200);
    for (const password of [newSecret(context, 'wrong_password'), ''])
      (await api.get('/me', { basicAuth: { username, password } })).expect(401);
  }),

  check('unknown-token-is-refused', async (context) => {
    const user = await newAccount(context);
    (await user.anonymous.get('/me', { headers: unknownToken(context) })).expect(401);
  }),

  check('api-key-acts-as-its-owner', async (context) => {
    const user = await newAccount(context);
    const { id, client } = await newKey(context, user);
    expectFields(await getJson(client, '/me'), { id: user.id, username: user.username }, "the key's user");
    expectFields(await getJson(user.api, '/api-keys'), [{ id, description: 'Phone' }], "the user's keys");
  }),

  check('deleted-api-key-is-refused', async (context) => {
    const user = await newAccount(context);
    const { id, client } = await newKey(context, user);
    (await client.get('/me')).expect(200);
    (await user.api.delete(`/api-keys/${id}`)).expect(204);
    (await client.get('/me')).expect(401);
  }),

  check('api-key-cannot-be-deleted-by-another-user', async (context) => {
    const { id, client } = await newKey(context, await newAccount(context));
    const other = await newAccount(context);
    (await other.api.delete(`/api-keys/${id}`)).expect(404);
    (await client.get('/me')).expect(200);
  }),

  check('bad-token-outranks-a-good-password', async (context) => {
    const { api } = await newAccount(context);
    (await api.get('/me')).expect(200);
    (await api.get('/me', { headers: unknownToken(context) })).expect(401);
  }),

  check('good-token-outranks-a-bad-password', async (context) => {
    const owner = await newAccount(context);
    const { username } = await newAccount(context);
    const { client } = await newKey(context, owner);
    const both = client.with({ basicAuth: { username, password: newSecret(context, 'wrong_password') } });
    expectFields(await getJson(both, '/me'), { username: owner.username }, 'the current user');
  }),

  check('new-password-replaces-the-old', async (context) => {
    const { api, id, username } = await newAccount(context);
    const password = newSecret(context, 'new_password');
    (await api.put(`/users/${id}`, { password })).expect(201);
    (await api.get('/me')).expect(401);
    (await api.get('/me', { basicAuth: { username, password } })).expect(200);
  }),
]);
