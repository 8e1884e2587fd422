import { setTimeout as pause } from 'node:timers/promises';
import type { Scope } from '@recipkg-tests/core';
import type { Clock } from '../resp/lifetimes.js';
import { withoutOrder } from '../resp/normalize.js';
import { mapLeaves, placeholder, render, textOf, type Reply } from '../resp/reply.js';
import type { Server } from '../server/server.js';
import { Channel } from './channel.js';
import { isScripted, parseStep, wordsOf, type Step } from './step.js';
import { recordedForm } from './transcript.js';
import { viewed } from './views.js';

/** Where steps are played: on one server, or on the nodes of a cluster. */
export interface Site {
  serverOf: (connection: string) => Server;
  /** A word of a step as it is sent. */
  sent: (word: string) => string;
  /** The way back, for the text of a reply. */
  named: (text: string) => string;
  /** Removes more of what upstream does not promise. */
  steady?: (words: string[], reply: Reply) => Reply;
  /** Where news must go round: for how many timeouts `until` goes on, even through errors. */
  patience?: number;
}

/** What `until` gives once its text has come. */
export const SO = placeholder('so');

/** How often a check waits in vain for pushes that may be late, before it stops waiting. */
const MOST_VAIN_WAITS = 3;

/** The connections of a case, which play its steps. See step.ts for those. */
export class Connections {
  readonly #channels = new Map<string, Channel>();
  readonly #kept = new Map<string, string>();
  #started = Date.now();
  #vainWaits = 0;

  constructor(
    private readonly scope: Scope,
    private readonly site: Site,
  ) {
    scope.defer(() => this.reset());
  }

  /** Whether the case had one connection, and invited no messages. */
  get isPlain(): boolean {
    return [...this.#channels].every(([name, channel]) => name === 'A' && !channel.listens);
  }

  /** Hangs up for the next case. With `reuse`, A stays open if it is as good as new. */
  reset({ reuse = false } = {}): void {
    this.#kept.clear();
    this.#started = Date.now();
    for (const [name, channel] of this.#channels) {
      if (reuse && name === 'A' && channel.isFresh) continue;
      channel.connection.close();
      this.#channels.delete(name);
    }
  }

  async play(line: string, expected?: string): Promise<Reply> {
    const step = parseStep(line);
    const server = this.site.serverOf(step.connection);
    const channel = this.#channels.get(step.connection) ?? new Channel(server.connect(this.scope));
    this.#channels.set(step.connection, channel);
    try {
      const clock = { started: this.#started, isOurs: !server.isShared };
      return await this.#playOn(channel, step, { what: line.slice(0, 200), clock, expected });
    } catch (error) {
      channel.isFresh = false;
      throw error;
    }
  }

  async #playOn(
    channel: Channel,
    step: Step,
    { what, clock, expected }: { what: string; clock: Clock; expected?: string },
  ): Promise<Reply> {
    const { sent, named, steady } = this.site;
    const words = wordsOf(step).map(
      (word) => (word.startsWith('$') ? this.#kept.get(word.slice(1)) : undefined) ?? sent(word),
    );
    const shown = (raw: Reply): Reply => {
      const reply = mapLeaves(raw, (leaf) => ('text' in leaf ? { ...leaf, text: named(leaf.text) } : leaf));
      if (step.views.length > 0) return withoutOrder(viewed(reply, step.views, this.#kept));
      const normal = channel.normalized(isScripted(step) ? words.slice(3 + Number(words[2])) : words, reply, clock);
      return steady?.(words, normal) ?? normal;
    };
    switch (step.way.name) {
      case 'send':
        channel.send(words);
        return placeholder('sent');
      case 'next':
        return shown(await channel.next(what));
      case 'pushes':
        return this.#pushes(channel, what, shown, expected);
      case 'until':
        return this.#until(step.way.args.join(' '), async () => shown(await channel.call(words, what)));
      case 'keep': {
        const reply = shown(await channel.call(words, what));
        if (reply.type === 'error') return reply;
        this.#kept.set(step.way.args.join(''), textOf(reply) ?? '');
        return placeholder(`some ${reply.type}`);
      }
      default:
        return shown(await channel.call(words, what));
    }
  }

  async #pushes(channel: Channel, what: string, shown: (raw: Reply) => Reply, expected?: string): Promise<Reply> {
    const isEnough = (raw: Reply): boolean => expected === undefined || recordedForm(shown(raw), false) === expected;
    const patienceMs = this.#vainWaits < MOST_VAIN_WAITS ? this.scope.timeoutMs / 10 : 0;
    const pushes = await channel.pushes(what, isEnough, patienceMs);
    if (!isEnough(pushes)) this.#vainWaits += 1;
    return shown(pushes);
  }

  async #until(text: string, ask: () => Promise<Reply>): Promise<Reply> {
    const { patience } = this.site;
    const deadline = performance.now() + (patience ?? 1) * this.scope.timeoutMs;
    for (let pauseMs = 5; ; pauseMs = Math.min(2 * pauseMs, 100)) {
      const reply = await ask();
      if (render(reply).includes(text)) return SO;
      const isLate = performance.now() > deadline;
      if (isLate) this.scope.waitedInVain();
      if (isLate || (reply.type === 'error' && !text.startsWith('-') && !patience)) return reply;
      await pause(pauseMs);
    }
  }
}
