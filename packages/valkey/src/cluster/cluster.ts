// A step for a cluster is an ordinary one (see transcripts/step.ts) whose connection, A, B or C, names its node.
// In steps and replies, <A> is that node's id, <A.port> its port, and <A.bus> the port of its bus.
import { CheckFailure, type Scope } from '@recipkg-tests/core';
import { render, textOf, type Reply } from '../resp/reply.js';
import { Server } from '../server/server.js';
import { Connections, SO } from '../transcripts/connections.js';
import { reproLines } from '../transcripts/repro.js';
import { parseStep } from '../transcripts/step.js';
import { steady } from './steady.js';

const NAME = /<[ABC](?:\.port|\.bus)?>/g;

/** News takes up to half of the default node timeout of 15 s to go round. In bounds on one request. */
const GOSSIP_PATIENCE = 3;

function unexpected(message: string, expected: string, reply: Reply): CheckFailure {
  return new CheckFailure({ message, expected, actual: render(reply, true) });
}

/** Up to three nodes on loopback. */
export class Cluster {
  readonly #nodes = new Map<string, Server>();
  readonly #values = new Map<string, string>();

  /** Starts these nodes, and plays `setUp`. */
  static async start(scope: Scope, names: string[], setUp: string[]): Promise<Cluster> {
    const cluster = new Cluster();
    try {
      for (const name of names) await cluster.#add(scope, name);
      await cluster.prepare(scope, setUp);
    } catch (error) {
      if (!(error instanceof CheckFailure)) throw error;
      throw new CheckFailure({ step: 'forming a cluster', repro: scope.repro(), ...error.difference });
    }
    return cluster;
  }

  get nodes(): Server[] {
    return [...this.#nodes.values()];
  }

  connect(user: Scope): Connections {
    const nameOf = (word: string): string => [...this.#values].find(([, value]) => value === word)?.[0] ?? word;
    return new Connections(user, {
      serverOf: this.#node,
      sent: (word) => word.replace(NAME, (name) => this.#values.get(name) ?? name),
      named: (text) => text.replace(/[\da-f]+/g, nameOf),
      steady,
      patience: GOSSIP_PATIENCE,
    });
  }

  /** Plays steps that only prepare. They join the repro, where only one that fails shows its reply. */
  async prepare(user: Scope, lines: string[]): Promise<void> {
    const connections = this.connect(user);
    for (const line of lines) {
      const command = this.repro([line]).join('; ');
      try {
        const reply = await connections.play(line);
        if (reply.type === 'error') throw unexpected(line, 'a reply that is no error', reply);
        if (parseStep(line).way.name === 'until' && reply !== SO) throw unexpected(line, 'that it comes true', reply);
      } catch (error) {
        user.note(command);
        throw error;
      }
      user.note(`{ ${command}; } >/dev/null`);
    }
    connections.reset();
  }

  /** A pasted repro has the same ports, but other ids. It keeps those in variables. */
  repro(lines: string[]): string[] {
    const inShell = (name: string): string =>
      /^<.>$/.test(name) ? `$${name.charAt(1)}` : (this.#values.get(name) ?? name);
    const filled = lines.map((line) => line.replace(NAME, inShell));
    return reproLines(filled, this.#node, [...this.#nodes.keys()]);
  }

  async #add(scope: Scope, name: string): Promise<void> {
    const args = ['--save', '', '--repl-diskless-sync-delay', '0'];
    const node = await Server.start(scope, { name: `node ${name}`, clustered: true, args });
    this.#nodes.set(name, node);
    scope.note(`${name}=$(${node.cli} CLUSTER MYID | tr -d '"')`);
    const connections = this.connect(scope);
    const reply = await connections.play(`${name}: CLUSTER MYID`);
    connections.reset();
    const id = textOf(reply) ?? '';
    if (reply.type !== 'bulk' || !/^[\da-f]{40}$/.test(id)) {
      scope.note(`${node.cli} CLUSTER MYID`);
      throw unexpected('CLUSTER MYID', "40 hex digits that are no other node's", reply);
    }
    const [port = '', bus = ''] = node.service.ports.map(String);
    this.#values.set(`<${name}>`, id).set(`<${name}.port>`, port).set(`<${name}.bus>`, bus);
  }

  readonly #node = (name: string): Server => {
    const node = this.#nodes.get(name);
    if (!node) throw new Error(`The cluster has no node ${name}.`);
    return node;
  };
}
