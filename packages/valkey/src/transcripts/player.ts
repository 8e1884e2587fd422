import type { Player, Scope, Script } from '@recipkg-tests/core';
import { BrokenConnection } from '../resp/connection.js';
import type { Reply } from '../resp/reply.js';
import { quoteWord } from '../resp/words.js';
import { borrowServer, type Loan } from '../server/pool.js';
import { Server } from '../server/server.js';
import { Connections } from './connections.js';
import { readsOf } from './read-back.js';
import { reproLines } from './repro.js';
import { keysIn, seedLines } from './seeds.js';
import { isKey } from './step.js';
import { linesOf } from './templates.js';
import type { RespKinds } from './transcript.js';

/** A server that nothing else uses, before or after: one for all the cases of a check, or a new one for each. */
export type ServerUse = 'per check' | 'per case';

export interface PlayerOptions {
  /** Ask upstream what each case left in its keys. */
  readsBack: boolean;
  server?: ServerUse;
}

/** Lost connections after which a check's remaining cases are not worth a new server each. */
const MOST_LOSSES = 10;

let plays = 0;

async function ownServer(owner: Scope): Promise<Loan> {
  const scope = owner.branch();
  return { server: await Server.start(scope), scope, spoilt: false, close: scope.close };
}

/** Plays cases on a server. Each gets its own prefix in place of `@`, so none needs FLUSHALL or DEL. */
export class RespPlayer implements Player<RespKinds> {
  #loan: Loan | undefined;
  readonly #connections: Connections;
  #losses = 0;
  #prefix = '';
  #source = '';

  constructor(
    private readonly scope: Scope,
    private readonly options: PlayerOptions,
  ) {
    this.#connections = new Connections(scope, {
      serverOf: () => this.#current.server,
      sent: (word) => this.#withPrefix(word),
      named: (text) => text.replaceAll(this.#prefix, '@'),
    });
  }

  async begin({ source }: Script<RespKinds>): Promise<void> {
    const { server } = this.options;
    this.#source = source;
    this.#prefix = `case${String((plays += 1)).padStart(8, '0')}:`;
    if (server === 'per case' || this.#loan?.spoilt) {
      this.#connections.reset();
      await this.#loan?.close();
      this.#loan = undefined;
    }
    if (this.canPlay()) this.#loan ??= await (server ? ownServer : borrowServer)(this.scope);
    this.#connections.reset({ reuse: true });
  }

  canPlay = (): boolean => this.#losses < MOST_LOSSES;

  play = async (line: string, expected?: string): Promise<Reply> => {
    try {
      return await this.#connections.play(line, expected);
    } catch (error) {
      // It may have crashed or hung. It is replaced before the next case, once this one is reported with its log.
      if (!(error instanceof BrokenConnection)) throw error;
      this.#current.spoilt = true;
      // Hangs have a budget of their own, in time.
      if (error.difference.shape !== 'hangs') this.#losses += 1;
      throw error;
    }
  };

  async readBack(): Promise<string[]> {
    // A case with messages or other connections says itself what is to be read.
    const keys = this.options.readsBack && this.#connections.isPlain ? keysIn(linesOf(this.#source)) : [];
    const history = [...seedLines(keys), this.#source].join(' ');
    const reads: string[] = [];
    for (const key of keys) reads.push(...(await readsOf(this.play, quoteWord(key), history)));
    return reads;
  }

  repro(lines: string[]): string {
    return this.#loan?.scope.repro(reproLines(lines, () => this.#current.server)) ?? '';
  }

  get #current(): Loan {
    if (!this.#loan) throw new Error('No case has begun.');
    return this.#loan;
  }

  #withPrefix(word: string): string {
    if (isKey(word)) return this.#prefix + word.slice(1);
    return word.startsWith('__keyspace@') ? word.replace('__:@', `__:${this.#prefix}`) : word;
  }
}
