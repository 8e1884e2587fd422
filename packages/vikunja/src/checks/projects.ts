import { expectEqual, topic } from '@recipkg-tests/core';
import { signUp, titlesOf } from '../api.js';
import { expectForbidden, PROJECT, sceneCheck, serverCheck } from '../scene.js';

export default topic('projects', [
  serverCheck('a-new-user-has-an-inbox', async (server) => {
    const ada = await signUp(server, 'ada');
    // Saved filters are listed too, under negative ids.
    (await ada.get('/v1/projects?s=Inbox')).expect(200, [{ title: 'Inbox', owner: { username: 'ada' } }]);
  }),

  serverCheck('a-new-project-has-four-views', async (server) => {
    const ada = await signUp(server, 'ada');
    (await ada.put('/v1/projects', PROJECT)).expect(201, {
      ...PROJECT,
      owner: { username: 'ada' },
      views: ['list', 'gantt', 'table', 'kanban'].map((kind) => ({ view_kind: kind })),
    });
  }),

  serverCheck('a-project-needs-a-title', async (server) => {
    const ada = await signUp(server, 'ada');
    (await ada.put('/v1/projects', { title: '' })).expect(412, { code: 2002 });
  }),

  sceneCheck('post-renames-a-project', async ({ owner, project }) => {
    const change = { title: 'Jardín 庭 🌷' };
    (await owner.post(`/v1${project}`, change)).expect(200, change);
    (await owner.get(`/v1${project}`)).expect(200, change);
  }),

  sceneCheck('an-archived-project-takes-no-new-task', async ({ owner, project }) => {
    (await owner.post(`/v1${project}`, { ...PROJECT, is_archived: true })).expect(200, { is_archived: true });
    (await owner.put(`/v1${project}/tasks`, { title: 'Too late' })).expect(412, { code: 3008 });
  }),

  sceneCheck('deleting-a-project-deletes-its-tasks', async ({ owner, project, task }) => {
    (await owner.delete(`/v1${project}`)).expect(200);
    (await owner.get(`/v1${project}`)).expect(404, { code: 3001 });
    (await owner.get(`/v1${task}`)).expect(404, { code: 4002 });
  }),

  sceneCheck('a-stranger-cannot-read-a-project-or-its-task', async ({ server, project, task }) => {
    const stranger = await signUp(server, 'stranger');
    (await stranger.get(`/v1${project}`)).expect(403);
    (await stranger.get(`/v1${task}`)).expect(403);
    (await stranger.get(`/v1${project}/tasks`)).expect(403);
    expectEqual(titlesOf(await stranger.get('/v1/tasks')), [], "the stranger's tasks");
    expectEqual(titlesOf(await stranger.get(`/v1/projects?s=${PROJECT.title}`)), [], "the stranger's search");
  }),

  sceneCheck('a-stranger-cannot-change-a-project-or-its-task', async (scene) => {
    const { server, project, task } = scene;
    const stranger = await signUp(server, 'stranger');
    await expectForbidden(scene, await stranger.post(`/v1${task}`, { title: 'Changed' }));
    await expectForbidden(scene, await stranger.put(`/v1${project}/tasks`, { title: 'Added' }));
    await expectForbidden(scene, await stranger.delete(`/v1${project}`));
    await expectForbidden(scene, await stranger.put(`/v1${project}/users`, { username: 'stranger', permission: 2 }));
    (await stranger.get(`/v1${project}`)).expect(403);
  }),
]);
