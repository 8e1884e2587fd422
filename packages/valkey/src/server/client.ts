import { CheckFailure, eventually, markUses, shellJoin, shellQuote, type Scope } from '@recipkg-tests/core';
import type { Connection } from '../resp/connection.js';
import { normalize } from '../resp/normalize.js';
import { encodeCommand, escapeBytes, render, type Reply } from '../resp/reply.js';
import { quoteWord, splitLine } from '../resp/words.js';
import { compare } from '../transcripts/compare.js';
import { openSession, sendInSession, waitForText } from '../transcripts/repro.js';
import { usesOf } from '../transcripts/step.js';
import type { Server } from './server.js';

function unexpected(message: string, expected: string, reply: Reply): CheckFailure {
  return new CheckFailure({ message: message.slice(0, 200), expected, actual: render(reply, true) });
}

function expectReply(what: string, expected: string, reply: Reply): void {
  const mismatch = compare(expected, reply);
  if (mismatch) throw new CheckFailure({ ...mismatch, message: what.slice(0, 200) });
}

export function splitStep(step: string): [line: string, expected: string] {
  const [line, expected] = step.split(' => ');
  if (line === undefined || expected === undefined) throw new Error(`The step "${step}" has no " => ".`);
  return [line, expected];
}

/** What the clients of one check have done. */
interface Trace {
  /** When the first of them first spoke. */
  started: number;
  /** The start of each command. */
  lines: string[];
}

const traces = new WeakMap<Scope, Trace>();

export function traceOf(scope: Scope): Trace {
  const trace = traces.get(scope) ?? { started: Date.now(), lines: [] };
  traces.set(scope, trace);
  return trace;
}

/** A connection in a written check. What it sends joins the repro. */
export class Client {
  readonly connection: Connection;
  #lastNote = '';

  /** With `descriptor`, the repro keeps one valkey-cli open behind that file descriptor. */
  constructor(
    private readonly scope: Scope,
    readonly server: Server,
    private readonly descriptor?: number,
  ) {
    this.connection = server.connect(scope);
    scope.defer(() => this.connection.close());
    if (descriptor === undefined) return;
    scope.note(openSession(`client${descriptor}`, descriptor, server));
  }

  /** Sends a command and does not wait for its reply. */
  send(line: string): void {
    this.#note(line);
    this.connection.write(encodeCommand(splitLine(line)));
  }

  /** Sends bytes as they are. valkey-cli cannot, so the repro only describes them. */
  write(bytes: string): void {
    const shown = escapeBytes(bytes.slice(0, 300), /[^ -~]/g).replaceAll('\\x0d\\x0a', '\\r\\n');
    this.scope.note(`# in one write: ${shown}${bytes.length > 300 ? `... (${bytes.length} bytes)` : ''}`);
    this.connection.write(bytes);
  }

  call(line: string): Promise<Reply> {
    this.send(line);
    return this.connection.read(line.slice(0, 200));
  }

  normalized(line: string, reply: Reply): Reply {
    return normalize(splitLine(line), reply, { started: traceOf(this.scope).started, isOurs: !this.server.isShared });
  }

  /** Each step reads `COMMAND => REPLY`. */
  async expect(...steps: string[]): Promise<void> {
    for (const [line, expected] of steps.map(splitStep)) {
      expectReply(line, expected, this.normalized(line, await this.call(line)));
    }
  }

  /** Requires these replies next, without sending anything. */
  async receives(...replies: string[]): Promise<void> {
    for (const expected of replies) {
      const reply = await this.connection.read(`waiting for ${expected.slice(0, 200)}`);
      expectReply('the next reply', expected, reply);
    }
  }

  /** Repeats each step until it holds. */
  async eventually(...steps: string[]): Promise<void> {
    for (const [line, expected] of steps.map(splitStep)) {
      const sign = /^[:+']?([\w -]+)'?$/.exec(expected)?.[1];
      await this.poll(line, expected, (reply) => !compare(expected, this.normalized(line, reply)), sign);
    }
  }

  /** The repro waits for `sign` in what valkey-cli prints. With none, or inside a session, it can only pause. */
  async poll(line: string, wanted: string, holds: (reply: Reply) => boolean, sign?: string): Promise<void> {
    const canWait = sign !== undefined && this.descriptor === undefined;
    const awaited = `${line} gives ${wanted}`;
    this.scope.note(canWait ? waitForText(this.server, this.server.asSent(line), sign) : 'sleep 2');
    this.#note(line);
    const observe = async (): Promise<true> => {
      const reply = await this.connection.call(splitLine(line), line);
      if (!holds(reply)) throw unexpected(line, wanted, reply);
      return true;
    };
    await eventually(this.scope, awaited, observe);
  }

  /** Requires an integer from `least` to `most`. */
  async integer(line: string, least: number, most: number): Promise<number> {
    const reply = await this.call(line);
    const value = reply.type === 'integer' ? Number(reply.text) : NaN;
    if (!(value >= least && value <= most)) throw unexpected(line, `an integer from ${least} to ${most}`, reply);
    return value;
  }

  async string(line: string): Promise<string> {
    const reply = await this.call(line);
    if (reply.type !== 'bulk') throw unexpected(line, 'a bulk string', reply);
    return reply.text;
  }

  async strings(line: string): Promise<string[]> {
    return stringsOf(await this.call(line), line);
  }

  #note(written: string): void {
    traceOf(this.scope).lines.push(written.slice(0, 40));
    markUses(usesOf(written.slice(0, 200), this.scope.surface));
    const line = this.server.asSent(written);
    const words = splitLine(line);
    const isText = words.every((word) => /^[ -~]*$/.test(word));
    const quoted = isText ? words : ['--quoted-input', ...words.map(quoteWord)];
    let note =
      this.descriptor === undefined
        ? `${this.server.cli} ${shellJoin(quoted)}`
        : sendInSession(shellQuote(line), this.descriptor);
    // A repro drops a line that repeats the last, and here the repeat matters.
    if (note === this.#lastNote) note += ' # again';
    this.scope.note((this.#lastNote = note));
  }
}

export function stringsOf(reply: Reply, what: string): string[] {
  const texts = reply.type === 'array' ? reply.items.flatMap((item) => (item.type === 'bulk' ? item.text : [])) : [];
  if (reply.type !== 'array' || texts.length !== reply.items.length) {
    throw unexpected(what, 'an array of bulk strings', reply);
  }
  return texts;
}
