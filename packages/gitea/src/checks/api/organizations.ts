import { topic, type HttpStep } from '@recipkg-tests/core';
import { checksOf, story, type Area } from '../../scenes/area.js';
import { anyone, each, get, keep, list, op, outsider, owner, PIXEL, reader, root, shown } from '../../scenes/steps.js';
import { tied, trying, watching, words, writer } from '../../scenes/steps.js';
import { labelOperations } from './labels.js';
import { blocking } from './users.js';

const [ORG, TEAM, REPO] = ['/orgs/{org}', '/teams/{crew}', '/repos/{org}/charts'];
const team = (name: string, saved: string, more: object = {}): ReturnType<typeof owner> =>
  owner(`POST ${ORG}/teams`, { name, permission: 'read', units_map: { 'repo.code': 'read' }, ...more }, keep(saved));

/** The reader's team reads the code of `charts`. The writer's writes the issues of every repository. */
export const organization = [
  owner('POST /orgs', { username: '{org}', full_name: 'The Survey' }),
  owner(`POST ${ORG}/repos`, { name: 'charts', private: true }),
  owner(`POST ${ORG}/repos`, { name: 'notices' }),
  team('crew', 'crew', { description: 'On deck' }),
  team('mates', 'mates', {
    units_map: { 'repo.issues': 'write' },
    includes_all_repositories: true,
    can_create_org_repo: true,
  }),
  owner(`PUT ${TEAM}/members/{reader}`),
  owner('PUT /teams/{mates}/members/{writer}'),
  ...watching(writer, 'charts', 'notices'),
  owner(`PUT ${TEAM}/repos/{org}/charts`),
  writer(`PUT ${ORG}/public_members/{writer}`),
];
const profile = [
  { full_name: 'Küste <b>', description: 'Surveys', location: 'Port', website: 'https://ships.invalid' },
  { email: 'office-{run}@example.invalid' },
  { email: 'no address' },
  { website: 'no address' },
  { repo_admin_change_team_access: true },
  ...trying('visibility', 'limited', 'private', 'secret', 'public'),
];
const MEMBER = `${TEAM}/members/{outsider}`;
const joining = (...names: string[]): HttpStep[] => [owner(`PUT ${MEMBER}`), ...watching(outsider, ...names)];
const spareOrg = [owner('POST /orgs', { username: '{org}-s{nth}' })];

export const organizations: Area = {
  name: 'organizations',
  names: ['org'],
  steps: [...organization, owner('POST /orgs', { username: '{org}-hidden', visibility: 'private' })],
  operations: [
    get(ORG),
    get(`${ORG}-hidden`),
    ...words(`${ORG}/members ${ORG}/public_members ${ORG}/repos /user/orgs /users/{owner}/orgs`).map((path) =>
      list(path),
    ),
    ...words(`${ORG}/members/{reader} ${ORG}/public_members/{writer}`).map((path) => get(path)),
    ...words('reader writer owner').map((name) => get(`/users/{${name}}/orgs/{org}/permissions`)),
    op(owner(`PUT ${ORG}/public_members/{owner}`), shown(`${ORG}/public_members`)),
    op(owner(`DELETE ${ORG}/public_members/{owner}`), shown(`${ORG}/public_members/{owner}`)),
    op(owner(`DELETE ${ORG}/members/{outsider}`), { prepare: joining('charts'), ...shown(`${TEAM}/members`) }),
    op(owner(`PATCH ${ORG}`, { description: 'Edit {nth}' }), { bodies: profile, ...shown(ORG) }),
    op(owner(`POST ${ORG}/avatar`, { image: PIXEL }), shown(ORG)),
    op(owner(`DELETE ${ORG}/avatar`), shown(ORG)),
    op(owner(`POST ${ORG}/repos`, { name: 'new{nth}' }), { without: ['malformed'] }),
    op(owner('POST /org/{org}/repos', { name: 'old{nth}' }), { without: ['malformed', 'roles'] }),
    op(owner('POST /orgs', { username: '{org}-{nth}' }), {
      bodies: [...profile, ...trying('username', '{reader}', 'api', 'a b')],
    }),
    op(owner(`POST ${ORG}-s{nth}/rename`, { new_name: '{org}-r{nth}' }), {
      prepare: spareOrg,
      bodies: trying('new_name', '{reader}', 'a b'),
      ...shown(`${ORG}-s{nth}`, `${ORG}-r{nth}`),
    }),
    op(owner(`DELETE ${ORG}-s{nth}`), { prepare: spareOrg, ...shown(`${ORG}-s{nth}`) }),
  ],
};

const teamFields = [
  { description: 'Aloft', can_create_org_repo: true },
  ...trying('includes_all_repositories', true, false),
  { units_map: { 'repo.wiki': 'write' } },
  { units_map: null, units: ['repo.pulls'], permission: 'write' },
  { units_map: null, permission: 'read' },
  { permission: 'captain' },
  ...trying('name', 'Mates', 'a b', 'new'),
];

