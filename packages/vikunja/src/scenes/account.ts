import type { Operation } from '@recipkg-tests/core';
import { form, making, nobody, owner, PICTURE } from '../rest/steps.js';
import { EXPIRY, PAGES, PROJECT, scene, TASK } from '../rest/world.js';

/** For what belongs to an account, a role in a project makes no difference. */
const others = [undefined, 'script', 'guest', 'outsider'];
const reads = (...paths: string[]): Operation[] => paths.map((path) => ({ step: owner(`GET ${path}`) }));
const self = owner('GET /user');
const avatar = owner('GET /user/settings/avatar');
const PASSWORD = { password: '{password}' };
const WRONG = [{ password: 'not-the-password' }];
const caldavToken = making('caldav', owner('PUT /user/settings/token/caldav'));

export const account = {
  ...scene(
    'account',
    [],
    [
      ...reads('/user', '/info', '/user/settings/avatar', '/user/settings/token/caldav'),
      {
        step: nobody('POST /register', {
          username: 'new{nth}',
          email: 'new{nth}@example.test',
          password: '{password}',
        }),
        bodies: [
          { language: 'de-DE' },
          { language: 'klingon' },
          { username: 'ab' },
          { username: 'two words' },
          { username: 'link-share-9' },
          { username: 'bot-helper' },
          { username: 'Flåm' },
          { username: '{owner}' },
          { email: 'no address' },
          { email: '{owner}@example.test' },
          { password: 'x'.repeat(73) },
        ],
      },
      {
        step: nobody('POST /login', { username: '{owner}', ...PASSWORD }),
        bodies: [
          { long_token: true },
          { username: '{owner}@example.test' },
          { username: 'absent' },
          { totp_passcode: '000000' },
          ...WRONG,
        ],
      },
      {
        step: owner('POST /user/settings/general', { name: 'Captain {nth}', overdue_tasks_reminders_time: '09:00' }),
        bodies: [
          { language: 'de-DE', timezone: 'Europe/Oslo', week_start: 1 },
          {
            email_reminders_enabled: true,
            overdue_tasks_reminders_enabled: true,
            overdue_tasks_reminders_time: '18:30',
          },
          { discoverable_by_name: true, discoverable_by_email: true },
          { default_project_id: '{project}' },
          { frontend_settings: { theme: 'dark', sizes: [1, 2] } },
          { timezone: 'Sea/Atlantis' },
          { week_start: 8 },
          { overdue_tasks_reminders_time: 'dusk' },
        ],
        readBack: [self],
      },
      { step: owner('GET /users?s={writer}') },
      { step: owner('GET /avatar/{writer}'), queries: ['size=32', 'size=vast'] },
      // Never `gravatar`, whose pictures come from the network.
      {
        step: owner('POST /user/settings/avatar', { avatar_provider: 'marble' }),
        bodies: ['initials', 'default', 'oil paint'].map((name) => ({ avatar_provider: name })),
        readBack: [avatar],
      },
      {
        step: owner(
          'PUT /user/settings/avatar/upload',
          undefined,
          form({ field: 'avatar', filename: 'me.png', content: PICTURE }),
        ),
        readBack: [avatar, owner('GET /avatar/{owner}?size=16')],
      },
      {
        step: owner('POST /user/settings/email', { new_email: 'captain{nth}@example.test', ...PASSWORD }),
        bodies: [{ new_email: '{writer}@example.test' }, { new_email: 'no address' }, ...WRONG],
      },
      { step: caldavToken, readBack: [owner('GET /user/settings/token/caldav')] },
      {
        prepare: [caldavToken],
        step: owner('DELETE /user/settings/token/caldav/{caldav}'),
        readBack: [owner('GET /user/settings/token/caldav')],
      },
      { step: owner('POST /user/settings/totp/enroll'), readBack: [owner('GET /user/settings/totp')] },
      ...reads('/user/settings/totp', '/user/settings/totp/qrcode'),
      {
        step: owner('POST /user/settings/totp/disable', PASSWORD),
        bodies: WRONG,
        readBack: [owner('GET /user/settings/totp')],
      },
      {
        step: nobody('POST /user/password/token', { email: '{reader}@example.test' }),
        bodies: [{ email: 'absent@example.test' }, { email: 'no address' }],
      },
      { step: owner('POST /user/deletion/request', PASSWORD), bodies: WRONG, readBack: [self] },
      { step: owner('POST /user/deletion/cancel', PASSWORD), bodies: WRONG },
    ],
  ),
  others,
};

const newToken = making(
  'token',
  owner('PUT /tokens', { title: 'Token {nth}', permissions: { labels: ['read_all'] }, expires_at: EXPIRY }),
);

export const tokens = {
  ...scene(
    'tokens',
    [],
    [
      {
        step: newToken,
        bodies: [
          { permissions: { tasks: ['create', 'update'], projects: ['read_one'] } },
          { permissions: { ships: ['sail'] } },
          { permissions: { tasks: ['sail'] } },
          { permissions: {} },
          { expires_at: '2020-01-01T00:00:00Z' },
          { title: '' },
        ],
      },
      { step: owner('GET /tokens'), queries: [...PAGES, 's=scri'] },
      { prepare: [newToken], step: owner('DELETE /tokens/{token}'), readBack: [owner('GET /tokens')] },
      { step: owner('GET /routes') },
    ],
  ),
  others,
};

/** No webhook points anywhere but at our own site. */
const HOOK = { target_url: '{site}/{run}/hook' };
const HOOK_BODIES = [
  { secret: 'dummy-secret' },
  { basic_auth_user: 'bosun', basic_auth_password: 'dummy' },
  { events: [] },
  { events: ['ship.sunk'] },
  { target_url: 'nowhere' },
];

function webhooksAt(path: string, [first, second]: string[]): Operation[] {
  const create = making('hook', owner(`PUT ${path}`, { ...HOOK, events: [first] }));
  const list = owner(`GET ${path}`);
  return [
    { step: create, bodies: [...HOOK_BODIES, { events: [second, 'task.deleted'] }] },
    { step: list, queries: PAGES },
    {
      step: owner(`POST ${path}/{hook}`, { ...HOOK, events: [second] }),
      bodies: [{ events: ['ship.sunk'] }, { target_url: '{site}/{run}/moved' }],
      readBack: [list],
    },
    { prepare: [create], step: owner(`DELETE ${path}/{hook}`), readBack: [list] },
  ];
}

export const webhooks = scene(
  'webhooks',
  [],
  [
    ...webhooksAt(`${PROJECT}/webhooks`, ['task.created', 'project.updated']),
    ...[
      ...webhooksAt('/user/settings/webhooks', ['task.overdue', 'task.reminder.fired']),
      ...reads('/webhooks/events', '/user/settings/webhooks/events'),
    ].map((operation) => ({ ...operation, others })),
  ],
);

export const subscriptions = scene(
  'subscriptions',
  [],
  [
    { step: owner('PUT /subscriptions/task/{task}'), readBack: [owner(`GET ${TASK}`)] },
    { step: owner('DELETE /subscriptions/task/{task}'), readBack: [owner(`GET ${TASK}`)] },
    { step: owner('PUT /subscriptions/project/{project}'), readBack: [owner(`GET ${PROJECT}`), owner(`GET ${TASK}`)] },
    { step: owner('DELETE /subscriptions/project/{project}'), readBack: [owner(`GET ${PROJECT}`)] },
  ],
);
