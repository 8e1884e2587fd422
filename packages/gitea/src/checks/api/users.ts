import { topic, type Operation } from '@recipkg-tests/core';
import { newToken } from '../../driver.js';
import { checksOf, REPO, repository, story, type Area } from '../../scenes/area.js';
import { actor, anyone, get, keep, later, list, op, outsider, owner, PIXEL, reader, root } from '../../scenes/steps.js';
import { shown, tied, trying, words, writer } from '../../scenes/steps.js';

/** Users and organisations block alike. */
export function blocking(on: string): Operation[] {
  const block = `${on}/blocks/{outsider}`;
  return [
    op(owner(`PUT ${block}?note=Rude`), shown(block)),
    get(block),
    list(`${on}/blocks`),
    op(owner(`DELETE ${block}`), { others: [undefined, 'owner:reading', 'reader'], ...shown(block) }),
  ];
}

const withPassword = actor('owner:password');
const address = (name: string): string => `${name}-{run}@example.invalid`;
const TOKENS = '/users/{owner}/tokens';
const APPLICATIONS = '/user/applications/oauth2';
const application = { name: 'Plotter {nth}', redirect_uris: ['https://ships.invalid/back'] };
const applicationFields = [
  { confidential_client: true, skip_secondary_authorization: true },
  { redirect_uris: [] },
  { name: '' },
];
const passwords = { others: [undefined, ...words('owner reader:password root:password')] };

export const profiles: Area = {
  name: 'profiles',
  steps: [
    ...[reader, writer].map((as) => as('PUT /user/following/{owner}')),
    ...words('writer root').map((name) => owner(`PUT /user/following/{${name}}`)),
  ],
  operations: [
    ...words('/user /users/{owner} /user/settings /user/following/{writer} /users/{reader}/following/{owner}').map(
      (path) => get(path),
    ),
    ...words('followers following').flatMap((way) => [list(`/user/${way}`), list(`/users/{owner}/${way}`)]),
    op(owner('PUT /user/following/{reader}'), shown('/users/{reader}', '/user/following/{reader}')),
    op(owner('DELETE /user/following/{reader}'), shown('/users/{reader}', '/user/following/{reader}')),
    op(owner('PATCH /user/settings', { full_name: 'Pilot {nth}' }), {
      bodies: [
        { description: 'Küste <b>', location: 'Port', website: 'https://ships.invalid' },
        { language: 'de-DE', theme: 'gitea-dark', diff_view_style: 'split' },
        ...trying('hide_email', true, false),
        { hide_activity: true },
        { full_name: '', description: '', website: 'no address' },
      ],
      readBack: [reader('GET /users/{owner}')],
    }),
    op(owner('POST /user/avatar', { image: PIXEL }), { bodies: trying('image', '!', 'bm8='), ...shown('/user') }),
    op(owner('DELETE /user/avatar'), shown('/user')),
    op(owner('POST /user/emails', { emails: [address('a{nth}')] }), {
      bodies: trying('emails', [address('B'), address('c')], [address('b')], ['no address'], [address('reader')], []),
    }),
    get('/user/emails'),
    op(owner('DELETE /user/emails', { emails: [address('d{nth}')] }), {
      prepare: [owner('POST /user/emails', { emails: [address('d{nth}')] })],
      bodies: trying('emails', [address('owner')], [address('reader')]),
    }),
    ...blocking('/user'),
  ],
};

export const credentials: Area = {
  name: 'tokens-and-applications',
  steps: [],
  operations: [
    op(withPassword(`POST ${TOKENS}`, { name: 'key{nth}', scopes: ['read:user'] }), {
      ...passwords,
      bodies: trying('scopes', ['write:issue', 'read:issue', 'read:misc'], ['public-only'], ['sail'], []),
    }),
    op(tied(withPassword(`GET ${TOKENS}`)), { ...passwords, queries: ['limit=20&page=2'] }),
    op(withPassword(`DELETE ${TOKENS}/{doomed}`), {
      ...passwords,
      prepare: [withPassword(`POST ${TOKENS}`, { name: 'old{nth}', scopes: ['all'] }, keep('doomed'))],
    }),
    op(owner(`POST ${APPLICATIONS}`, application, keep('application')), {
      others: [undefined, 'owner:narrow', 'owner:reading'],
      without: ['malformed'],
      bodies: applicationFields,
    }),
    list(APPLICATIONS),
    get(`${APPLICATIONS}/{application}`),
    op(owner(`PATCH ${APPLICATIONS}/{application}`, application), { bodies: applicationFields, without: ['again'] }),
    op(owner(`DELETE ${APPLICATIONS}/{application}`), shown(`${APPLICATIONS}/{application}`)),
  ],
};

