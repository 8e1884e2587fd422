import {
  httpDriver,
  recorded,
  site,
  type Check,
  type CheckOptions,
  type Conversation,
  type Driver,
  type HttpApi,
  type HttpDriverOptions,
  type HttpKinds,
  type HttpServer,
  type HttpStep,
  type Scope,
} from '@recipkg-tests/core';
import { registration, sharedInstance, startInstance, type Instance } from './instance.js';
import { OBJECTS, PATTERNS, REFERENCES, VARIES } from './objects.js';
import { ANY_REFUSAL, refusesInstead, STUMBLING } from './stumbles.js';
import { tidy } from './tidy.js';

function serverOf({ service, admin }: Instance): HttpServer {
  return { service, values: { admin: admin.username, admin_password: admin.password } };
}

const sharedServer = async (scope: Scope): Promise<HttpServer> => serverOf(await scope.use(sharedInstance));
const freshServer = async (scope: Scope): Promise<HttpServer> => serverOf(await startInstance(scope));
const serverWithSite = async (scope: Scope): Promise<HttpServer> => ({
  ...(await sharedServer(scope)),
  neighbours: { site: await scope.use(site.port) },
});

/** Makes a token with which `ACTOR:NAME` signs. */
export function newToken(actor: string, name: string, scopes: string[]): HttpStep {
  return {
    as: `${actor}:password`,
    request: `POST /users/{${actor}}/tokens`,
    json: { name, scopes },
    save: { [`${actor}_${name}`]: 'sha1' },
  };
}

/** `root` is an administrator of the conversation's own, as what `admin` does would show in other conversations. */
function join(actor: string): HttpStep[] {
  const account = registration({ username: `{${actor}}`, password: '{password}' });
  const promotion = { login_name: '{root}', source_id: 0, admin: true };
  return [
    { as: 'admin', request: 'POST /admin/users', json: account, save: { [`${actor}_id`]: 'id' } },
    ...(actor === 'root' ? [{ as: 'admin', request: 'PATCH /admin/users/{root}', json: promotion }] : []),
    newToken(actor, 'token', ['all']),
  ];
}

/** `owner:password` is the owner with Basic authentication, and `owner:narrow` the owner with the token of that name. */
const signIn: HttpApi['signIn'] = (actor) => {
  const [name = '', manner = 'token'] = actor.split(':');
  if (name === 'admin') return { basic: '{admin}:{admin_password}' };
  return manner === 'password'
    ? { basic: `{${name}}:{password}` }
    : { headers: { Authorization: `token {${name}_${manner}}` } };
};

const API = {
  start: sharedServer,
  prefix: '/api/v1',
  given: ['admin', 'admin_password', 'site'],
  join,
  signIn,
  headers: ['X-Total', 'X-Page', 'X-PerPage', 'X-PageCount', 'X-HasMore', 'Content-Disposition', 'X-Gitea-Object-Type'],
  objects: OBJECTS,
  references: REFERENCES,
  patterns: PATTERNS,
  varies: VARIES,
  errorText: ['message', 'errors', 'error'],
  tidy,
  onlyReads: ({ request, to }) => request.startsWith('GET') && to === undefined,
} satisfies HttpApi;

export interface Options extends CheckOptions, Pick<HttpDriverOptions, 'wording' | 'exactFields' | 'ownServer'> {
  /** The server makes commits with the time in them, so hashes are compared only with each other. */
  freshHashes?: boolean;
  /** The server sends requests to `{site}`. */
  sendsHooks?: boolean;
}

export function driverOptions(options: Options): HttpDriverOptions {
  const { wording, exactFields, ownServer, freshHashes, sendsHooks } = options;
  const hashes: [RegExp, string][] = freshHashes ? [[/\b(?!0{40})[0-9a-f]{40}\b/, 'hash']] : [];
  const start = ownServer ? freshServer : sendsHooks ? serverWithSite : sharedServer;
  return { ...API, start, wording, exactFields, ownServer, patterns: [...PATTERNS, ...hashes] };
}

function lenient(driver: Driver<HttpKinds>): Driver<HttpKinds> {
  return {
    ...driver,
    compare: (expected, reply) => (refusesInstead(expected, reply) ? undefined : driver.compare(expected, reply)),
  };
}

/** A check whose conversations are recorded from upstream. */
export function conversations(id: string, generate: (upstream: Scope) => Conversation[], options: Options = {}): Check {
  const { tags = [], wording, exactFields } = options;
  const all = [...tags, ...(wording ? ['wording'] : []), ...(exactFields === undefined ? [] : ['quirk'])];
  const driver = httpDriver(driverOptions(options));
  return STUMBLING.has(id)
    ? recorded(id, lenient(driver), generate, { tags: [...all, ANY_REFUSAL] })
    : recorded(id, driver, generate, { tags: all });
}
