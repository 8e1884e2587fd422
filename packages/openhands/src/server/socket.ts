import { CheckFailure, eventually, expectJson, LIMITS, LOOPBACK, shellJoin, type z } from '@recipkg-tests/core';
import type { WebSocket } from 'ws';
import type { Api } from './api.js';

/** A WebSocket that keeps what it receives. It ends with its scope. */
export class Socket<Frame> {
  readonly #texts: string[] = [];
  #bytes = 0;
  #problem: string | undefined;
  #closeCode: number | undefined;

  private constructor(
    private readonly api: Api,
    private readonly socket: WebSocket,
    private readonly schema: z.ZodType<Frame>,
  ) {
    socket.on('error', (error) => (this.#problem ??= error.message));
    socket.on('close', (code) => (this.#closeCode = code));
    socket.on('message', (data: Buffer) => {
      if ((this.#bytes += data.length) <= LIMITS.replyBytes) this.#texts.push(data.toString());
      else {
        this.#problem ??= `more than ${LIMITS.replyBytes / 2 ** 20} MiB of frames`;
        socket.terminate();
      }
    });
  }

  /** Connects, and sends the key as the first frame. */
  static async open<Frame>(api: Api, path: string, schema: z.ZodType<Frame>, key?: string): Promise<Socket<Frame>> {
    const { WebSocket } = await import('ws');
    const { scope, server } = api;
    const url = `ws://${LOOPBACK}:${server.service.port}/sockets/${path}`;
    const auth = JSON.stringify({ type: 'auth', session_api_key: key ?? server.key });
    scope.note(shellJoin(['npx', 'wscat', '--connect', url, '--execute', auth, '--wait', '5']));
    const raw = new WebSocket(url, { maxPayload: LIMITS.replyBytes });
    const socket = new Socket(api, raw, schema);
    scope.defer(() => raw.terminate());
    let opened = false;
    raw.on('open', () => {
      opened = true;
      raw.send(auth);
    });
    await socket.until('an accepted WebSocket', () => opened);
    return socket;
  }

  get frames(): Frame[] {
    return this.#texts.map((text) => expectJson(text, this.schema, 'a frame on the socket'));
  }

  send(text: string): void {
    this.api.scope.note(`# send on that socket: ${text}`);
    this.socket.send(text);
  }

  /** Waits until the frames so far satisfy `holds`, and gives them. A closed socket fails at once. */
  async until(wanted: string, holds: (frames: Frame[]) => boolean): Promise<Frame[]> {
    const over = (): boolean => {
      try {
        return this.#closeCode !== undefined || holds(this.frames);
      } catch {
        // A malformed frame stays malformed: it is reported below.
        return true;
      }
    };
    await eventually(this.api.scope, wanted, () => this.#latest(), over);
    if (holds(this.frames)) return this.frames;
    const ending = this.#problem ?? `code ${String(this.#closeCode)}`;
    throw new CheckFailure({
      expected: wanted,
      actual: [`the socket closed: ${ending}`, ...this.#latest()].join('\n'),
    });
  }

  /** Requires the server to close it with this code, having sent nothing. */
  async expectRefusal(code: number): Promise<void> {
    const wanted = `a close with code ${code}, and no frame`;
    await this.until(wanted, () => this.#closeCode === code || this.#texts.length > 0);
    if (this.#texts.length > 0) throw new CheckFailure({ expected: wanted, actual: this.#latest().join('\n') });
  }

  #latest(): string[] {
    return this.#texts.slice(-5).map((text) => text.slice(0, 200));
  }
}
