import { lstatSync, realpathSync } from 'node:fs';
import { connect, type Socket } from 'node:net';
import { CheckFailure, LOOPBACK } from '@recipkg-tests/core';
import { RespError, RespParser } from './parser.js';
import { encodeCommand, render, type Reply } from './reply.js';
import { isPrompt, Wait, type Patience } from './waiting.js';

/** Sees all that passes. `outgoing` may throw, and then nothing is sent. `incoming` may swallow a reply. */
export interface Filter {
  outgoing: (bytes: string) => string;
  incoming: (reply: Reply) => Reply | undefined;
}

/** A server that we did not start has a host, and is reached only through a filter. */
export type Endpoint = { path: string } | { port: number } | { host: string; port: number; filter: Filter };
export type { Patience };

/** The connection is of no further use: its reply was missing, malformed or too large. */
export class BrokenConnection extends CheckFailure {}

const CLOSED = 'the server closed the connection';

function isHang({ message }: RespError): boolean {
  return message.startsWith('no whole reply');
}

/** A link in the socket's path could lead to a server that is not ours. */
export function isSocket(path: string): boolean {
  try {
    return lstatSync(path).isSocket() && realpathSync.native(path) === path;
  } catch {
    return false;
  }
}

/** One connection to a server. Whatever the server does, a read ends within the timeout. */
export class Connection {
  readonly #socket: Socket | undefined;
  readonly #filter: Filter | undefined;
  readonly #parser = new RespParser();
  /** Why no more bytes will come. */
  #ended: RespError | undefined;
  /** Whether the next read is for a prompt answer to the last write. */
  #isPrompt = false;
  #wake: (() => void) | undefined;
  readonly #interrupt = (): void => this.#end(new RespError('the run was stopped'));

  constructor(
    endpoint: Endpoint,
    private readonly patience: Patience,
  ) {
    this.#filter = 'filter' in endpoint ? endpoint.filter : undefined;
    if ('path' in endpoint && !isSocket(endpoint.path)) {
      this.#end(new RespError('there is no Unix socket. Without one, set RECIPKG_TEST_VALKEY_TRANSPORT=tcp'));
      return;
    }
    this.#socket = connect('path' in endpoint ? endpoint : { host: LOOPBACK, ...endpoint, noDelay: true })
      .on('data', (chunk: Buffer) => this.#receive(chunk))
      .on('error', ({ code = 'an error' }: NodeJS.ErrnoException) =>
        this.#end(new RespError(['ECONNRESET', 'EPIPE'].includes(code) ? CLOSED : `no connection (${code})`)),
      )
      .on('close', () => this.#end(new RespError(CLOSED)));
    patience.signal.addEventListener('abort', this.#interrupt);
    if (patience.signal.aborted) this.#interrupt();
  }

  write(bytes: string): void {
    const filtered = this.#filter ? this.#filter.outgoing(bytes) : bytes;
    this.#isPrompt = isPrompt(bytes);
    if (!this.#ended) this.#socket?.write(filtered, 'latin1');
  }

  call(words: string[], what: string): Promise<Reply> {
    this.write(encodeCommand(words));
    return this.read(what);
  }

  /** `what` names the request in a failure. */
  async read(what: string): Promise<Reply> {
    const outcome = await this.#next();
    if (outcome instanceof RespError) throw this.#broken(what, outcome);
    return outcome;
  }

  /** As `read`, but a connection that the server closes between replies gives undefined. */
  async readUnlessClosed(what: string): Promise<Reply | undefined> {
    const outcome = await this.#next();
    if (!(outcome instanceof RespError)) return outcome;
    if (outcome.message === CLOSED && !this.#parser.midReply) return undefined;
    throw this.#broken(what, outcome);
  }

  #broken(what: string, outcome: RespError): BrokenConnection {
    const actual = outcome.message + (outcome.message === CLOSED && this.#parser.midReply ? ' in mid-reply' : '');
    const shape = isHang(outcome) ? 'hangs' : 'no reply';
    return new BrokenConnection({ shape, message: what, expected: 'a RESP reply', actual });
  }

  async expectClosed(what: string): Promise<void> {
    const outcome = await this.#next();
    const actual = outcome instanceof RespError ? outcome.message : render(outcome, true);
    if (actual !== CLOSED) throw new CheckFailure({ message: what, expected: CLOSED, actual });
  }

  expectDrained(what: string): void {
    if (!this.#parser.midReply) return;
    const actual = `then also ${render({ type: 'bulk', text: this.#parser.unread })}`;
    throw new CheckFailure({
      shape: 'more than one reply',
      message: what,
      expected: 'one reply to each command',
      actual,
    });
  }

  close(): void {
    this.#end(new RespError('we closed the connection'));
  }

  async #next(): Promise<Reply | RespError> {
    const wait = new Wait(this.patience, this.#isPrompt, (why) => this.#end(new RespError(why, true)));
    this.#isPrompt = false;
    try {
      for (;;) {
        const reply = this.#parser.next();
        const passed = reply && this.#filter ? this.#filter.incoming(reply) : reply;
        if (passed) wait.answered();
        if (passed) return passed;
        if (reply) continue;
        if (this.#ended) throw this.#ended;
        await new Promise<void>((resolve) => (this.#wake = resolve));
      }
    } catch (error) {
      if (!(error instanceof RespError)) throw error;
      this.#end(error);
      if (error.overflow) this.patience.runaway(isHang(error) ? wait.boundMs : undefined);
      return error;
    } finally {
      wait.end();
    }
  }

  #receive(chunk: Buffer): void {
    try {
      this.#parser.push(chunk.toString('latin1'));
    } catch (error) {
      if (!(error instanceof RespError)) throw error;
      this.#end(error);
    }
    this.#wake?.();
  }

  #end(reason: RespError): void {
    this.#ended ??= reason;
    this.patience.signal.removeEventListener('abort', this.#interrupt);
    this.#socket?.destroy();
    this.#wake?.();
  }
}
