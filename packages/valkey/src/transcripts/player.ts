import { createHash } from 'node:crypto';
import type { Scope } from '@recipkg-tests/core';
import { BrokenConnection, type Connection } from '../resp/connection.js';
import { normalize } from '../resp/normalize.js';
import { render, type Reply } from '../resp/reply.js';
import { commandName, splitLine } from '../resp/words.js';
import type { Server } from '../server/server.js';
import { isKey } from './seeds.js';

const LONGEST_KEPT = 500;
const CHANGES_CONNECTION = new Set(['MULTI', 'WATCH', 'SELECT', 'CLIENT', 'RESET', 'HELLO']);

let plays = 0;

/** A reply as recordings hold it. A long one is its start and a digest. */
export function recordedForm(reply: Reply, wording: boolean): string {
  const text = render(reply, wording);
  if (text.length <= LONGEST_KEPT) return text;
  const digest = createHash('sha256').update(text).digest('hex').slice(0, 16);
  return `${text.slice(0, 100)}... (${text.length} characters, SHA-256 ${digest})`;
}

function withoutPrefix(reply: Reply, prefix: string): Reply {
  if (reply.type === 'array') return { ...reply, items: reply.items.map((item) => withoutPrefix(item, prefix)) };
  return 'text' in reply ? { ...reply, text: reply.text.replaceAll(prefix, '@') } : reply;
}

export type Ask = (line: string) => Promise<Reply>;

/** Plays cases on one server. Each gets its own prefix in place of `@`, so none needs FLUSHALL or DEL. */
export class Player {
  /** How often the server had to be started again. */
  restarts = 0;
  #connection: Connection | undefined;
  #needsRestart = false;

  constructor(
    private readonly scope: Scope,
    readonly server: Server,
  ) {
    scope.defer(() => this.#disconnect());
  }

  /** `ask` sends one line and gives its normalised reply. */
  async play<Value>(steps: (ask: Ask) => Promise<Value>): Promise<Value> {
    const connection = (this.#connection ??= this.server.connect(this.scope));
    const prefix = `case${String((plays += 1)).padStart(8, '0')}:`;
    const sent: string[] = [];
    const ask: Ask = async (line) => {
      sent.push(line);
      const words = splitLine(line).map((word) => (isKey(word) ? prefix + word.slice(1) : word));
      return normalize(words, withoutPrefix(await connection.call(words, line.slice(0, 200)), prefix));
    };
    try {
      const value = await steps(ask);
      connection.expectDrained(sent.at(-1) ?? '');
      if (sent.some((line) => CHANGES_CONNECTION.has(commandName(line)))) this.#disconnect();
      return value;
    } catch (error) {
      this.#disconnect();
      this.#needsRestart ||= error instanceof BrokenConnection;
      throw error;
    }
  }

  /** Replaces a server that may have crashed or hung. Call it once the failure, with its log, has been reported. */
  async recover(): Promise<void> {
    if (!this.#needsRestart) return;
    this.#needsRestart = false;
    this.restarts += 1;
    await this.server.service.kill();
    await this.server.service.start();
  }

  #disconnect(): void {
    this.#connection?.close();
    this.#connection = undefined;
  }
}
