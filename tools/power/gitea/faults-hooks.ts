import { must } from '../http/client.js';
import { at, listOf, textAt, type JsonObject } from '../http/json.js';
import { editEach, editObject, header, jsonOf, newReply } from '../http/message.js';
import { waitUntil } from '../http/ports.js';
import { API, REPO, REPORTS } from './api.js';
import { editDelivery, learnSecrets } from './deliveries.js';
import { addFile, openIssue, type Delivery, type GiteaFault, type Stage } from './stage.js';

const FINE_EVENT = /^(issue_(assign|label|milestone)|pull_request_\w+)$/;

/** Gives the path of the new hook. */
async function addHook({ api, repo, hookConfig }: Stage, options: JsonObject): Promise<string> {
  const hook = await must(api(`POST ${repo}/hooks`, { type: 'gitea', active: true, config: hookConfig, ...options }));
  return `${repo}/hooks/${textAt(hook, 'id')}`;
}

async function pushNewBranch(stage: Stage): Promise<Delivery | undefined> {
  await addHook(stage, { events: ['push'], branch_filter: 'topic' });
  await addFile(stage, 'a.txt', { new_branch: 'topic' });
  await waitUntil('a delivery', () => stage.deliveries.length > 0, 20_000);
  return stage.deliveries[0];
}

export const hookFaults: GiteaFault[] = [
  {
    id: 'gitea-hook-hides-branch-filter',
    mistake: 'A hook is returned without its branch filter.',
    source: `${REPORTS}/issues/26591`,
    witness: {
      method: 'GET',
      path: `${REPO}/hooks/{id}`,
      async show(stage) {
        const hook = await addHook(stage, { branch_filter: 'release-*' });
        return textAt(await must(stage.api(`GET ${hook}`)), 'branch_filter');
      },
    },
    incoming: {
      routes: [`GET|POST ${API}/*/hooks`, `GET|PATCH ${API}/*/hooks/{id}`],
      reply: (reply) => editEach(reply, ['branch_filter'], (hook) => delete hook.branch_filter),
    },
  },
  {
    id: 'gitea-hook-edit-drops-fine-events',
    mistake: 'Editing a hook ignores the finer events of issues and pull requests, such as issue_label.',
    source: `${REPORTS}/pull/19251`,
    witness: {
      method: 'PATCH',
      path: `${REPO}/hooks/{id}`,
      async show(stage) {
        const hook = await addHook(stage, { events: ['push'] });
        return listOf(at(await must(stage.api(`PATCH ${hook}`, { events: ['fork', 'issue_label'] })), 'events')).sort();
      },
    },
    incoming: {
      routes: [`PATCH ${API}/*/hooks/{id}`],
      request: (call) =>
        editObject(call, (body) => {
          if (Array.isArray(body.events))
            body.events = body.events.filter((event) => !FINE_EVENT.test(typeof event === 'string' ? event : ''));
        }),
    },
  },
  {
    id: 'gitea-push-without-head-commit',
    mistake: 'head_commit is null in the delivery of a push.',
    source: 'https://github.com/uselagoon/lagoon/pull/2198',
    witness: {
      method: 'POST',
      path: '{hook address}',
      async show(stage) {
        const delivery = await pushNewBranch(stage);
        return { headless: at(delivery?.payload, 'head_commit') === null, signed: delivery?.signed };
      },
    },
    incoming: learnSecrets,
    outgoing: {
      routes: ['POST *'],
      request: (call) => editDelivery(call, (payload) => (payload.head_commit &&= null)),
    },
  },
  {
    id: 'gitea-new-branch-compare-url-broken',
    mistake: 'The delivery for the push of a new branch has a compare_url that compares nothing.',
    source: `${REPORTS}/issues/9243`,
    witness: {
      method: 'POST',
      path: '{hook address}',
      async show(stage) {
        const delivery = await pushNewBranch(stage);
        return { compares: textAt(delivery?.payload, 'compare_url').includes('/compare/'), signed: delivery?.signed };
      },
    },
    incoming: learnSecrets,
    outgoing: {
      routes: ['POST *'],
      request: (call) =>
        editDelivery(call, (payload) => {
          if (!/^0+$/.test(textAt(payload, 'before')) || !textAt(payload, 'ref').startsWith('refs/heads/')) return;
          payload.compare_url = textAt(payload, 'compare_url').replace(/^(\w+:\/\/[^/]+\/).*/, '$1');
        }),
    },
  },
  {
    id: 'gitea-branch-deletion-not-delivered',
    mistake: 'Hooks are not told when a branch is deleted.',
    source: `${REPORTS}/issues/2105`,
    witness: {
      method: 'POST',
      path: '{hook address}',
      async show(stage) {
        const { api, repo, deliveries } = stage;
        await addHook(stage, { events: ['delete', 'issues'] });
        await must(api(`POST ${repo}/branches`, { new_branch_name: 'topic' }));
        await must(api(`DELETE ${repo}/branches/topic`));
        // The issue shows that deliveries work. The deletion goes through a queue of its own, and may come later.
        await openIssue(stage);
        await waitUntil('a delivery', () => deliveries.length > 0, 20_000);
        await waitUntil('the other', () => deliveries.length > 1, 5_000).catch(() => undefined);
        return deliveries.map(({ event }) => event).sort();
      },
    },
    outgoing: {
      routes: ['POST *'],
      request: (call) =>
        header(call, 'X-Gitea-Event') === 'delete' && at(jsonOf(call), 'ref_type') === 'branch'
          ? newReply(200)
          : undefined,
    },
  },
];
