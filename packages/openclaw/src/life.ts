// One gateway's life, as a chain of fixtures: a start is too slow to repeat for each check. A stage only observes, and
// a check goes no further down the chain than it needs.
import { CheckFailure, type Fixture, type Scope } from '@recipkg-tests/core';
import { startGateway, type Gateway } from './gateway.js';
import { unique } from './model.js';
import { ask, connect, converse, historyOf, type Conversation, type History } from './protocol.js';
import type { GatewaySocket } from './socket.js';

interface Before extends Conversation {
  gateway: Gateway;
  socket: GatewaySocket;
  before: History;
}

export type Revived = Before & { after: History };
export type Resumed = Revived & { question: string; reply: string[] };

async function haveTwoTurns(scope: Scope, gateway: Gateway): Promise<Before> {
  const socket = await connect(scope, gateway);
  const conversation = await converse(socket, 'first', 'second');
  return { ...conversation, gateway, socket, before: await historyOf(socket, conversation.sessionKey) };
}

async function revive(scope: Scope, earlier: Before): Promise<Revived> {
  await earlier.gateway.start(scope);
  return { ...earlier, after: await historyOf(await connect(scope, earlier.gateway), earlier.sessionKey) };
}

async function resume(scope: Scope, revived: Revived): Promise<Resumed> {
  const question = unique('third');
  return {
    ...revived,
    question,
    reply: await ask(await connect(scope, revived.gateway), revived.sessionKey, question),
  };
}

export const stopped: Fixture<Before & { ending: Awaited<ReturnType<Gateway['stop']>> }> = async (scope) => {
  const earlier = await haveTwoTurns(scope, await startGateway(scope));
  return { ...earlier, ending: await earlier.gateway.stop(scope) };
};

export const restarted: Fixture<Revived> = async (scope) => revive(scope, await scope.use(stopped));

export const resumedAfterRestart: Fixture<Resumed> = async (scope) => resume(scope, await scope.use(restarted));

/** The gateway that the restart checks have finished with. If they broke it, a new one: their failure is theirs alone. */
async function gatewayToKill(scope: Scope): Promise<Gateway> {
  try {
    return (await scope.use(resumedAfterRestart)).gateway;
  } catch (error) {
    if (error instanceof CheckFailure) return startGateway(scope);
    throw error;
  }
}

export const recovered: Fixture<Revived> = async (scope) => {
  // A new session, which no clean stop has had the chance to save.
  const earlier = await haveTwoTurns(scope, await gatewayToKill(scope));
  await earlier.gateway.kill(scope);
  return revive(scope, earlier);
};

export const resumedAfterKill: Fixture<Resumed> = async (scope) => resume(scope, await scope.use(recovered));
