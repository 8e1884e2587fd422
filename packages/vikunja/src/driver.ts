import {
  httpDriver,
  recorded,
  site,
  type Check,
  type Conversation,
  type Fixture,
  type HttpDriverOptions,
  type HttpKinds,
  type Script,
  type HttpServer,
  type HttpStep,
  type Scope,
} from '@recipkg-tests/core';
import { registration } from './api.js';
import { eachErrorOnce, withoutFaults } from './rest/errors.js';
import { nobody } from './rest/steps.js';
import { tidy } from './rest/tidy.js';
import { story } from './rest/world.js';
import { Vikunja } from './server.js';

const TESTING_TOKEN = 'a-disposable-testing-token';

/**
 * With SQLite, upstream fails a request that meets the writing of its own background work. Its route for test data
 * waits for that work first, and here it adds no rows to a table that no check uses.
 */
const drain = nobody('PATCH /test/time_entries?truncate=false', [], { headers: { Authorization: TESTING_TOKEN } });

const SETTINGS = {
  VIKUNJA_SERVICE_TESTINGTOKEN: TESTING_TOKEN,
  // On one thread, work that is queued has begun by the time that request is read.
  GOMAXPROCS: '1',
  // For webhooks to our own site.
  VIKUNJA_OUTGOINGREQUESTS_ALLOWNONROUTABLEIPS: 'true',
  // Only their status and their sign-in address are asked for, which needs no network.
  VIKUNJA_MIGRATION_TODOIST_ENABLE: 'true',
  VIKUNJA_MIGRATION_TRELLO_ENABLE: 'true',
  VIKUNJA_MIGRATION_MICROSOFTTODO_ENABLE: 'true',
};

const start: Fixture<HttpServer> = async (scope) => ({
  neighbours: { site: await scope.use(site.port) },
  service: (await Vikunja.start(scope, SETTINGS)).service,
});

export function logIn(actor: string, password = '{password}'): HttpStep {
  return nobody('POST /login', { username: `{${actor}}`, password }, { save: { [`${actor}_token`]: 'token' } });
}

function join(actor: string): HttpStep[] {
  const account = registration(`{${actor}}`, '{password}');
  return [nobody('POST /register', account, { save: { [`${actor}_id`]: 'id' } }), logIn(actor)];
}

export const API = {
  start,
  // Lists, project identifiers and the one writer of SQLite are all shared by a server's users.
  ownServer: true,
  prefix: '/api/v1',
  given: ['site'],
  join,
  signIn: (actor) => ({ headers: { Authorization: `Bearer {${actor}_token}` } }),
  headers: ['x-pagination-total-pages', 'x-pagination-result-count', 'x-max-permission', 'content-disposition'],
  objects: {
    task: {
      has: ['done', 'percent_done'],
      sometimes: ['buckets', 'comments', 'comment_count', 'is_unread', 'subscription'],
    },
    project: { has: ['identifier', 'is_archived'], sometimes: ['subscription'] },
    view: { has: ['view_kind'] },
    bucket: { has: ['project_view_id', 'limit'], sometimes: ['tasks'] },
    label: { has: ['hex_color', 'created_by'] },
    comment: { has: ['comment', 'author'] },
    attachment: { has: ['file', 'task_id'] },
    file: { has: ['mime', 'size'] },
    team: { has: ['members', 'name'] },
    link: { has: ['hash', 'sharing_type'], sometimes: ['password'] },
    filter: { has: ['filters', 'owner'] },
    token: { has: ['permissions', 'expires_at'], sometimes: ['token'] },
    webhook: { has: ['target_url', 'events'] },
    notification: { has: ['notification', 'read_at'] },
    subscription: { has: ['entity', 'entity_id'] },
    user: { has: ['username', 'name'], sometimes: ['email', 'password', 'settings'] },
    settings: { has: ['week_start', 'timezone'] },
    export: { has: ['expires', 'size'] },
    info: { has: ['frontend_url', 'motd'] },
  },
  references: {
    project_id: 'project',
    parent_project_id: 'project',
    default_project_id: 'project',
    task_id: 'task',
    other_task_id: 'task',
    task_ids: 'task',
    project_view_id: 'view',
    bucket_id: 'bucket',
    default_bucket_id: 'bucket',
    done_bucket_id: 'bucket',
    label_id: 'label',
    team_id: 'team',
    user_id: 'user',
    owner_id: 'user',
    cover_image_attachment_id: 'attachment',
    entity_id: 'subscribed thing',
    hash: 'hash',
  },
  patterns: [
    [/(?<=link-share-)\d+/, 'link'],
    [/^[0-9a-f]{64}$/, 'signature'],
    [/(?<=&state=)[\w-]{32}/, 'state'],
    [/(?<=secret=)[A-Z2-7]{32}|^[A-Z2-7]{32}$/, 'secret'],
  ],
  varies: {
    token: 'It is random, or holds the time. Later requests show that it works.',
    'export.size': 'It depends on how the archive is packed.',
    'export.expires': 'It is a week from now.',
    'info.version': 'It names the build.',
  },
  errorText: ['message', 'invalid_fields'],
  onlyReads: ({ request }) => request.startsWith('GET ') && !request.includes('/views/'),
  drain,
  tidy,
} satisfies HttpDriverOptions;

type Manner = Pick<HttpDriverOptions, 'wording' | 'exactFields'>;

/** A check whose conversations are recorded from upstream. */
export function conversations(id: string, generate: (upstream: Scope) => Conversation[], manner: Manner = {}): Check {
  const tags = manner.wording ? ['wording'] : manner.exactFields ? ['quirk'] : [];
  const select = (scripts: Script<HttpKinds>[]): Script<HttpKinds>[] =>
    scripts.map(withoutFaults).map((script) => (manner.wording ? eachErrorOnce(script) : script));
  return recorded(id, httpDriver({ ...API, ...manner }), generate, { tags, select });
}

/** A check of one conversation that goes on from the world. */
export function history(id: string, steps: HttpStep[], manner: Manner = {}): Check {
  return conversations(id, () => [story('history', steps)], manner);
}
