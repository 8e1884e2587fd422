import { topic, type HttpStep } from '@recipkg-tests/core';
import { conversations, QUIRK } from '../../driver.js';
import { HOME, rssWith } from '../../feeds/documents.js';
import { ABSENT, admin, given, nobody, other, reader, setUp, talk } from '../../scenes/steps.js';

const ME = 'GET /me';
const signed = (headers: Record<string, string>, as?: string): HttpStep => ({ as, request: ME, headers });
const basic = (pair: string): HttpStep => signed({ Authorization: `Basic ${btoa(pair)}` });
const byPassword = (actor: string): HttpStep => ({ as: `${actor}:password`, request: ME });
const ORIGIN = { Origin: 'https://app.invalid' };
const CORS = ['origin', 'methods', 'headers'].map((name) => `Access-Control-Allow-${name}`);

const auth = topic('auth', [
  conversations('only-whole-credentials-are-accepted', () => [
    talk(
      'odd credentials',
      [nobody(ME), byPassword('reader'), ...['', ':', 'nobody:', ':secret', 'nobody:secret', 'no colon'].map(basic)],
      ['Basic', 'Basic !!!', 'Bearer {reader_token}'].map((Authorization) => signed({ Authorization })),
      ['', 'unknown', '{reader_token}0', "' OR 1=1 --"].map((token) => signed({ 'X-Auth-Token': token })),
      [
        signed({ 'x-auth-token': '{reader_token}' }),
        signed({ 'X-Auth-Token': '' }, 'reader:password'),
        signed({ 'X-Auth-Token': '{other_token}' }, 'reader:password'),
      ],
      nobody('GET /me?token={reader_token}'),
    ),
  ]),
  conversations('a-key-lives-until-it-is-deleted', () => [
    talk(
      'its use is noted',
      reader('POST /api-keys', { description: 'Phone' }, { save: { key: 'id', token: 'token' } }),
      [reader('GET /api-keys'), signed({ 'X-Auth-Token': '{token}' }), reader('GET /api-keys')],
      [
        reader('PUT /users/{reader_id}', { password: 'another secret' }),
        byPassword('reader'),
        signed({ 'X-Auth-Token': '{token}' }),
      ],
      [
        nobody('DELETE /api-keys/{key}', undefined, { headers: { 'X-Auth-Token': '{token}' } }),
        signed({ 'X-Auth-Token': '{token}' }),
      ],
      reader('POST /api-keys', { description: 'Phone' }),
    ),
  ]),
  conversations(
    'browsers-of-other-origins-may-call',
    () => [
      talk(
        'preflights and replies',
        ['/me', '/entries/1', '/nowhere'].map((path) =>
          nobody(`OPTIONS ${path}`, undefined, { headers: { ...ORIGIN, 'Access-Control-Request-Method': 'PUT' } }),
        ),
        [signed(ORIGIN), signed(ORIGIN, 'reader'), reader(`GET /feeds/${ABSENT}`, undefined, { headers: ORIGIN })],
      ),
    ],
    { headers: [...CORS, 'Access-Control-Max-Age'] },
  ),
  conversations(
    'a-refusal-names-the-scheme',
    () => [talk('no credentials, and wrong ones', nobody(ME), basic('nobody:secret'))],
    { headers: ['WWW-Authenticate'] },
  ),
]);

