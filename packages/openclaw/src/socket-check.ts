import { check, type Check, type CheckContext } from '@recipkg-tests/core';
import { sharedGateway, type Gateway } from './gateway.js';
import { connect } from './protocol.js';
import type { GatewaySocket } from './socket.js';

/** A check on a connection of its own to the shared gateway. */
export function socketCheck(
  id: string,
  steps: (socket: GatewaySocket, gateway: Gateway, context: CheckContext) => Promise<void>,
): Check {
  return check(id, async (context) => {
    const gateway = await context.use(sharedGateway);
    await steps(await connect(context, gateway), gateway, context);
  });
}
