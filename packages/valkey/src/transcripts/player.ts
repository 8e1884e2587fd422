import { shellJoin, type Player, type Scope, type Script } from '@recipkg-tests/core';
import { BrokenConnection, type Connection } from '../resp/connection.js';
import { normalize } from '../resp/normalize.js';
import type { Reply } from '../resp/reply.js';
import { commandName, quoteWord, splitLine } from '../resp/words.js';
import { borrowServer, type Loan } from '../server/pool.js';
import { readsOf } from './read-back.js';
import { isKey, keysIn, seedLines } from './seeds.js';
import { linesOf } from './templates.js';
import type { RespKinds } from './transcript.js';

const CHANGES_CONNECTION = new Set(['MULTI', 'WATCH', 'SELECT', 'CLIENT', 'RESET', 'HELLO']);
/** Lost connections after which a check's remaining cases are not worth a new server each. */
const MOST_LOSSES = 10;

let plays = 0;

function withoutPrefix(reply: Reply, prefix: string): Reply {
  if (reply.type === 'array') return { ...reply, items: reply.items.map((item) => withoutPrefix(item, prefix)) };
  return 'text' in reply ? { ...reply, text: reply.text.replaceAll(prefix, '@') } : reply;
}

/** Plays cases on a borrowed server. Each gets its own prefix in place of `@`, so none needs FLUSHALL or DEL. */
export class RespPlayer implements Player<RespKinds> {
  #loan: Loan | undefined;
  #connection: Connection | undefined;
  #connectionIsFresh = true;
  #losses = 0;
  #prefix = '';
  #source = '';

  /** With `readsBack`, upstream is asked what each case left in its keys. */
  constructor(
    private readonly scope: Scope,
    private readonly readsBack: boolean,
  ) {
    scope.defer(() => this.#connection?.close());
  }

  async begin({ source }: Script<RespKinds>): Promise<void> {
    this.#source = source;
    this.#prefix = `case${String((plays += 1)).padStart(8, '0')}:`;
    if (this.#loan?.spoilt) await this.#loan.close();
    if (!this.canPlay()) return;
    if (!this.#loan || this.#loan.spoilt) this.#loan = await borrowServer(this.scope);
    if (this.#connection && this.#connectionIsFresh) return;
    this.#connection?.close();
    this.#connection = this.#loan.server.connect(this.scope);
    this.#connectionIsFresh = true;
  }

  canPlay = (): boolean => this.#losses < MOST_LOSSES;

  play = async (line: string): Promise<Reply> => {
    const [connection, loan] = [this.#connection, this.#loan];
    if (!connection || !loan) throw new Error('No case has begun.');
    const words = splitLine(line).map((word) => (isKey(word) ? this.#prefix + word.slice(1) : word));
    if (CHANGES_CONNECTION.has(commandName(line))) this.#connectionIsFresh = false;
    try {
      const reply = await connection.call(words, line.slice(0, 200));
      connection.expectDrained(line.slice(0, 200));
      return normalize(words, withoutPrefix(reply, this.#prefix));
    } catch (error) {
      this.#connectionIsFresh = false;
      // It may have crashed or hung. It is replaced before the next case, once this one is reported with its log.
      if (error instanceof BrokenConnection) [loan.spoilt, this.#losses] = [true, this.#losses + 1];
      throw error;
    }
  };

  async readBack(): Promise<string[]> {
    const keys = this.readsBack ? keysIn(linesOf(this.#source)) : [];
    const history = [...seedLines(keys), this.#source].join(' ');
    const reads: string[] = [];
    for (const key of keys) reads.push(...(await readsOf(this.play, quoteWord(key), history)));
    return reads;
  }

  repro(lines: string[]): string {
    const loan = this.#loan;
    return loan?.scope.repro([`${shellJoin(['printf', '%s\\n', ...lines])} | ${loan.server.cli}`]) ?? '';
  }
}
