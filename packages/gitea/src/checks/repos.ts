import { check, topic } from '@recipkg-tests/core';
import { newAccount } from '../instance.js';
import { expectStored, newCollaborator, newRepository, REPOSITORY_NAME } from '../repository.js';

export default topic('repos', [
  check('owner-sees-a-new-repository', async (context) => {
    const { owner, path, cloneUrl } = await newRepository(context);
    await expectStored(owner.api, path, {
      full_name: `${owner.username}/${REPOSITORY_NAME}`,
      private: true,
      empty: true,
      clone_url: cloneUrl,
      permissions: { admin: true, push: true, pull: true },
    });
  }),

  check('private-repository-is-hidden', async (context) => {
    const { owner, path } = await newRepository(context);
    const outsider = await newAccount(context, 'outsider');
    (await owner.api.get(path)).expect(200);
    for (const api of [outsider.api, outsider.anonymous]) (await api.get(path)).expect(404);
  }),

  check('private-repository-is-not-listed', async (context) => {
    const { owner } = await newRepository(context);
    const outsider = await newAccount(context, 'outsider');
    (await owner.api.post('/user/repos', { name: 'open-charts' })).expect(201);
    const list = `/users/${owner.username}/repos`;
    await expectStored(owner.api, list, [{}, {}]);
    await expectStored(outsider.api, list, [{ name: 'open-charts' }]);
  }),

  check('visibility-can-be-changed', async (context) => {
    const { owner, path } = await newRepository(context, { private: false });
    await expectStored(owner.anonymous, path, { private: false });
    (await owner.api.patch(path, { private: true })).expect(200);
    (await owner.anonymous.get(path)).expect(404);
  }),

  check('taken-and-invalid-names-are-refused', async (context) => {
    const { owner } = await newRepository(context);
    (await owner.api.post('/user/repos', { name: REPOSITORY_NAME })).expect(409);
    for (const name of ['', 'two words', 'charts.git']) (await owner.api.post('/user/repos', { name })).expect(422);
    await expectStored(owner.api, '/user/repos', [{ name: REPOSITORY_NAME }]);
  }),

  check('only-the-owner-deletes', async (context) => {
    const repository = await newRepository(context);
    const { owner, path } = repository;
    const writer = await newCollaborator(context, repository, 'write');
    (await writer.api.delete(path)).expect(403);
    (await owner.api.delete(path)).expect(204);
    (await owner.api.get(path)).expect(404);
  }),
]);
