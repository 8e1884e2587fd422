import { must } from '../http/client.js';
import { at, isObject, textAt } from '../http/json.js';
import { editEach, editObject } from '../http/message.js';
import { waitUntil } from '../http/ports.js';
import { REPO, repoOf, REPORTS } from './api.js';
import { addFile, openPull, type GiteaFault } from './stage.js';

const PULLS = [`GET ${REPO}/pulls`, `GET|PATCH ${REPO}/pulls/{index}`];

export const pullFaults: GiteaFault[] = [
  {
    id: 'gitea-pull-never-has-closed-at',
    mistake: 'closed_at of a pull request is null even when it is closed or merged.',
    source: `${REPORTS}/issues/22480`,
    witness: {
      method: 'GET',
      path: `${REPO}/pulls`,
      async show(stage) {
        await openPull(stage);
        await must(stage.api(`PATCH ${stage.repo}/pulls/1`, { state: 'closed' }));
        return at(await must(stage.api(`GET ${stage.repo}/pulls?state=closed`)), '0.closed_at') === null;
      },
    },
    incoming: {
      routes: PULLS,
      reply: (reply) => editEach(reply, ['merged', 'closed_at'], (pull) => (pull.closed_at = null)),
    },
  },
  {
    id: 'gitea-pull-loses-head-sha',
    mistake: 'A closed pull request from a fork has no head commit once its branch is deleted.',
    source: `${REPORTS}/issues/12675`,
    witness: {
      method: 'GET',
      path: `${REPO}/pulls/{index}`,
      async show(stage) {
        const { api, username } = await stage.newUser();
        const fork = `/repos/${username}/work`;
        await must(api(`POST ${stage.repo}/forks`, {}));
        await addFile({ ...stage, api, repo: fork }, 'a.txt', { new_branch: 'topic' });
        await must(api(`POST ${stage.repo}/pulls`, { title: 'A change', base: 'main', head: `${username}:topic` }));
        await must(api(`PATCH ${stage.repo}/pulls/1`, { state: 'closed' }));
        await must(api(`DELETE ${fork}/branches/topic`));
        return textAt(await must(api(`GET ${stage.repo}/pulls/1`)), 'head.sha').length;
      },
    },
    incoming: {
      routes: PULLS,
      reply: (reply) =>
        editEach(reply, ['head', 'base'], (pull) => {
          const branchGone = textAt(pull, 'head.ref').startsWith('refs/pull/');
          const fromFork = at(pull, 'head.repo_id') !== at(pull, 'base.repo_id');
          if (pull.state === 'closed' && branchGone && fromFork && isObject(pull.head)) pull.head.sha = '';
        }),
    },
  },
  {
    id: 'gitea-merge-ignores-delete-setting',
    mistake: "Merging keeps the branch although the repository's setting is to delete it.",
    source: `${REPORTS}/issues/35463`,
    witness: {
      method: 'POST',
      path: `${REPO}/pulls/{index}/merge`,
      async show(stage) {
        const { api, repo } = stage;
        await must(api(`PATCH ${repo}`, { has_pull_requests: true, default_delete_branch_after_merge: true }));
        await openPull(stage);
        const merged = async (): Promise<boolean> =>
          (await api(`POST ${repo}/pulls/1/merge`, { Do: 'merge' })).status === 200;
        await waitUntil('the merge', merged, 20_000);
        return (await api(`GET ${repo}/branches/topic`)).status;
      },
    },
    incoming: {
      routes: [`POST ${REPO}/pulls/{index}/merge`],
      async request(call) {
        if (!at(await call.ask(repoOf(call)), 'default_delete_branch_after_merge')) return;
        editObject(call, (body) => (body.delete_branch_after_merge ??= false));
      },
    },
  },
];
