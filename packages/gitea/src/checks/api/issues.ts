import { topic } from '@recipkg-tests/core';
import { checksOf, OTHER, otherRepository, REPO, repository, story, type Area } from '../../scenes/area.js';
import { each, get, keep, later, list, op, outsider, owner, reader, shown, SINCE } from '../../scenes/steps.js';
import { anyone, root, trying, words, writer } from '../../scenes/steps.js';

const ISSUES = `${REPO}/issues`;
const ISSUE = `${ISSUES}/1`;
const DUE = '2031-05-06T07:08:09Z';

/** Five issues, of which each filter keeps other ones. */
export const issueScene = [
  ...repository(),
  otherRepository,
  owner(`POST ${REPO}/labels`, { name: 'hazard', color: '#cc3300' }, keep('hazard')),
  owner(`POST ${REPO}/labels`, { name: 'buoy', color: '#00aa00' }, keep('buoy')),
  owner(`POST ${REPO}/milestones`, { title: 'spring' }, keep('spring')),
  owner(`POST ${REPO}/milestones`, { title: 'autumn' }, keep('autumn')),
  owner(`POST ${OTHER}/milestones`, { title: 'foreign' }, keep('foreign')),
  owner(`POST ${ISSUES}`, { title: 'Shoal', body: 'Sand', labels: ['{hazard}', '{buoy}'], milestone: '{spring}' }),
  writer(`POST ${ISSUES}`, { title: 'Wreck', body: 'Ask @{reader}', labels: ['{hazard}'], assignees: ['{owner}'] }),
  reader(`POST ${ISSUES}`, { title: 'Reef', body: 'Coral near the wreck' }),
  owner(`POST ${ISSUES}`, { title: 'Rock', labels: ['{hazard}'], milestone: '{autumn}', closed: true }),
  owner(`POST ${ISSUES}`, { title: 'Light', assignees: ['{writer}'], milestone: '{autumn}', due_date: DUE }),
];

const FILTERS = [
  ...each('state', 'closed all open nonsense'),
  ...each('labels', 'hazard hazard,buoy absent hazard,absent hazard&state=all&limit=2 hazard&limit=1&page=2'),
  ...each('milestones', 'spring spring,autumn autumn&state=closed absent'),
  ...each('q', 'wreck WRECK coral rock&state=all nothing wreck&limit=1'),
  ...each('type', 'issues pulls'),
  ...SINCE,
];
const FIELDS = [
  ...trying('title', ' Küste ⚓ <b>&"\\ ', 'long '.repeat(60), '', '   '),
  ...trying('body', 'Line\r\n\n- [ ] task\n\t`code` \u{1F30A}  ', ''),
  ...trying('assignees', ['{writer}', '{owner}'], ['{reader}'], ['{outsider}'], ['absent'], []),
  ...trying('assignee', '{writer}', ''),
  ...trying('milestone', '{autumn}', '{foreign}', 987654, 0),
  ...trying('due_date', DUE, '2031-05-06T23:30:00-05:00', '2031-05-06', null),
  ...trying('ref', 'refs/heads/main', 'v1', ''),
];
const SEARCHES = [
  ...FILTERS,
  ...words('assigned=true created=true mentioned=true team=absent priority_repo_id={repo}'),
];
const fresh = [owner(`POST ${ISSUES}`, { title: 'Spare {nth}' }, keep('spare', 'number'))];
const unpin = owner(`DELETE ${ISSUE}/pin`);
const pin = [unpin, owner(`POST ${ISSUE}/pin`)];
const pinned = shown(`${ISSUES}/pinned`);

