import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { LIMITS, LOOPBACK, shellJoin, type Scope } from '@recipkg-tests/core';
import type { SyncNode } from './node.js';

/** A wire to a node's port, which a check can watch and cut without knowing the protocol. */
export interface Relay {
  port: number;
  /** All that went through, in either direction. */
  carried: Buffer[];
  /** The node has sent more than the limit. Nothing more of its gets through. */
  isCut: boolean;
  /** How many connections have ended. */
  ended: number;
}

/** For a repro. */
const STAND_IN = `const net = require('net'), [port, to, limit] = process.argv.slice(1).map(Number); let sent = 0;
net.createServer((near) => { const far = net.connect(to, '${LOOPBACK}'); near.pipe(far);
far.on('data', (data) => (sent += data.length) > limit || near.write(data));
for (const end of [near, far]) end.on('error', () => {}).on('close', () => { near.destroy(); far.destroy(); });
}).listen(port, '${LOOPBACK}')`.replaceAll('\n', ' ');

export async function relayTo(scope: Scope, node: SyncNode, limit = Infinity): Promise<Relay> {
  const to = node.service.ports[1] ?? 0;
  const relay: Relay = { port: 0, carried: [], isCut: false, ended: 0 };
  const sockets = new Set<Socket>();
  let [sent, kept] = [0, 0];
  const keep = (data: Buffer): void => {
    if ((kept += data.length) < LIMITS.replyBytes) relay.carried.push(data);
  };
  const server = createServer((near) => {
    const far = connect(to, LOOPBACK);
    near.on('data', keep).pipe(far);
    far.on('data', (data: Buffer) => {
      keep(data);
      relay.isCut = (sent += data.length) > limit;
      if (!relay.isCut) near.write(data);
    });
    near.on('close', () => (relay.ended += 1));
    for (const end of [near, far]) {
      sockets.add(end);
      end.on('error', () => undefined).on('close', () => [near, far].forEach((one) => one.destroy()));
    }
  }).listen(0, LOOPBACK);
  await once(server, 'listening');
  scope.defer(async () => {
    for (const socket of sockets) socket.destroy();
    await once(server.close(), 'close');
  });
  relay.port = (server.address() as AddressInfo).port;
  scope.note(
    `${shellJoin([process.execPath, '-e', STAND_IN, ...[relay.port, to, limit].map(String)])} & servers="$servers $!"`,
  );
  return relay;
}
