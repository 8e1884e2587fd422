import { check, expectEqual, topic } from '@recipkg-tests/core';
import { WorkingCopy } from '../git-client.js';
import { tryMerge } from '../merge.js';
import {
  addBranch,
  eventuallyStored,
  expectStored,
  headOf,
  newCollaborator,
  newRepository,
  openIssue,
  openPull,
} from '../repository.js';

export default topic('pulls', [
  check('merge-joins-both-histories', async (context) => {
    const repository = await newRepository(context, { auto_init: true });
    const { owner } = repository;
    const author = await new WorkingCopy(context, repository, owner).clone();
    const base = await author.head();
    const change = await author.commit('depths.txt', 'Nine fathoms');
    await author.push('main:survey');
    const pull = await openPull(owner, repository, 'survey');
    await expectStored(owner.api, pull, { state: 'open', merged: false, head: { sha: change }, base: { sha: base } });
    (await tryMerge(context, owner, pull)).expect(200);
    const merged = await new WorkingCopy(context, repository, owner, 'merged').clone();
    expectEqual(await merged.run('log', '-1', '--format=%P'), `${base} ${change}`, "the merge's parents");
    expectEqual(merged.read('depths.txt'), 'Nine fathoms', 'the merged file');
    await expectStored(owner.api, pull, { state: 'closed', merged: true, merge_commit_sha: await merged.head() });
  }),

  check('squash-makes-one-commit', async (context) => {
    const repository = await newRepository(context, { auto_init: true });
    const { owner } = repository;
    const author = await new WorkingCopy(context, repository, owner).clone();
    const base = await author.head();
    for (const text of ['Nine fathoms', 'Ten fathoms']) await author.commit('depths.txt', text);
    await author.push('main:survey');
    (await tryMerge(context, owner, await openPull(owner, repository, 'survey'), 'squash')).expect(200);
    const merged = await new WorkingCopy(context, repository, owner, 'merged').clone();
    expectEqual(
      [await merged.run('log', '-1', '--format=%P'), merged.read('depths.txt')],
      [base, 'Ten fathoms'],
      "the new commit's parents and file",
    );
  }),

  check('merge-closes-the-issue-it-names', async (context) => {
    const repository = await newRepository(context, { auto_init: true });
    const { owner } = repository;
    const issue = await openIssue(owner, repository);
    await addBranch(owner, repository, 'survey');
    const pull = await openPull(owner, repository, 'survey', 'Closes #1');
    await expectStored(owner.api, issue, { state: 'open' });
    (await tryMerge(context, owner, pull)).expect(200);
    await eventuallyStored(context, owner.api, issue, { state: 'closed' });
  }),

  check('reader-cannot-merge', async (context) => {
    const repository = await newRepository(context, { auto_init: true });
    const reader = await newCollaborator(context, repository, 'read');
    const base = await headOf(repository);
    await addBranch(repository.owner, repository, 'survey');
    const pull = await openPull(repository.owner, repository, 'survey');
    (await tryMerge(context, reader, pull)).expect(405, { message: /not allowed/i });
    await expectStored(reader.api, pull, { state: 'open', merged: false });
    expectEqual(await headOf(repository), base, 'the head of main');
  }),

  check('second-request-for-a-branch-is-a-conflict', async (context) => {
    const repository = await newRepository(context, { auto_init: true });
    const { owner, path } = repository;
    await addBranch(owner, repository, 'survey');
    await openPull(owner, repository, 'survey');
    (await owner.api.post(`${path}/pulls`, { title: 'Again', head: 'survey', base: 'main' })).expect(409);
    await expectStored(owner.api, `${path}/pulls`, [{ number: 1 }]);
  }),
]);
