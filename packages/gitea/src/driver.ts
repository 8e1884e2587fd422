import {
  httpDriver,
  recorded,
  type Check,
  type CheckOptions,
  type Conversation,
  type Fixture,
  type HttpApi,
  type HttpDriverOptions,
  type HttpServer,
  type HttpStep,
  type Scope,
} from '@recipkg-tests/core';
import { sharedInstance, startInstance, type Instance } from './instance.js';

function serverOf({ service, admin }: Instance): HttpServer {
  return { service, values: { admin: admin.username, admin_password: admin.password } };
}

const sharedServer: Fixture<HttpServer> = async (scope) => serverOf(await scope.use(sharedInstance));

/** Each actor signs with a token, as checking a password takes Gitea longer than most requests. */
function join(actor: string): HttpStep[] {
  const account = { username: `{${actor}}`, email: `{${actor}}@example.invalid`, password: '{password}' };
  return [
    { as: 'admin', request: 'POST /admin/users', json: { ...account, must_change_password: false } },
    {
      as: `${actor}:password`,
      request: `POST /users/{${actor}}/tokens`,
      json: { name: 'checks', scopes: ['all'] },
      save: { [`${actor}_token`]: 'sha1' },
    },
  ];
}

/** `owner:password` is the owner with Basic authentication. */
const signIn: HttpApi['signIn'] = (actor) => {
  const [name = '', manner] = actor.split(':');
  if (name === 'admin') return { basic: '{admin}:{admin_password}' };
  return manner === 'password'
    ? { basic: `{${name}}:{password}` }
    : { headers: { Authorization: `token {${name}_token}` } };
};

export const API = {
  start: sharedServer,
  prefix: '/api/v1',
  given: ['admin', 'admin_password'],
  join,
  signIn,
  objects: {
    user: { has: ['login', 'avatar_url'] },
    label: { has: ['color', 'exclusive'] },
    issue: { has: ['number', 'pull_request'] },
    comment: { has: ['issue_url', 'body'] },
    milestone: { has: ['open_issues', 'due_on'] },
    repository: { has: ['full_name', 'owner'] },
  },
  patterns: [
    [/(?<=\/labels\/)\d+/, 'label'],
    [/(?<=#issuecomment-)\d+/, 'comment'],
    [/(?<=\/avatars?\/)[0-9a-f]{32,64}/, 'avatar'],
  ],
  errorText: ['message', 'errors'],
} satisfies HttpApi;

type Options = CheckOptions & Pick<HttpDriverOptions, 'wording' | 'exactFields' | 'ownServer'>;

/** A check whose conversations are recorded from upstream. */
export function conversations(id: string, generate: () => Conversation[], options: Options = {}): Check {
  const { wording, exactFields, ownServer, ...rest } = options;
  const start = ownServer ? async (scope: Scope) => serverOf(await startInstance(scope)) : API.start;
  return recorded(id, httpDriver({ ...API, start, wording, exactFields, ownServer }), generate, rest);
}
