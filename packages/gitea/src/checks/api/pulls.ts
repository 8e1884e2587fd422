import { topic, type HttpStep } from '@recipkg-tests/core';
import { checksOf, otherRepository, REPO, repository, story, type Area } from '../../scenes/area.js';
import { beacons, buoys, clash, history, lights, north1, north2, push, tip } from '../../scenes/history.js';
import { each, get, keep, later, list, op, owner, reader, root, shown } from '../../scenes/steps.js';
import { trying, unsorted, until, upload, words, writer } from '../../scenes/steps.js';

const PULLS = `${REPO}/pulls`;
const PULL = `${PULLS}/1`;
const DUE = '2031-05-06T07:08:09Z';
export const mergeable = (number: number): HttpStep => until(owner(`GET ${PULLS}/${number}`), 'mergeable', true);
export const propose = (head: string, more: object = {}, as = writer): HttpStep =>
  as(`POST ${PULLS}`, { title: `Add ${head}`, base: 'main', head, ...more });

const scene = [
  ...repository(),
  otherRepository,
  ...history({ 'heads/survey/north': north2, 'heads/clash': clash, 'heads/buoys': buoys }),
  owner(`POST ${REPO}/labels`, { name: 'hazard', color: '#cc3300' }, keep('hazard')),
  owner(`POST ${REPO}/milestones`, { title: 'spring' }, keep('spring')),
  propose('survey/north', { labels: ['{hazard}'], body: 'Cold' }),
  later(propose('clash', { milestone: '{spring}' }, owner)),
  later(propose('buoys', { base: 'survey/north' }, reader)),
  owner(`POST ${REPO}/issues`, { title: 'No pull request' }),
  later(owner(`POST ${REPO}/issues/2/comments`, { body: 'It clashes' })),
  mergeable(1),
  mergeable(3),
];
const once = { without: ['roles', 'absent'] } satisfies Parameters<typeof get>[2];

export const pulls: Area = {
  name: 'pull-requests',
  steps: scene,
  operations: [
    list(PULLS, [
      ...each('sort', 'oldest recentupdate leastupdate mostcomment leastcomment'),
      ...words(
        'state=closed state=all base_branch=main base_branch=main&limit=1 base_branch=absent milestone={spring}',
      ),
      ...words('labels={hazard} labels=hazard poster={reader} poster=absent'),
    ]),
    get(PULL),
    get(`${PULL}.diff`, ['binary=true']),
    list(`${PULL}/commits`, ['verification=false&files=false']),
    list(`${PULL}/files`, [
      'skip-to=logo.png&page=1&limit=2',
      ...each('page=1&limit=2&whitespace', 'ignore-all show-all'),
    ]),
    get(`${PULL}/merge`),
    get(`${PULLS}/main/clash`),
    get(`${REPO}/reviewers`),
  ],
  costly: [
    ...words('pulls/1.patch pulls/2 pulls/4 pulls/4/files pulls/main/survey/north issues/1 issues?type=pulls')
      .concat('issues?type=issues', 'issues?limit=2', `commits/${north2.hash}/pull`, 'git/refs/pull')
      .map((path) => get(`${REPO}/${path}`, [], once)),
    op(owner(`POST ${REPO}/issues/2/pin`), { without: ['again', 'roles', 'absent'] }),
    get(`${PULLS}/pinned`),
    op(owner(`PATCH ${PULL}`, { title: 'North {nth}' }), {
      bodies: [
        ...[{ title: 'WIP: north' }, { title: '' }, { body: 'Warm' }, { body: '' }, { assignee: '{writer}' }],
        ...trying('assignees', ['{owner}', '{writer}'], ['absent'], []),
        ...[{ labels: [] }, { labels: ['{hazard}'] }, { milestone: '{spring}' }, { due_date: DUE }],
        ...[{ unset_due_date: true }, { allow_maintainer_edit: true }, ...trying('base', 'absent', 'survey/north')],
      ],
    }),
    op(owner(`PATCH ${PULLS}/2`, { state: 'closed' }), {
      without: ['roles', 'absent', 'malformed'],
      ...shown(`${PULLS}?state=closed`, `${REPO}/issues/2`, `${REPO}/milestones`),
    }),
    op(
      propose('clash', { assignees: ['{owner}'], assignee: '{writer}', due_date: DUE, reviewers: ['{reader}'] }, owner),
      {
        others: [undefined, ...words('outsider owner:narrow owner:reading')],
        bodies: [...trying('head', 'main', 'absent', 'absent:clash', '{reader}:clash', 'a:b:c'), { base: 'absent' }],
      },
    ),
    op(owner(`PATCH ${PULLS}/2`, { state: 'open' }), { without: ['again', 'roles', 'absent', 'malformed'] }),
  ],
};

