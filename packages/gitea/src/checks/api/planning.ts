import { topic, type HttpStep } from '@recipkg-tests/core';
import { checksOf, OTHER, REPO, story, type Area } from '../../scenes/area.js';
import {
  each,
  get,
  keep,
  later,
  list,
  op,
  owner,
  reader,
  root,
  shown,
  SINCE,
  tied,
  trying,
  writer,
} from '../../scenes/steps.js';
import { issueScene } from './issues.js';

const ISSUE = `${REPO}/issues/1`;
const [MILESTONES, MILESTONE] = [`${REPO}/milestones`, `${REPO}/milestones/{spring}`];
const fields = [
  ...trying('due_on', '2031-05-06T07:08:09Z', '2031-05-06T23:30:00-05:00', 'soon', null),
  ...trying('state', 'closed', 'shut', 'open'),
  ...trying('description', 'Before the *storms*', ''),
  ...trying('title', 'Frühling / 1', ''),
];
const milestone = (name: string): ReturnType<typeof owner> =>
  owner(`POST ${MILESTONES}`, { title: 'v{nth}' }, keep(name));

export const milestones: Area = {
  name: 'milestones',
  alsoPublic: true,
  steps: [
    ...issueScene,
    owner(`POST ${MILESTONES}`, { title: 'winter', due_on: '2030-01-01T00:00:00Z' }),
    owner(`POST ${MILESTONES}`, { title: 'last spring', state: 'closed' }),
  ],
  operations: [
    list(MILESTONES, [...each('state', 'closed all all&limit=3 shut'), ...each('name', 'spring SPR&state=all none')]),
    get(MILESTONE),
    get(`${MILESTONES}/autumn`),
    op(owner(`PATCH ${MILESTONE}`, { title: 'spring {nth}' }), { bodies: fields, ...shown(MILESTONE) }),
    op(owner(`PATCH ${MILESTONES}/autumn`, { state: 'closed' }), { without: ['roles', 'malformed'] }),
    op(milestone('made'), { bodies: fields }),
    op(owner(`DELETE ${MILESTONES}/{doomed}`), { prepare: [milestone('doomed')], ...shown(`${MILESTONES}/{doomed}`) }),
  ],
};

const spend = owner(`POST ${ISSUE}/times`, { time: 600 }, keep('spent'));
const WATCH = `${REPO}/issues/3/stopwatch`;
const timeFilters = [...SINCE, ...each('user', '{writer} {reader} absent')];

export const times: Area = {
  name: 'times',
  steps: [
    ...issueScene,
    spend,
    writer(`POST ${ISSUE}/times`, { time: 45 }),
    writer(`POST ${REPO}/issues/2/times`, { time: 7200, created: '2020-02-03T04:05:06Z' }),
    owner(`POST ${REPO}/issues/2/times`, { time: 1 }),
  ],
  operations: [
    list(`${ISSUE}/times`, timeFilters),
    list(`${REPO}/times`, timeFilters),
    get(`${REPO}/times/{writer}`),
    list('/user/times', SINCE),
    op(spend, {
      bodies: [
        { created: '2020-01-01T00:00:00+01:00' },
        ...trying('user_name', '{writer}', 'absent'),
        ...trying('time', 0, -5),
      ],
    }),
    op(owner(`DELETE ${ISSUE}/times/{spent}`), { prepare: [spend], ...shown(`${ISSUE}/times`) }),
    op(owner(`DELETE ${ISSUE}/times`), { prepare: [spend], ...shown(`${ISSUE}/times`) }),
  ],
};

const issue = (index: number, repo = 'charts'): object => ({ owner: '{owner}', repo, index });
const links = [issue(1), issue(4), issue(987654), issue(1, 'almanac'), issue(1, 'absent')].map((one) => ({ ...one }));
const linked = (way: string): { readBack: HttpStep[] } => ({ readBack: [tied(owner(`GET ${ISSUE}/${way}`))] });
const SUBSCRIPTIONS = `${REPO}/issues/3/subscriptions`;
const spare = owner(`POST ${REPO}/issues`, { title: 'Spare {nth}' }, keep('spare', 'number'));
const toSpare = { owner: '{owner}', repo: 'charts', index: '{spare}' };

