import { check, expectEqual, type Check, type CheckContext, type CheckOptions } from '@recipkg-tests/core';
import { Client } from './client.js';
import { Server, type ServerOptions } from './server.js';

/** The servers and connections of one written check. */
export class Stage {
  readonly #servers: Server[] = [];
  readonly #descriptors: number[] = [];

  constructor(readonly context: CheckContext) {}

  async start(options?: ServerOptions): Promise<Server> {
    const server = await Server.start(this.context, options);
    this.#servers.push(server);
    return server;
  }

  /** For commands that do not depend on their connection. */
  client(server = this.#first): Client {
    return new Client(this.context, server);
  }

  /** For a connection with state: a transaction, a login, a subscription or a blocked command. */
  session(server = this.#first): Client {
    const descriptor = 3 + this.#descriptors.length;
    this.#descriptors.push(descriptor);
    return new Client(this.context, server, descriptor);
  }

  async stop(server = this.#first): Promise<void> {
    expectEqual(await server.service.stop(), { status: 0, signal: null }, `how the ${server.name} ends on SIGTERM`);
  }

  async kill(server = this.#first): Promise<void> {
    await server.service.kill();
  }

  /** Starts it again on the same data, and connects. */
  async resume(server = this.#first): Promise<Client> {
    await server.service.start();
    return this.client(server);
  }

  get #first(): Server {
    const [server] = this.#servers;
    if (!server) throw new Error('No server has been started.');
    return server;
  }
}

/** A written check that starts its own servers. */
export function staged(id: string, steps: (stage: Stage) => Promise<void>, options?: CheckOptions): Check {
  const run = async (context: CheckContext): Promise<void> => {
    // A repro keeps the pipes of its sessions there.
    context.note('cd "$(mktemp -d)"');
    await steps(new Stage(context));
  };
  return check(id, run, options);
}

/** A written check on one new, empty server. */
export function scenario(id: string, steps: (client: Client, stage: Stage) => Promise<void>, args?: string[]): Check {
  return staged(id, async (stage) => steps(stage.client(await stage.start({ args })), stage));
}

/** A written check that is only steps on one connection, each `COMMAND => REPLY`. */
export function dialogue(id: string, ...steps: string[]): Check {
  return staged(id, async (stage) => stage.session(await stage.start()).expect(...steps));
}