const REVIEWS = `${PULL}/reviews`;
const remarks = [
  { path: 'docs/guide.md', body: 'Which ice?', new_position: 4 },
  { path: 'page.html', body: 'Keep it', old_position: 1 },
];
const pending = owner(`POST ${REVIEWS}`, { body: 'Thinking', comments: remarks.slice(1) }, keep('pending'));
const said = owner(`POST ${REVIEWS}`, { event: 'COMMENT', body: 'Spare {nth}' }, keep('doomed'));
const asking = { reviewers: ['{reader}'] };
const reviewScene = [
  ...repository(),
  otherRepository,
  ...history({ 'heads/north': north1 }),
  propose('north'),
  mergeable(1),
];

export const reviews: Area = {
  name: 'reviews',
  steps: [
    ...reviewScene,
    owner(`POST ${REVIEWS}`, { event: 'REQUEST_CHANGES', body: 'Not yet', comments: remarks }, keep('review')),
    later(reader(`POST ${REVIEWS}`, { event: 'APPROVED' })),
    later(root(`POST ${REVIEWS}`, { body: 'Only mine so far' }, keep('hidden'))),
  ],
  operations: [
    list(REVIEWS),
    get(`${REVIEWS}/{review}`),
    get(`${REVIEWS}/{hidden}`),
    op(unsorted(owner(`GET ${REVIEWS}/{review}/comments`))),
    op(owner(`POST ${REVIEWS}/{review}/dismissals`, { message: 'Settled' }), { bodies: [{ priors: true }] }),
    op(owner(`POST ${REVIEWS}/{review}/undismissals`)),
    op(owner(`DELETE ${REVIEWS}/{doomed}`), { prepare: [said], ...shown(`${REVIEWS}/{doomed}`) }),
  ],
  costly: [
    op(owner(`POST ${PULL}/requested_reviewers`, asking), {
      bodies: [...trying('reviewers', ['{writer}'], ['{outsider}'], ['absent'], []), { team_reviewers: ['crew'] }],
    }),
    op(owner(`DELETE ${PULL}/requested_reviewers`, asking), {
      prepare: [owner(`POST ${PULL}/requested_reviewers`, asking)],
      bodies: trying('reviewers', ['{owner}'], ['absent']),
    }),
    op(owner(`POST ${REVIEWS}/{pending}`, { event: 'COMMENT', body: 'Decided' }), {
      prepare: [pending],
      others: [undefined, ...words('outsider owner:reading reader')],
      bodies: trying('event', 'APPROVED', 'PENDING'),
    }),
    op(owner(`POST ${REVIEWS}`, { event: 'APPROVED', body: 'Good' }), {
      bodies: [
        { event: 'REQUEST_CHANGES', body: '' },
        { event: 'COMMENT', body: '' },
        { event: 'MAYBE' },
        { commit_id: tip.hash },
      ],
    }),
  ],
};

