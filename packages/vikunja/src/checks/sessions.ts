import { topic, type HttpStep } from '@recipkg-tests/core';
import { history, logIn } from '../driver.js';
import { as, nobody, outsider, owner, writer } from '../rest/steps.js';
import { EXPIRY, PROJECT, TASK } from '../rest/world.js';

const NEW_PASSWORD = 'another-disposable-password';
const PASSWORD = { password: '{password}' };
const script = as('script');

const SCOPES = [
  { tasks: ['read_one'] },
  { tasks: ['create', 'update'] },
  { projects: ['read_all', 'read_one'] },
  { labels: ['read_all'], tasks_comments: ['create'] },
];

const MAILED = ['/user/confirm', '/user/password/reset', '/user/deletion/confirm'].flatMap((path) =>
  [{}, { token: 'not-a-token', new_password: NEW_PASSWORD }, { token: 7 }].map((json) => owner(`POST ${path}`, json)),
);

const findWriter = ['{writer}', 'writer', 'Bo Sun', 'sun', '{writer}@example.test', ''].map((text): HttpStep =>
  outsider(`GET /users?s=${text}`),
);

export default topic('sessions', [
  history('a-new-password-replaces-the-old-one', [
    ...[
      { old_password: 'not-the-password' },
      { old_password: '' },
      { new_password: 'short' },
      { new_password: 7 },
      {},
    ].map((change) =>
      owner('POST /user/password', { old_password: '{password}', new_password: NEW_PASSWORD, ...change }),
    ),
    { ...logIn('owner'), save: undefined },
    logIn('owner', NEW_PASSWORD),
    ...[script, nobody].map((actor) =>
      actor('POST /user/password', { old_password: NEW_PASSWORD, new_password: '{password}' }),
    ),
    script('GET /tasks'),
  ]),
  history('logging-out-ends-one-session', [
    owner('GET /user/sessions'),
    owner('POST /user/token'),
    nobody('POST /user/token/refresh'),
    nobody('POST /user/token/refresh', undefined, { headers: { Cookie: 'vikunja_refresh_token=absent' } }),
    ...[nobody, script, as('guest'), owner, owner].map((actor) => actor('POST /user/logout')),
    owner('GET /user/sessions'),
    writer('GET /user'),
  ]),
  history('made-up-tokens-and-codes-are-refused', [
    ...MAILED,
    owner('POST /user/settings/totp/enable', { passcode: 'abcdef' }),
    owner('POST /user/settings/totp/enroll'),
    ...['abcdef', '', 7].map((passcode) => owner('POST /user/settings/totp/enable', { passcode })),
    logIn('owner'),
  ]),
  history(
    'an-api-token-reaches-only-its-scopes-until-it-is-deleted',
    SCOPES.flatMap((permissions) => [
      owner(
        'PUT /tokens',
        { title: 'Scoped', permissions, expires_at: EXPIRY },
        { save: { script_token: 'token', made: 'id' } },
      ),
      ...['/tasks', TASK, '/projects', PROJECT, '/labels', `${TASK}/comments`, '/user'].map((path) =>
        script(`GET ${path}`),
      ),
      script(`PUT ${PROJECT}/tasks`, { title: 'By a script' }),
      script(`POST ${TASK}`, { title: 'By a script' }),
      script(`PUT ${TASK}/comments`, { comment: 'By a script' }),
      script('DELETE /tasks/{other}'),
      owner('DELETE /tokens/{made}'),
      script(`GET ${TASK}`),
    ]),
  ),
  history(
    'a-user-is-found-only-as-their-settings-allow',
    [{}, { discoverable_by_name: true }, { discoverable_by_email: true }].flatMap((settings) => [
      writer('POST /user/settings/general', { name: 'Bo Sun', overdue_tasks_reminders_time: '09:00', ...settings }),
      ...findWriter,
    ]),
  ),
  history('an-export-is-made-in-the-background-for-its-owner', [
    owner('GET /user/export'),
    owner('POST /user/export/download', PASSWORD),
    ...[{ password: 'not-the-password' }, {}, PASSWORD].map((json) => owner('POST /user/export/request', json)),
    owner('POST /user/export/download', PASSWORD, { until: { status: 200 } }),
    owner('POST /user/export/download', { password: 'not-the-password' }),
    ...[owner, writer, script, nobody].map((actor) => actor('GET /user/export')),
  ]),
  history(
    'errors-are-worded-as-upstream',
    [
      ...[nobody, script, outsider].map((actor) => actor(`GET ${TASK}`)),
      outsider(`DELETE ${TASK}`),
      owner(`POST ${TASK}`, { title: 7 }),
      ...MAILED,
    ],
    { wording: true },
  ),
  history('time-zones-are-listed', [owner('GET /user/timezones'), nobody('GET /user/timezones')]),
]);
