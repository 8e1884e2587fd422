// A gateway that ends and starts again. A start is too slow to repeat for each check, so each stage is a fixture, and
// checks are given only what it observed: none of them can reach the gateway.
import type { Fixture } from '@recipkg-tests/core';
import { startGateway, type Gateway } from './gateway.js';
import { unique, type Model } from './model.js';
import { ask, connect, converse, historyOf, type Conversation, type History } from './protocol.js';
import type { GatewaySocket } from './socket.js';

interface Ended extends Conversation {
  model: Model;
  before: History;
  ending: Awaited<ReturnType<Gateway['stop']>>;
  /** It was open when the gateway ended. */
  socket: GatewaySocket;
}

type Revived = Ended & { after: History };
type Resumed = Revived & { question: string; reply: string[] };

/** A check goes no further than it needs, so that a fault in a later stage does not fail it. */
export interface Life {
  ended: Fixture<Readonly<Ended>>;
  revived: Fixture<Readonly<Revived>>;
  resumed: Fixture<Readonly<Resumed>>;
}

export function lifeEndedBy(end: 'stop' | 'kill'): Life {
  const own: Fixture<Gateway> = (scope) => startGateway(scope);
  const ended: Life['ended'] = async (scope) => {
    const gateway = await scope.use(own);
    const socket = await connect(scope, gateway);
    const conversation = await converse(socket, 'first', 'second');
    const before = await historyOf(socket, conversation.sessionKey);
    return { ...conversation, model: gateway.model, socket, before, ending: await gateway[end]() };
  };
  const revived: Life['revived'] = async (scope) => {
    const [earlier, gateway] = [await scope.use(ended), await scope.use(own)];
    await gateway.start();
    return { ...earlier, after: await historyOf(await connect(scope, gateway), earlier.sessionKey) };
  };
  const resumed: Life['resumed'] = async (scope) => {
    const [earlier, gateway] = [await scope.use(revived), await scope.use(own)];
    const question = unique('third');
    return { ...earlier, question, reply: await ask(await connect(scope, gateway), earlier.sessionKey, question) };
  };
  return { ended, revived, resumed };
}