export default topic('pulls', [
  ...[pulls, reviews].flatMap(checksOf),
  story('a-push-makes-reviews-stale-and-shows-in-the-timeline', {
    scene: reviewScene,
    steps: [
      owner(`POST ${PULL}/requested_reviewers`, asking),
      ...words('review_requested reviewed').map((role) => reader(`GET /repos/issues/search?${role}=true`)),
      owner(`GET ${PULL}`),
      later(reader(`POST ${REVIEWS}`, { event: 'APPROVED', comments: remarks.slice(0, 1) }, keep('review'))),
      ...words('review_requested reviewed').map((role) => reader(`GET /repos/issues/search?${role}=true`)),
      writer(`POST ${REVIEWS}`, { event: 'REQUEST_CHANGES', body: 'Of my own' }),
      push('writer', 'heads/north', north1, north2),
      until(owner(`GET ${REVIEWS}/{review}`), 'stale', true),
      until(owner(`GET ${REPO}/issues/1/timeline`), 'length', 4),
      mergeable(1),
      ...words('pulls/1/commits issues/1/comments issues/comments').map((path) => owner(`GET ${REPO}/${path}`)),
      owner(`DELETE ${REPO}/branches/north`),
      until(owner(`GET ${PULL}`), 'state', 'closed'),
      ...words('pulls/1/files pulls/1/commits pulls?state=all').map((path) => owner(`GET ${REPO}/${path}`)),
      owner(`POST ${REVIEWS}`, { event: 'APPROVED' }),
      owner(`POST ${PULL}/merge`, { Do: 'merge' }),
    ],
  }),
  story('an-issues-routes-serve-pull-requests-and-closed-issues', {
    scene: [
      ...reviewScene,
      owner(`POST ${REPO}/issues`, { title: 'Settled', closed: true }),
      owner(`POST ${REPO}/labels`, { name: 'hazard', color: '#cc3300' }),
    ],
    steps: [1, 2].flatMap((number) => {
      const issue = `${REPO}/issues/${number}`;
      return [
        owner(`PATCH ${issue}`, { title: 'Renamed', assignees: ['{writer}'], due_date: DUE }),
        writer(`POST ${issue}/labels`, { labels: ['hazard'] }),
        reader(`POST ${issue}/comments`, { body: 'Seen' }, keep('comment')),
        reader(`PATCH ${REPO}/issues/comments/{comment}`, { body: 'Seen twice' }),
        reader(`POST ${issue}/reactions`, { content: 'eyes' }),
        upload(writer(`POST ${issue}/assets`, undefined, keep('asset')), 'depths.txt'),
        writer(`POST ${issue}/times`, { time: 60 }),
        owner(`PUT ${issue}/lock`, {}),
        ...[issue, `${issue}/comments`, `${PULLS}/${number}`].map((path) => reader(`GET ${path}`)),
        ...[`${issue}/assets/{asset}`, `${issue}/labels`, `${REPO}/issues/comments/{comment}`].map((path) =>
          owner(`DELETE ${path}`),
        ),
        owner(`GET ${issue}`),
      ];
    }),
  }),
  story('each-style-of-merge-leaves-its-own-history', {
    freshHashes: true,
    scene: [
      ...repository(),
      ...history({ 'heads/lights': lights, 'heads/north': north2, 'heads/buoys': buoys, 'heads/beacons': beacons }),
      ...words('lights north buoys beacons').map((head) => propose(head)),
      ...[1, 2, 3, 4].map(mergeable),
    ],
    steps: [
      ...[{}, { Do: 'blend' }, { Do: 7 }, { Do: 'manually-merged', MergeCommitID: tip.hash }].map((json: object) =>
        owner(`POST ${PULL}/merge`, json),
      ),
      owner(`POST ${PULL}/merge`, { Do: 'merge', head_commit_id: tip.hash }),
      reader(`POST ${PULL}/merge`, { Do: 'merge' }),
      owner(`POST ${PULLS}/987654/merge`, { Do: 'merge' }),
      merging(1, { Do: 'fast-forward-only', head_commit_id: lights.hash }),
      ...[PULL, `${PULL}/merge`, `${REPO}/issues/1`, `${REPO}/commits/${lights.hash}/pull`].map((path) =>
        owner(`GET ${path}`),
      ),
      owner(`POST ${PULL}/merge`, { Do: 'merge' }),
      owner(`PATCH ${PULL}`, { state: 'open' }),
      owner(`PATCH ${REPO}/issues/1`, { state: 'open' }),
      merging(2, { Do: 'squash', MergeTitleField: 'North at once', MergeMessageField: 'Two in one' }),
      owner(`GET ${REPO}/git/commits/main`),
      merging(3, { Do: 'rebase-merge', delete_branch_after_merge: true }),
      ...words('git/commits/main branches/buoys pulls/3/files pulls/3/commits').map((path) =>
        owner(`GET ${REPO}/${path}`),
      ),
      reader(`POST ${PULLS}/4/update`),
      owner(`POST ${PULLS}/4/update?style=rebase`),
      owner(`GET ${REPO}/git/commits/beacons`),
      owner(`POST ${PULL}/update`),
    ],
  }),
]);

/** Gitea answers 405 while it looks again at a branch's pull requests, which follows even a merge that failed. */
function merging(number: number, json: object): HttpStep {
  return owner(`POST ${PULLS}/${number}/merge`, json, { until: { status: 200 } });
}
