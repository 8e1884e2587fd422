import { must } from '../http/client.js';
import { at, isObject, listOf, textAt } from '../http/json.js';
import { editEach, editObject, jsonOf, setJson } from '../http/message.js';
import { API, REPO, repoOf, REPORTS, rootOf } from './api.js';
import { attachment, openIssue, type GiteaFault } from './stage.js';

export const issueFaults: GiteaFault[] = [
  {
    id: 'gitea-issue-url-has-id',
    mistake: "An issue's url ends in its database id, not in its number.",
    source: `${REPORTS}/issues/3297`,
    witness: {
      method: 'POST',
      path: `${REPO}/issues`,
      async show(stage) {
        // An issue elsewhere makes sure that the id is not 1.
        await must(stage.api('POST /user/repos', { name: 'other' }));
        await openIssue({ ...stage, repo: `/repos/${stage.username}/other` });
        return textAt(await openIssue(stage), 'url').endsWith('/issues/1');
      },
    },
    incoming: {
      routes: [`GET|POST ${REPO}/issues`, `GET|PATCH ${REPO}/issues/{index}`, `GET ${API}/repos/issues/search`],
      reply: (reply) =>
        editEach(reply, ['id', 'number', 'url'], (issue) => {
          issue.url = textAt(issue, 'url').replace(/\d+$/, textAt(issue, 'id'));
        }),
    },
  },
  {
    id: 'gitea-issue-edit-loses-due-date',
    mistake: 'A due date given in an edit of an issue is not saved.',
    source: `${REPORTS}/issues/8179`,
    witness: {
      method: 'PATCH',
      path: `${REPO}/issues/{index}`,
      async show(stage) {
        await openIssue(stage);
        return at(
          await must(stage.api(`PATCH ${stage.repo}/issues/1`, { due_date: '2040-03-04T12:00:00Z' })),
          'due_date',
        );
      },
    },
    incoming: {
      routes: [`PATCH ${REPO}/issues/{index}`],
      request: (call) => editObject(call, (body) => delete body.due_date),
    },
  },
  {
    id: 'gitea-assignees-added-not-replaced',
    mistake: 'Editing the assignees of an issue adds the new ones and keeps the old.',
    source: `${REPORTS}/issues/6721`,
    witness: {
      method: 'PATCH',
      path: `${REPO}/issues/{index}`,
      async show(stage) {
        const { api, repo, username } = stage;
        const other = await stage.newUser();
        await must(api(`PUT ${repo}/collaborators/${other.username}`, { permission: 'write' }));
        await openIssue(stage, { assignees: [username] });
        return listOf(at(await must(api(`PATCH ${repo}/issues/1`, { assignees: [other.username] })), 'assignees'))
          .length;
      },
    },
    incoming: {
      routes: [`PATCH ${REPO}/issues/{index}`],
      async request(call) {
        if (!at(jsonOf(call), 'assignees.0')) return;
        const old = listOf(at(await call.ask(call.url.pathname), 'assignees')).map((user) => textAt(user, 'login'));
        editObject(call, (body) => (body.assignees = [...new Set([...listOf(body.assignees), ...old])]));
      },
    },
  },
  {
    id: 'gitea-comments-include-events',
    mistake: 'The comments of an issue include its events, such as being closed, as comments with no text.',
    source: `${REPORTS}/pull/2001`,
    witness: {
      method: 'GET',
      path: `${REPO}/issues/{index}/comments`,
      async show(stage) {
        await openIssue(stage);
        await must(stage.api(`PATCH ${stage.repo}/issues/1`, { state: 'closed' }));
        return listOf(await must(stage.api(`GET ${stage.repo}/issues/1/comments`))).length;
      },
    },
    incoming: {
      routes: [`GET ${REPO}/issues/{index}/comments`],
      async reply(reply, call) {
        if (reply.status !== 200) return;
        const timeline = await call.ask(`${repoOf(call)}/issues/${call.params.index}/timeline${call.url.search}`);
        const events = listOf(timeline)
          .filter(isObject)
          .filter(({ type }) => type !== 'comment')
          .map(({ id, html_url, pull_request_url, issue_url, user, created_at, updated_at }) => ({
            ...{ id, html_url, pull_request_url, issue_url, user, created_at, updated_at },
            ...{ original_author: '', original_author_id: 0, body: '', assets: [] },
          }));
        const all = [...listOf(jsonOf(reply)), ...events].sort(
          (left, right) => Number(at(left, 'id')) - Number(at(right, 'id')),
        );
        if (events.length > 0) setJson(reply, all);
      },
    },
  },
  {
    id: 'gitea-issue-attachment-url-of-release',
    mistake: 'The download address of an attachment to an issue or a comment points into release 0, and leads nowhere.',
    source: `${REPORTS}/issues/27204`,
    witness: {
      method: 'GET',
      path: `${REPO}/issues/{index}/assets`,
      async show(stage) {
        await openIssue(stage);
        await must(stage.api(`POST ${stage.repo}/issues/1/assets`, attachment()));
        const assets = await must(stage.api(`GET ${stage.repo}/issues/1/assets`));
        return (await fetch(textAt(assets, '0.browser_download_url'), { method: 'HEAD' })).status;
      },
    },
    incoming: {
      routes: [`GET|POST|PATCH ${REPO}/issues/*/assets*`],
      reply: (reply, call) =>
        editEach(reply, ['browser_download_url'], (asset) => {
          const { owner, repo } = call.params;
          asset.browser_download_url = `${rootOf(call)}/api/repos/${owner}/${repo}/releases/0/assets/${textAt(asset, 'id')}`;
        }),
    },
  },
];
