import { check, expectEqual, topic } from '@recipkg-tests/core';
import { expectRefused, NOT_FOUND, WorkingCopy } from '../git-client.js';
import { newAccount } from '../instance.js';
import { expectStored, grant, headOf, newCollaborator, newRepository } from '../repository.js';

export default topic('collaborators', [
  check('reader-sees-the-repository', async (context) => {
    const repository = await newRepository(context);
    const user = await newAccount(context, 'reader');
    (await user.api.get(repository.path)).expect(404);
    await grant(repository, user, 'read');
    await expectStored(user.api, repository.path, { permissions: { admin: false, push: false, pull: true } });
  }),

  check('reader-clones-what-was-pushed', async (context) => {
    const repository = await newRepository(context);
    const source = await new WorkingCopy(context, repository, repository.owner).init();
    const commit = await source.commit('depths.txt', 'Nine fathoms');
    await source.firstPush('main');
    const copy = await new WorkingCopy(context, repository, await newCollaborator(context, repository, 'read')).clone();
    expectEqual([await copy.head(), copy.read('depths.txt')], [commit, 'Nine fathoms'], "the clone's head and file");
  }),

  check('push-needs-write-permission', async (context) => {
    const repository = await newRepository(context, { auto_init: true });
    const user = await newCollaborator(context, repository, 'read');
    const copy = await new WorkingCopy(context, repository, user).clone();
    const commit = await copy.commit('depths.txt', 'Nine fathoms');
    await copy.expectPushRefused('main', /remote:.*permission/i);
    await grant(repository, user, 'write');
    await copy.push('main');
    expectEqual(await headOf(repository), commit, 'the head of main');
  }),

  check('reader-cannot-change-files-settings-or-access', async (context) => {
    const repository = await newRepository(context, { auto_init: true });
    const { owner, path } = repository;
    const { api, username } = await newCollaborator(context, repository, 'read');
    const before = await headOf(repository);
    (await api.post(`${path}/contents/depths.txt`, { content: 'OQ==' })).expect(403);
    (await api.patch(path, { description: 'Mine now' })).expect(403);
    (await api.put(`${path}/collaborators/${username}`, { permission: 'admin' })).expect(403);
    await expectStored(api, path, { description: '', permissions: { admin: false, push: false } });
    expectEqual(await headOf(repository), before, 'the head of main');
    (await owner.api.post(`${path}/contents/depths.txt`, { content: 'OQ==' })).expect(201);
  }),

  check('revoked-access-ends-at-once', async (context) => {
    const repository = await newRepository(context, { auto_init: true });
    const { owner, path } = repository;
    const user = await newCollaborator(context, repository, 'write');
    (await user.api.get(path)).expect(200);
    const copy = await new WorkingCopy(context, repository, user).clone();
    await copy.commit('depths.txt', 'Nine fathoms');
    (await owner.api.delete(`${path}/collaborators/${user.username}`)).expect(204);
    (await user.api.get(path)).expect(404);
    expectRefused(await new WorkingCopy(context, repository, user, 'again').tryClone(), NOT_FOUND, 'git clone');
    await copy.expectPushRefused('main', NOT_FOUND);
  }),
]);
