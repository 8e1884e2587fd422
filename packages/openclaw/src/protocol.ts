// The gateway's methods that checks build on.
import { expectShape, expectThat, z, type Scope } from '@recipkg-tests/core';
import type { Instance } from './instance.js';
import { unique } from './model.js';
import { connectParams, GatewaySocket, type Frame } from './socket.js';

export const messageSchema = z
  .object({ role: z.string(), content: z.union([z.string(), z.array(z.object({ text: z.string().optional() }))]) })
  .transform(
    ({ role, content }) =>
      `${role}: ${typeof content === 'string' ? content : content.map(({ text }) => text).join('')}`,
  );

/** Its messages read "role: text". */
export const historySchema = z.object({ sessionId: z.string().min(1).optional(), messages: z.array(messageSchema) });
export type History = z.infer<typeof historySchema>;

/** Gives the texts of the reply. */
export const turnSchema = z
  .object({ status: z.literal('ok'), result: z.object({ payloads: z.array(z.object({ text: z.string() })) }) })
  .transform(({ result }) => result.payloads.map(({ text }) => text));

export function newSessionKey(): string {
  return `agent:main:${unique('session')}`;
}

export function payloadOf<Value>(response: Frame, schema: z.ZodType<Value>, method: string): Value {
  expectThat(response.ok === true, `${method} to succeed`, response);
  return expectShape(response.payload, schema, `the response to ${method}`);
}

export async function connect(scope: Scope, instance: Instance): Promise<GatewaySocket> {
  const socket = await GatewaySocket.open(scope, instance);
  payloadOf(await socket.call('connect', connectParams(instance.token)), z.unknown(), 'the WebSocket handshake');
  return socket;
}

export function turnParams(sessionKey: string, message: string): object {
  return { sessionKey, message, idempotencyKey: unique('run') };
}

/** Runs one turn that must succeed, and gives the texts of its reply. */
export async function ask(socket: GatewaySocket, sessionKey: string, question: string): Promise<string[]> {
  return payloadOf(await socket.call('agent', turnParams(sessionKey, question)), turnSchema, 'agent');
}

export interface Conversation {
  sessionKey: string;
  questions: string[];
}

/** A new session with one finished turn for each label. */
export async function converse(socket: GatewaySocket, ...labels: string[]): Promise<Conversation> {
  const conversation = { sessionKey: newSessionKey(), questions: labels.map(unique) };
  for (const question of conversation.questions) await ask(socket, conversation.sessionKey, question);
  return conversation;
}

export async function historyOf(socket: GatewaySocket, sessionKey: string, limit?: number): Promise<History> {
  return payloadOf(await socket.call('chat.history', { sessionKey, limit }), historySchema, 'chat.history');
}

export function sessionIdOf(history: History): string {
  expectThat(history.sessionId !== undefined, 'a history with a sessionId', history);
  return history.sessionId;
}
