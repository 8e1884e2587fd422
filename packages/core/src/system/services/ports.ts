import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';

export const LOOPBACK = '127.0.0.1';

const handedOut = new Set<number>();

/** A loopback port that is free now, and that this process has not given to anything else. */
export async function freePort(): Promise<number> {
  for (;;) {
    const server = createServer().listen(0, LOOPBACK);
    await once(server, 'listening');
    const { port } = server.address() as AddressInfo;
    await once(server.close(), 'close');
    if (handedOut.has(port)) continue;
    handedOut.add(port);
    // Forget the oldest, or a long fuzzing run would use up every port.
    if (handedOut.size > 2000) handedOut.delete(handedOut.values().next().value ?? 0);
    return port;
  }
}
