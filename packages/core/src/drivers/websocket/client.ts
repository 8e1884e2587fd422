import { join } from 'node:path';
import type { WebSocket } from 'ws';
import type { ZodType } from 'zod';
import type { Scope } from '../../model/scope.js';
import { CheckFailure } from '../../system/errors.js';
import { expectJson } from '../../system/expect.js';
import { LIMITS } from '../../system/limits.js';
import { eventually } from '../../system/services/eventually.js';
import { LOOPBACK } from '../../system/services/ports.js';
import { reach, waiting } from '../../system/trail.js';
import { awaitCommand, openCommand, sendCommand, type FrameSign } from './repro.js';

export interface WebSocketOptions<Frame> {
  port: number;
  /** Default: `/`. */
  path?: string;
  /** Every frame must be JSON of this shape. */
  frame: ZodType<Frame>;
  /** The bound on each wait. Default: that on one request. */
  timeoutMs?: number;
  /** Leave it out of the repro, and do not count its timeouts: for readiness probes. */
  quiet?: boolean;
}

export interface FrameWait {
  timeoutMs?: number;
  /** What a repro waits for. Default: as many frames as had come. */
  sign?: FrameSign;
}

interface Fault {
  shape: string;
  actual: string;
}

let opened = 0;

/** A WebSocket to a server that we started. It keeps the frames that it receives, and ends with its scope. */
export class WebSocketClient<Frame> {
  readonly frames: Frame[] = [];
  readonly #file: string;
  #latest: string[] = [];
  #bytes = 0;
  #fault: Fault | undefined;
  #closeCode: number | undefined;

  private constructor(
    private readonly scope: Scope,
    private readonly socket: WebSocket,
    private readonly options: WebSocketOptions<Frame>,
  ) {
    this.#file = options.quiet ? '' : join(scope.workspace.tmp, `socket-${++opened}`);
    scope.defer(() => this.close());
    socket.on('error', ({ message }) => (this.#fault ??= { shape: 'no reply', actual: message }));
    socket.on('unexpected-response', (_, { statusCode = 0 }) =>
      this.#giveUp({ shape: `${statusCode} for 101`, actual: `HTTP ${statusCode}` }),
    );
    socket.on('close', (code) => (this.#closeCode = code));
    // Frames come when they will, so none of them is a step.
    socket.on('message', (data: Buffer) => waiting(() => this.#receive(data)));
  }

  /** Connects, and fails unless the server accepts. */
  static async open<Frame>(scope: Scope, options: WebSocketOptions<Frame>): Promise<WebSocketClient<Frame>> {
    // An optional peer, so that targets without a WebSocket do not install it.
    const { WebSocket } = await import('ws').catch(() => {
      throw new Error('A WebSocketClient needs the package ws. Add it to the dependencies of the target.');
    });
    const url = `ws://${LOOPBACK}:${options.port}${options.path ?? '/'}`;
    const socket = new WebSocket(url, { maxPayload: LIMITS.replyBytes });
    const client = new WebSocketClient(scope, socket, options);
    let isAccepted = false;
    socket.on('open', () => (isAccepted = true));
    client.#note(openCommand(client.#file, url));
    await client.#await('an accepted WebSocket', () => isAccepted);
    return client;
  }

  get isClosed(): boolean {
    return this.#closeCode !== undefined;
  }

  send(text: string): void {
    this.#note(sendCommand(this.#file, text));
    this.socket.send(text);
  }

  /** Waits until the frames so far satisfy `holds`, and gives them. A closed socket fails at once. */
  async until(wanted: string, holds: (frames: Frame[]) => boolean, wait: FrameWait = {}): Promise<Frame[]> {
    let count: number | undefined;
    try {
      await this.#await(wanted, () => holds(this.frames), wait.timeoutMs);
      count = this.frames.length;
      return [...this.frames];
    } finally {
      this.#note(awaitCommand(this.#file, wait.sign ?? count));
    }
  }

  /** Waits for the server to close it, and gives the code. */
  async closeCode(): Promise<number | undefined> {
    this.#note(awaitCommand(this.#file));
    await this.#await('the socket to close', () => this.#closeCode !== undefined);
    return this.#closeCode;
  }

  close(): void {
    this.socket.terminate();
  }

  async #await(wanted: string, holds: () => boolean, timeoutMs = this.options.timeoutMs): Promise<void> {
    const step = reach(`waiting for ${wanted}`);
    const isOver = (): boolean => {
      try {
        return this.#closeCode !== undefined || holds();
      } catch {
        // A frame that `holds` refuses stays as it is, so that is reported below without a wait.
        return true;
      }
    };
    const failure = (fault: Fault): CheckFailure =>
      new CheckFailure({ ...fault, step, expected: wanted, actual: [fault.actual, ...this.#latest].join('\n') });
    try {
      await waiting(() => eventually(this.scope, wanted, isOver, Boolean, timeoutMs));
    } catch (error) {
      if (!(error instanceof CheckFailure)) throw error;
      if (!this.options.quiet) this.scope.runaway();
      const { difference } = failure({ shape: 'never settles', actual: 'still waiting on an open socket' });
      throw new CheckFailure({ ...difference, message: error.message });
    }
    if (waiting(holds)) return;
    const code = String(this.#closeCode);
    const shape = this.#closeCode === 1006 ? 'no reply' : `closes with ${code}`;
    throw failure(this.#fault ?? { shape, actual: `the socket closed with code ${code}` });
  }

  #receive(data: Buffer): void {
    if (this.#fault) return;
    if ((this.#bytes += data.length) > LIMITS.replyBytes)
      return this.#giveUp({
        shape: 'replies without end',
        actual: `more than ${LIMITS.replyBytes / 2 ** 20} MiB of frames`,
      });
    try {
      this.frames.push(expectJson(data, this.options.frame, 'a frame'));
      this.#latest = [...this.#latest.slice(-4), data.subarray(0, 200).toString()];
    } catch (error) {
      const shape = error instanceof CheckFailure ? error.difference.shape : undefined;
      this.#giveUp({
        shape: shape ?? 'a malformed frame',
        actual: `a malformed frame: ${data.subarray(0, 500).toString()}`,
      });
    }
  }

  #giveUp(fault: Fault): void {
    this.#fault ??= fault;
    this.close();
  }

  #note(line: string): void {
    if (!this.options.quiet) this.scope.note(line);
  }
}
