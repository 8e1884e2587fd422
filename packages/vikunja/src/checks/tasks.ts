import { expectEqual, expectFields, topic } from '@recipkg-tests/core';
import { idOf, NO_DATE, titlesOf } from '../api.js';
import { sceneCheck, TASK } from '../scene.js';

export default topic('tasks', [
  sceneCheck('a-new-task-keeps-its-fields-and-utc-date', async ({ owner, project, projectId }) => {
    const fields = { title: 'Prune "roses" <now> ✂', description: 'Línea', due_date: '2032-02-29T23:59:59Z' };
    const expected = { ...fields, project_id: projectId, done: false, created_by: { username: 'owner' } };
    const reply = await owner.put(`/v1${project}/tasks`, fields);
    reply.expect(201, expected);
    (await owner.get(`/v1/tasks/${idOf(reply)}`)).expect(200, expected);
  }),

  sceneCheck('a-date-with-an-offset-is-read-back-in-utc', async ({ owner, project }) => {
    const id = idOf(await owner.put(`/v1${project}/tasks`, { title: 'Water', due_date: '2031-01-01T01:30:00+02:00' }));
    (await owner.get(`/v1/tasks/${id}`)).expect(200, { due_date: '2030-12-31T23:30:00Z', start_date: NO_DATE });
  }),

  sceneCheck('a-task-needs-a-title', async ({ owner, project }) => {
    (await owner.put(`/v1${project}/tasks`, { title: '' })).expect(400, { code: 4001 });
    expectEqual(titlesOf(await owner.get(`/v1${project}/tasks`)), [TASK.title], "the project's tasks");
  }),

  sceneCheck('each-project-numbers-its-own-tasks', async ({ owner, project }) => {
    const other = idOf(await owner.put('/v1/projects', { title: 'House', identifier: 'HOUSE' }));
    (await owner.put(`/v1/projects/${other}/tasks`, { title: 'Paint' })).expect(201, {
      index: 1,
      identifier: 'HOUSE-1',
    });
    (await owner.put(`/v1${project}/tasks`, { title: 'Weed' })).expect(201, { index: 2, identifier: '#2' });
  }),

  sceneCheck('post-resets-an-omitted-due-date', async ({ owner, task }) => {
    const expected = { title: TASK.title, done: true, due_date: NO_DATE };
    (await owner.post(`/v1${task}`, { done: true })).expect(200, expected);
    (await owner.get(`/v1${task}`)).expect(200, expected);
  }),

  sceneCheck('done-at-follows-done', async ({ owner, task }) => {
    (await owner.post(`/v1${task}`, { ...TASK, done: true })).expect(200);
    (await owner.get(`/v1${task}`)).expect(200, { ...TASK, done: true, done_at: /^2\d{3}-\d\d-\d\dT/ });
    (await owner.post(`/v1${task}`, { ...TASK, done: false })).expect(200);
    (await owner.get(`/v1${task}`)).expect(200, { ...TASK, done: false, done_at: NO_DATE });
  }),

  sceneCheck('finishing-a-repeating-task-moves-its-due-date', async ({ owner, project }) => {
    const daily = { title: 'Water', due_date: '2091-03-04T05:06:07Z', repeat_after: 86_400 };
    const task = `/v1/tasks/${idOf(await owner.put(`/v1${project}/tasks`, daily))}`;
    (await owner.post(task, { ...daily, done: true })).expect(200);
    (await owner.get(task)).expect(200, { done: false, due_date: '2091-03-05T05:06:07Z' });
  }),

  sceneCheck('a-deleted-task-is-not-found', async ({ owner, project, task }) => {
    idOf(await owner.put(`/v1${project}/tasks`, { title: 'Weed' }));
    (await owner.delete(`/v1${task}`)).expect(200);
    (await owner.get(`/v1${task}`)).expect(404, { code: 4002 });
    expectEqual(titlesOf(await owner.get(`/v1${project}/tasks`)), ['Weed'], "the project's tasks");
  }),

  sceneCheck('a-list-is-filtered-sorted-and-paged', async ({ owner, project }) => {
    const list = `/v1${project}/tasks`;
    for (const priority of [1, 5, 4]) idOf(await owner.put(list, { title: `Priority ${priority}`, priority }));
    const query = `${list}?filter=${encodeURIComponent('priority >= 3')}&sort_by=priority&order_by=desc&per_page=2`;
    const first = await owner.get(query);
    expectEqual(titlesOf(first), ['Priority 5', 'Priority 4'], 'the first page');
    const headers = { 'x-pagination-total-pages': '2', 'x-pagination-result-count': '2' };
    expectFields({ ...first.headers }, headers, "the first page's headers");
    expectEqual(titlesOf(await owner.get(`${query}&page=2`)), [TASK.title], 'the second page');
  }),
]);
