import { must } from '../http/client.js';
import { at, textAt } from '../http/json.js';
import { editEach, editObject, header, jsonOf, replaceReply, setHeader } from '../http/message.js';
import { API, errorBody, REPO, REPORTS } from './api.js';
import type { GiteaFault } from './stage.js';

const emailsByUserId = new Map<string, string>();

export const accountFaults: GiteaFault[] = [
  {
    id: 'gitea-email-shown-to-anonymous',
    mistake: "A caller who is not signed in is given a user's real email address, not the placeholder.",
    source: `${REPORTS}/pull/25097`,
    witness: {
      method: 'GET',
      path: `${API}/users/{username}`,
      show: async ({ anonymous, username }) =>
        textAt((await anonymous(`GET /users/${username}`)).json, 'email').split('@')[1],
    },
    incoming: {
      routes: [`POST ${API}/admin/users`, `PATCH ${API}/admin/users/{name}`, `GET ${API}/users/{name}`],
      reply(reply, call) {
        const signedIn = header(call, 'Authorization') !== undefined || /token=/.test(call.url.search);
        editEach(reply, ['login', 'email'], (user) => {
          if (call.method !== 'GET') emailsByUserId.set(textAt(user, 'id'), textAt(user, 'email'));
          else if (!signedIn) user.email = emailsByUserId.get(textAt(user, 'id')) ?? user.email;
        });
      },
    },
  },
  {
    id: 'gitea-stars-without-total',
    mistake: 'The lists of stars and of watchers come without X-Total-Count.',
    source: `${REPORTS}/issues/13043`,
    witness: {
      method: 'GET',
      path: `${API}/users/{username}/starred`,
      show: async ({ api, username }) => (await api(`GET /users/${username}/starred`)).headers.get('X-Total-Count'),
    },
    incoming: {
      routes: [
        `GET ${API}/users/{name}/starred`,
        `GET ${API}/users/{name}/subscriptions`,
        `GET ${REPO}/stargazers`,
        `GET ${REPO}/subscribers`,
      ],
      reply: (reply) => setHeader(reply, 'X-Total-Count', undefined),
    },
  },
  {
    id: 'gitea-all-notifications-fail',
    mistake: 'Listing notifications with all=true is an internal error.',
    source: `${REPORTS}/issues/12152`,
    witness: {
      method: 'GET',
      path: `${API}/notifications`,
      show: async ({ api }) => (await api('GET /notifications?all=true')).status,
    },
    incoming: {
      routes: [`GET ${API}/notifications`],
      reply(reply, call) {
        if (reply.status === 200 && call.url.searchParams.get('all') === 'true')
          replaceReply(reply, 500, errorBody(call));
      },
    },
  },
  {
    id: 'gitea-org-edit-ignores-team-access',
    mistake: 'Editing an organisation ignores repo_admin_change_team_access.',
    source: `${REPORTS}/pull/16190`,
    witness: {
      method: 'PATCH',
      path: `${API}/orgs/{org}`,
      async show({ api, username }) {
        await must(api('POST /orgs', { username: `${username}-org` }));
        const edited = await must(api(`PATCH /orgs/${username}-org`, { repo_admin_change_team_access: true }));
        return at(edited, 'repo_admin_change_team_access');
      },
    },
    incoming: {
      routes: [`PATCH ${API}/orgs/{org}`],
      request: (call) => editObject(call, (body) => delete body.repo_admin_change_team_access),
    },
  },
  {
    id: 'gitea-team-without-units',
    mistake: 'A team that is made or edited with a list of units comes back with none.',
    source: `${REPORTS}/pull/5313`,
    witness: {
      method: 'POST',
      path: `${API}/orgs/{org}/teams`,
      async show({ api, username }) {
        await must(api('POST /orgs', { username: `${username}-org` }));
        const team = { name: 'readers', permission: 'read', units: ['repo.code'] };
        return at(await must(api(`POST /orgs/${username}-org/teams`, team)), 'units');
      },
    },
    incoming: {
      routes: [`POST ${API}/orgs/{org}/teams`, `PATCH ${API}/teams/{id}`],
      reply(reply, call) {
        if (at(jsonOf(call), 'units'))
          editEach(reply, ['units'], (team) => Object.assign(team, { units: null, units_map: null }));
      },
    },
  },
];
