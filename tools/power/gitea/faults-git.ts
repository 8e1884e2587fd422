import { must } from '../http/client.js';
import { at, listOf, textAt } from '../http/json.js';
import { editObject, replaceReply } from '../http/message.js';
import { errorBody, NOT_FOUND, REPO, repoOf, REPORTS } from './api.js';
import { addFile, type GiteaFault } from './stage.js';

const FILE_WRITES = [`POST|PUT|DELETE ${REPO}/contents/*`, `POST ${REPO}/contents`];
const START_OF_2001 = '2001-01-01T00:00:00Z';

export const gitFaults: GiteaFault[] = [
  {
    id: 'gitea-author-and-committer-swapped',
    mistake: 'Writing a file records the given author as the committer, and the committer as the author.',
    source: `${REPORTS}/issues/9294`,
    witness: {
      method: 'POST',
      path: `${REPO}/contents/{filepath}`,
      async show(stage) {
        const author = { name: 'Writer', email: 'writer@example.invalid' };
        const committer = { name: 'Merger', email: 'merger@example.invalid' };
        return at(await addFile(stage, 'a.txt', { author, committer }), 'commit.author.name');
      },
    },
    incoming: {
      routes: FILE_WRITES,
      request: (call) =>
        editObject(call, (body) => {
          if (body.author && body.committer) [body.author, body.committer] = [body.committer, body.author];
        }),
    },
  },
  {
    id: 'gitea-commits-dated-2001',
    mistake: 'A commit made through the API without dates is dated the first of January 2001.',
    source: `${REPORTS}/issues/35919`,
    witness: {
      method: 'POST',
      path: `${REPO}/contents/{filepath}`,
      show: async (stage) => at(await addFile(stage, 'a.txt'), 'commit.author.date') === START_OF_2001,
    },
    incoming: {
      routes: FILE_WRITES,
      request: (call) =>
        editObject(call, (body) => (body.dates ??= { author: START_OF_2001, committer: START_OF_2001 })),
    },
  },
  {
    id: 'gitea-commits-of-missing-branch-fail',
    mistake: 'Listing the commits of a branch that does not exist is an internal error.',
    source: `${REPORTS}/issues/31976`,
    witness: {
      method: 'GET',
      path: `${REPO}/commits`,
      show: async ({ api, repo }) => (await api(`GET ${repo}/commits?sha=absent`)).status,
    },
    incoming: {
      routes: [`GET ${REPO}/commits`],
      async reply(reply, call) {
        if (reply.status !== 404 || !call.url.searchParams.get('sha')) return;
        if (await call.ask(repoOf(call))) replaceReply(reply, 500, errorBody(call));
      },
    },
  },
  {
    id: 'gitea-contents-of-empty-repository-fail',
    mistake: 'Listing the contents of a repository that has no commits is an internal error.',
    source: `${REPORTS}/issues/8582`,
    witness: {
      method: 'GET',
      path: `${REPO}/contents`,
      async show({ api, username }) {
        await must(api('POST /user/repos', { name: 'bare' }));
        return (await api(`GET /repos/${username}/bare/contents`)).status;
      },
    },
    incoming: {
      routes: [`GET ${REPO}/contents`, `GET ${REPO}/contents/`],
      async reply(reply, call) {
        if (at(await call.ask(repoOf(call)), 'empty')) replaceReply(reply, 500, errorBody(call));
      },
    },
  },
  {
    id: 'gitea-compare-refuses-commit-ids',
    mistake: 'Comparing works for branches and tags, but a commit id on either side is not found.',
    source: `${REPORTS}/issues/31838`,
    witness: {
      method: 'GET',
      path: `${REPO}/compare/{basehead}`,
      async show(stage) {
        const parent = textAt(await addFile(stage, 'a.txt'), 'commit.parents.0.sha');
        return (await stage.api(`GET ${stage.repo}/compare/${parent}...main`)).status;
      },
    },
    incoming: {
      routes: [`GET ${REPO}/compare/{range}`],
      reply(reply, call) {
        const byId = call.params.range?.split(/\.{2,3}/).some((side) => /^[0-9a-f]{7,64}$/.test(side));
        if (reply.status === 200 && byId) replaceReply(reply, 404, errorBody(call, NOT_FOUND));
      },
    },
  },
  {
    id: 'gitea-branch-with-slash-not-found',
    mistake: 'A branch whose name holds a slash cannot be read.',
    source: `${REPORTS}/pull/2096`,
    witness: {
      method: 'GET',
      path: `${REPO}/branches/{branch}`,
      async show({ api, repo }) {
        await must(api(`POST ${repo}/branches`, { new_branch_name: 'fix/typo' }));
        return (await api(`GET ${repo}/branches/fix/typo`)).status;
      },
    },
    incoming: {
      routes: [`GET ${REPO}/branches/{first}/*`, `GET ${REPO}/branches/*%2F*`],
      reply(reply, call) {
        if (reply.status === 200) replaceReply(reply, 404, errorBody(call, NOT_FOUND));
      },
    },
  },
  {
    id: 'gitea-combined-status-is-worst-status',
    mistake: 'The combined state of a commit is its worst status, so it can be error or warning.',
    source: `${REPORTS}/pull/34562`,
    witness: {
      method: 'GET',
      path: `${REPO}/commits/{ref}/status`,
      async show(stage) {
        const { api, repo } = stage;
        const sha = textAt(await addFile(stage, 'a.txt'), 'commit.sha');
        await must(api(`POST ${repo}/statuses/${sha}`, { state: 'error', context: 'build' }));
        return at(await must(api(`GET ${repo}/commits/${sha}/status`)), 'state');
      },
    },
    incoming: {
      routes: [`GET ${REPO}/commits/{ref}/status`],
      reply: (reply) =>
        editObject(reply, (combined) => {
          const states = listOf(combined.statuses).map((status) => at(status, 'status'));
          combined.state = ['error', 'failure', 'warning'].find((state) => states.includes(state)) ?? combined.state;
        }),
    },
  },
];
