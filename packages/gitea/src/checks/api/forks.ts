import { topic } from '@recipkg-tests/core';
import { REPO, repository, story } from '../../scenes/area.js';
import { history, lights, north1, push, tip } from '../../scenes/history.js';
import { anyone, outsider, owner, PIXEL, reader, root, until, words, writer } from '../../scenes/steps.js';
import { mergeable } from './pulls.js';

const FORK = '/repos/{reader}/charts';
const GENERATE = `POST ${REPO}/generate`;
const copied = Object.fromEntries(
  words('topics labels webhooks git_hooks avatar protected_branch').map((name) => [name, true]),
);

const OPTIONS = {
  ...{ auto_init: true, readme: 'Default', gitignores: 'Go,Node', license: '', issue_labels: 'Default' },
  ...{ default_branch: 'trunk', description: 'Of the coast', private: true, template: true },
  ...{ object_format_name: 'sha1', trust_model: 'collaborator' },
};

export default topic('forks', [
  story('a-fork-follows-its-parent-and-proposes-to-it', {
    names: ['org'],
    scene: [...repository(), ...history({ 'heads/north': north1 }), writer('POST /orgs', { username: '{org}' })],
    steps: [
      ...[anyone, outsider, reader, reader].map((as) => as(`POST ${REPO}/forks`, {})),
      ...[{ organization: 'absent' }, { organization: '{org}' }, { name: 7 }].map((json) =>
        reader(`POST ${REPO}/forks`, json),
      ),
      writer(`POST ${REPO}/forks`, { organization: '{org}', name: 'copy' }),
      ...[owner, reader, root].map((as) => as(`GET ${REPO}/forks`)),
      root(`GET ${REPO}/forks?limit=1&page=2`),
      reader(`GET ${FORK}/branches`),
      until(reader(`GET ${FORK}`), 'language', 'Go'),
      reader('GET /repos/search?uid={reader_id}&mode=fork'),
      reader(`POST ${REPO}/pulls`, { title: 'North', base: 'main', head: '{reader}:north' }),
      mergeable(1),
      reader(`GET ${REPO}/pulls/main/{reader}:north`),
      reader(`GET ${REPO}/compare/main...{reader}:north`),
      reader(`GET ${REPO}/pulls/1/files`),
      reader(`PATCH ${REPO}/pulls/1`, { allow_maintainer_edit: true, state: 'closed' }),
      reader(`POST ${FORK}/merge-upstream`, { branch: 'main' }),
      push('owner', 'heads/main', tip, lights),
      reader(`POST ${FORK}/merge-upstream`, { branch: 'north', ff_only: true }),
      reader(`POST ${FORK}/merge-upstream`, { branch: 'absent' }),
      reader(`POST ${FORK}/merge-upstream`, { branch: 'main', ff_only: true }),
      reader(`GET ${FORK}/branches/main`),
      reader(`DELETE ${FORK}`),
      ...words('pulls/1 pulls?state=all pulls/1/commits').map((path) => owner(`GET ${REPO}/${path}`)),
      owner(`DELETE ${REPO}`),
      writer('GET /repos/{org}/copy'),
    ],
  }),
  story('a-fork-is-edited-like-any-repository-and-follows-its-parents-visibility', {
    scene: [...repository({ auto_init: true, private: false }), reader(`POST ${REPO}/forks`, {})],
    steps: [
      ...[{ private: false }, { private: true }, { description: 'Mine', has_issues: true }, { template: true }].map(
        (json: object) => reader(`PATCH ${FORK}`, json),
      ),
      reader(`POST ${FORK}/issues`, { title: 'Of the fork' }),
      reader(`PUT ${FORK}/collaborators/{outsider}`, { permission: 'read' }),
      outsider(`POST ${FORK}/forks`, { name: 'deeper' }),
      ...[true, false].flatMap((hidden) => [
        owner(`PATCH ${REPO}`, { private: hidden }),
        ...[reader, anyone].map((as) => as(`GET ${FORK}`)),
      ]),
      reader(`PATCH ${FORK}`, { name: 'mine', archived: true }),
      owner(`GET ${REPO}/forks`),
    ],
  }),
  story('each-way-to-make-a-repository-takes-the-same-options', {
    names: ['org'],
    scene: [],
    steps: [
      root('POST /admin/users/{owner}/orgs', {
        ...{
          username: '{org}',
          full_name: 'The Survey',
          description: 'Surveys',
          email: 'office-{run}@example.invalid',
        },
        ...{
          location: 'Port',
          website: 'https://ships.invalid',
          visibility: 'limited',
          repo_admin_change_team_access: true,
        },
      }),
      ...[
        ['/user', '{owner}'],
        ['/orgs/{org}', '{org}'],
        ['/org/{org}', '{org}'],
        ['/admin/users/{owner}', '{owner}'],
      ].flatMap(([way = '', holder = ''], index) => [
        (way.startsWith('/admin') ? root : owner)(`POST ${way}/repos`, { name: `made${index}`, ...OPTIONS }),
        ...words('raw/README.md?ref=trunk labels?page=1&limit=2').map((path) =>
          owner(`GET /repos/${holder}/made${index}/${path}`),
        ),
      ]),
    ],
  }),
  story('a-template-hands-on-what-is-asked-for', {
    freshHashes: true,
    scene: [
      ...repository({
        auto_init: true,
        readme: 'Default',
        license: 'MIT',
        gitignores: 'Go',
        description: 'Of the coast',
      }),
      owner(`PUT ${REPO}/topics/sea`),
      owner(`POST ${REPO}/labels`, { name: 'hazard', color: '#cc3300' }),
      owner(`POST ${REPO}/branch_protections`, { rule_name: 'main' }),
      owner(`POST ${REPO}/avatar`, { image: PIXEL }),
    ],
    steps: [
      ...words('raw/README.md raw/.gitignore').map((path) => owner(`GET ${REPO}/${path}`)),
      until(owner(`GET ${REPO}/licenses`), '0', 'MIT'),
      owner(GENERATE, { owner: '{owner}', name: 'early', labels: true }),
      owner(`PATCH ${REPO}`, { template: true }),
      ...[anyone, outsider, reader].map((as) => as(GENERATE, { owner: '{owner}', name: 'theirs', labels: true })),
      ...[{ name: 'nothing' }, { name: 'charts', labels: true }, { name: 'x', owner: 'absent', labels: true }].map(
        (json) => owner(GENERATE, { owner: '{owner}', ...json }),
      ),
      reader(GENERATE, { owner: '{reader}', name: 'bare', description: 'Mine', private: true, ...copied }),
      ...words('labels topics branch_protections').map((path) => reader(`GET /repos/{reader}/bare/${path}`)),
      owner(GENERATE, { owner: '{owner}', name: 'full', git_content: true, default_branch: 'trunk' }),
      ...words('raw/README.md labels branches').map((path) => owner(`GET /repos/{owner}/full/${path}`)),
    ],
  }),
]);
