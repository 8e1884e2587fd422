import { topic } from '@recipkg-tests/core';
import { checksOf, otherRepository, REPO, repository, story, type Area } from '../../scenes/area.js';
import { anyone, each, get, keep, list, op, outsider, owner, PIXEL, reader, root, shown } from '../../scenes/steps.js';
import { trying, words, writer } from '../../scenes/steps.js';

const UNITS = words(
  'has_issues has_wiki has_pull_requests has_projects has_releases has_packages has_actions has_code',
);
const STYLES = words(`allow_merge_commits allow_rebase allow_rebase_explicit allow_squash_merge allow_rebase_update
  allow_fast_forward_only_merge`);
const EXTRAS = words(`allow_manual_merge autodetect_manual_merge default_allow_maintainer_edit
  default_delete_branch_after_merge ignore_whitespace_conflicts`);
const tracker = {
  external_tracker_url: 'https://ships.invalid',
  external_tracker_format: 'https://ships.invalid/{{index}}',
};
const NAMES = ['Mixed.Case_1', 'CHARTS', 'a b', 'x.git', 'x.wiki', '..', '-', 'Küste', 'n'.repeat(101)];
const spare = [owner('POST /user/repos', { name: 'spare{nth}', private: true })];

export const repositories: Area = {
  name: 'repositories',
  steps: [...repository(), otherRepository],
  operations: [
    get(REPO),
    get('/repositories/{repo}'),
    list('/user/repos'),
    list('/users/{owner}/repos'),
    op(owner(`PATCH ${REPO}`, { description: 'Edit {nth}' }), {
      bodies: [
        ...trying('website', 'https://ships.invalid/a', 'no address', ''),
        ...trying('description', 'Küste <b>', ''),
        ...trying('template', true, false),
        ...UNITS.flatMap((unit) => trying(unit, false, true)),
        ...STYLES.map((style) => ({ has_pull_requests: true, [style]: false })),
        ...EXTRAS.map((extra) => ({ has_pull_requests: true, [extra]: true })),
        { allow_rebase: true },
        { has_pull_requests: true, default_merge_style: 'squash' },
        { has_projects: true, projects_mode: 'owner' },
        { has_issues: true, external_tracker: { ...tracker, external_tracker_style: 'numeric' } },
        { has_issues: true, external_tracker: { external_tracker_url: 'no address' } },
        { has_wiki: true, external_wiki: { external_wiki_url: 'https://ships.invalid/wiki' } },
        { has_issues: true, has_wiki: true },
        { default_branch: 'trunk' },
        { mirror_interval: '8h', enable_prune: true },
        ...trying('name', 'almanac', 'a b'),
      ],
    }),
    op(owner(`POST ${REPO}/avatar`, { image: PIXEL }), { bodies: trying('image', 'bm8='), ...shown(REPO) }),
    op(owner(`DELETE ${REPO}/avatar`), shown(REPO)),
    op(owner('POST /user/repos', { name: 'new{nth}', private: true }), {
      others: [undefined, ...words('owner:narrow owner:reading')],
      bodies: [
        ...trying('name', ...NAMES),
        {
          description: 'Küste',
          template: true,
          default_branch: 'trunk',
          trust_model: 'committer',
          object_format_name: 'sha1',
        },
        ...trying('issue_labels', 'Default', 'absent'),
        { default_branch: 'a..b' },
        { auto_init: true, readme: 'absent' },
      ],
    }),
    op(owner('DELETE /repos/{owner}/spare{nth}'), {
      prepare: spare,
      without: ['roles'],
      ...shown('/repos/{owner}/spare{nth}'),
    }),
    op(owner(`DELETE ${REPO}`), { without: ['absent'], others: [] }),
  ],
};

const COLLABORATOR = `${REPO}/collaborators/{outsider}`;
const TOPICS = `${REPO}/topics`;

