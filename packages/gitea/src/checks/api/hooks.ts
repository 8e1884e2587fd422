import { site, topic, type HttpStep, type Operation } from '@recipkg-tests/core';
import { checksOf, otherRepository, REPO, repository, story, type Area } from '../../scenes/area.js';
import { history, lights, north1, north2, push, second, tip } from '../../scenes/history.js';
import { keep, op, owner, reader, trying, words, writer } from '../../scenes/steps.js';
import { organization } from './organizations.js';
import { mergeable, propose } from './pulls.js';

const config = { url: '{site}/{run}/unused', content_type: 'json' };

/** The hooks of a repository, an organisation, a user and the whole server are managed alike. */
export function hookOperations(on: string, as = owner): Operation[] {
  const [all, one] = [`${on}/hooks`, `${on}/hooks/{hook}`];
  const make = (name: string): HttpStep => as(`POST ${all}`, { type: 'gitea', config }, keep(name));
  const fields = [
    ...trying('events', ['release'], ['issues', 'wiki'], ['pull_request'], ['pull_request_only'], ['sail'], []),
    { branch_filter: 'work/*', authorization_header: 'Bearer open' },
    { config: { ...config, content_type: 'form', secret: 'hush' } },
    ...trying('config', { ...config, content_type: 'xml' }, { content_type: 'json' }, { ...config, url: 'no address' }),
    ...trying('active', true, false),
  ];
  const slack = { type: 'slack', config: { ...config, channel: '#deck', username: 'Pilot' } };
  return [
    op(make('hook'), { bodies: [...fields, ...trying('type', 'gogs', 'slack', 'pigeon'), slack] }),
    op(as(`GET ${all}`), { queries: words('limit=1&page=2 page=9') }),
    op(as(`GET ${one}`)),
    op(as(`PATCH ${one}`, { events: ['fork'] }), { bodies: fields }),
    op(as(`DELETE ${all}/{doomed}`), { prepare: [make('doomed')], readBack: [as(`GET ${all}/{doomed}`)] }),
  ];
}

export const hooks: Area = {
  name: 'hooks',
  names: ['org'],
  sendsHooks: true,
  steps: [...repository(), otherRepository, ...organization.filter(({ request }) => !request.includes('/repos'))],
  operations: [REPO, '/orgs/{org}', '/user'].flatMap((on) => hookOperations(on)),
};

const HEADERS =
  words(`content-type authorization x-gitea-event x-gitea-event-type x-gitea-delivery x-github-event x-gogs-event
  x-gitea-hook-installation-target-type`);

function hook(name: string, events: string, more: object = {}, on = REPO): HttpStep[] {
  const json = {
    type: 'gitea',
    active: true,
    events: words(events),
    config: { ...config, url: `{site}/{run}/${name}` },
    ...more,
  };
  return [site.serve(`/{run}/${name}`), owner(`POST ${on}/hooks`, json, keep(name))];
}

function delivered(name: string): HttpStep[] {
  return [site.received(`/{run}/${name}`, { headers: HEADERS, count: 1 }), site.forget(`/{run}/${name}`)];
}

/** The step, and then what it made the server send. */
const sends = (step: HttpStep, name = 'all'): HttpStep[] => [step, ...delivered(name)];

const [ISSUE, PULL] = [`${REPO}/issues/1`, `${REPO}/pulls/1`];