export const teams: Area = {
  name: 'teams',
  names: ['org'],
  steps: [...organization, owner(`PUT ${TEAM}/members/{writer}`), owner(`PUT ${TEAM}/repos/{org}/notices`)],
  operations: [
    ...words(`${ORG}/teams ${TEAM}/members ${TEAM}/repos /user/teams`).map((path) => list(path)),
    list(`${ORG}/teams/search`, [...each('q', 'cre CREW deck'), ...each('q=deck&include_desc', 'true false')]),
    ...words(`${TEAM} ${TEAM}/members/{reader} ${TEAM}/repos/{org}/charts ${REPO}/teams ${REPO}/teams/crew`).map(
      (path) => get(path),
    ),
    op(team('team{nth}', 'made'), { bodies: teamFields }),
    op(owner('PATCH /teams/{made}', { name: 'edit{nth}' }), {
      bodies: teamFields,
      ...shown('/teams/{made}/repos?limit=1'),
    }),
    op(owner('PUT /teams/{spare}/members/{outsider}'), {
      prepare: [team('m{nth}', 'spare')],
      ...shown('/teams/{spare}/members'),
    }),
    op(owner(`DELETE ${MEMBER}`), { prepare: joining('charts', 'notices'), ...shown(MEMBER) }),
    op(owner('PUT /teams/{made}/repos/{org}/charts'), shown('/teams/{made}/repos/{org}/charts')),
    op(owner('DELETE /teams/{made}/repos/{org}/charts'), shown('/teams/{made}/repos/{org}/charts')),
    op(owner(`PUT ${REPO}/teams/r{nth}`), { prepare: [team('r{nth}', 'spare')], ...shown(`${REPO}/teams/r{nth}`) }),
    op(owner(`DELETE ${REPO}/teams/crew`), {
      prepare: [owner(`PUT ${TEAM}/repos/{org}/charts`)],
      ...shown(`${REPO}/teams/crew`),
    }),
    op(owner('DELETE /teams/{spare}'), { prepare: [team('d{nth}', 'spare')], ...shown('/teams/{spare}') }),
  ],
};

export const belongings: Area = {
  name: 'labels-and-blocks',
  names: ['org'],
  steps: [
    ...organization,
    ...words('hazard Buoy').map((name) => owner(`POST ${ORG}/labels`, { name, color: '#cc3300' })),
  ],
  operations: [...labelOperations(ORG), ...blocking(ORG)],
};

const seen = words(`${ORG} ${ORG}/repos ${ORG}/members /repos/{org}/notices /users/{writer}/orgs`);

export default topic('organizations', [
  ...[organizations, teams, belongings].flatMap(checksOf),
  story('a-teams-units-decide-what-its-members-may-do', {
    names: ['org'],
    scene: [
      ...organization,
      owner(`POST ${ORG}/labels`, { name: 'hazard', color: '#cc3300' }, keep('label')),
      owner(`GET ${ORG}/teams`, undefined, keep('owners', '0.id')),
    ],
    steps: [
      writer(`POST ${REPO}/issues`, { title: 'Shoal', labels: ['{label}'], assignees: ['{writer}'] }),
      ...[reader, writer].flatMap((as) =>
        words(`${REPO} ${REPO}/issues?labels=hazard ${REPO}/branches ${REPO}/releases ${REPO}/assignees ${REPO}/reviewers
          ${REPO}/collaborators /user/repos /user/teams /repos/issues/search?owner={org}&team=mates`).map((path) =>
          as(`GET ${path}`),
        ),
      ),
      ...words('reader writer outsider').map((name) => owner(`GET ${REPO}/collaborators/{${name}}/permission`)),
      owner(`PUT ${REPO}/issues/1/labels`, { labels: ['hazard'] }),
      owner(`POST ${REPO}/branch_protections`, {
        rule_name: 'main',
        enable_merge_whitelist: true,
        merge_whitelist_teams: ['crew'],
      }),
      owner(`POST ${REPO}/tag_protections`, { name_pattern: 'v*', whitelist_teams: ['crew'] }),
      owner('GET /repos/search?team_id={crew}'),
      ...words(`${ORG} ${TEAM}`).flatMap((path) => [
        tied(owner(`GET ${path}/activities/feeds?page=1&limit=20`)),
        owner(`GET ${path}/activities/feeds?date=2001-01-01`),
        outsider(`GET ${path}/activities/feeds`),
      ]),
      owner('DELETE /teams/{mates}/repos/{org}/charts'),
      owner('PATCH /teams/{owners}', { name: 'Captains', permission: 'read', description: 'In charge' }),
      ...words(`/teams/{owners}/members/{owner} ${ORG}/members/{owner} ${ORG}`).map((path) => owner(`DELETE ${path}`)),
      owner('DELETE /teams/{mates}/members/{writer}'),
      ...words(`${ORG}/members ${REPO}/issues/1`).map((path) => owner(`GET ${path}`)),
      writer(`GET ${REPO}`),
      owner(`DELETE ${TEAM}`),
      reader(`GET ${REPO}`),
      owner(`GET ${REPO}/branch_protections/main`),
    ],
  }),
  story('visibility-hides-an-organization-and-what-it-owns', {
    names: ['org'],
    scene: organization,
    steps: words('limited private').flatMap((visibility) => [
      owner(`PATCH ${ORG}`, { visibility }),
      ...[anyone, outsider, reader, root].flatMap((as) => seen.map((path) => as(`GET ${path}`))),
    ]),
  }),
]);
