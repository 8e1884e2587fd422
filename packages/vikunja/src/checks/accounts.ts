import { expectThat, topic } from '@recipkg-tests/core';
import { logIn, PASSWORD, registration, signUp } from '../api.js';
import { serverCheck } from '../scene.js';

function base64url(value: unknown): string {
  return Buffer.from(JSON.stringify(value)).toString('base64url');
}

export default topic('accounts', [
  serverCheck('info-is-public-and-shows-the-settings', async ({ api }) => {
    (await api.get('/v1/info')).expect(200, {
      frontend_url: `${api.origin}/`,
      email_reminders_enabled: false,
      auth: { local: { enabled: true, registration_enabled: true } },
    });
  }),

  serverCheck('registration-gives-the-user-without-the-password', async ({ api }) => {
    const reply = await api.post('/v1/register', registration('ada'));
    reply.expect(200, { username: 'ada', email: 'ada@example.test' });
    expectThat(!reply.text.includes('password'), 'a reply with no password in it', reply.text);
  }),

  serverCheck('a-token-acts-as-its-user', async (server) => {
    const ada = await signUp(server, 'ada');
    const bob = await signUp(server, 'bob');
    (await ada.get('/v1/user')).expect(200, { username: 'ada' });
    (await bob.get('/v1/user')).expect(200, { username: 'bob' });
  }),

  serverCheck('a-taken-name-or-address-is-refused', async (server) => {
    await signUp(server, 'ada');
    const sameName = { ...registration('bob'), username: 'ada', password: 'another-password' };
    (await server.api.post('/v1/register', sameName)).expect(400, { code: 1001 });
    const sameAddress = { ...registration('ada'), username: 'bob' };
    (await server.api.post('/v1/register', sameAddress)).expect(400, { code: 1002 });
    await logIn(server, 'ada');
  }),

  serverCheck('a-password-needs-eight-characters', async ({ api }) => {
    (await api.post('/v1/register', { ...registration('ada'), password: 'seven-7' })).expect(412, { code: 2002 });
    (await api.post('/v1/register', { ...registration('ada'), password: 'eight--8' })).expect(200);
  }),

  serverCheck('a-wrong-password-and-an-unknown-user-are-refused-alike', async (server) => {
    await signUp(server, 'ada');
    (await server.api.post('/v1/login', { username: 'ada', password: 'not-the-one' })).expect(403, { code: 1011 });
    (await server.api.post('/v1/login', { username: 'bob', password: PASSWORD })).expect(403, { code: 1011 });
  }),

  serverCheck('projects-need-a-valid-token', async (server) => {
    const ada = await signUp(server, 'ada');
    (await ada.get('/v1/projects')).expect(200);
    (await server.api.get('/v1/projects')).expect(401);
    const claims = { type: 1, id: 1, username: 'ada', exp: 4_000_000_000 };
    const wronglySigned = [{ alg: 'HS256', typ: 'JWT' }, claims, 'signature'].map(base64url).join('.');
    for (const token of ['not-a-token', wronglySigned]) {
      const headers = { Authorization: `Bearer ${token}` };
      (await server.api.get('/v1/projects', { headers, madeUp: true })).expect(401);
    }
  }),
]);
