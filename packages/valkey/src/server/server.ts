import { rmSync } from 'node:fs';
import { join } from 'node:path';
import {
  LOOPBACK,
  shellJoin,
  type Program,
  type Scope,
  type Service,
  type ServiceAddress,
  type Workspace,
} from '@recipkg-tests/core';
import { Connection, isSocket, type Endpoint, type Patience } from '../resp/connection.js';
import { render } from '../resp/reply.js';
import { parseTransport, TRANSPORT, type Transport } from './transport.js';

/** Relative, like every path that we pass, so that a repro works in any folder. */
const SOCKET = 'valkey.sock';

export interface ServerOptions {
  /** Also the shell variable that holds its process id in a repro. Default: `server`. */
  name?: string;
  program?: Program;
  /** Default: what the user chose. */
  transport?: Transport;
  workspace?: Workspace;
  args?: string[];
}

function endpointOf(transport: Transport, { port, workspace }: ServiceAddress): Endpoint {
  return transport === 'tcp' ? { port } : { path: join(workspace.directory, SOCKET) };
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

/** A running candidate or reference. */
export class Server {
  private constructor(
    readonly name: string,
    readonly service: Service,
    private readonly program: Program,
    private readonly transport: Transport,
    private readonly args: string[],
  ) {}

  static async start(scope: Scope, options: ServerOptions = {}): Promise<Server> {
    const { name = 'server', program = scope.program(), args = [] } = options;
    const transport = options.transport ?? parseTransport(scope.variable(TRANSPORT));
    const service = await scope.startService({
      name: program.role === 'reference' ? 'the reference' : `the ${name}`,
      program,
      workspace: options.workspace ?? scope.newWorkspace({ short: true }),
      ports: transport === 'tcp' ? 1 : 0,
      command: ({ port, workspace }) => {
        // SIGKILL leaves the socket behind, and a young server may not bind over it.
        const socket = join(workspace.directory, SOCKET);
        if (isSocket(socket)) rmSync(socket);
        return { args: [...listenArgs(transport, port), ...args] };
      },
      ready: (address) => answers(scope, endpointOf(transport, address)),
      killAtEnd: true,
    });
    return new Server(name, service, program, transport, args);
  }

  /** The start of a command line that talks to it. */
  get cli(): string {
    return `valkey-cli --no-raw ${this.transport === 'tcp' ? `-p ${this.service.port}` : `-s ${SOCKET}`}`;
  }

  /** Shell lines that follow the one that starts it. */
  get waitLine(): string {
    return `${this.name}=$!; until ${this.cli} PING >/dev/null 2>&1; do sleep 0.1; done`;
  }

  connect(scope: Scope): Connection {
    const patience = patienceOf(scope);
    if (this.program.role === 'reference') patience.runaway = () => undefined;
    return new Connection(endpointOf(this.transport, this.service), patience);
  }

  /** A whole shell command that starts a new server, sends these lines on one connection, and stops it. */
  repro(lines: string[]): string {
    const { path, args } = this.program;
    const start = shellJoin([path, ...args, ...listenArgs(this.transport, this.service.port), ...this.args]);
    return [
      `(cd "$(mktemp -d)"; ${start} >log &`,
      this.waitLine,
      `${shellJoin(['printf', '%s\\n', ...lines])} | ${this.cli}`,
      `kill $${this.name}; wait)`,
    ].join('\n');
  }
}