export const dependencies: Area = {
  name: 'dependencies',
  steps: [
    ...issueScene,
    owner(`POST ${OTHER}/issues`, { title: 'Hidden' }),
    later(owner(`POST ${REPO}/issues`, { title: 'Late' })),
    ...['5/dependencies', '3/blocks'].flatMap((path) =>
      [2, 6].map((to) => owner(`POST ${REPO}/issues/${path}`, issue(to))),
    ),
  ],
  operations: [
    ...['dependencies', 'blocks'].flatMap((way) => [
      op(owner(`POST ${ISSUE}/${way}`, toSpare), { prepare: [spare], bodies: links, ...linked(way) }),
      list(`${REPO}/issues/${way === 'blocks' ? 3 : 5}/${way}`),
      op(owner(`DELETE ${ISSUE}/${way}`, toSpare), {
        prepare: [spare, owner(`POST ${ISSUE}/${way}`, toSpare)],
        bodies: links.slice(1, 4),
        ...linked(way),
      }),
    ]),
    op(owner(`PUT ${SUBSCRIPTIONS}/{owner}`), shown(`${SUBSCRIPTIONS}/check`)),
    op(owner(`DELETE ${SUBSCRIPTIONS}/{owner}`), shown(`${SUBSCRIPTIONS}/check`, SUBSCRIPTIONS)),
    get(`${SUBSCRIPTIONS}/check`),
    list(SUBSCRIPTIONS, [], {
      prepare: [writer(`PUT ${SUBSCRIPTIONS}/{writer}`), root(`PUT ${SUBSCRIPTIONS}/{reader}`)],
    }),
  ],
};

const tracker = (settings: object): ReturnType<typeof owner> =>
  owner(`PATCH ${REPO}`, { has_issues: true, internal_tracker: settings });

export default topic('planning', [
  ...[milestones, times, dependencies].flatMap(checksOf),
  story('an-open-dependency-keeps-an-issue-open', {
    scene: [...issueScene, owner(`POST ${OTHER}/issues`, { title: 'Hidden' })],
    steps: [
      owner(`POST ${ISSUE}/dependencies`, issue(2)),
      owner(`POST ${REPO}/issues/2/dependencies`, issue(1)),
      owner(`POST ${ISSUE}/dependencies`, issue(1, 'almanac')),
      owner(`POST ${OTHER}/issues/1/dependencies`, issue(3)),
      ...[owner, reader].flatMap((as) => [as(`GET ${ISSUE}/dependencies`), as(`GET ${REPO}/issues/3/blocks`)]),
      writer(`POST ${REPO}/issues/5/dependencies`, issue(1, 'almanac')),
      owner(`PATCH ${ISSUE}`, { state: 'closed' }),
      owner(`PATCH ${REPO}/issues/2`, { state: 'closed' }),
      owner(`DELETE ${OTHER}/issues/1`),
      owner(`PATCH ${ISSUE}`, { state: 'closed' }),
      owner(`GET ${ISSUE}/dependencies`),
    ],
  }),
  story('the-trackers-settings-change-what-is-allowed', {
    scene: issueScene,
    steps: [
      { enable_time_tracker: true, allow_only_contributors_to_track_time: false, enable_issue_dependencies: true },
      { enable_time_tracker: false, enable_issue_dependencies: false },
    ].flatMap((settings) => [
      tracker(settings),
      ...[reader, owner].flatMap((as) => [as(`POST ${ISSUE}/times`, { time: 60 }), as(`GET ${REPO}/times`)]),
      owner(`GET ${ISSUE}/times`),
      owner(`POST ${WATCH}/start`),
      owner(`POST ${ISSUE}/dependencies`, issue(2)),
      owner(`GET ${ISSUE}/dependencies`),
    ]),
  }),
  story('a-stopwatch-runs-once-for-each-user', {
    scene: issueScene,
    steps: [reader, writer, owner].flatMap((as) => [
      ...['stop', 'start', 'start'].map((action) => as(`POST ${WATCH}/${action}`)),
      as('GET /user/stopwatches?page=1&limit=5'),
      as(`DELETE ${WATCH}/delete`),
      as(`DELETE ${WATCH}/delete`),
      as('GET /user/stopwatches'),
      as(`POST ${REPO}/issues/987654/stopwatch/start`),
      as(`POST ${WATCH}/start`),
      as(`POST ${WATCH}/stop`),
      as('GET /user/stopwatches'),
    ]),
  }),
]);