const ACCOUNT = '/admin/users/{outsider}';
const account = { username: 'u{nth}-{run}', email: address('u{nth}'), password: '{password}' };
const byRoot = { others: [undefined, 'owner'] };
const newUser = [root('POST /admin/users', account)];
const login = { login_name: '{outsider}', source_id: 0 };

export const accounts: Area = {
  name: 'accounts',
  steps: [],
  operations: [
    op(root('POST /admin/users', account), {
      ...byRoot,
      bodies: [
        { full_name: 'Pilot', login_name: 'pilot', source_id: 0, send_notify: false, must_change_password: false },
        { restricted: true, visibility: 'private', created_at: '2020-01-02T03:04:05Z' },
        ...trying('username', 'a b', 'api', 'x.keys', '-x', 'a..b'),
        ...trying('email', 'no address', address('owner')),
        ...[{ password: 'short' }, { source_id: 987654 }, { visibility: 'secret' }],
      ],
    }),
    op(root(`PATCH ${ACCOUNT}`, login), {
      ...byRoot,
      bodies: [
        { full_name: 'Purser', description: 'Counts', location: 'Port', website: 'https://ships.invalid' },
        ...trying('email', address('new'), address('owner'), 'no address'),
        ...words('admin restricted prohibit_login must_change_password').flatMap((name) => trying(name, true, false)),
        ...trying('active', false, true),
        ...trying('visibility', 'limited', 'public'),
        { allow_git_hook: true, allow_import_local: false, allow_create_organization: false, max_repo_creation: 0 },
        ...trying('password', 'short', '{password}'),
      ],
      readBack: [outsider('GET /user')],
    }),
    op(outsider('GET /user/repos'), {
      without: ['roles'],
      readBack: [outsider('POST /user/repos', { name: 'a' }), outsider('POST /orgs', { username: 'no-{run}' })],
    }),
    op(root('POST /admin/users/u{nth}-{run}/rename', { new_username: 'v{nth}-{run}' }), {
      ...byRoot,
      prepare: newUser,
      bodies: trying('new_username', '{owner}', 'a b'),
      readBack: words('u v').map((letter) => root(`GET /users/${letter}{nth}-{run}`)),
    }),
    op(root('POST /admin/users/{reader}/orgs', { username: 'o{nth}-{run}' }), {
      ...byRoot,
      readBack: [reader('GET /user/orgs')],
    }),
    op(root('POST /admin/users/{writer}/repos', { name: 'gift{nth}' }), { ...byRoot, without: ['malformed'] }),
    op(root('GET /admin/users/{writer}/badges'), byRoot),
    op(root('GET /admin/emails/search?q=er-{run}'), { ...byRoot, queries: ['limit=1&page=2'] }),
    op(root('DELETE /admin/users/u{nth}-{run}'), {
      ...byRoot,
      prepare: newUser,
      readBack: [root('GET /users/u{nth}-{run}')],
    }),
  ],
};

const FEED = '/users/{owner}/activities/feeds';
const signed = (Authorization: string): object => ({ headers: { Authorization } });

