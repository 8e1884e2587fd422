import { randomBytes } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { LIMITS, serveHttp, z, type Scope } from '@recipkg-tests/core';
import { sendCompletion, sendRefusal, type Refusal, type Reply } from './reply.js';
import { bodySchema, toRequest, type ModelRequest } from './request.js';

const PATH = '/v1/chat/completions';
/** Gives the number of requests so far, for a repro to wait on. */
export const COUNT_PATH = '/count';

/** Decides the reply to a request. `uniqueText` is a text that no other request is offered. */
export type Script = (request: ModelRequest, uniqueText: string) => Reply | Promise<Reply>;

export interface Exchange extends ModelRequest {
  uniqueText: string;
  /** Unset until the script has answered. */
  reply?: Reply;
}

export interface FakeModel {
  port: number;
  /** What a client takes as its base URL. It ends in `/v1`. */
  baseUrl: string;
  /** Every well-formed completion request, in order of arrival. */
  requests: readonly Exchange[];
  /** One line for each other request, and for each time that the script threw. */
  problems: readonly string[];
}

export interface FakeModelOptions {
  /** By default, each request is answered with its unique text. */
  script?: Script;
  /** Default: a free one. */
  port?: number;
}

/** Undefined unless the body is JSON of a bearable size. */
async function readJson(incoming: IncomingMessage): Promise<unknown> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of incoming as AsyncIterable<Buffer>) {
    if ((size += chunk.length) <= LIMITS.replyBytes) chunks.push(chunk);
  }
  try {
    return size <= LIMITS.replyBytes ? JSON.parse(Buffer.concat(chunks).toString()) : undefined;
  } catch {
    return undefined;
  }
}

/** An OpenAI-compatible model on loopback, which lives as long as the scope. */
export async function startFakeModel(
  scope: Pick<Scope, 'defer'>,
  { script = (_request, text) => ({ text }), port: wantedPort }: FakeModelOptions = {},
): Promise<FakeModel> {
  const requests: Exchange[] = [];
  const problems: string[] = [];

  function refuse(incoming: IncomingMessage, response: ServerResponse, refusal: Required<Refusal>): void {
    problems.push(`${incoming.method ?? ''} ${incoming.url ?? ''}: ${refusal.message}`);
    if (response.headersSent) response.destroy();
    else sendRefusal(response, refusal);
  }

  async function answer(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    if (incoming.url === COUNT_PATH) return void response.end(String(requests.length));
    if (incoming.method !== 'POST' || incoming.url?.split('?')[0] !== PATH) {
      return refuse(incoming, response, { status: 404, message: `The fake model serves only POST ${PATH}.` });
    }
    const body = bodySchema.safeParse(await readJson(incoming));
    if (!body.success) {
      const message = `The body is not a chat completion request in JSON. ${z.prettifyError(body.error)}`;
      return refuse(incoming, response, { status: 400, message });
    }
    const request = toRequest(requests.length + 1, incoming, body.data);
    const exchange: Exchange = { ...request, uniqueText: `Reply ${request.number} ${randomBytes(4).toString('hex')}` };
    requests.push(exchange);
    const reply = (exchange.reply = await script(request, exchange.uniqueText));
    if ('status' in reply) sendRefusal(response, reply);
    else sendCompletion(response, request, reply);
  }

  const { port, origin } = await serveHttp(
    scope,
    (incoming, response) => {
      answer(incoming, response).catch((error: unknown) => {
        refuse(incoming, response, { status: 500, message: `The fake model could not answer: ${String(error)}` });
      });
    },
    wantedPort,
  );
  return { port, baseUrl: `${origin}/v1`, requests, problems };
}
