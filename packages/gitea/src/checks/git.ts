import { check, expectEqual, topic } from '@recipkg-tests/core';
import { expectRefused, NOT_FOUND, UNAUTHENTICATED, WorkingCopy } from '../git-client.js';
import { newAccount } from '../instance.js';
import { headOf, newRepository } from '../repository.js';

export default topic('git', [
  check('owners-push-is-stored', async (context) => {
    const repository = await newRepository(context);
    const copy = await new WorkingCopy(context, repository, repository.owner).init();
    const commit = await copy.commit('depths.txt', 'Neun Faden, 九尋');
    await copy.firstPush('main');
    expectEqual(await headOf(repository), commit, 'the head of main');
    const raw = await repository.owner.api.get(`${repository.path}/raw/depths.txt`);
    expectEqual(raw.expect(200).text, 'Neun Faden, 九尋', 'the file, through the API');
  }),

  check('branches-tags-and-shallow-clones-travel', async (context) => {
    const repository = await newRepository(context);
    const source = await new WorkingCopy(context, repository, repository.owner).init();
    const first = await source.commit('depths.txt', 'Nine fathoms');
    const second = await source.commit('depths.txt', 'Ten fathoms');
    await source.firstPush('main', 'main~1:refs/heads/survey/old', 'main~1:refs/tags/v1');
    const whole = await new WorkingCopy(context, repository, repository.owner, 'whole').clone();
    const refs = await whole.run('rev-parse', 'origin/main', 'origin/survey/old', 'v1');
    expectEqual(refs.split('\n'), [second, first, first], 'main, survey/old and v1');
    const shallow = await new WorkingCopy(context, repository, repository.owner, 'shallow').clone(
      '--depth=1',
      '--branch=main',
    );
    expectEqual(await shallow.run('rev-list', 'HEAD'), second, 'the history of a shallow clone');
  }),

  check('outsiders-clone-finds-nothing', async (context) => {
    const repository = await newRepository(context, { auto_init: true });
    await new WorkingCopy(context, repository, repository.owner).clone();
    const outsider = new WorkingCopy(context, repository, await newAccount(context, 'outsider'));
    expectRefused(await outsider.tryClone(), NOT_FOUND, "an outsider's clone");
  }),

  check('private-clone-needs-the-right-password', async (context) => {
    const repository = await newRepository(context, { auto_init: true });
    const mistaken = { username: repository.owner.username, password: 'not-the-password' };
    for (const user of [undefined, mistaken]) {
      expectRefused(await new WorkingCopy(context, repository, user).tryClone(), UNAUTHENTICATED, 'git clone');
    }
    await new WorkingCopy(context, repository, repository.owner).clone();
  }),

  check('anyone-clones-a-public-repository-and-cannot-push', async (context) => {
    const repository = await newRepository(context, { auto_init: true, private: false });
    const copy = await new WorkingCopy(context, repository, undefined).clone();
    expectEqual(await copy.head(), await headOf(repository), "the clone's head");
    await copy.commit('depths.txt', 'Nine fathoms');
    await copy.expectPushRefused('main', UNAUTHENTICATED);
  }),
]);
