import { createServer, Socket, type Server } from 'node:net';
import type { Fault } from '../fault.js';
import type { SocketAlias } from './alias.js';
import { Conversation } from './conversation.js';
import { ReplyRelay } from './replies.js';
import { RequestRelay } from './requests.js';

/** How long a client's close waits behind a fault whose command blocks. */
const CLOSE_DEADLINE_MS = 1000;

/** A failed write would destroy the socket, and with it the last reply of a server that has hung up. */
function ignoreWriteErrors(socket: Socket): void {
  const write = socket._write.bind(socket);
  const writev = socket._writev?.bind(socket);
  socket._write = (chunk: Buffer, encoding, done): void => write(chunk, encoding, () => done());
  socket._writev = (chunks, done): void => writev?.(chunks, () => done());
}

function throttle(source: Socket, sink: Socket): void {
  if (!sink.writableNeedDrain || source.isPaused()) return;
  source.pause();
  sink.once('drain', () => source.resume());
}

function join(client: Socket, server: Socket, faults: readonly Fault[], alias: SocketAlias): void {
  const conversation = new Conversation(faults);
  const requests = new RequestRelay(client, server, conversation, faults, alias);
  const replies = new ReplyRelay(client, conversation, alias);
  let carried = Promise.resolve();

  client.on('data', (chunk: Buffer) => {
    carried = carried.then(() => requests.carry(chunk)).then(() => throttle(client, server));
  });
  client.on('end', () => {
    const deadline = setTimeout(() => server.end(), CLOSE_DEADLINE_MS).unref();
    void carried.then(() => {
      clearTimeout(deadline);
      server.end();
    });
  });
  server.on('data', (chunk: Buffer) => {
    replies.carry(chunk);
    throttle(server, client);
  });
  server.on('end', () => server.destroy());
  server.on('close', () => {
    replies.flush();
    client.destroySoon();
  });
  client.on('close', () => server.destroy());
  // A close follows every error.
  for (const socket of [client, server]) socket.on('error', () => undefined);
}

/** Gives each client a connection of its own to the real server at `realPath`. */
export function createProxy(realPath: string, faults: readonly Fault[], alias: SocketAlias): Server {
  return createServer({ allowHalfOpen: true }, (client) => {
    const server = new Socket({ allowHalfOpen: true });
    ignoreWriteErrors(server);
    join(client, server.connect(realPath), faults, alias);
  });
}
