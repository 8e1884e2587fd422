import { topic } from '@recipkg-tests/core';
import { otherRepository, REPO, repository, story } from '../../scenes/area.js';
import { publicKey } from '../../scenes/keys.js';
import { anyone, keep, owner, reader, root, unsorted, words, writer } from '../../scenes/steps.js';

const KEYS = `${REPO}/keys`;
const deployKeys = [
  owner(
    `POST ${KEYS}`,
    { title: 'Robot', key: publicKey(1), read_only: true },
    { save: { key: 'id', keyId: 'key_id' } },
  ),
  owner(`POST ${KEYS}`, { title: 'Writer', key: publicKey(2) }, keep('second')),
  ...[
    { title: 'Again', key: publicKey(1) },
    { title: 'Robot', key: publicKey(3) },
    { title: 'Bad', key: 'ssh-rsa x' },
    {},
  ].map((json) => owner(`POST ${KEYS}`, json)),
  ...words('limit=1&page=2 key_id={keyId} fingerprint=absent').map((query) => owner(`GET ${KEYS}?${query}`)),
  ...[anyone, reader, writer, owner, root].flatMap((as) => [unsorted(as(`GET ${KEYS}`)), as(`GET ${KEYS}/{key}`)]),
  owner('GET /repos/{owner}/almanac/keys/{key}'),
  owner(`GET ${KEYS}/987654`),
  ...[writer, owner, owner].map((as) => as(`DELETE ${KEYS}/{key}`)),
  owner(`GET ${KEYS}`),
];

const userKeys = [
  owner('POST /user/keys', { title: 'Laptop', key: publicKey(4) }, { save: { mine: 'id' } }),
  owner('POST /user/keys', { title: 'Spare', key: `  ${publicKey(5)}\n`, read_only: true }),
  ...[
    { title: 'Laptop', key: publicKey(6) },
    { title: 'Deploy', key: publicKey(2) },
    { title: 'Bad', key: 'x' },
    {},
  ].map((json) => owner('POST /user/keys', json)),
  reader('POST /user/keys', { title: 'Theirs', key: publicKey(4) }),
  ...[anyone, reader, owner, root].flatMap((as) =>
    words('/user/keys /user/keys/{mine} /users/{owner}/keys').map((path) => as(`GET ${path}`)),
  ),
  ...words('/user/keys /users/{owner}/keys').flatMap((path) =>
    words('limit=1&page=2 fingerprint=absent').map((query) => owner(`GET ${path}?${query}`)),
  ),
  ...[reader, owner, owner].map((as) => as('DELETE /user/keys/{mine}')),
  ...[owner, root].map((as) =>
    as(
      'POST /admin/users/{reader}/keys',
      { title: 'Given', key: publicKey(7), read_only: false },
      as === root ? keep('given') : {},
    ),
  ),
  ...[owner, root, root].map((as) => as('DELETE /admin/users/{reader}/keys/{given}')),
  reader('GET /user/keys'),
  ...words('/user/gpg_keys?page=1&limit=1 /users/{owner}/gpg_keys?page=1&limit=1 /user/gpg_keys/987654').map((path) =>
    owner(`GET ${path}`),
  ),
  owner('POST /user/gpg_keys', { armored_public_key: 'No key' }),
];

const lists = [
  ...words('public limited private').map((visibility) =>
    owner('POST /orgs', { username: `${visibility}-{run}`, visibility }),
  ),
  ...[anyone, reader, owner, root].flatMap((as) =>
    words('/orgs /admin/orgs /admin/users').map((path) => as(`GET ${path}`)),
  ),
  ...words('/orgs /admin/orgs /admin/users /admin/emails').map((path) => root(`GET ${path}?limit=2&page=2`)),
  ...words('login_name={root} source_id=7').map((query) => root(`GET /admin/users?${query}`)),
  ...words('/admin/emails /admin/cron?limit=3&page=2 /admin/unadopted?pattern=a&page=1&limit=1').flatMap((path) => [
    owner(`GET ${path}`),
    root(`GET ${path}`),
  ]),
  ...words('deleted_branches_cleanup absent').map((task) => root(`POST /admin/cron/${task}`)),
  ...words('POST DELETE').map((method) => root(`${method} /admin/unadopted/{owner}/absent`)),
];

// No event that these hooks ask for happens, and they are not active.
const hook = { type: 'gitea', events: ['fork'], config: { url: '{origin}/unused', content_type: 'json' } };
const hooks = [
  owner('POST /admin/hooks', hook),
  root('POST /admin/hooks', { ...hook, active: false, branch_filter: 'main', authorization_header: 'a' }, keep('hook')),
  root('POST /admin/hooks', { ...hook, config: { ...hook.config, is_system_webhook: 'true' } }),
  root('POST /admin/hooks', {}),
  ...words('page=1&limit=5 type=default type=all').map((query) => root(`GET /admin/hooks?${query}`)),
  root('PATCH /admin/hooks/{hook}', {
    ...hook,
    events: ['release'],
    active: false,
    branch_filter: '*',
    authorization_header: '',
  }),
  root('GET /admin/hooks/{hook}'),
  owner('POST /user/repos', { name: 'later' }),
  owner('GET /repos/{owner}/later/hooks'),
  ...words('DELETE DELETE GET').map((method) => root(`${method} /admin/hooks/{hook}`)),
];

// A key may be on a server only once, and these lists show all that it holds.
export default topic('whole-server', [
  story('keys-lists-and-default-hooks-span-all-users', {
    ownServer: true,
    scene: [...repository(), otherRepository],
    steps: [...deployKeys, ...userKeys, ...lists, ...hooks],
  }),
]);