const users = topic('users', [
  conversations('rights-follow-the-admin-flag-at-once', () => [
    talk(
      'promoted and demoted',
      [true, false].flatMap((is_admin) => [
        admin('PUT /users/{reader_id}', { is_admin }),
        reader(ME),
        reader('GET /users/{other_id}'),
        reader('PUT /users/{other_id}', { theme: 'dark_serif' }),
      ]),
      [
        admin('PUT /users/{admin_id}', { language: 'de_DE' }),
        admin('PUT /users/{admin_id}', { is_admin: false }),
        admin('GET /users/{reader_id}'),
      ],
    ),
  ]),
  conversations('a-password-outlives-other-changes', () => [
    talk(
      'settings, a refused password and a new name',
      [
        { theme: 'dark_serif' },
        { password: '' },
        { password: 'tiny' },
        { password: null },
        { username: '{reader}' },
        { username: 'Reader-{run}' },
        { username: 'moved-{run}' },
      ].flatMap((json) => [reader('PUT /users/{reader_id}', json), byPassword('reader')]),
      ['moved-{run}', 'MOVED-{run}', '{reader}', 'no%20body'].map((name) => admin(`GET /users/${name}`)),
    ),
  ]),
  conversations('a-deleted-user-leaves-nothing-behind', () => [
    talk(
      'with a feed and a key',
      [...given(reader, rssWith({})), ...given(other, rssWith({}), { feed_url: `${HOME}/feed.xml` }, 'theirs')],
      [nobody, other, reader].map((send) => send('DELETE /users/{reader_id}')),
      ['{admin_id}', ABSENT, 0, '{reader}'].map((id) => admin(`DELETE /users/${id}`)),
      [
        admin('DELETE /users/{reader_id}'),
        admin('GET /users/{reader_id}', undefined, { until: { status: 404 } }),
        admin('DELETE /users/{reader_id}'),
      ],
      [reader(ME), byPassword('reader'), other('GET /entries')],
      [
        admin('POST /users', { username: '{reader}', password: '{password}' }),
        reader(ME),
        { as: 'reader:password', request: 'GET /feeds' },
      ],
    ),
  ]),
  conversations(
    'an-admin-lists-all-users-by-name',
    () => [
      talk(
        'on a server of its own',
        // The first administrator has a random name that starts with "admin-", and no other name may sort by that part.
        ['zed', 'Bo'].map((username) =>
          setUp({
            as: 'founder',
            request: 'POST /users',
            json: { username, password: '{password}', is_admin: username === 'zed' },
          }),
        ),
        setUp(
          reader('PUT /users/{reader_id}', {
            theme: 'dark_serif',
            timezone: 'Asia/Tokyo',
            custom_js: 'x()',
            media_playback_rate: 2,
            block_filter_entry_rules: 'EntryTag=a',
          }),
        ),
        [{ as: 'founder', request: 'GET /users' }, reader('GET /users'), nobody('GET /users')],
      ),
    ],
    { ownServer: true },
  ),
]);

const server = topic('server', [
  conversations('probes-answer-without-credentials', () => [
    talk(
      'each probe',
      ['healthcheck', 'liveness', 'healthz', 'readiness', 'readyz'].map((path) =>
        nobody(`GET /${path}`, undefined, { to: 'origin' }),
      ),
    ),
  ]),
  conversations('bodies-are-json-whatever-their-type', () => [
    talk(
      'odd but readable bodies',
      ['text/plain', 'application/x-www-form-urlencoded', 'application/json; charset=utf-8'].map((type) =>
        reader('POST /categories', { title: type }, { headers: { 'Content-Type': type } }),
      ),
      [
        ' \n{"title":"Blanks"}\n',
        String.raw`{"title":"\u00e9\ud83d\udea2\n"}`,
        '{"title":"First","title":"Last"}',
        'null',
        'title=Form',
      ].map((body) => reader('POST /categories', undefined, { body })),
    ),
  ]),
  conversations(
    'unknown-routes-and-odd-json-get-the-answers-of-go',
    () => [
      talk(
        'paths, methods and bodies',
        [
          'GET /nowhere',
          'GET /feeds/',
          'GET /ME',
          'POST /me',
          'PATCH /feeds/1',
          'DELETE /entries/1',
          'GET /categories/1',
          'GET /feeds/refresh',
          'HEAD /me',
        ].map((request) => reader(request)),
        [nobody('GET /nowhere'), nobody('POST /me')],
        ['{"TITLE":"Capitals"}', '{"title":"Trailing"} text', String.raw`{"title":"a\u0000b"}`].map((body) =>
          reader('POST /categories', undefined, { body }),
        ),
        admin('POST /users', { username: 'long-{run}', password: 'p'.repeat(73) }),
      ),
    ],
    QUIRK,
  ),
]);

export default [...auth, ...users, ...server];