export const issues: Area = {
  name: 'issues',
  alsoPublic: true,
  steps: [...issueScene, owner(`POST ${ISSUES}/3/pin`)],
  operations: [
    list(ISSUES, [
      ...FILTERS,
      ...words('milestones={spring} created_by={reader} created_by={owner}&state=all&limit=1 created_by=absent'),
      ...words('assigned_by={writer} assigned_by={reader} mentioned_by={reader} mentioned_by={writer}'),
    ]),
    list('/repos/issues/search?owner={owner}', SEARCHES),
    get(ISSUE),
    get(`${REPO}/assignees`),
    op(owner(`PATCH ${ISSUES}/2`, { title: 'Wreck {nth}' }), {
      bodies: [...FIELDS, { due_date: DUE }, { unset_due_date: true }, ...trying('state', 'closed', 'shut', 'open')],
      ...shown(`${ISSUES}/2`),
    }),
    op(owner(`POST ${ISSUE}/deadline`, { due_date: DUE }), {
      bodies: trying('due_date', '2031-12-31T23:59:59+09:00', '1999-01-01T00:00:00Z', null, 'soon'),
      ...shown(ISSUE),
    }),
    op(owner(`PUT ${ISSUE}/lock`, { lock_reason: 'Spam' }), {
      prepare: [owner(`DELETE ${ISSUE}/lock`)],
      bodies: trying('lock_reason', 'off-topic', 'Boring', ''),
      ...shown(ISSUE),
    }),
    op(owner(`DELETE ${ISSUE}/lock`), { prepare: [owner(`PUT ${ISSUE}/lock`, {})], ...shown(ISSUE) }),
    op(owner(`POST ${ISSUE}/pin`), { prepare: [unpin], ...pinned }),
    op(owner(`PATCH ${ISSUE}/pin/1`), { prepare: pin, ...pinned }),
    get(`${ISSUES}/pinned`),
    get(`${REPO}/new_pin_allowed`),
    op(unpin, { prepare: pin, ...pinned }),
    op(owner(`POST ${ISSUES}`, { title: 'Bank {nth}' }), {
      bodies: [...FIELDS, { closed: true }, ...trying('labels', ['{buoy}', '{hazard}'], [987654], ['hazard'])],
    }),
    op(owner(`DELETE ${ISSUES}/{spare}`), { prepare: fresh, ...shown(`${ISSUES}/{spare}`, REPO) }),
  ],
};

const counts = [owner(`GET ${REPO}/milestones?state=all`), owner(`GET ${REPO}`)];
const views = ['comments', 'timeline', 'timeline?limit=3&page=2'].map((view) => reader(`GET ${ISSUE}/${view}`));

