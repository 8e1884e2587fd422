// Servers that are stopped and started again. A start is slow, so each is prepared once, with one conversation for
// every check that adds to its history.
import { eventually, type Fixture, type HttpReply } from '@recipkg-tests/core';
import type { AgentEvent } from '../events.js';
import { startModel } from '../model.js';
import { Api, userMessage, type Chat } from './api.js';
import { expectReplays, type Durable } from './session.js';
import { startServer, type AgentServer } from './start.js';

export const FIRST_QUESTION = 'Asked in the first life';

export interface Remembered extends Chat {
  /** As they were stored before the server ended. */
  events: AgentEvent[];
}

async function remember(api: Api, chat: Chat): Promise<Remembered> {
  return { ...chat, events: await api.events(chat) };
}

async function rememberFinished(api: Api): Promise<Remembered> {
  return remember(api, await api.finished(FIRST_QUESTION));
}

interface FirstLife {
  server: AgentServer;
  deletedId: string;
  counts: Record<'atFirst' | 'afterCreating' | 'afterDeleting', HttpReply>;
}

/** A server that nothing else has touched, so that its counts mean something. */
export const firstLife: Fixture<FirstLife> = async (scope) => {
  const api = new Api(scope, await startServer(scope));
  const atFirst = await api.http.get('/count');
  const { id } = await api.start();
  const afterCreating = await api.http.get('/count');
  await api.http.delete(`/${id}`);
  const afterDeleting = await api.http.get('/count');
  return { server: api.server, deletedId: id, counts: { atFirst, afterCreating, afterDeleting } };
};

interface Restarted extends FirstLife, Record<'untouched' | 'continued' | 'replayed' | 'resent', Remembered> {
  /** With the frames that the session socket gave before the restart. */
  numbered: Chat & { frames: Promise<Durable[]> };
  /** Whether SIGTERM was not enough. */
  hadToBeKilled: boolean;
}

export const restarted: Fixture<Restarted> = async (scope) => {
  const life = await scope.use(firstLife);
  const api = new Api(scope, life.server);
  const chats = {
    untouched: await rememberFinished(api),
    continued: await rememberFinished(api),
    replayed: await rememberFinished(api),
    resent: await rememberFinished(api),
  };
  const chat = await api.finished();
  const frames = expectReplays(api, chat, [-1]);
  // A server with no session socket must fail only the checks that read these frames.
  await Promise.allSettled([frames]);
  const { signal } = await life.server.service.stop();
  await life.server.service.start();
  return { ...life, ...chats, numbered: { ...chat, frames }, hadToBeKilled: signal === 'SIGKILL' };
};

interface Killed extends Record<'untouched' | 'replayed' | 'interrupted', Remembered> {
  server: AgentServer;
}

export const killed: Fixture<Killed> = async (scope) => {
  const api = new Api(scope, await startServer(scope));
  const untouched = await rememberFinished(api);
  const replayed = await rememberFinished(api);
  const model = await startModel(scope, 'never');
  const running = await api.start({ initial_message: userMessage(FIRST_QUESTION, true) }, model);
  await eventually(scope, 'a model request', () => model.requests.length);
  const interrupted = await remember(api, running);
  await api.server.service.kill();
  await api.server.service.start();
  return { server: api.server, untouched, replayed, interrupted };
};