export default topic('hooks', [
  ...checksOf(hooks),
  story('each-change-of-an-issue-is-delivered', {
    sendsHooks: true,
    scene: [
      ...repository(),
      owner(`POST ${REPO}/labels`, { name: 'hazard', color: '#cc3300' }),
      owner(`POST ${REPO}/milestones`, { title: 'spring' }, keep('spring')),
      ...hook('all', 'issues', { authorization_header: 'Bearer open' }),
      ...hook('idle', 'issues', { active: false }),
      ...hook('other', 'release'),
    ],
    steps: [
      ...[
        reader(`POST ${REPO}/issues`, { title: 'Küste <b>', body: 'Sand' }),
        ...[
          { title: 'Shoal' },
          { body: 'Mud' },
          { assignees: ['{writer}'] },
          { assignees: [] },
          { milestone: '{spring}' },
        ].map((json: object) => owner(`PATCH ${ISSUE}`, json)),
        writer(`POST ${ISSUE}/labels`, { labels: ['hazard'] }),
        writer(`DELETE ${ISSUE}/labels`),
        writer(`POST ${ISSUE}/comments`, { body: 'Seen' }, keep('comment')),
        writer(`PATCH ${REPO}/issues/comments/{comment}`, { body: 'Seen twice' }),
        owner(`DELETE ${REPO}/issues/comments/{comment}`),
        ...words('closed open').map((state) => owner(`PATCH ${ISSUE}`, { state })),
      ].flatMap((step) => sends(step)),
      site.received('/{run}/'),
    ],
  }),
  story('pushes-tags-and-releases-are-delivered', {
    sendsHooks: true,
    freshHashes: true,
    scene: [
      ...repository(),
      ...history(),
      ...hook('push', 'push', { branch_filter: 'main' }),
      ...hook('all', 'create delete'),
      ...hook('release', 'release'),
      ...hook('wiki', 'wiki'),
    ],
    steps: [
      ...sends(owner(`POST ${REPO}/hooks/{push}/tests?ref=refs/heads/main`), 'push'),
      ...[reader(`POST ${REPO}/hooks/{push}/tests`), owner(`POST ${REPO}/hooks/987654/tests`)],
      ...sends(push('writer', 'heads/north', undefined, north1)),
      ...sends(owner(`DELETE ${REPO}/branches/north`)),
      ...sends(push('writer', 'heads/main', tip, lights), 'push'),
      ...sends(owner(`POST ${REPO}/releases`, { tag_name: 'v1', name: 'First' }, keep('made')), 'release'),
      ...sends(owner(`PATCH ${REPO}/releases/{made}`, { body: 'Notes' }), 'release'),
      ...sends(owner(`DELETE ${REPO}/releases/{made}`), 'release'),
      ...sends(owner(`POST ${REPO}/wiki/new`, { title: 'Home', content_base64: 'SGk=', message: 'Begun' }), 'wiki'),
    ],
  }),
  story('the-life-of-a-pull-request-is-delivered', {
    sendsHooks: true,
    scene: [...repository(), ...history({ 'heads/lights': lights }), ...hook('all', 'pull_request')],
    steps: [
      ...sends(propose('lights')),
      mergeable(1),
      ...[
        writer(`POST ${REPO}/pulls/1/requested_reviewers`, { reviewers: ['{owner}'] }),
        owner(`POST ${REPO}/pulls/1/reviews`, { event: 'APPROVED', body: 'Good' }),
        reader(`POST ${ISSUE}/comments`, { body: 'Seen' }),
        owner(`POST ${REPO}/pulls/1/merge`, { Do: 'fast-forward-only' }),
      ].flatMap((step) => sends(step)),
    ],
  }),
  story('each-change-of-a-pull-request-is-delivered', {
    sendsHooks: true,
    scene: [
      ...repository(),
      ...history({ 'heads/north': north1 }),
      owner(`POST ${REPO}/labels`, { name: 'hazard', color: '#cc3300' }),
      owner(`POST ${REPO}/milestones`, { title: 'spring' }, keep('spring')),
      propose('north'),
      mergeable(1),
      ...hook('all', 'pull_request'),
      ...hook('other', 'issues'),
    ],
    steps: [
      ...[
        ...[{ title: 'North' }, { body: 'Cold' }, { assignees: ['{writer}'] }, { milestone: '{spring}' }].map(
          (json: object) => owner(`PATCH ${PULL}`, json),
        ),
        owner(`POST ${ISSUE}/labels`, { labels: ['hazard'] }),
        ...words('REQUEST_CHANGES COMMENT').map((event) => owner(`POST ${PULL}/reviews`, { event, body: 'Ice' })),
        ...words('closed open').map((state) => owner(`PATCH ${PULL}`, { state })),
        push('writer', 'heads/north', north1, north2),
      ].flatMap((step) => sends(step)),
      site.received('/{run}/other'),
    ],
  }),
  story('each-kind-of-push-a-status-and-a-fork-are-delivered', {
    sendsHooks: true,
    scene: [...repository(), ...history(), ...hook('push', 'push'), ...hook('all', 'create delete fork status')],
    steps: [
      ...sends(push('writer', 'tags/v1', undefined, second)),
      ...delivered('push'),
      ...sends(push('writer', 'tags/v1', second, undefined)),
      ...delivered('push'),
      ...sends(push('writer', 'heads/north', undefined, north2)),
      ...delivered('push'),
      ...sends(push('writer', 'heads/north', north2, lights), 'push'),
      ...sends(push('writer', 'heads/main', tip, north2), 'push'),
      ...sends(writer(`POST ${REPO}/statuses/${tip.hash}`, { state: 'failure', context: 'build' })),
      ...sends(reader(`POST ${REPO}/forks`, {})),
    ],
  }),
  story('an-owners-hooks-hear-of-all-its-repositories', {
    sendsHooks: true,
    names: ['org'],
    scene: [
      owner('POST /orgs', { username: '{org}' }),
      ...hook('all', 'repository', {}, '/orgs/{org}'),
      ...hook('own', 'issues', {}, '/user'),
    ],
    steps: [
      ...sends(owner('POST /orgs/{org}/repos', { name: 'charts' })),
      ...sends(owner('DELETE /repos/{org}/charts')),
      otherRepository,
      ...sends(owner('POST /repos/{owner}/almanac/issues', { title: 'Tide' }), 'own'),
    ],
  }),
]);
