import { topic, type HttpStep } from '@recipkg-tests/core';
import { history } from '../driver.js';
import { as, making, manager, member, outsider, owner, preparing, query, reader, writer } from '../rest/steps.js';
import { BOARD, newProject, newTask, PROJECT, share, TASK } from '../rest/world.js';
import { CARGO } from '../scenes/search.js';
import { upload } from '../scenes/task-content.js';

const board = owner(`GET ${BOARD}/tasks`);
const moveTo = (bucket: string, task = '{task}'): HttpStep =>
  owner(`POST ${BOARD}/buckets/${bucket}/tasks`, { task_id: task });
const relate = (from: string, kind: string, to: string): HttpStep =>
  owner(`PUT /tasks/${from}/relations`, { other_task_id: to, relation_kind: kind });

/** Gives the first task one of everything. */
export const FURNISHING = preparing(
  writer(`PUT ${TASK}/comments`, { comment: 'Aye' }),
  owner(`PUT ${TASK}/assignees`, { user_id: '{writer_id}' }),
  owner(`PUT ${TASK}/reactions`, { value: '⚓' }),
  upload('log.txt', 'Calm.'),
  relate('{task}', 'blocking', '{other}'),
);

const DATES = {
  start_date: '2071-01-30T08:00:00Z',
  due_date: '2071-01-31T08:00:00Z',
  end_date: '2071-02-01T08:00:00Z',
};
const REMINDERS = [{ reminder: '2071-01-29T08:00:00Z' }, { relative_to: 'due_date', relative_period: -600 }];
const REPEATS = [
  { repeat_after: 86400 },
  { repeat_mode: 1 },
  {
    repeat_after: 604800,
    description: '<ul data-type="taskList"><li data-checked="true" data-type="taskItem">Oil</li></ul>',
  },
];
const FILE_NAMES = ['Flåm 🧭.txt', 'two words; one.txt', '../up.txt', 'page.html', 'no-ending', '.hidden'];

