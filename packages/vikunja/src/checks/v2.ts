import { expectFields, expectThat, topic, type Scope } from '@recipkg-tests/core';
import { idOf, logIn, NO_DATE, PERMISSION, registration, signUp } from '../api.js';
import { expectForbidden, invite, PROJECT, sceneCheck, serverCheck, setPermission, TASK } from '../scene.js';

/** Only a named upstream release earns the skip. An unfinished build that calls itself 0.1.0 does not. */
function predatesV2(scope: Scope): string | undefined {
  const release = /^Vikunja api version (v2\.[0-3]\.\d)\nBuilt with go/m.exec(scope.program().version)?.[1];
  return release && `Vikunja ${release} predates the v2 API, which came with v2.4.0`;
}

const checks = [
  serverCheck('a-v2-login-works-in-both-versions', async (server) => {
    (await server.api.post('/v2/register', registration('ada'))).expect(201, { username: 'ada' });
    const ada = await logIn(server, 'ada', 'v2');
    (await ada.get('/v2/user')).expect(200, { username: 'ada' });
    (await ada.get('/v1/user')).expect(200, { username: 'ada' });
    (await server.api.get('/v2/projects')).expect(401);
  }),

  serverCheck('post-creates-what-v1-reads', async (server) => {
    const ada = await signUp(server, 'ada');
    const project = idOf(await ada.post('/v2/projects', PROJECT));
    const task = idOf(await ada.post(`/v2/projects/${project}/tasks`, TASK));
    (await ada.get(`/v1/projects/${project}`)).expect(200, PROJECT);
    (await ada.get(`/v1/tasks/${task}`)).expect(200, { ...TASK, project_id: project });
  }),

  sceneCheck('patch-keeps-omitted-fields', async ({ owner, task }) => {
    (await owner.patch(`/v2${task}`, { done: true })).expect(200, { ...TASK, done: true });
    (await owner.get(`/v1${task}`)).expect(200, { ...TASK, done: true });
  }),

  sceneCheck('patch-with-null-clears-one-field', async ({ owner, task }) => {
    (await owner.patch(`/v2${task}`, { due_date: null })).expect(200);
    (await owner.get(`/v2${task}`)).expect(200, { ...TASK, due_date: NO_DATE });
  }),

  sceneCheck('put-resets-omitted-fields', async ({ owner, task }) => {
    (await owner.put(`/v2${task}`, { title: 'Weed' })).expect(200);
    (await owner.get(`/v2${task}`)).expect(200, { title: 'Weed', description: '', priority: 0, due_date: NO_DATE });
  }),

  sceneCheck('delete-answers-204', async ({ owner, task }) => {
    (await owner.delete(`/v2${task}`)).expect(204);
    (await owner.get(`/v2${task}`)).expect(404, { status: 404, code: 4002 });
  }),

  sceneCheck('a-list-comes-in-a-paged-envelope', async ({ owner, project }) => {
    for (const title of ['Weed', 'Water']) idOf(await owner.post(`/v2${project}/tasks`, { title }));
    (await owner.get(`/v2${project}/tasks?sort_by=id&per_page=2&page=2`)).expect(200, {
      items: [{ title: 'Water' }],
      total: 3,
      page: 2,
      per_page: 2,
      total_pages: 2,
    });
  }),

  sceneCheck('invalid-input-is-a-problem-document', async ({ owner, project }) => {
    const reply = await owner.post(`/v2${project}/tasks`, { title: '' });
    reply.expect(422, { status: 422, errors: [{ location: 'body.title' }] });
    expectFields(reply.headers['content-type'], /^application\/problem\+json/, 'the header content-type');
  }),

  sceneCheck('an-etag-answers-a-conditional-read', async ({ owner, task }) => {
    const { etag = '' } = (await owner.get(`/v2${task}`)).expect(200).headers;
    expectThat(/^(W\/)?"[!-~]+"$/.test(etag), 'a quoted ETag header', etag);
    (await owner.get(`/v2${task}`, { headers: { 'If-None-Match': etag } })).expect(304);
    (await owner.get(`/v2${task}`, { headers: { 'If-None-Match': '"another"' } })).expect(200, TASK);
  }),

  sceneCheck('a-stranger-cannot-read-or-patch', async (scene) => {
    const stranger = await signUp(scene.server, 'stranger');
    (await stranger.get(`/v2${scene.task}`)).expect(403);
    await expectForbidden(scene, await stranger.patch(`/v2${scene.task}`, { title: 'Changed' }));
  }),

  sceneCheck('a-reader-raised-to-writer-can-patch', async (scene) => {
    const guest = await invite(scene, 'guest', 'read');
    await expectForbidden(scene, await guest.patch(`/v2${scene.task}`, { title: 'Changed' }));
    await setPermission(scene, 'guest', 'write');
    (await guest.patch(`/v2${scene.task}`, { title: 'Changed' })).expect(200);
    (await scene.owner.get(`/v1${scene.task}`)).expect(200, { ...TASK, title: 'Changed' });
  }),

  sceneCheck('a-writer-lowered-to-reader-cannot-patch', async (scene) => {
    const guest = await invite(scene, 'guest', 'write');
    await setPermission(scene, 'guest', 'read');
    await expectForbidden(scene, await guest.patch(`/v2${scene.task}`, { title: 'Changed' }));
  }),

  sceneCheck('a-share-is-granted-changed-and-removed', async ({ server, owner, project, task }) => {
    const guest = await signUp(server, 'guest');
    (await owner.post(`/v2${project}/users`, { username: 'guest', permission: PERMISSION.read })).expect(201);
    (await guest.get(`/v2${task}`)).expect(200, { ...TASK, max_permission: PERMISSION.read });
    (await owner.put(`/v2${project}/users/guest`, { permission: PERMISSION.admin })).expect(200);
    (await guest.get(`/v2${task}`)).expect(200, { max_permission: PERMISSION.admin });
    (await owner.delete(`/v2${project}/users/guest`)).expect(204);
    (await guest.get(`/v2${task}`)).expect(403);
  }),
];

export default topic('v2', checks, { skipIf: predatesV2 });
