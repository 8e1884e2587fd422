import {
  httpDriver,
  recorded,
  site,
  z,
  type Check,
  type Conversation,
  type Driver,
  type Fixture,
  type HttpAnswer,
  type HttpApi,
  type HttpDriverOptions,
  type HttpKinds,
  type HttpServer,
} from '@recipkg-tests/core';
import { sharedServer, startServer, type AgentServer } from './server/start.js';

/** The site plays the model, so that a pasted repro has one too. */
function withModel(server: Fixture<AgentServer>): Fixture<HttpServer> {
  return async (scope) => {
    const neighbours = { site: await scope.use(site.port) };
    const { service, key } = await server(scope);
    return { service, neighbours, values: { key, folder: service.workspace.directory } };
  };
}

const pageSchema = z.looseObject({ items: z.array(z.looseObject({ kind: z.unknown().optional() })) });

/** Changes of status and cost are stored among the events in the background, so their places vary. */
function tidy(reply: HttpAnswer): HttpAnswer {
  const { data: page } = pageSchema.safeParse(reply.json);
  if (!page) return reply;
  return {
    ...reply,
    json: { ...page, items: page.items.filter(({ kind }) => kind !== 'ConversationStateUpdateEvent') },
  };
}

const KEYS: Record<string, Record<string, string>> = {
  user: { 'X-Session-API-Key': '{key}' },
  wrong_key: { 'X-Session-API-Key': 'not-the-key' },
  longer_key: { 'X-Session-API-Key': '{key}0' },
  empty_key: { 'X-Session-API-Key': '' },
  bearer: { Authorization: 'Bearer {key}' },
};

export const API = {
  start: withModel((scope) => scope.use(sharedServer)),
  given: ['key', 'site'],
  onlyReads: ({ request }) => request.startsWith('GET '),
  signIn: (actor) => ({ headers: KEYS[actor] }),
  objects: {
    conversation: { has: ['execution_status', 'workspace'] },
    event: { has: ['kind', 'source', 'timestamp'] },
    agent: { has: ['llm', 'tools'] },
    llm: { has: ['model', 'usage_id'] },
    profile: { has: ['name', 'api_key_set'] },
  },
  references: { next_page_id: 'page', parent_id: 'event', leaf_event_id: 'event', last_user_message_id: 'event' },
  patterns: [[/(?<=\/conversations\/)[0-9a-f]{32}/, 'folder']],
  varies: { latency: 'It is measured.', ctx: "It holds the words of upstream's validator." },
  tidy,
  errorText: ['detail', 'msg', 'exception'],
} satisfies HttpApi;

type Manner = Pick<HttpDriverOptions, 'wording' | 'exactFields' | 'ownServer'>;

function restDriver(manner: Manner = {}): Driver<HttpKinds> {
  const start = manner.ownServer ? withModel(startServer) : API.start;
  return { ...httpDriver({ ...API, ...manner, start }), needs: ['server'] };
}

/** A check whose conversations are recorded from upstream. */
export function conversations(id: string, generate: () => Conversation[], manner: Manner = {}): Check {
  const tags = manner.wording ? ['wording'] : manner.exactFields ? ['quirk'] : [];
  return recorded(id, restDriver(manner), generate, { tags });
}
