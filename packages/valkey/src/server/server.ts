import { rmSync } from 'node:fs';
import { join } from 'node:path';
import {
  LOOPBACK,
  shellJoin,
  type Scope,
  type Service,
  type ServiceAddress,
  type Workspace,
} from '@recipkg-tests/core';
import { Connection, isSocket, type Endpoint, type Patience } from '../resp/connection.js';
import { render } from '../resp/reply.js';
import { parseTransport, TRANSPORT, type Transport } from './transport.js';

const SOCKET = 'valkey.sock';

export interface ServerOptions {
  /** Default: `server`. */
  name?: string;
  /** Default: what the user chose. */
  transport?: Transport;
  workspace?: Workspace;
  args?: string[];
}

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

/** A running candidate, or on its side the reference. */
export class Server {
  private constructor(
    readonly name: string,
    readonly service: Service,
    private readonly transport: Transport,
  ) {}

  static async start(scope: Scope, options: ServerOptions = {}): Promise<Server> {
    const { name = 'server', args = [] } = options;
    const chosen = scope.program().asWritten ? 'tcp' : parseTransport(scope.variable(TRANSPORT));
    const transport = options.transport ?? chosen;
    const service = await scope.startService({
      name: `the ${name}`,
      workspace: options.workspace ?? scope.newWorkspace({ short: true }),
      ports: transport === 'tcp' ? 1 : 0,
      needsArgs: args,
      command: ({ port, workspace }) => {
        // SIGKILL leaves the socket behind, and a young server may not bind over it.
        const socket = join(workspace.directory, SOCKET);
        if (isSocket(socket)) rmSync(socket);
        return { args: [...listenArgs(transport, port), ...args] };
      },
      ready: (address) => answers(scope, endpointOf(transport, address)),
      readyCommand: (address) => [...cliFor(endpointOf(transport, address)), 'PING'],
      killAtEnd: true,
    });
    return new Server(name, service, transport);
  }

  /** The start of a command line that talks to it. */
  get cli(): string {
    return shellJoin(cliFor(endpointOf(this.transport, this.service)));
  }

  connect(scope: Scope): Connection {
    return new Connection(endpointOf(this.transport, this.service), patienceOf(scope));
  }
}