export default topic('users', [
  ...[profiles, credentials, accounts].flatMap(checksOf),
  story('credentials-come-in-several-ways', {
    scene: [newToken('owner', 'issues', ['write:issue']), ...repository()],
    steps: [
      ...words('token access_token').map((name) => anyone(`GET /user?${name}={owner_token}`)),
      ...['Bearer {owner_token}', 'TOKEN {owner_token}', 'token absent', 'token', 'Basic !'].map((text) =>
        anyone('GET /user', undefined, signed(text)),
      ),
      ...[root, owner].flatMap((as) => [
        as('GET /user?sudo={reader}'),
        as('GET /user', undefined, { headers: { Sudo: 'absent' } }),
      ]),
      ...words(`${REPO} ${REPO}/issues ${REPO}/labels /user`).map((path) => actor('owner:issues')(`GET ${path}`)),
      withPassword(`DELETE ${TOKENS}/issues`),
      actor('owner:issues')(`GET ${REPO}/issues`),
    ],
  }),
  story('hidden-and-restricted-users-see-and-show-less', {
    scene: [
      ...repository({ private: false }),
      owner('PUT /user/following/{writer}'),
      owner(`PUT ${REPO}/subscription`),
    ],
    steps: [
      ...words('limited private').flatMap((visibility) => [
        root('PATCH /admin/users/{owner}', { login_name: '{owner}', visibility }),
        ...[anyone, outsider, reader].flatMap((as) =>
          words(`/users/{owner} /users/{owner}/repos ${REPO} /users/search?q={owner} /users/{writer}/followers
            /repos/search?uid={owner_id} /users/{owner}/keys ${FEED}?date=2001-01-01`).map((path) => as(`GET ${path}`)),
        ),
      ]),
      root('PATCH /admin/users/{owner}', { login_name: '{owner}', visibility: 'public' }),
      root(`PATCH ${ACCOUNT}`, { ...login, restricted: true }),
      ...words(`/users/{owner} ${REPO} /repos/search?uid={owner_id}`).map((path) => outsider(`GET ${path}`)),
    ],
  }),
  story('a-blocked-user-is-kept-away-and-a-deleted-one-is-a-ghost', {
    scene: [
      ...repository({ private: false }),
      reader(`POST ${REPO}/issues`, { title: 'Reef' }),
      writer(`POST ${REPO}/issues`, { title: 'Wreck', assignees: ['{writer}'] }),
      writer(`POST ${REPO}/issues/1/comments`, { body: 'Seen' }),
      writer(`POST ${REPO}/issues/1/reactions`, { content: 'eyes' }),
      ...[reader, writer].flatMap((as) => [as('PUT /user/starred/{owner}/charts'), as('PUT /user/following/{owner}')]),
    ],
    steps: [
      ...words('reader owner root').map((name) => owner(`PUT /user/blocks/{${name}}`)),
      reader(`POST ${REPO}/issues`, { title: 'Again' }),
      reader(`POST ${REPO}/issues/2/comments`, { body: 'Again' }),
      ...words('starred/{owner}/charts following/{owner}').map((path) => reader(`PUT /user/${path}`)),
      owner(`PUT ${REPO}/collaborators/{reader}`, {}),
      ...words('{owner} {root} {writer}').map((name) => root(`DELETE /admin/users/${name}`)),
      ...words(`/user ${REPO} ${REPO}/collaborators ${REPO}/issues ${REPO}/issues/1/comments ${REPO}/issues/1/reactions
        ${REPO}/issues/2/timeline`).map((path) => owner(`GET ${path}`)),
      root('DELETE /admin/users/{owner}?purge=true'),
      root(`GET ${REPO}`),
    ],
  }),
  story('activity-feeds-show-what-one-may-see', {
    scene: [
      ...repository(),
      later(owner(`POST ${REPO}/issues`, { title: 'Shoal' })),
      later(writer(`POST ${REPO}/issues/1/comments`, { body: 'Sand' })),
      later(owner(`PATCH ${REPO}/issues/1`, { state: 'closed' })),
      later(owner('POST /user/repos', { name: 'notices' })),
    ],
    steps: [
      ...[FEED, `${REPO}/activities/feeds`].flatMap((path) => [
        ...[anyone, outsider, reader, owner, root].map((as) => as(`GET ${path}`)),
        ...words('limit=2&page=2 date=2001-01-01 only-performed-by=true').map((query) => owner(`GET ${path}?${query}`)),
      ]),
      anyone('GET /users/{reader}/heatmap'),
      anyone('GET /users/absent/heatmap'),
      owner('PATCH /user/settings', { hide_activity: true }),
      ...[FEED, '/users/{owner}/heatmap'].map((path) => reader(`GET ${path}`)),
    ],
  }),
]);
