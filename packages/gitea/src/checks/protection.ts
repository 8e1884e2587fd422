import { check, expectEqual, topic, type Scope } from '@recipkg-tests/core';
import { WorkingCopy } from '../git-client.js';
import { tryMerge } from '../merge.js';
import {
  addBranch,
  expectStored,
  headOf,
  newCollaborator,
  newRepository,
  openPull,
  type Repository,
} from '../repository.js';

async function protectedRepository(scope: Scope, rule: object = {}): Promise<Repository> {
  const repository = await newRepository(scope, { auto_init: true });
  (await repository.owner.api.post(`${repository.path}/branch_protections`, { rule_name: 'main', ...rule })).expect(
    201,
  );
  return repository;
}

export default topic('protection', [
  check('protected-branch-refuses-a-push', async (context) => {
    const repository = await protectedRepository(context);
    const copy = await new WorkingCopy(
      context,
      repository,
      await newCollaborator(context, repository, 'write'),
    ).clone();
    const commit = await copy.commit('depths.txt', 'Nine fathoms');
    await copy.expectPushRefused('main', /remote:.*protected/i);
    await copy.push('main:survey');
    expectEqual(await headOf(repository, 'survey'), commit, 'the head of an unprotected branch');
  }),

  check('allowed-push-may-not-rewrite-history', async (context) => {
    const repository = await protectedRepository(context, { enable_push: true });
    const copy = await new WorkingCopy(context, repository, repository.owner).clone();
    await copy.commit('depths.txt', 'Nine fathoms');
    await copy.push('main');
    await copy.expectPushRefused('+main~1:refs/heads/main', /remote:.*force.push/i);
  }),

  check('writer-cannot-lift-the-protection', async (context) => {
    const repository = await protectedRepository(context);
    const { owner, path } = repository;
    const writer = await newCollaborator(context, repository, 'write');
    (await writer.api.delete(`${path}/branch_protections/main`)).expect(403);
    await expectStored(writer.api, `${path}/branches/main`, { protected: true });
    (await owner.api.delete(`${path}/branch_protections/main`)).expect(204);
    await expectStored(writer.api, `${path}/branches/main`, { protected: false });
  }),

  check('merge-waits-for-the-required-approval', async (context) => {
    const repository = await protectedRepository(context, { required_approvals: 1 });
    const writer = await newCollaborator(context, repository, 'write');
    await addBranch(writer, repository, 'survey');
    const pull = await openPull(writer, repository, 'survey');
    (await tryMerge(context, writer, pull)).expect(405, { message: /approv/i });
    (await repository.owner.api.post(`${pull}/reviews`, { event: 'APPROVED' })).expect(200);
    (await tryMerge(context, writer, pull)).expect(200);
    await expectStored(writer.api, pull, { merged: true });
  }),
]);
