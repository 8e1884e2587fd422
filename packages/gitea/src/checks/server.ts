import { check, expectEqual, topic } from '@recipkg-tests/core';
import { WorkingCopy } from '../git-client.js';
import { startInstance } from '../instance.js';
import { expectStored, newCollaborator, newRepository, openIssue } from '../repository.js';

export default topic('server', [
  check('restart-keeps-history-issues-and-access', async (context) => {
    const instance = await startInstance(context);
    const repository = await newRepository(context, {}, instance);
    const { owner } = repository;
    const reader = await newCollaborator(context, repository, 'read', instance);
    const source = await new WorkingCopy(context, repository, owner).init();
    const commit = await source.commit('depths.txt', 'Nine fathoms');
    await source.firstPush('main');
    const lastBodies = new Map<string, string>();
    for (const user of [owner, reader]) {
      const issue = await openIssue(user, repository);
      const body = `Edited by ${user.username}`;
      (await user.api.patch(issue, { body })).expect(201);
      lastBodies.set(issue, body);
    }
    expectEqual(await instance.service.stop(), { status: 0, signal: null }, 'how it ended');
    await instance.service.start();
    for (const [issue, body] of lastBodies) await expectStored(reader.api, issue, { body });
    const copy = await new WorkingCopy(context, repository, reader).clone();
    expectEqual([await copy.head(), copy.read('depths.txt')], [commit, 'Nine fathoms'], "the clone's head and file");
    (await reader.anonymous.get(repository.path)).expect(404);
  }),
]);
