// What the recipe asks for, and no more of a reply. Where it names an operation and not its route, the route is upstream's.
import { expectEqual, expectThat, topic, z, type Check, type HttpClient } from '@recipkg-tests/core';
import { idOf, logIn, NO_DATE, PERMISSION, signUp } from '../api.js';
import { serverCheck } from '../scene.js';
import type { Vikunja } from '../server.js';

const TASK = { title: 'Plant tulips', due_date: '2031-03-04T05:06:07Z' };
const WEEK_SECONDS = 7 * 24 * 60 * 60;
const withViews = z.object({ views: z.array(z.object({ id: z.int(), view_kind: z.string() })) });

interface Garden {
  server: Vikunja;
  owner: HttpClient;
  projectId: number;
  views: z.infer<typeof withViews>['views'];
  /** Paths, to follow `/v1` or `/v2`. */
  project: string;
  task: string;
}

function inGarden(id: string, steps: (garden: Garden) => Promise<void>): Check {
  return serverCheck(id, async (server) => {
    const owner = await signUp(server, 'owner');
    const made = await owner.put('/v1/projects', { title: 'Garden' });
    const projectId = idOf(made);
    const project = `/projects/${projectId}`;
    const task = (await owner.put(`/v1${project}/tasks`, TASK)).expect(201, {
      ...TASK,
      project_id: projectId,
      done: false,
    });
    await steps({ server, owner, projectId, views: made.json(withViews).views, project, task: `/tasks/${idOf(task)}` });
  });
}

export default topic('recipe', [
  inGarden(
    'a-subproject-labels-assignees-and-shares-outlast-a-restart',
    async ({ server, owner, projectId, project, task }) => {
      await signUp(server, 'guest');
      (await owner.put(`/v1${project}/users`, { username: 'guest', permission: PERMISSION.read })).expect(201);
      const child = { title: 'Beds', parent_project_id: projectId };
      const childId = idOf(await owner.put('/v1/projects', child));
      const label_id = idOf(await owner.put('/v1/labels', { title: 'Spring' }));
      (await owner.put(`/v1${task}/labels`, { label_id })).expect(201);
      const { id: user_id } = (await owner.get('/v1/user')).expect(200).json(z.object({ id: z.int() }));
      (await owner.put(`/v1${task}/assignees`, { user_id })).expect(201);
      await server.restart();
      const [again, guest] = [await logIn(server, 'owner'), await logIn(server, 'guest')];
      (await again.get(`/v1/projects/${childId}`)).expect(200, child);
      (await again.get(`/v1${task}`)).expect(200, {
        ...TASK,
        labels: [{ title: 'Spring' }],
        assignees: [{ username: 'owner' }],
      });
      (await guest.get(`/v1${task}`)).expect(200, TASK);
      (await guest.post(`/v1${task}`, { title: 'Changed' })).expect(403);
    },
  ),

  inGarden('finishing-clears-the-due-date-in-v1-and-keeps-it-in-v2', async ({ owner, project, task }) => {
    (await owner.post(`/v1${task}`, { done: true })).expect(200);
    (await owner.get(`/v1${task}`)).expect(200, { done: true, due_date: NO_DATE });
    const second = idOf(await owner.put(`/v1${project}/tasks`, TASK));
    (await owner.patch(`/v2/tasks/${second}`, { done: true })).expect(200);
    (await owner.get(`/v1/tasks/${second}`)).expect(200, { ...TASK, done: true });
  }),

  inGarden('a-repeating-task-reopens-with-a-later-date-and-reminder', async ({ owner, project }) => {
    const weekly = { ...TASK, repeat_after: WEEK_SECONDS, reminders: [{ reminder: '2031-03-03T09:00:00Z' }] };
    const task = `/v1/tasks/${idOf(await owner.put(`/v1${project}/tasks`, weekly))}`;
    (await owner.post(task, { ...weekly, done: true })).expect(200);
    (await owner.get(task)).expect(200, {
      done: false,
      due_date: '2031-03-11T05:06:07Z',
      reminders: [{ reminder: '2031-03-10T09:00:00Z' }],
    });
  }),

  inGarden('each-of-the-four-views-shows-a-changed-task', async ({ owner, views, project, task }) => {
    expectEqual(
      views.map(({ view_kind }) => view_kind).sort(),
      ['gantt', 'kanban', 'list', 'table'],
      'the kinds of view',
    );
    (await owner.post(`/v1${task}`, { ...TASK, title: 'Plant crocuses' })).expect(200);
    for (const { id, view_kind } of views) {
      const { text } = (await owner.get(`/v1${project}/views/${id}/tasks`)).expect(200);
      expectThat(text.includes('"Plant crocuses"'), `the task in the ${view_kind} view`, text);
    }
  }),

  inGarden('access-follows-a-share-as-it-changes', async ({ server, owner, project, task }) => {
    (await server.api.get('/v1/projects')).expect(401);
    const guest = await signUp(server, 'guest');
    for (const path of [project, task]) (await guest.get(`/v1${path}`)).expect(403);
    (await owner.put(`/v1${project}/users`, { username: 'guest', permission: PERMISSION.read })).expect(201);
    (await guest.post(`/v1${task}`, { title: 'Too soon' })).expect(403);
    const share = `/v1${project}/users/guest`;
    (await owner.post(share, { permission: PERMISSION.write })).expect(200);
    (await guest.patch(`/v2${task}`, { title: 'Changed' })).expect(200);
    (await owner.post(share, { permission: PERMISSION.read })).expect(200);
    (await guest.patch(`/v2${task}`, { title: 'Too late' })).expect(403);
    (await guest.get(`/v1${task}`)).expect(200, { ...TASK, title: 'Changed' });
    (await owner.delete(share)).expect(200);
    (await guest.get(`/v1${task}`)).expect(403);
  }),
]);
