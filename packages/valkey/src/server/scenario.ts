import {
  check,
  eventually,
  expectEqual,
  written,
  type Check,
  type CheckContext,
  type CheckOptions,
} from '@recipkg-tests/core';
import { respDriver } from '../driver.js';
import { usesOf } from '../transcripts/step.js';
import { Client, splitStep, traceOf } from './client.js';
import { Server, type ServerOptions } from './server.js';

/** The tag of a check that starts servers of its own. Any other touches only its own keys, on a server that it borrows. */
export const OWN_SERVER = 'own-server';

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

  /** Waits for a server that was told to end. */
  async ended(server = this.#first): Promise<void> {
    await eventually(this.context, `the ${server.name} ends`, () => server.service.died !== undefined);
    expectEqual(await server.service.kill(), { status: 0, signal: null }, `how the ${server.name} ends`);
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

const claimed = new WeakMap<CheckContext, string[]>();

function confirmCoverage(context: CheckContext): void {
  const sent = new Set(traceOf(context).lines.flatMap((line) => usesOf(line, context.surface)));
  const unsent = claimed.get(context)?.filter((item) => !sent.has(item)) ?? [];
  if (unsent.length > 0) throw new Error(`The check says that it covers ${unsent.join(', ')}, but did not send that.`);
}

/** A written check that starts its own servers. */
export function staged(id: string, steps: (stage: Stage) => Promise<void>, options?: CheckOptions): Check {
  const run = async (context: CheckContext): Promise<void> => {
    // A repro keeps the pipes of its sessions there.
    context.note('cd "$(mktemp -d)"');
    await steps(new Stage(context));
    confirmCoverage(context);
  };
  return check(id, run, { ...options, tags: [...(options?.tags ?? []), OWN_SERVER] });
}

/** Says which items of the surface a written check covers. It is an error if the check then does not send them. */
export function covering(covers: string[], original: Check): Check {
  const run = async (context: CheckContext): Promise<void> => {
    claimed.set(context, covers);
    await original.run(context);
  };
  return { ...original, covers, run };
}

/** A written check on one new, empty server. */
export function scenario(id: string, steps: (client: Client, stage: Stage) => Promise<void>, args?: string[]): Check {
  return staged(id, async (stage) => steps(stage.client(await stage.start({ args })), stage));
}

/** A written check that is only steps on one connection, each `COMMAND => REPLY`. */
export function dialogue(id: string, ...steps: string[]): Check {
  const exchanges = steps.map(splitStep).map(([step, expected]) => ({ step, expected }));
  // Known-differences files know the case by this name.
  const script = { source: exchanges.map(({ step }) => step).join(' ; '), cases: [{ name: 'scenario', exchanges }] };
  return written(id, respDriver({ server: 'per case' }), [script], { tags: [OWN_SERVER] });
}
