import { expectEqual, topic } from '@recipkg-tests/core';
import { idOf, PERMISSION, signUp, titlesOf } from '../api.js';
import { expectForbidden, invite, PROJECT, sceneCheck, setPermission, TASK } from '../scene.js';

const CHANGE = { ...TASK, title: 'Plant crocuses' };

export default topic('sharing', [
  sceneCheck('a-reader-sees-the-project-and-its-task', async (scene) => {
    const reader = await invite(scene, 'reader', 'read');
    (await reader.get(`/v1${scene.project}`)).expect(200, { ...PROJECT, owner: { username: 'owner' } });
    (await reader.get(`/v1${scene.task}`)).expect(200, TASK);
    (await reader.get(`/v1/projects?s=${PROJECT.title}`)).expect(200, [PROJECT]);
    expectEqual(titlesOf(await reader.get('/v1/tasks')), [TASK.title], "the reader's tasks");
  }),

  sceneCheck('a-reader-cannot-change-add-or-delete-tasks', async (scene) => {
    const reader = await invite(scene, 'reader', 'read');
    await expectForbidden(scene, await reader.post(`/v1${scene.task}`, CHANGE));
    await expectForbidden(scene, await reader.put(`/v1${scene.project}/tasks`, { title: 'Added' }));
    await expectForbidden(scene, await reader.delete(`/v1${scene.task}`));
  }),

  sceneCheck('a-writer-changes-adds-and-deletes-tasks', async (scene) => {
    const { owner, project, task } = scene;
    const writer = await invite(scene, 'writer', 'write');
    (await writer.post(`/v1${task}`, CHANGE)).expect(200);
    (await owner.get(`/v1${task}`)).expect(200, CHANGE);
    idOf(await writer.put(`/v1${project}/tasks`, { title: 'Added' }));
    (await writer.delete(`/v1${task}`)).expect(200);
    (await owner.get(`/v1${project}/tasks`)).expect(200, [{ title: 'Added', created_by: { username: 'writer' } }]);
  }),

  sceneCheck('a-writer-cannot-share-or-delete-the-project', async (scene) => {
    const { server, owner, project } = scene;
    const writer = await invite(scene, 'writer', 'write');
    await signUp(server, 'friend');
    (await writer.put(`/v1${project}/users`, { username: 'friend', permission: PERMISSION.read })).expect(403);
    (await writer.post(`/v1${project}/users/writer`, { permission: PERMISSION.admin })).expect(403);
    await expectForbidden(scene, await writer.delete(`/v1${project}`));
    (await owner.get(`/v1${project}/users`)).expect(200, [{ username: 'writer', permission: PERMISSION.write }]);
  }),

  sceneCheck('an-admin-shares-the-project-further', async (scene) => {
    const admin = await invite(scene, 'manager', 'admin');
    const friend = await invite({ ...scene, owner: admin }, 'friend', 'read');
    (await friend.get(`/v1${scene.task}`)).expect(200, TASK);
  }),

  sceneCheck('an-admin-deletes-the-project', async (scene) => {
    const admin = await invite(scene, 'manager', 'admin');
    (await admin.delete(`/v1${scene.project}`)).expect(200);
    (await scene.owner.get(`/v1${scene.project}`)).expect(404);
  }),

  sceneCheck('a-header-tells-each-user-their-permission', async (scene) => {
    for (const level of ['read', 'write', 'admin'] as const) {
      const user = await invite(scene, `may_${level}`, level);
      const { headers } = (await user.get(`/v1${scene.project}`)).expect(200);
      expectEqual(headers['x-max-permission'], String(PERMISSION[level]), 'the header x-max-permission');
    }
  }),

  sceneCheck('raising-a-permission-allows-writing', async (scene) => {
    const guest = await invite(scene, 'guest', 'read');
    await expectForbidden(scene, await guest.post(`/v1${scene.task}`, CHANGE));
    await setPermission(scene, 'guest', 'write');
    (await guest.post(`/v1${scene.task}`, CHANGE)).expect(200);
    (await scene.owner.get(`/v1${scene.task}`)).expect(200, CHANGE);
  }),

  sceneCheck('a-share-reaches-child-projects-and-no-others', async (scene) => {
    const child = idOf(await scene.owner.put('/v1/projects', { title: 'Pond', parent_project_id: scene.projectId }));
    const other = idOf(await scene.owner.put('/v1/projects', { title: 'House' }));
    const reader = await invite(scene, 'reader', 'read');
    (await reader.get(`/v1/projects/${child}`)).expect(200, { title: 'Pond' });
    (await reader.put(`/v1/projects/${child}/tasks`, { title: 'Added' })).expect(403);
    (await reader.get(`/v1/projects/${other}`)).expect(403);
  }),

  sceneCheck('a-reader-cannot-move-a-task-into-the-project', async (scene) => {
    const reader = await invite(scene, 'reader', 'read');
    const own = idOf(await reader.put('/v1/projects', { title: 'Mine' }));
    const task = idOf(await reader.put(`/v1/projects/${own}/tasks`, { title: 'Moved' }));
    await expectForbidden(
      scene,
      await reader.post(`/v1/tasks/${task}`, { title: 'Moved', project_id: scene.projectId }),
    );
  }),

  sceneCheck('an-invalid-or-repeated-share-is-refused', async (scene) => {
    const { server, owner, project } = scene;
    const users = `/v1${project}/users`;
    await invite(scene, 'reader', 'read');
    await signUp(server, 'friend');
    (await owner.put(users, { username: 'reader', permission: PERMISSION.write })).expect(409, { code: 7002 });
    (await owner.put(users, { username: 'owner', permission: PERMISSION.read })).expect(409, { code: 7002 });
    (await owner.put(users, { username: 'nobody', permission: PERMISSION.read })).expect(404, { code: 1005 });
    (await owner.put(users, { username: 'friend', permission: 3 })).expect(400);
    (await owner.get(users)).expect(200, [{ username: 'reader', permission: PERMISSION.read }]);
  }),
]);