export const sharing: Area = {
  name: 'stars-topics-and-collaborators',
  alsoPublic: true,
  steps: [
    ...repository(),
    otherRepository,
    ...[reader, writer].flatMap((as) => [as('PUT /user/starred/{owner}/charts'), as(`PUT ${REPO}/subscription`)]),
    owner('PUT /user/starred/{owner}/almanac'),
    owner(`PUT ${TOPICS}`, { topics: ['sea', 'maps', 'z-{run}'] }),
  ],
  operations: [
    list(`${REPO}/collaborators`),
    get(`${REPO}/collaborators/{reader}`),
    ...words('reader writer owner').map((name) => get(`${REPO}/collaborators/{${name}}/permission`)),
    list(`${REPO}/stargazers`),
    list(`${REPO}/subscribers`),
    op(owner('PUT /user/starred/{owner}/charts'), shown('/user/starred/{owner}/charts', REPO)),
    get('/user/starred/{owner}/charts'),
    ...words('/user/starred /users/{owner}/starred /user/subscriptions /users/{owner}/subscriptions').map((path) =>
      list(path),
    ),
    op(owner('DELETE /user/starred/{owner}/charts'), shown('/user/starred/{owner}/charts', REPO)),
    get(`${REPO}/subscription`),
    op(owner(`DELETE ${REPO}/subscription`), shown(`${REPO}/subscription`)),
    op(owner(`PUT ${REPO}/subscription`), shown(`${REPO}/subscribers`)),
    list(TOPICS),
    op(owner(`PUT ${TOPICS}`, { topics: ['tide'] }), {
      bodies: trying(
        'topics',
        ['Sea', ' sea ', 'a.b'],
        ['-bad', 'a b'],
        ['x'.repeat(36)],
        Array.from('abcdefghijklmnopqrstuvwxyz'),
        [],
      ),
      ...shown(TOPICS),
    }),
    op(owner(`PUT ${TOPICS}/Moon`), shown(TOPICS, REPO)),
    op(owner(`DELETE ${TOPICS}/star`), { prepare: [owner(`PUT ${TOPICS}/star`)], ...shown(TOPICS) }),
    op(owner(`PUT ${COLLABORATOR}`, { permission: 'read' }), {
      bodies: trying('permission', 'admin', 'write', 'owner', 'none'),
      ...shown(`${COLLABORATOR}/permission`),
    }),
    op(owner(`DELETE ${COLLABORATOR}`), { prepare: [owner(`PUT ${COLLABORATOR}`, {})], ...shown(COLLABORATOR) }),
  ],
};

const SEARCH = '/repos/search?q={run}';
const named = (as: typeof owner, name: string, more: object = {}): ReturnType<typeof owner> =>
  as('POST /user/repos', { name: `${name}-{run}`, ...more });
const asSearched = { others: [undefined, ...words('outsider owner:narrow owner:public reader root')] };

export const search: Area = {
  name: 'searches',
  steps: [
    named(owner, 'bay'),
    named(owner, 'Cape', { private: true }),
    named(owner, 'dune', { template: true }),
    named(reader, 'atoll'),
    owner('POST /user/repos', { name: 'plain', description: 'About {run}' }),
    owner('PATCH /repos/{owner}/dune-{run}', { archived: true }),
    owner('PUT /repos/{owner}/Cape-{run}/collaborators/{reader}', { permission: 'read' }),
    owner('PUT /repos/{owner}/plain/topics/{run}'),
    reader('PUT /user/starred/{owner}/dune-{run}'),
  ],
  operations: [
    list(
      SEARCH,
      [
        ...words(
          'topic=true includeDesc=true private=false is_private=true is_private=false template=true template=false',
        ),
        ...words(
          'archived=true archived=false&limit=2 uid={reader_id} uid={owner_id}&exclusive=true starredBy={reader_id}',
        ),
        ...words('priority_owner_id={owner_id} team_id=987654 uid={reader_id}&mode=collaborative order=desc'),
        ...each('mode', 'source fork mirror other'),
        ...each('sort', 'id id&order=desc alpha&order=desc stars&order=desc&limit=1 colour id&order=up'),
      ],
      asSearched,
    ),
    get('/topics/search?q={run}', ['page=2&limit=1'], asSearched),
    list('/users/search?q={run}', ['uid={reader_id}']),
  ],
};

