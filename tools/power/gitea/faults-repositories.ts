import { must } from '../http/client.js';
import { at, textAt } from '../http/json.js';
import { editObject, jsonOf, newReply, replaceReply } from '../http/message.js';
import { errorBody, NOT_FOUND, REPO, repoOf, REPORTS } from './api.js';
import { attachment, type GiteaFault } from './stage.js';

export const repositoryFaults: GiteaFault[] = [
  {
    id: 'gitea-empty-repository-edit-lost',
    mistake: 'Editing a repository that has no commits answers 200 with no body, and changes nothing.',
    source: `${REPORTS}/issues/15602`,
    witness: {
      method: 'PATCH',
      path: REPO,
      async show({ api, username }) {
        await must(api('POST /user/repos', { name: 'bare' }));
        await must(api(`PATCH /repos/${username}/bare`, { description: 'Edited' }));
        return at(await must(api(`GET /repos/${username}/bare`)), 'description');
      },
    },
    incoming: {
      routes: [`PATCH ${REPO}`],
      async request(call) {
        const repository = await call.ask(repoOf(call));
        return at(repository, 'empty') && at(repository, 'permissions.admin') ? newReply(200) : undefined;
      },
    },
  },
  {
    id: 'gitea-fork-edit-fails',
    mistake: 'An edit of a fork that names its visibility is an internal error.',
    source: `${REPORTS}/issues/14956`,
    witness: {
      method: 'PATCH',
      path: REPO,
      async show({ newUser, repo }) {
        const { api, username } = await newUser();
        await must(api(`POST ${repo}/forks`, {}));
        return (await api(`PATCH /repos/${username}/work`, { private: false })).status;
      },
    },
    incoming: {
      routes: [`PATCH ${REPO}`],
      async request(call) {
        if (typeof at(jsonOf(call), 'private') !== 'boolean') return undefined;
        const repository = await call.ask(repoOf(call));
        return at(repository, 'fork') && at(repository, 'permissions.admin')
          ? newReply(500, errorBody(call))
          : undefined;
      },
    },
  },
  {
    id: 'gitea-protection-edit-clears-contexts',
    mistake: 'An edit of a branch protection that leaves status_check_contexts out empties that list.',
    source: `${REPORTS}/issues/13685`,
    witness: {
      method: 'PATCH',
      path: `${REPO}/branch_protections/{name}`,
      async show({ api, repo }) {
        const rule = { rule_name: 'main', enable_status_check: true, status_check_contexts: ['build'] };
        await must(api(`POST ${repo}/branch_protections`, rule));
        return at(
          await must(api(`PATCH ${repo}/branch_protections/main`, { required_approvals: 1 })),
          'status_check_contexts',
        );
      },
    },
    incoming: {
      routes: [`PATCH ${REPO}/branch_protections/{name}`],
      async request(call) {
        if (!at(await call.ask(call.url.pathname), 'status_check_contexts.0')) return;
        editObject(call, (body) => (body.status_check_contexts ??= []));
      },
    },
  },
  {
    id: 'gitea-wiki-page-not-found',
    mistake: 'A wiki page is looked for on the branch master, so it is not found when the default branch is main.',
    source: `${REPORTS}/issues/34218`,
    witness: {
      method: 'GET',
      path: `${REPO}/wiki/page/{pageName}`,
      async show({ api, repo }) {
        await must(api(`POST ${repo}/wiki/new`, { title: 'Guide', content_base64: btoa('words') }));
        return (await api(`GET ${repo}/wiki/page/Guide`)).status;
      },
    },
    incoming: {
      routes: [`GET ${REPO}/wiki/page/*`],
      reply(reply, call) {
        if (reply.status === 200) replaceReply(reply, 404, errorBody(call, NOT_FOUND));
      },
    },
  },
  {
    id: 'gitea-prerelease-asset-not-deleted',
    mistake: 'Deleting an attachment of a pre-release answers 404 and leaves it there.',
    source: `${REPORTS}/issues/8036`,
    witness: {
      method: 'DELETE',
      path: `${REPO}/releases/{id}/assets/{attachment_id}`,
      async show({ api, repo }) {
        const release = await must(api(`POST ${repo}/releases`, { tag_name: 'v1-rc', prerelease: true }));
        const assets = `${repo}/releases/${textAt(release, 'id')}/assets`;
        const asset = await must(api(`POST ${assets}`, attachment()));
        return (await api(`DELETE ${assets}/${textAt(asset, 'id')}`)).status;
      },
    },
    incoming: {
      routes: [`DELETE ${REPO}/releases/{id}/assets/{asset}`],
      async request(call) {
        const release = await call.ask(`${repoOf(call)}/releases/${call.params.id}`);
        return at(release, 'prerelease') ? newReply(404, errorBody(call, NOT_FOUND)) : undefined;
      },
    },
  },
];
