import { check, expectThat, topic, z, type Scope } from '@recipkg-tests/core';
import { newAccount } from '../instance.js';
import { expectStored, newCollaborator, newRepository, openIssue, type Repository } from '../repository.js';
import { releaseUpTo125 } from '../upstream.js';

const versioned = z.object({ content_version: z.number().int() });

async function addLabel({ owner, path }: Repository): Promise<number> {
  const reply = await owner.api.post(`${path}/labels`, { name: 'hazard', color: '#cc3300' });
  reply.expect(201, { name: 'hazard', color: 'cc3300' });
  return reply.json(z.object({ id: z.number() })).id;
}

function predatesContentVersion(scope: Scope): string | undefined {
  const release = releaseUpTo125(scope.program().version);
  return release && `Gitea ${release} has no content_version in its API: releases up to 1.25 predate it`;
}

export default topic('issues', [
  check('numbers-count-up-within-a-repository', async (context) => {
    const repository = await newRepository(context);
    const { owner, path } = repository;
    for (const title of ['Shoal', 'Wreck ⚓']) await openIssue(owner, repository, { title });
    await expectStored(owner.api, `${path}/issues/1`, { title: 'Shoal', body: 'First words', state: 'open' });
    await expectStored(owner.api, `${path}/issues/2`, { title: 'Wreck ⚓', user: { login: owner.username } });
    (await owner.api.get(`${path}/issues/3`)).expect(404);
  }),

  check('title-is-required', async (context) => {
    const { owner, path } = await newRepository(context);
    (await owner.api.post(`${path}/issues`, { body: 'Nameless' })).expect(422, { message: /title/i });
    await expectStored(owner.api, `${path}/issues`, []);
  }),

  check('outsider-can-neither-read-nor-open', async (context) => {
    const repository = await newRepository(context);
    const { owner, path } = repository;
    const issue = await openIssue(owner, repository);
    const { api } = await newAccount(context, 'outsider');
    (await api.get(issue)).expect(404);
    (await api.post(`${path}/issues`, { title: 'Uninvited' })).expect(404);
    await expectStored(owner.api, `${path}/issues`, [{ title: 'Shoal' }]);
  }),

  check('owner-labels-an-issue', async (context) => {
    const repository = await newRepository(context);
    const issue = await openIssue(repository.owner, repository, { labels: [await addLabel(repository)] });
    await expectStored(repository.owner.api, issue, { labels: [{ name: 'hazard' }] });
  }),

  check('readers-labels-are-dropped-on-opening', async (context) => {
    const repository = await newRepository(context);
    const { owner, path } = repository;
    const labels = [await addLabel(repository)];
    const reader = await newCollaborator(context, repository, 'read');
    (await reader.api.post(`${path}/issues`, { title: 'Shoal', labels })).expect(201, { number: 1, labels: [] });
    await expectStored(owner.api, `${path}/issues/1`, { labels: [] });
  }),

  check('reader-cannot-add-labels', async (context) => {
    const repository = await newRepository(context);
    const labels = [await addLabel(repository)];
    const reader = await newCollaborator(context, repository, 'read');
    const issue = await openIssue(reader, repository);
    (await reader.api.post(`${issue}/labels`, { labels })).expect(403);
    await expectStored(reader.api, issue, { labels: [] });
    (await repository.owner.api.post(`${issue}/labels`, { labels })).expect(200, [{ name: 'hazard' }]);
  }),

  check('reader-edits-their-own-issue', async (context) => {
    const repository = await newRepository(context);
    const reader = await newCollaborator(context, repository, 'read');
    const issue = await openIssue(reader, repository);
    (await reader.api.patch(issue, { body: 'Second words' })).expect(201, { body: 'Second words' });
    await expectStored(repository.owner.api, issue, { title: 'Shoal', body: 'Second words' });
  }),

  check('reader-cannot-edit-anothers-issue', async (context) => {
    const repository = await newRepository(context);
    const reader = await newCollaborator(context, repository, 'read');
    const issue = await openIssue(repository.owner, repository);
    for (const change of [{ body: 'Overwritten' }, { state: 'closed' }])
      (await reader.api.patch(issue, change)).expect(403);
    await expectStored(reader.api, issue, { body: 'First words', state: 'open' });
  }),

  check('edit-without-a-version-replaces-the-body', async (context) => {
    const repository = await newRepository(context);
    const { api } = repository.owner;
    const issue = await openIssue(repository.owner, repository);
    for (const body of ['Second words', 'Third words']) (await api.patch(issue, { body })).expect(201, { body });
    await expectStored(api, issue, { body: 'Third words' });
  }),

  check(
    'stale-content-version-is-a-conflict',
    async (context) => {
      const repository = await newRepository(context);
      const { api } = repository.owner;
      const issue = await openIssue(repository.owner, repository);
      const first = (await api.get(issue)).expect(200).json(versioned).content_version;
      const edited = await api.patch(issue, { body: 'Second words', content_version: first });
      edited.expect(201, { body: 'Second words' });
      const second = edited.json(versioned).content_version;
      expectThat(second > first, `a content_version above ${first}`, second);
      (await api.patch(issue, { body: 'Stale words', content_version: first })).expect(409);
      await expectStored(api, issue, { body: 'Second words', content_version: second });
    },
    { skipIf: predatesContentVersion },
  ),

  check('closed-issue-leaves-the-open-list', async (context) => {
    const repository = await newRepository(context);
    const { owner, path } = repository;
    const issue = await openIssue(owner, repository);
    await openIssue(owner, repository, { title: 'Wreck' });
    (await owner.api.patch(issue, { state: 'closed' })).expect(201, { state: 'closed', closed_at: /^\d{4}-/ });
    await expectStored(owner.api, `${path}/issues`, [{ title: 'Wreck' }]);
    await expectStored(owner.api, `${path}/issues?state=closed`, [{ title: 'Shoal' }]);
  }),

  check('reader-comments-and-cannot-edit-anothers-comment', async (context) => {
    const repository = await newRepository(context);
    const { owner, path } = repository;
    const reader = await newCollaborator(context, repository, 'read');
    const comments = `${await openIssue(owner, repository)}/comments`;
    const { id } = (await owner.api.post(comments, { body: 'Where?' })).expect(201).json(z.object({ id: z.number() }));
    (await reader.api.post(comments, { body: 'North' })).expect(201);
    (await reader.api.patch(`${path}/issues/comments/${id}`, { body: 'Overwritten' })).expect(403);
    await expectStored(reader.api, comments, [
      { body: 'Where?', user: { login: owner.username } },
      { body: 'North', user: { login: reader.username } },
    ]);
  }),
]);
