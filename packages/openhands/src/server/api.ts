import { eventually, expectEqual, expectThat, HttpClient, z, type HttpReply, type Scope } from '@recipkg-tests/core';
import { awaitRequests, type FakeModel } from '@recipkg-tests/fake-model';
import { eventSchema, type AgentEvent } from '../events.js';
import { makeFolder } from '../files.js';
import { llmFor, startModel } from '../model.js';
import { sharedServer, type AgentServer } from './start.js';

export const CONVERSATIONS = '/api/conversations';
export const UNKNOWN_ID = '00000000-0000-4000-8000-000000000000';

const MAX_PAGES = 50;
const ENDED = /^(finished|error|stuck)$/;

export const infoSchema = z.looseObject({ id: z.guid(), execution_status: z.string() });
const pageSchema = z.object({ items: z.array(eventSchema), next_page_id: z.string().nullish() });

export function userMessage(text: string, run: boolean): object {
  return { role: 'user', content: [{ type: 'text', text }], run };
}

export function hasEnded(status: string): boolean {
  return ENDED.test(status);
}

export function keyedClient(scope: Scope, { service, key }: AgentServer, prefix: string): HttpClient {
  return new HttpClient(scope, service.port, { prefix, headers: { 'X-Session-API-Key': key } });
}

/** The server's HTTP API for conversations. */
export class Api {
  readonly http: HttpClient;

  constructor(
    readonly scope: Scope,
    readonly server: AgentServer,
  ) {
    this.http = keyedClient(scope, server, CONVERSATIONS);
  }

  static async shared(scope: Scope): Promise<Api> {
    return new Api(scope, await scope.use(sharedServer));
  }

  create(model: FakeModel, more: object = {}): Promise<HttpReply> {
    const agent = { kind: 'Agent', llm: llmFor(model), tools: [], include_default_tools: [] };
    return this.http.post('', { agent, workspace: { working_dir: makeFolder(this.scope) }, autotitle: false, ...more });
  }

  /** A new conversation, with a model of its own. */
  async start(more: object = {}, model?: FakeModel): Promise<Chat> {
    model ??= await startModel(this.scope);
    return { id: (await this.create(model, more)).expect(201).json(infoSchema).id, model };
  }

  /** A conversation with one question and its answer. */
  async finished(question = 'Which way is north?'): Promise<Chat> {
    const chat = await this.start({ initial_message: userMessage(question, true) });
    await this.answered(chat, 1);
    return chat;
  }

  async send({ id }: Identified, text: string, run: boolean): Promise<void> {
    (await this.http.post(`/${id}/events`, userMessage(text, run))).expect(200);
  }

  async status({ id }: Identified): Promise<string> {
    return (await this.http.get(`/${id}`)).expect(200).json(infoSchema).execution_status;
  }

  /** Waits until the model has had that many requests and the run has ended, which must be in `status`. */
  async answered(chat: Chat, requests: number, status = 'finished'): Promise<void> {
    await awaitRequests(this.scope, chat.model, requests);
    const hasStatus = async (): Promise<HttpReply> =>
      (await this.http.get(`/${chat.id}`)).expect(200, { execution_status: ENDED });
    const { execution_status: ended } = (await eventually(this.scope, 'the end of the run', hasStatus)).json(
      infoSchema,
    );
    expectEqual({ requests: chat.model.requests.length, status: ended }, { requests, status }, 'how the run ended');
  }

  async events({ id }: Identified, limit = 100): Promise<AgentEvent[]> {
    const events: AgentEvent[] = [];
    for (let pages = 1, query = ''; ; pages += 1) {
      const page = (await this.http.get(`/${id}/events/search?limit=${limit}${query}`)).expect(200).json(pageSchema);
      expectThat(page.items.length <= limit, `a page of at most ${limit} events`, page.items.length);
      events.push(...page.items);
      if (!page.next_page_id) return events;
      expectThat(pages < MAX_PAGES, 'a last page of events', `still another after ${MAX_PAGES}`);
      query = `&page_id=${encodeURIComponent(page.next_page_id)}`;
    }
  }
}

export interface Identified {
  id: string;
}

export interface Chat extends Identified {
  model: FakeModel;
}

export function countIn(reply: HttpReply): number {
  return reply.expect(200).json(z.int());
}

/** The server stores changes of status and cost among the events, some of them after a run has finished. */
export function isStateUpdate({ kind }: AgentEvent): boolean {
  return kind === 'ConversationStateUpdateEvent';
}
