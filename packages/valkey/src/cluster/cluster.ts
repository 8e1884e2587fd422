// A step for a cluster is an ordinary one (see transcripts/step.ts) whose connection, A, B or C, names its node.
// In steps and replies, <A> is that node's id, <A.port> its port, and <A.bus> the port of its bus.
// Of the ways to play a step, it has (until TEXT), (next) and (keep NAME PLACE).
import { CheckFailure, eventually, shellQuote, waitCommand, type Scope } from '@recipkg-tests/core';
import type { Connection } from '../resp/connection.js';
import { normalize, withoutOrder } from '../resp/normalize.js';
import { itemsOf, mapLeaves, placeholder, render, textOf, type Reply } from '../resp/reply.js';
import { quoteWord, splitLine } from '../resp/words.js';
import { Server } from '../server/server.js';
import { parseStep, type Step } from '../transcripts/step.js';
import { viewed } from '../transcripts/views.js';
import { steady } from './steady.js';

const NAME = /<[ABC](?:\.port|\.bus)?>|\$[a-z]+/g;

/** News takes up to half of the default node timeout of 15 s to go round. In bounds on one request. */
const GOSSIP_PATIENCE = 3;

function unexpected(message: string, expected: string, reply: Reply): CheckFailure {
  return new CheckFailure({ message, expected, actual: render(reply, true) });
}

/** Up to three nodes on loopback. */
export class Cluster {
  readonly #nodes = new Map<string, Server>();
  readonly #values = new Map<string, string>();
  readonly #kept = new Map<string, string>();
  readonly #connections = new Map<string, Connection>();

  private constructor(private readonly scope: Scope) {
    scope.defer(() => this.hangUp());
  }

  /** Starts these nodes, and plays `setUp`, which joins the repro. */
  static async start(scope: Scope, names: string[], setUp: string[]): Promise<Cluster> {
    const cluster = new Cluster(scope);
    let underWay: string[] = [];
    try {
      for (const name of names) await cluster.#add(name);
      for (const line of setUp) {
        underWay = [line];
        await cluster.require(scope, line);
        for (const command of cluster.commands([line])) scope.note(`{ ${command}; } >/dev/null`);
      }
    } catch (error) {
      if (!(error instanceof CheckFailure)) throw error;
      const repro = scope.repro(cluster.commands(underWay));
      throw new CheckFailure({ step: 'forming a cluster', repro, ...error.difference });
    }
    cluster.hangUp();
    return cluster;
  }

  get nodes(): Server[] {
    return [...this.#nodes.values()];
  }

  /** Gives a step's reply, with ids and ports replaced. */
  async play(user: Scope, line: string): Promise<Reply> {
    const step = parseStep(line);
    const connection = this.#connections.get(step.connection) ?? this.#node(step.connection).connect(user);
    this.#connections.set(step.connection, connection);
    if (step.way.name === 'next') return connection.read(line);
    const words = splitLine(this.#filled(step.command));
    const ask = async (): Promise<Reply> => this.#named(await connection.call(words, line));
    if (step.way.name === 'keep') return this.#keep(step.way.args, await ask());
    if (step.way.name !== 'until') {
      const reply = await ask();
      if (step.views.length > 0) return withoutOrder(viewed(reply, step.views, new Map()));
      return steady(words, normalize(words, reply));
    }
    const wanted = step.way.args.join(' ');
    // A broken connection is not worth waiting on.
    const attempt = (): Promise<unknown> =>
      ask().then(
        (reply) => render(reply, true),
        (error: unknown) => error,
      );
    const isOver = (seen: unknown): boolean => typeof seen !== 'string' || seen.includes(wanted);
    const seen = await eventually(user, `a reply with ${wanted}`, attempt, isOver, GOSSIP_PATIENCE * user.timeoutMs);
    if (typeof seen !== 'string') throw seen;
    return placeholder('so');
  }

  /** Plays a step that only prepares. */
  async require(user: Scope, line: string): Promise<void> {
    const reply = await this.play(user, line);
    if (reply.type === 'error') throw unexpected(line, 'a reply that is no error', reply);
  }

  hangUp(): void {
    for (const connection of this.#connections.values()) connection.close();
    this.#connections.clear();
  }

  /** Shell lines for these steps. Those that follow each other on one node share a connection. */
  commands(lines: string[]): string[] {
    const groups: { step: Step; texts: string[]; isPlain: boolean }[] = [];
    for (const line of lines) {
      const step = parseStep(line);
      const isPlain = step.way.name === 'call' && !line.includes('SUBSCRIBE');
      const last = groups.at(-1);
      if (isPlain && last?.isPlain && last.step.connection === step.connection) last.texts.push(step.command);
      else groups.push({ step, texts: [step.command], isPlain });
    }
    return groups.map(({ step, texts }) => this.#command(step, texts));
  }

  #command({ connection, way, command }: Step, texts: string[]): string {
    if (way.name === 'next') return 'wait $!';
    const quoted = (text: string): string =>
      shellQuote(text).replace(NAME, (name) => (/^<.>$/.test(name) ? `'"$${name.charAt(1)}"'` : this.#filled(name)));
    const { cli } = this.#node(connection);
    const send = `printf '%s\\n' ${texts.map(quoted).join(' ')} |`;
    if (command.includes('SUBSCRIBE')) return `${send} timeout 3 ${cli} & sleep 0.5`;
    if (way.name !== 'until') return `${send} ${cli}`;
    const holds = `${send} ${cli} | grep -qF -- ${quoted(way.args.join(' '))}`;
    return `${waitCommand(holds)}; ${send} ${cli}`;
  }

  async #add(name: string): Promise<void> {
    const args = ['--save', '', '--repl-diskless-sync-delay', '0'];
    const node = await Server.start(this.scope, { name: `node ${name}`, clustered: true, args });
    this.#nodes.set(name, node);
    this.scope.note(`${name}=$(${node.cli} CLUSTER MYID | tr -d '"')`);
    const reply = await this.play(this.scope, `${name}: CLUSTER MYID`);
    const id = textOf(reply) ?? '';
    if (reply.type !== 'bulk' || !/^[\da-f]{40}$/.test(id)) {
      this.scope.note(`${node.cli} CLUSTER MYID`);
      throw unexpected('CLUSTER MYID', "40 hex digits that are no other node's", reply);
    }
    const [port = '', bus = ''] = node.service.ports.map(String);
    this.#values.set(`<${name}>`, id).set(`<${name}.port>`, port).set(`<${name}.bus>`, bus);
  }

  /** The item in that place of the reply is then `$NAME`. */
  #keep([name = '', place]: string[], reply: Reply): Reply {
    const item = itemsOf(reply)[Number(place)];
    if (item?.type !== 'bulk') return reply;
    this.#kept.set(`$${name}`, quoteWord(item.text));
    return placeholder('kept');
  }

  #node(name: string): Server {
    const node = this.#nodes.get(name);
    if (!node) throw new Error(`The cluster has no node ${name}.`);
    return node;
  }

  #filled(text: string): string {
    return text.replace(NAME, (name) => this.#values.get(name) ?? this.#kept.get(name) ?? name);
  }

  #named(reply: Reply): Reply {
    const names = new Map([...this.#values].map(([name, value]) => [value, name]));
    return mapLeaves(reply, (leaf) =>
      'text' in leaf ? { ...leaf, text: leaf.text.replace(/[\da-f]+/g, (word) => names.get(word) ?? word) } : leaf,
    );
  }
}