export default topic('issues', [
  ...checksOf(issues),
  story('comments-and-timeline-differ-after-a-history', {
    scene: issueScene,
    steps: [
      reader(`POST ${ISSUE}/comments`, { body: 'First, see #2' }, keep('comment')),
      ...[{ title: 'Shoals' }, { state: 'closed' }, { state: 'closed' }, { state: 'open' }, { ref: 'main' }].map(
        (change) => writer(`PATCH ${ISSUE}`, change),
      ),
      owner(`PATCH ${ISSUE}`, { milestone: '{autumn}', assignees: ['{writer}'], due_date: DUE }),
      owner(`DELETE ${ISSUE}/labels/{buoy}`),
      owner(`PATCH ${ISSUE}`, { assignees: ['{owner}'], unset_due_date: true }),
      owner(`PUT ${ISSUE}/lock`, { lock_reason: 'Resolved' }),
      owner(`POST ${ISSUE}/pin`),
      owner(`POST ${ISSUE}/times`, { time: 90 }),
      owner(`POST ${ISSUE}/dependencies`, { owner: '{owner}', repo: 'charts', index: 3 }),
      writer(`POST ${ISSUES}/2/comments`, { body: 'Like #1' }),
      owner(`POST ${OTHER}/issues`, { title: 'Hidden', body: 'As {owner}/charts#1' }),
      writer(`POST ${ISSUE}/comments`, { body: 'Second' }),
      ...views,
      ...[`${ISSUE}/timeline`, `${ISSUES}/2/timeline`, `${ISSUES}/comments`, ISSUE].map((path) => owner(`GET ${path}`)),
      owner(`GET ${ISSUES}/comments?limit=1&page=2`),
      owner(`DELETE ${ISSUES}/comments/{comment}`),
      owner(`DELETE ${REPO}/milestones/{autumn}`),
      owner(`GET ${ISSUE}`),
      ...views,
    ],
  }),
  story('counters-follow-closing-moving-and-deleting', {
    scene: issueScene,
    steps: [
      owner(`PATCH ${ISSUE}`, { state: 'closed' }),
      owner(`PATCH ${ISSUES}/4`, { milestone: '{spring}' }),
      owner(`PATCH ${ISSUES}/5`, { milestone: '{spring}', state: 'closed', title: 'All at once' }),
      owner(`PATCH ${ISSUES}/4`, { state: 'open' }),
      owner(`DELETE ${ISSUES}/5`),
      owner(`DELETE ${ISSUES}/4`),
      owner(`POST ${ISSUES}`, { title: 'Takes a new number', milestone: '{autumn}' }),
    ].flatMap((step) => [step, ...counts]),
  }),
  story('authors-and-locks-decide-who-may-write', {
    scene: issueScene,
    steps: [
      reader(`PATCH ${ISSUES}/3`, { title: 'Mine', assignees: ['{writer}'], milestone: '{spring}', due_date: DUE }),
      reader(`PATCH ${ISSUES}/3`, { state: 'closed' }),
      reader(`POST ${ISSUES}`, { title: 'Wish', assignees: ['{writer}'], milestone: '{spring}', due_date: DUE }),
      reader(`DELETE ${ISSUES}/3`),
      owner(`PUT ${ISSUES}/3/lock`, {}),
      ...[reader, writer, root].flatMap((as) => [
        as(`POST ${ISSUES}/3/comments`, { body: 'Though locked' }),
        as(`POST ${ISSUES}/3/reactions`, { content: 'eyes' }),
      ]),
      ...[1, 2, 3, 5].map((number) => owner(`POST ${ISSUES}/${number}/pin`)),
      ...[`${REPO}/new_pin_allowed`, `${ISSUES}/pinned`].map((path) => owner(`GET ${path}`)),
      ...words('3/pin/1 1/pin/3 2/pin/0 5/pin/1').map((path) => owner(`PATCH ${ISSUES}/${path}`)),
      owner(`DELETE ${ISSUES}/3`),
      owner(`GET ${ISSUES}/pinned`),
      owner(`DELETE ${REPO}/collaborators/{writer}`),
      owner(`GET ${ISSUES}/5`),
      writer(`PATCH ${ISSUES}/2`, { title: 'No longer mine' }),
    ],
  }),
  story('search-spans-the-repositories-that-one-may-see', {
    scene: [
      ...issueScene,
      owner(`PATCH ${OTHER}`, { private: false }),
      later(outsider(`POST ${OTHER}/issues`, { title: 'Wreck in the open', body: 'For @{writer}' })),
    ],
    steps: [
      ...[anyone, outsider, reader, writer, root].flatMap((as) =>
        words('q=wreck limit=2&page=2').map((query) => as(`GET /repos/issues/search?owner={owner}&${query}`)),
      ),
      ...[outsider, reader, writer].flatMap((as) =>
        words('created assigned mentioned').map((role) => as(`GET /repos/issues/search?${role}=true`)),
      ),
      owner('GET /repos/issues/search?owner=absent'),
      owner('GET /repos/issues/search?team=crew'),
    ],
  }),
  story('since-and-before-go-by-the-last-change', {
    scene: [
      ...issueScene,
      owner(`POST ${ISSUE}/comments`, { body: 'Early' }, keep('early')),
      owner(`POST ${ISSUE}/comments`, { body: 'Untouched' }),
      later(owner(`PATCH ${ISSUES}/2`, { body: 'Changed' }, keep('moment', 'updated_at'))),
      later(owner(`PATCH ${ISSUES}/comments/{early}`, { body: 'Edited' })),
      owner(`POST ${ISSUES}/3/comments`, { body: 'Late' }),
    ],
    steps: [ISSUES, `${ISSUES}/comments`, `${ISSUE}/comments`, `${ISSUE}/timeline`].flatMap((path) =>
      words('since before').map((bound) => owner(`GET ${path}?${bound}={moment}`)),
    ),
  }),
]);
