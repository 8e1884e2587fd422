import { expectEqual, topic } from '@recipkg-tests/core';
import { idOf, titlesOf } from '../api.js';
import { expectForbidden, invite, PROJECT, revoke, sceneCheck, setPermission, TASK } from '../scene.js';

export default topic('revocation', [
  sceneCheck('removing-a-share-ends-access-at-once', async (scene) => {
    const guest = await invite(scene, 'guest', 'write');
    (await guest.get(`/v1${scene.task}`)).expect(200, TASK);
    await revoke(scene, 'guest');
    (await guest.get(`/v1${scene.task}`)).expect(403);
    (await guest.get(`/v1${scene.project}`)).expect(403);
    await expectForbidden(scene, await guest.post(`/v1${scene.task}`, { title: 'Changed' }));
  }),

  sceneCheck('a-removed-user-no-longer-lists-the-project-or-its-tasks', async (scene) => {
    const guest = await invite(scene, 'guest', 'read');
    const listed = async (): Promise<string[]> => [
      ...titlesOf(await guest.get(`/v1/projects?s=${PROJECT.title}`)),
      ...titlesOf(await guest.get('/v1/tasks')),
    ];
    expectEqual(await listed(), [PROJECT.title, TASK.title], 'what the guest lists while it is shared');
    await revoke(scene, 'guest');
    expectEqual(await listed(), [], 'what the guest lists afterwards');
  }),

  sceneCheck('lowering-a-permission-ends-writing-but-not-reading', async (scene) => {
    const guest = await invite(scene, 'guest', 'write');
    (await guest.post(`/v1${scene.task}`, TASK)).expect(200);
    await setPermission(scene, 'guest', 'read');
    await expectForbidden(scene, await guest.post(`/v1${scene.task}`, { title: 'Changed' }));
    (await guest.get(`/v1${scene.task}`)).expect(200, TASK);
  }),

  sceneCheck('a-removed-user-loses-the-tasks-they-made', async (scene) => {
    const guest = await invite(scene, 'guest', 'write');
    const task = `/v1/tasks/${idOf(await guest.put(`/v1${scene.project}/tasks`, { title: 'Weed' }))}`;
    await revoke(scene, 'guest');
    (await guest.get(task)).expect(403);
    (await scene.owner.get(task)).expect(200, { title: 'Weed', created_by: { username: 'guest' } });
  }),

  sceneCheck('removing-one-user-leaves-the-others', async (scene) => {
    await invite(scene, 'guest', 'read');
    const friend = await invite(scene, 'friend', 'read');
    await revoke(scene, 'guest');
    (await friend.get(`/v1${scene.task}`)).expect(200, TASK);
    (await scene.owner.get(`/v1${scene.project}/users`)).expect(200, [{ username: 'friend' }]);
  }),

  sceneCheck('it-takes-an-admin-to-remove-a-user', async (scene) => {
    const guest = await invite(scene, 'guest', 'read');
    const writer = await invite(scene, 'writer', 'write');
    (await writer.delete(`/v1${scene.project}/users/guest`)).expect(403);
    (await guest.get(`/v1${scene.task}`)).expect(200);
    await setPermission(scene, 'writer', 'admin');
    (await writer.delete(`/v1${scene.project}/users/guest`)).expect(200);
    (await guest.get(`/v1${scene.task}`)).expect(403);
  }),
]);
