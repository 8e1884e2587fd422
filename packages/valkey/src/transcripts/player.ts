import { setTimeout as pause } from 'node:timers/promises';
import type { Player, Scope, Script } from '@recipkg-tests/core';
import { BrokenConnection } from '../resp/connection.js';
import { withoutOrder } from '../resp/normalize.js';
import { mapLeaves, placeholder, render, textOf, type Reply } from '../resp/reply.js';
import { quoteWord } from '../resp/words.js';
import { borrowServer, type Loan } from '../server/pool.js';
import { Server } from '../server/server.js';
import { Channel } from './channel.js';
import { readsOf } from './read-back.js';
import { reproLines } from './repro.js';
import { keysIn, seedLines } from './seeds.js';
import { isKey, isScripted, parseStep, wordsOf, type Step } from './step.js';
import { linesOf } from './templates.js';
import { recordedForm, type RespKinds } from './transcript.js';
import { viewed } from './views.js';

/** A server that nothing else uses, before or after: one for all the cases of a check, or a new one for each. */
export type ServerUse = 'per check' | 'per case';

export interface PlayerOptions {
  /** Ask upstream what each case left in its keys. */
  readsBack: boolean;
  server?: ServerUse;
}

/** Lost connections after which a check's remaining cases are not worth a new server each. */
const MOST_LOSSES = 10;
/** How often a check waits in vain for pushes that may be late, before it stops waiting. */
const MOST_VAIN_WAITS = 3;

let plays = 0;

async function ownServer(owner: Scope): Promise<Loan> {
  const scope = owner.branch();
  return { server: await Server.start(scope), scope, spoilt: false, close: scope.close };
}

/** Plays cases on a server. Each gets its own prefix in place of `@`, so none needs FLUSHALL or DEL. */
export class RespPlayer implements Player<RespKinds> {
  #loan: Loan | undefined;
  readonly #channels = new Map<string, Channel>();
  readonly #kept = new Map<string, string>();
  #losses = 0;
  #vainWaits = 0;
  #prefix = '';
  #source = '';

  constructor(
    private readonly scope: Scope,
    private readonly options: PlayerOptions,
  ) {
    scope.defer(() => this.#hangUp(() => true));
  }

  async begin({ source }: Script<RespKinds>): Promise<void> {
    const { server } = this.options;
    this.#source = source;
    this.#prefix = `case${String((plays += 1)).padStart(8, '0')}:`;
    this.#kept.clear();
    const isSpent = server === 'per case' || this.#loan?.spoilt === true;
    this.#hangUp((name, channel) => isSpent || name !== 'A' || !channel.isFresh);
    if (isSpent) {
      await this.#loan?.close();
      this.#loan = undefined;
    }
    if (this.canPlay()) this.#loan ??= await (server ? ownServer : borrowServer)(this.scope);
  }

  canPlay = (): boolean => this.#losses < MOST_LOSSES;

  play = async (line: string, expected?: string): Promise<Reply> => {
    const loan = this.#loan;
    if (!loan) throw new Error('No case has begun.');
    const step = parseStep(line);
    const channel = this.#channels.get(step.connection) ?? new Channel(loan.server.connect(this.scope));
    this.#channels.set(step.connection, channel);
    try {
      return await this.#playOn(channel, step, line.slice(0, 200), expected);
    } catch (error) {
      channel.isFresh = false;
      // It may have crashed or hung. It is replaced before the next case, once this one is reported with its log.
      if (error instanceof BrokenConnection) [loan.spoilt, this.#losses] = [true, this.#losses + 1];
      throw error;
    }
  };

  async readBack(): Promise<string[]> {
    // A case with messages or other connections says itself what is to be read.
    const isPlain = [...this.#channels].every(([name, channel]) => name === 'A' && !channel.listens);
    const keys = this.options.readsBack && isPlain ? keysIn(linesOf(this.#source)) : [];
    const history = [...seedLines(keys), this.#source].join(' ');
    const reads: string[] = [];
    for (const key of keys) reads.push(...(await readsOf(this.play, quoteWord(key), history)));
    return reads;
  }

  repro(lines: string[]): string {
    return this.#loan?.scope.repro(reproLines(lines, this.#loan.server)) ?? '';
  }

  async #playOn(channel: Channel, step: Step, what: string, expected?: string): Promise<Reply> {
    const words = wordsOf(step).map((word) => this.#realWord(word));
    const shown = (raw: Reply): Reply => {
      const reply = mapLeaves(raw, (leaf) =>
        'text' in leaf ? { ...leaf, text: leaf.text.replaceAll(this.#prefix, '@') } : leaf,
      );
      if (step.views.length > 0) return withoutOrder(viewed(reply, step.views, this.#kept));
      return channel.normalized(isScripted(step) ? words.slice(3 + Number(words[2])) : words, reply);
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

  #realWord(word: string): string {
    if (isKey(word)) return this.#prefix + word.slice(1);
    if (word.startsWith('__keyspace@')) return word.replace('__:@', `__:${this.#prefix}`);
    return (word.startsWith('$') ? this.#kept.get(word.slice(1)) : undefined) ?? word;
  }

  async #pushes(channel: Channel, what: string, shown: (raw: Reply) => Reply, expected?: string): Promise<Reply> {
    const isEnough = (raw: Reply): boolean => expected === undefined || recordedForm(shown(raw), false) === expected;
    const pushes = await channel.pushes(
      what,
      isEnough,
      this.#vainWaits < MOST_VAIN_WAITS ? this.scope.timeoutMs / 10 : 0,
    );
    if (!isEnough(pushes)) this.#vainWaits += 1;
    return shown(pushes);
  }

  async #until(text: string, ask: () => Promise<Reply>): Promise<Reply> {
    const deadline = performance.now() + this.scope.timeoutMs;
    for (;;) {
      const reply = await ask();
      if (render(reply).includes(text)) return placeholder('so');
      const isLate = performance.now() > deadline;
      if (isLate) this.scope.runaway();
      if (isLate || (reply.type === 'error' && !text.startsWith('-'))) return reply;
      await pause(10);
    }
  }

  #hangUp(isDone: (name: string, channel: Channel) => boolean): void {
    for (const [name, channel] of this.#channels) {
      if (!isDone(name, channel)) continue;
      channel.connection.close();
      this.#channels.delete(name);
    }
  }
}
