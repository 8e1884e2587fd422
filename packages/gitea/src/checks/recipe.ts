// What the recipe asks for, and no more of a reply. Where it names an operation and not its route, the route is upstream's.
import { check, eventually, expectEqual, expectExit, expectThat, topic, z, type Scope } from '@recipkg-tests/core';
import { WorkingCopy } from '../git-client.js';
import { newAccount, startInstance } from '../instance.js';
import { tryMerge } from '../merge.js';
import { expectStored, grant, newCollaborator, newRepository, openIssue, type Repository } from '../repository.js';

const identified = z.object({ id: z.number() });

/** Upstream may refuse this just after a first push, while it still takes the repository for empty. */
export async function propose(
  scope: Scope,
  { owner, path }: Repository,
  branch: string,
  base = 'main',
): Promise<string> {
  const reply = await eventually(
    scope,
    `a pull request for ${branch}`,
    () => owner.api.post(`${path}/pulls`, { title: `Take ${branch}`, head: branch, base }),
    ({ status }) => status === 201,
  );
  return `${path}/pulls/${reply.json(z.object({ number: z.number() })).number}`;
}

/** Pushes `main`, and for each text a branch of that name in which `depths.txt` holds it. */
export async function pushBranches(scope: Scope, repository: Repository, ...texts: string[]): Promise<WorkingCopy> {
  const copy = await new WorkingCopy(scope, repository, repository.owner).init();
  await copy.commit('depths.txt', 'unsounded\n');
  for (const text of texts) {
    await copy.run('checkout', '-q', '-b', text, 'main');
    await copy.commit('depths.txt', `${text}\n`);
  }
  await copy.push('main', ...texts);
  return copy;
}

function cloneOfMain(scope: Scope, repository: Repository, folder: string): Promise<WorkingCopy> {
  return new WorkingCopy(scope, repository, repository.owner, folder).clone('--branch=main');
}