const archivedWrites = [
  owner(`POST ${REPO}/issues`, { title: 'Late' }),
  owner(`PATCH ${REPO}/issues/1`, { title: 'Late' }),
  owner(`POST ${REPO}/issues/1/comments`, { body: 'Late' }),
  owner(`POST ${REPO}/labels`, { name: 'late', color: '#000000' }),
  owner(`POST ${REPO}/contents/late.txt`, { content: 'bm8=', branch: 'a..b' }),
];
const TRANSFER = `${REPO}/transfer`;

export default topic('repositories', [
  ...[repositories, sharing, search].flatMap(checksOf),
  story('archiving-and-switching-off-units-stop-later-calls', {
    scene: [...repository(), owner(`POST ${REPO}/issues`, { title: 'Shoal' })],
    steps: [
      ...[{ archived: true }, { archived: true }, { description: 'While archived' }].map((json) =>
        owner(`PATCH ${REPO}`, json),
      ),
      ...archivedWrites,
      owner(`POST ${REPO}/wiki/new`, { title: 'Late' }),
      owner(`POST ${REPO}/tags`, { tag_name: 'late' }),
      owner(`PATCH ${REPO}`, { archived: false }),
      owner(`PATCH ${REPO}`, Object.fromEntries(UNITS.map((unit) => [unit, false]))),
      ...archivedWrites,
      ...[owner, reader].flatMap((as) =>
        words('issues issues/1 labels milestones pulls releases wiki/pages branches').map((path) =>
          as(`GET ${REPO}/${path}`),
        ),
      ),
    ],
  }),
  story('a-renamed-repository-redirects', {
    scene: [...repository(), owner(`POST ${REPO}/issues`, { title: 'Shoal' })],
    steps: [
      owner('GET /repos/{owner}/CHARTS'),
      owner(`PATCH ${REPO}`, { name: 'maps' }),
      ...[owner, anyone].map((as) => as(`GET ${REPO}/issues?state=all`)),
      owner(`POST ${REPO}/issues`, { title: 'To the old name' }),
      owner('GET /repos/{owner}/maps/issues/1'),
      owner('POST /user/repos', { name: 'charts' }),
      owner(`GET ${REPO}/issues`),
      owner(`PUT ${REPO}/issues`),
      owner(`GET ${REPO}/nothing`),
      owner(`GET ${REPO}/`),
      ...[anyone, outsider, reader, writer].map((as) => as('DELETE /repos/{owner}/maps')),
      root('DELETE /repos/{owner}/maps'),
    ],
  }),
  story('a-transfer-waits-for-the-new-owner', {
    names: ['org'],
    scene: [
      ...repository(),
      owner('POST /orgs', { username: '{org}' }),
      owner('POST /orgs/{org}/teams', { name: 'crew', units: ['repo.code'], permission: 'read' }, keep('team')),
    ],
    steps: [
      ...[{}, { new_owner: 'absent' }, { new_owner: 7 }, { new_owner: '{reader}', team_ids: ['{team}'] }].map((json) =>
        owner(`POST ${TRANSFER}`, json),
      ),
      ...[anyone, writer, owner, owner].map((as) => as(`POST ${TRANSFER}`, { new_owner: '{outsider}' })),
      outsider(`GET ${REPO}`),
      ...[writer, outsider, outsider].map((as) => as(`POST ${TRANSFER}/reject`)),
      owner(`POST ${TRANSFER}`, { new_owner: '{writer}' }),
      ...[reader, writer].map((as) => as(`POST ${TRANSFER}/accept`)),
      writer(`GET ${REPO}`),
      ...[owner, writer].map((as) => as('GET /repos/{writer}/charts/collaborators')),
      root('POST /repos/{writer}/charts/transfer', { new_owner: '{org}', team_ids: ['{team}'] }),
      owner('GET /repos/{org}/charts/teams'),
    ],
  }),
]);
