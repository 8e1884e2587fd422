import { expectEqual, topic } from '@recipkg-tests/core';
import { logIn } from '../api.js';
import { expectForbidden, invite, revoke, sceneCheck, serverCheck, TASK } from '../scene.js';

const FINISHED = { ...TASK, done: true };

export default topic('restart', [
  serverCheck('sigint-ends-the-server-with-status-0', async (server) => {
    expectEqual(await server.restart(), 0, 'the exit status after SIGINT');
  }),

  sceneCheck('accounts-and-tasks-survive', async ({ server, owner, task }) => {
    (await owner.post(`/v1${task}`, FINISHED)).expect(200);
    await server.restart();
    const again = await logIn(server, 'owner');
    (await again.get(`/v1${task}`)).expect(200, FINISHED);
  }),

  sceneCheck('a-token-stays-valid', async ({ server, owner }) => {
    await server.restart();
    (await owner.get('/v1/user')).expect(200, { username: 'owner' });
  }),

  sceneCheck('a-share-keeps-its-permission', async (scene) => {
    await invite(scene, 'reader', 'read');
    await scene.server.restart();
    const owner = await logIn(scene.server, 'owner');
    const reader = await logIn(scene.server, 'reader');
    (await reader.get(`/v1${scene.task}`)).expect(200, TASK);
    await expectForbidden({ ...scene, owner }, await reader.post(`/v1${scene.task}`, FINISHED));
  }),

  sceneCheck('a-removed-share-stays-removed', async (scene) => {
    await invite(scene, 'guest', 'write');
    await revoke(scene, 'guest');
    await scene.server.restart();
    const guest = await logIn(scene.server, 'guest');
    (await guest.get(`/v1${scene.task}`)).expect(403);
  }),

  sceneCheck('an-acknowledged-write-survives-a-kill', async ({ server, owner, task }) => {
    (await owner.post(`/v1${task}`, FINISHED)).expect(200);
    await server.restart('KILL');
    const again = await logIn(server, 'owner');
    (await again.get(`/v1${task}`)).expect(200, FINISHED);
  }),
]);
