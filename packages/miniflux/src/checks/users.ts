import { check, eventually, expectFields, topic, newCredentials } from '@recipkg-tests/core';
import { newAccount } from '../instance.js';
import { identified } from '../replies.js';
import { getJson, listEntries, newSubscriber } from '../steps.js';

export default topic('users', [
  check('admin-creates-a-user', async (context) => {
    const { api } = await newAccount(context, { isAdmin: true });
    const credentials = newCredentials(context, 'reader');
    const created = (await api.post('/users', credentials)).expect(201).json(identified);
    const expected = { id: created.id, username: credentials.username, is_admin: false, password: undefined };
    expectFields(created, expected, 'the new user');
    expectFields(await getJson(api, `/users/${created.id}`), expected, 'the user, by id');
    expectFields(await getJson(api, `/users/${credentials.username}`), expected, 'the user, by name');
  }),

  check('taken-name-and-short-password-are-refused', async (context) => {
    const { api, username } = await newAccount(context, { isAdmin: true });
    const credentials = newCredentials(context, 'reader');
    (await api.post('/users', { ...credentials, username })).expect(400);
    (await api.post('/users', { ...credentials, password: '12345' })).expect(400);
    (await api.post('/users', credentials)).expect(201);
  }),

  check('only-an-admin-reads-users', async (context) => {
    const { api, id } = await newAccount(context);
    const admin = await newAccount(context, { isAdmin: true });
    for (const path of ['/users', `/users/${id}`]) {
      (await api.get(path)).expect(403);
      (await admin.api.get(path)).expect(200);
    }
  }),

  check('only-an-admin-manages-users', async (context) => {
    const { api, id } = await newAccount(context);
    const admin = await newAccount(context, { isAdmin: true });
    const credentials = newCredentials(context, 'reader');
    (await api.post('/users', credentials)).expect(403);
    (await api.put(`/users/${admin.id}`, { language: 'fr_FR' })).expect(403);
    (await api.delete(`/users/${id}`)).expect(403);
    (await admin.api.get(`/users/${credentials.username}`)).expect(404);
    expectFields(await getJson(admin.api, '/me'), { language: 'en_US' }, 'the administrator');
    (await api.get('/me')).expect(200);
  }),

  check('user-changes-their-own-settings', async (context) => {
    const { api, id } = await newAccount(context);
    const expected = { language: 'fr_FR', is_admin: false };
    expectFields(
      (await api.put(`/users/${id}`, { language: 'fr_FR' })).expect(201).json(identified),
      expected,
      'the reply',
    );
    expectFields(await getJson(api, '/me'), expected, 'the stored user');
  }),

  check('user-cannot-become-an-admin', async (context) => {
    const { api, id } = await newAccount(context);
    (await api.put(`/users/${id}`, { is_admin: true })).expect(400);
    expectFields(await getJson(api, '/me'), { is_admin: false }, 'the stored user');
  }),

  check('admin-cannot-delete-themselves', async (context) => {
    const { api, id } = await newAccount(context, { isAdmin: true });
    (await api.delete(`/users/${id}`)).expect(400);
    (await api.get('/me')).expect(200);
  }),

  check('deleted-user-loses-access', async (context) => {
    const admin = await newAccount(context, { isAdmin: true });
    const { api, id } = await newAccount(context);
    (await api.get('/me')).expect(200);
    (await admin.api.delete(`/users/${id}`)).expect(204);
    // Upstream answers first and deletes afterwards.
    await eventually(context, 'HTTP 401', async () => (await api.get('/me')).expect(401));
  }),

  check('mark-all-as-read-is-for-the-user-alone', async (context) => {
    const { api, id } = await newSubscriber(context);
    const other = await newSubscriber(context);
    const admin = await newAccount(context, { isAdmin: true });
    for (const stranger of [other, admin]) (await stranger.api.put(`/users/${id}/mark-all-as-read`)).expect(403);
    expectFields(await listEntries(api), [{ status: 'unread' }], 'the entries after the refusals');
    (await api.put(`/users/${id}/mark-all-as-read`)).expect(204);
    expectFields(await listEntries(api), [{ status: 'read' }], "the user's entries");
    expectFields(await listEntries(other.api), [{ status: 'unread' }], "another user's entries");
  }),
]);