export default topic('histories', [
  history(
    'a-repeating-task-moves-on-when-it-is-done',
    REPEATS.flatMap((repeat) => {
      const fields = { title: 'Wind the clock', ...DATES, reminders: REMINDERS, ...repeat };
      return [
        newTask('chore', fields),
        owner('POST /tasks/{chore}', { ...fields, done: true }),
        owner('GET /tasks/{chore}'),
        moveTo('{done}', '{chore}'),
        owner('GET /tasks/{chore}?expand=buckets'),
      ];
    }),
  ),
  history('being-done-and-the-done-bucket-follow-each-other', [
    ...[true, true, false].flatMap((done) => [owner(`POST ${TASK}`, { title: 'Mend the sail', done }), board]),
    ...['{done}', '{done}', '{todo}'].flatMap((bucket) => [
      moveTo(bucket),
      owner(`GET ${TASK}`),
      owner(`GET ${PROJECT}/views/{list}/tasks`),
    ]),
  ]),
  history('a-full-bucket-takes-no-more-and-a-deleted-one-gives-its-tasks-back', [
    making('narrow', owner(`PUT ${BOARD}/buckets`, { title: 'Narrow', limit: 1 })),
    moveTo('{narrow}'),
    moveTo('{narrow}'),
    moveTo('{narrow}', '{other}'),
    owner(`PUT ${PROJECT}/tasks`, { title: 'One more', bucket_id: '{narrow}' }),
    board,
    owner(`DELETE ${BOARD}/buckets/{narrow}`),
    board,
    owner(`DELETE ${BOARD}/buckets/{done}`),
    owner(`DELETE ${BOARD}/buckets/{todo}`),
    owner(`GET ${BOARD}`),
    owner(`GET ${BOARD}/buckets`, undefined, { save: { last: '0.id' } }),
    owner(`DELETE ${BOARD}/buckets/{last}`),
    board,
  ]),
  history('an-archived-project-and-its-children-refuse-changes', [
    newProject('child', { title: 'Stores', parent_project_id: '{project}' }),
    ...[true, true, false].flatMap((archived) => [
      owner(`POST ${PROJECT}`, { title: 'Voyage', is_archived: archived }),
      ...['/projects', '/projects?is_archived=true', '/projects/{child}', '/tasks', TASK].map((path) =>
        owner(`GET ${path}`),
      ),
      owner('PUT /projects/{child}/tasks', { title: 'Biscuit' }),
      owner(`POST ${TASK}`, { title: 'Mend it' }),
      owner(`PUT ${TASK}/comments`, { comment: 'Late' }),
      owner(`PUT ${BOARD}/buckets`, { title: 'Late' }),
    ]),
  ]),
  history('a-moved-task-keeps-its-things-and-changes-hands', [
    ...FURNISHING,
    writer(`POST ${TASK}`, { title: 'Mend the sail', project_id: '{private}' }),
    owner(`POST ${TASK}`, { title: 'Mend the sail', project_id: '{private}' }),
    ...[owner, writer].flatMap((actor) =>
      [TASK, `${TASK}/comments`, `${TASK}/attachments`, '/tasks/{other}', '/labels', `${PROJECT}/tasks/by-index/1`].map(
        (path) => actor(`GET ${path}`),
      ),
    ),
    board,
    newTask('next', { title: 'Next' }),
  ]),
  history('a-deleted-task-leaves-every-list', [
    ...FURNISHING,
    owner('DELETE /tasks/{other}'),
    owner(`GET ${TASK}`),
    newTask('next', { title: 'Next' }),
    owner(`DELETE ${TASK}`),
    ...[
      '/tasks',
      `${TASK}/comments`,
      `${TASK}/attachments/{file}`,
      `${TASK}/labels`,
      `${PROJECT}/tasks/by-index/1`,
    ].map((path) => owner(`GET ${path}`)),
    reader('GET /labels'),
    owner(`POST ${TASK}`, { title: 'Back' }),
    relate('{next}', 'related', '{task}'),
    board,
  ]),
  history('a-copy-has-the-things-of-its-original', [
    ...FURNISHING,
    owner(`PUT ${PROJECT}/duplicate`, { duplicate_shares: true }, { save: { copy: 'duplicated_project.id' } }),
    ...['', '/users', '/teams', '/shares'].map((part) => owner(`GET /projects/{copy}${part}`)),
    owner('GET /tasks?sort_by=title&filter=project%3D{copy}&expand=comments'),
    owner(`PUT ${TASK}/duplicate`, undefined, { save: { twin: 'duplicated_task.id' } }),
    owner('GET /tasks/{twin}?expand=comments'),
  ]),
  history('relations-refuse-a-circle-and-hide-what-a-reader-may-not-see', [
    newTask('third', { title: 'Third' }),
    relate('{task}', 'subtask', '{other}'),
    relate('{other}', 'subtask', '{third}'),
    relate('{third}', 'subtask', '{task}'),
    relate('{task}', 'parenttask', '{third}'),
    relate('{other}', 'parenttask', '{task}'),
    relate('{task}', 'related', '{secret}'),
    ...[owner, reader].flatMap((actor) => [actor(`GET ${TASK}`), actor('GET /tasks?expand=subtasks&per_page=1')]),
  ]),
  history('favourites-belong-to-each-user', [
    writer(`POST ${TASK}`, { title: 'Mend the sail', is_favorite: true }),
    writer(`POST ${PROJECT}`, { title: 'Voyage', is_favorite: true }),
    ...[writer, owner].flatMap((actor) =>
      ['/projects', '/projects/-1', '/projects/-1/tasks', TASK].map((path) => actor(`GET ${path}`)),
    ),
    owner(`DELETE ${PROJECT}/users/{writer}`),
    writer('GET /projects/-1/tasks'),
  ]),
  history('a-saved-filter-is-a-project-whose-views-follow-the-tasks', [
    ...preparing(...CARGO),
    making(
      'filter',
      owner('PUT /filters', { title: 'Pressing', filters: { filter: 'priority >= 3', sort_by: ['title'] } }),
    ),
    owner(`GET /projects?${query({ s: 'Pressing' })}`, undefined, { save: { pressing: '0.id' } }),
    owner('GET /projects/{pressing}'),
    owner('GET /projects/{pressing}/views'),
    owner('GET /projects/{pressing}/tasks'),
    owner('POST /tasks/{other}', { title: 'Buy rope', priority: 4 }),
    owner('GET /projects/{pressing}/tasks'),
    owner('GET /projects/{pressing}/tasks?filter=priority>3'),
    owner('PUT /projects/{pressing}/tasks', { title: 'Nowhere' }),
    writer('GET /projects/{pressing}/tasks'),
    owner('DELETE /filters/{filter}'),
    owner('GET /projects/{pressing}'),
  ]),
  history('the-best-of-several-shares-decides-down-the-tree', [
    newProject('child', { title: 'Stores', parent_project_id: '{project}' }),
    newProject('grandchild', { title: 'Casks', parent_project_id: '{child}' }),
    ...[
      share('reader', 2, '{child}'),
      share('member', 0),
      share('outsider', 1, '{grandchild}'),
      owner('DELETE /teams/{team}/members/{member}'),
      manager('POST /projects/{child}', { title: 'Stores', parent_project_id: 0 }),
    ].flatMap((change) => [
      change,
      ...[reader, member, outsider].flatMap((actor) => [
        actor('GET /projects?expand=permissions'),
        actor('GET /projects/{grandchild}'),
      ]),
    ]),
  ]),
  history(
    'a-link-may-do-what-its-permission-allows',
    [0, 1, 2].flatMap((permission) => [
      owner(
        `PUT ${PROJECT}/shares`,
        { permission, name: `Link ${permission}` },
        { save: { link: 'id', hash: 'hash' } },
      ),
      { request: 'POST /shares/{hash}/auth', json: {}, save: { guest_token: 'token' } },
      ...[
        owner(`PUT ${PROJECT}/tasks`, { title: 'By a link' }),
        owner(`PUT ${TASK}/comments`, { comment: 'By a link' }),
        owner(`POST ${PROJECT}`, { title: 'By a link' }),
        owner(`PUT ${PROJECT}/shares`, { permission: 0 }),
        owner('GET /tasks/{secret}'),
        owner('POST /user/token'),
      ].map((step) => ({ ...step, as: 'guest' })),
      owner(`GET ${TASK}/comments`),
      owner(`DELETE ${PROJECT}/shares/{link}`),
      as('guest')(`GET ${TASK}`),
    ]),
  ),
  history('comments-come-in-either-order-among-other-events', [
    making('first', writer(`PUT ${TASK}/comments`, { comment: 'First' })),
    owner(`POST ${TASK}`, { title: 'Mend the sail', done: true }),
    owner(`PUT ${TASK}/comments`, { comment: 'Second' }, { nextSecond: true }),
    writer(`POST ${TASK}/comments/{first}`, { comment: 'First, edited' }),
    ...['order_by=desc', 'order_by=asc', 'order_by=desc&per_page=1'].map((options) =>
      owner(`GET ${TASK}/comments?${options}`),
    ),
    owner('GET /tasks/{other}/comments/{first}'),
    owner('DELETE /tasks/{other}/comments/{first}'),
  ]),
  history('an-attachment-keeps-an-awkward-name-and-stays-with-its-task', [
    ...FILE_NAMES.flatMap((name) => [
      upload(name, '<html><b>Ahoy</b></html>'),
      owner(`GET ${TASK}/attachments/{file}`),
    ]),
    upload('empty.txt', ''),
    owner('GET /tasks/{other}/attachments/{file}'),
    owner('POST /tasks/{other}', { title: 'Buy rope', cover_image_attachment_id: '{file}' }),
    owner(`POST ${TASK}`, { title: 'Mend the sail', cover_image_attachment_id: '{file}' }),
    owner(`DELETE ${TASK}/attachments/{file}`),
    owner(`GET ${TASK}`),
  ]),
]);
