import {
  httpDriver,
  recorded,
  site,
  type Check,
  type CheckOptions,
  type Conversation,
  type HttpApi,
  type HttpDriverOptions,
  type HttpServer,
  type HttpStep,
  type Scope,
} from '@recipkg-tests/core';
import { registration, sharedInstance, startInstance, type Instance } from './instance.js';
import { tidy } from './tidy.js';

async function serverOf(scope: Scope, { service, admin }: Instance): Promise<HttpServer> {
  const values = { founder: admin.username, founder_password: admin.password };
  return { service, values, neighbours: { site: await scope.use(site.port) } };
}

/**
 * Each actor signs with an API key, as checking a password takes far longer than a request. `admin` is an administrator.
 * `subscriber` is only one more key of the first administrator, `founder`: enough for routes that see a single feed.
 */
function join(actor: string): HttpStep[] {
  const key = { request: 'POST /api-keys', save: { [`${actor}_token`]: 'token' } };
  if (actor === 'subscriber') return [{ as: 'founder', ...key, json: { description: '{run}' } }];
  const account = registration({ username: `{${actor}}`, password: '{password}' }, actor === 'admin');
  return [
    { as: 'founder', request: 'POST /users', json: account, save: { [`${actor}_id`]: 'id' } },
    { as: `${actor}:password`, ...key, json: { description: 'checks' } },
  ];
}

/** `reader:password` is the reader with Basic authentication. */
const signIn: HttpApi['signIn'] = (actor) => {
  const [name = '', manner] = actor.split(':');
  if (name === 'founder') return { basic: '{founder}:{founder_password}' };
  return manner === 'password' ? { basic: `{${name}}:{password}` } : { headers: { 'X-Auth-Token': `{${name}_token}` } };
};

const IDS = {
  user_id: 'user',
  feed_id: 'feed',
  entry_id: 'entry',
  entry_ids: 'entry',
  // An import answers with nothing but the entry's id.
  '.id': 'entry',
  icon_id: 'icon',
  external_icon_id: 'icon name',
  token: 'token',
};

const BUILD_FIELDS = ['version', 'commit', 'build_date', 'go_version', 'compiler', 'arch', 'os'];

export const API = {
  start: async (scope) => serverOf(scope, await scope.use(sharedInstance)),
  prefix: '/v1',
  given: ['founder', 'founder_password', 'site'],
  join,
  signIn,
  objects: {
    user: { has: ['username', 'is_admin'], sometimes: ['password'] },
    feed: { has: ['feed_url', 'site_url'], sometimes: ['entries'] },
    category: { has: ['title', 'hide_globally'], sometimes: ['feed_count', 'total_unread'] },
    entry: { has: ['hash', 'starred'] },
    page: { has: ['total', 'entries'] },
    enclosure: { has: ['media_progression'] },
    icon: { has: ['mime_type', 'data'] },
    'icon link': { has: ['icon_id'] },
    key: { has: ['token', 'description'] },
    suggestion: { has: ['title', 'url', 'type'] },
    version: { has: ['version', 'commit'] },
  },
  // An entry's hash is often that of an address, which holds a port.
  references: { ...IDS, hash: 'hash' },
  varies: Object.fromEntries(BUILD_FIELDS.map((name) => [`version.${name}`, 'It describes the build.'])),
  errorText: ['error_message'],
  // A read with credentials of its own may be their first use, which Miniflux notes.
  onlyReads: ({ request, headers, as = '' }) =>
    /^GET (?!.*fetch-content)/.test(request) && !headers && !as.includes(':'),
  tidy: (reply) => tidy(reply, false),
} satisfies HttpApi;

export interface Options extends CheckOptions, Pick<HttpDriverOptions, 'wording' | 'exactFields' | 'headers'> {
  /** A server for each conversation, for requests that see all users. */
  ownServer?: boolean;
  /** Compare entries' hashes as they are, and not only which are equal. */
  exactHashes?: boolean;
}

export const QUIRK: Options = { tags: ['quirk'] };
export const WORDING: Options = { tags: ['wording'], wording: true };

/** A check whose conversations are recorded from upstream. */
export function conversations(id: string, generate: (upstream: Scope) => Conversation[], options: Options = {}): Check {
  const { wording = false, exactFields, headers, ownServer, exactHashes, ...rest } = options;
  const driver = httpDriver({
    ...API,
    wording,
    exactFields,
    headers,
    ownServer,
    tidy: (reply) => tidy(reply, wording),
    ...(exactHashes && { references: IDS }),
    ...(ownServer && { start: async (scope: Scope) => serverOf(scope, await startInstance(scope)) }),
  });
  return recorded(id, driver, generate, rest);
}