export default topic('recipe', [
  check('git-access-follows-the-grant', async (context) => {
    const repository = await newRepository(context);
    const source = await pushBranches(context, repository);
    const user = await newAccount(context, 'reader');
    for (const stranger of [undefined, user])
      expectExit(await new WorkingCopy(context, repository, stranger).tryClone(), 'nonzero', "a stranger's clone");
    await grant(repository, user, 'read');
    const copy = await new WorkingCopy(context, repository, user).clone('--branch=main');
    expectEqual([await copy.head(), copy.read('depths.txt')], [await source.head(), 'unsounded\n'], 'the clone');
    await copy.commit('depths.txt', 'Nine fathoms');
    expectExit(await copy.tryPush('main'), 'nonzero', "a reader's push");
  }),

  check('a-public-repository-needs-no-account-to-read', async (context) => {
    const repository = await newRepository(context, { private: false });
    const source = await pushBranches(context, repository);
    (await repository.owner.anonymous.get(repository.path)).expect(200);
    const copy = await new WorkingCopy(context, repository, undefined).clone('--branch=main');
    expectEqual(await copy.head(), await source.head(), "the clone's head");
  }),

  check('an-issue-needs-a-title-and-access', async (context) => {
    const repository = await newRepository(context);
    const { owner, path } = repository;
    (await owner.api.post(`${path}/issues`, { body: 'Nameless' })).expect(422);
    (await (await newAccount(context, 'outsider')).api.post(`${path}/issues`, { title: 'Uninvited' })).expect(404);
    await expectStored(owner.api, await openIssue(owner, repository), { title: 'Shoal', body: 'First words' });
  }),

  check('only-a-writer-plans-a-new-issue', async (context) => {
    const repository = await newRepository(context);
    const { owner, path } = repository;
    const reader = await newCollaborator(context, repository, 'read');
    const made = async (kind: string, fields: object): Promise<number> =>
      (await owner.api.post(`${path}/${kind}`, fields)).expect(201).json(identified).id;
    const labels = [await made('labels', { name: 'hazard', color: '#cc3300' })];
    const milestone = await made('milestones', { title: 'Spring' });
    const plan = { labels, milestone, assignees: [owner.username], due_date: '2031-05-14T12:00:00Z' };
    await expectStored(owner.api, await openIssue(owner, repository, { ...plan, ref: 'survey', closed: true }), {
      labels: [{ name: 'hazard' }],
      milestone: { id: milestone },
      assignees: [{ login: owner.username }],
      due_date: /^2031-05-14/,
      ref: 'survey',
      state: 'closed',
    });
    const issue = await openIssue(reader, repository, plan);
    (await reader.api.post(`${issue}/labels`, { labels })).expect(403);
    const unset = z.union([z.null(), z.tuple([])]).optional();
    (await owner.api.get(issue))
      .expect(200)
      .json(z.object({ labels: unset, milestone: unset, assignees: unset, due_date: unset }));
  }),

  check('a-blocked-user-cannot-open-an-issue', async (context) => {
    const repository = await newRepository(context, { private: false });
    const user = await newAccount(context, 'pest');
    await openIssue(user, repository);
    (await repository.owner.api.put(`/user/blocks/${user.username}`)).expect(204);
    (await user.api.post(`${repository.path}/issues`, { title: 'Again' })).expect(403);
  }),

  check('issues-and-grants-outlast-a-restart', async (context) => {
    const instance = await startInstance(context);
    const repository = await newRepository(context, {}, instance);
    const reader = await newCollaborator(context, repository, 'read', instance);
    const issue = await openIssue(reader, repository);
    (await reader.api.patch(issue, { body: 'Last words' })).expect(201);
    await instance.service.restart();
    await expectStored(reader.api, issue, { body: 'Last words' });
  }),

  check('a-pull-request-shows-its-changes-and-is-reviewed-and-merged', async (context) => {
    const repository = await newRepository(context);
    const { owner } = repository;
    const change = await (await pushBranches(context, repository, 'deep')).head();
    const pull = await propose(context, repository, 'deep');
    const { text } = (await owner.api.get(`${pull}.diff`)).expect(200);
    expectThat(/depths\.txt[^]*^-unsounded\n\+deep$/m.test(text), 'a diff of depths.txt from unsounded to deep', text);
    const reader = await newCollaborator(context, repository, 'read');
    (await reader.api.post(`${pull}/reviews`, { event: 'COMMENT', body: 'Sound it again' })).expect(200);
    await expectStored(owner.api, `${pull}/reviews`, [{ body: 'Sound it again' }]);
    const { status } = await tryMerge(context, reader, pull);
    expectThat(status >= 400 && status < 500, "a refusal of a reader's merge", `HTTP ${status}`);
    await expectStored(owner.api, pull, { state: 'open' });
    (await tryMerge(context, owner, pull)).expect(200);
    const merged = await cloneOfMain(context, repository, 'merged');
    expectEqual(merged.read('depths.txt'), 'deep\n', 'the merged file');
    expectThat(
      (await merged.run('rev-list', 'HEAD')).includes(change),
      "the branch's commit in main",
      'it is not there',
    );
    await expectStored(owner.api, pull, { state: 'closed' });
  }),

  check('a-conflict-stops-a-merge-until-it-is-resolved', async (context) => {
    const repository = await newRepository(context);
    const { owner } = repository;
    const copy = await pushBranches(context, repository, 'deep', 'shallow');
    const [first, second] = [await propose(context, repository, 'deep'), await propose(context, repository, 'shallow')];
    (await tryMerge(context, owner, first)).expect(200);
    // Upstream says 409 until it has tested the request anew, and then 405.
    const { status } = await owner.api.post(`${second}/merge`, { Do: 'merge' });
    expectThat([405, 409].includes(status), 'HTTP 405 or 409 for a merge that conflicts', `HTTP ${status}`);
    await expectStored(owner.api, second, { state: 'open' });
    expectEqual((await cloneOfMain(context, repository, 'refused')).read('depths.txt'), 'deep\n', 'the file in main');

    await copy.run(
      '-c',
      'user.name=Surveyor',
      '-c',
      'user.email=surveyor@example.invalid',
      'merge',
      '-q',
      '-s',
      'ours',
      '-m',
      'Resolve',
      'deep',
    );
    await copy.push('shallow');
    await eventually(
      context,
      'the merge of the resolved branch',
      () => owner.api.post(`${second}/merge`, { Do: 'merge' }),
      (reply) => reply.status === 200,
    );
    expectEqual(
      (await cloneOfMain(context, repository, 'resolved')).read('depths.txt'),
      'shallow\n',
      'the file in main',
    );
  }),
]);
