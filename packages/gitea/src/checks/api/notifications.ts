import { topic } from '@recipkg-tests/core';
import { checksOf, OTHER, otherRepository, REPO, repository, story, type Area } from '../../scenes/area.js';
import {
  each,
  get,
  keep,
  later,
  list,
  op,
  owner,
  reader,
  shown,
  SINCE,
  until,
  words,
  writer,
} from '../../scenes/steps.js';

const unread = (count: number, as = owner): ReturnType<typeof owner> =>
  until(as('GET /notifications/new'), 'new', count);
const THREAD = '/notifications/threads/{thread}';
const filters = [
  ...words('all=true all=true&limit=1&page=2 status-types=read&status-types=unread'),
  ...each('status-types', 'read pinned'),
  ...each('subject-type', 'issue pull'),
  ...SINCE,
];
const marks = words(`last_read_at=2001-01-01T00:00:00Z all=true&to-status=unread status-types=unread&to-status=pinned
  last_read_at=soon status-types=pinned&to-status=unread`);

// The marks change several threads in one second, so only their number is read back.
export const notifications: Area = {
  name: 'threads',
  steps: [
    ...repository(),
    otherRepository,
    owner(`PUT ${OTHER}/collaborators/{writer}`, {}),
    writer(`POST ${REPO}/issues`, { title: 'Shoal' }),
    unread(1),
    owner('GET /notifications', undefined, keep('thread', '0.id')),
    owner(`PATCH ${THREAD}`),
    later(reader(`POST ${REPO}/issues`, { title: 'Reef' })),
    unread(1),
    later(writer(`POST ${OTHER}/issues`, { title: 'Tide' })),
    unread(2),
  ],
  operations: [
    list('/notifications', filters),
    list(`${REPO}/notifications`, filters),
    get('/notifications/new'),
    get(THREAD),
    op(owner(`PATCH ${THREAD}`), { queries: each('to-status', 'pinned unread read'), ...shown('/notifications/new') }),
    ...[`${REPO}/notifications`, '/notifications'].map((path) =>
      op(owner(`PUT ${path}`, undefined, { anyOrder: 'Threads that changed in one second tie.' }), {
        queries: marks,
        ...shown('/notifications/new'),
      }),
    ),
  ],
};

export default topic('notifications', [
  ...checksOf(notifications),
  story('mentions-assignments-and-comments-notify', {
    scene: [...repository(), owner(`POST ${REPO}/issues`, { title: 'Shoal', body: 'For @{reader} and @{outsider}' })],
    steps: [
      unread(1, reader),
      reader('PUT /notifications'),
      owner(`PATCH ${REPO}/issues/1`, { assignees: ['{writer}'] }),
      unread(1, writer),
      writer(`POST ${REPO}/issues/1/comments`, { body: 'Sand' }),
      unread(1),
      ...words('/notifications /notifications?all=true').flatMap((path) => [
        owner(`GET ${path}`),
        reader(`GET ${path}`),
      ]),
    ],
  }),
]);
