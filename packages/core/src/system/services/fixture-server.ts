import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import type { Scope } from '../../model/scope.js';
import { LOOPBACK } from './ports.js';

export interface FixtureServer {
  server: Server;
  port: number;
  origin: string;
}

/** A loopback HTTP server of our own, such as a feed, that lives as long as the scope. */
export async function serveHttp(
  scope: Pick<Scope, 'defer'>,
  listener: RequestListener,
  wantedPort = 0,
): Promise<FixtureServer> {
  const server = createServer(listener).listen(wantedPort, LOOPBACK);
  const sockets = new Set<Duplex>();
  server.on('connection', (socket) => sockets.add(socket.on('close', () => sockets.delete(socket))));
  await once(server, 'listening');
  scope.defer(async () => {
    for (const socket of sockets) socket.destroy();
    await once(server.close(), 'close');
  });
  const { port } = server.address() as AddressInfo;
  return { server, port, origin: `http://${LOOPBACK}:${port}` };
}
