import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { LOOPBACK, shellJoin, type Scope, type ServiceAddress } from '@recipkg-tests/core';
import { cornerOfRunning } from '../connect/running.js';
import { Connection, isSocket, type Endpoint, type Patience } from '../resp/connection.js';
import { render } from '../resp/reply.js';
import { parseTransport, TRANSPORT, type Transport } from './transport.js';
import type { Server as StartedServer, ServerOptions } from './types.js';

export type { ServerOptions };
export type Server = StartedServer;

const SOCKET = 'valkey.sock';

function endpointOf(transport: Transport, { port, workspace }: ServiceAddress): Endpoint {
  return transport === 'tcp' ? { port } : { path: join(workspace.directory, SOCKET) };
}

function cliFor(endpoint: Endpoint): string[] {
  return ['valkey-cli', '--no-raw', ...('port' in endpoint ? ['-p', String(endpoint.port)] : ['-s', endpoint.path])];
}

function listenArgs(transport: Transport, port: number): string[] {
  return transport === 'tcp'
    ? ['--port', String(port), '--bind', LOOPBACK]
    : ['--port', '0', '--unixsocket', SOCKET, '--save', ''];
}

/** Any reply will do, so that a wrong PING fails one check and not all. */
async function answers(scope: Scope, endpoint: Endpoint): Promise<boolean> {
  const connection = new Connection(endpoint, { ...patienceOf(scope), runaway: () => undefined });
  try {
    return render(await connection.call(['PING'], 'PING')) !== '-LOADING';
  } finally {
    connection.close();
  }
}

function patienceOf({ timeoutMs, signal, runaway }: Scope): Patience {
  return { timeoutMs, signal, runaway };
}

/** Its bus listens where it does, and it tells its peers of no other address. */
function clusterArgs(busPort: number | undefined): string[] {
  if (busPort === undefined) return [];
  return ['--cluster-enabled', 'yes', '--cluster-port', String(busPort), '--cluster-announce-ip', LOOPBACK];
}

async function start(scope: Scope, options: ServerOptions = {}): Promise<Server> {
  const { url, asWritten } = scope.program();
  if (url !== undefined) return cornerOfRunning(scope, options);
  const { name = 'server', args = [], clustered = false } = options;
  const transport = options.transport ?? (asWritten || clustered ? 'tcp' : parseTransport(scope.variable(TRANSPORT)));
  const service = await scope.startService({
    name: `the ${name}`,
    workspace: options.workspace ?? scope.newWorkspace({ short: true }),
    ports: Number(transport === 'tcp') + Number(clustered),
    needsArgs: clustered ? ['--cluster-enabled'] : args,
    command: ({ port, ports, workspace }) => {
      // SIGKILL leaves the socket behind, and a young server may not bind over it.
      const socket = join(workspace.directory, SOCKET);
      if (isSocket(socket)) rmSync(socket);
      return { args: [...listenArgs(transport, port), ...clusterArgs(ports[1]), ...args] };
    },
    ready: (address) => answers(scope, endpointOf(transport, address)),
    readyCommand: (address) => [...cliFor(endpointOf(transport, address)), 'PING'],
    killAtEnd: true,
  });
  const endpoint = endpointOf(transport, service);
  return {
    name,
    service,
    cli: shellJoin(cliFor(endpoint)),
    isShared: false,
    asSent: (line) => line,
    connect: (user) =>
      new Connection(endpoint, { ...patienceOf(user), pace: user.pace, isUnhurried: args.length > 0 || clustered }),
  };
}

export const Server = { start };
