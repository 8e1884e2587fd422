import type { WebSocket } from 'ws';
import { CheckFailure, eventually, expectJson, LIMITS, LOOPBACK, z, type Scope } from '@recipkg-tests/core';
import type { Instance } from './instance.js';
import { noteCommand } from './repro.js';

const PROTOCOL = 4;

const frameSchema = z.looseObject({
  type: z.string(),
  id: z.unknown().optional(),
  event: z.string().optional(),
  ok: z.boolean().optional(),
  payload: z.unknown().optional(),
  error: z.unknown().optional(),
});
export type Frame = z.infer<typeof frameSchema>;

export function socketUrl({ port }: Instance): string {
  return `ws://${LOOPBACK}:${port}`;
}

export function connectParams(token: string | undefined, scopes = ['operator.read', 'operator.write']): object {
  const client = { id: 'gateway-client', version: '1', platform: process.platform, mode: 'backend' };
  return { minProtocol: PROTOCOL, maxProtocol: PROTOCOL, client, role: 'operator', scopes, auth: { token } };
}

function isAcknowledgement({ payload }: Frame): boolean {
  return z.object({ status: z.literal('accepted') }).safeParse(payload).success;
}

/** One connection to the gateway's WebSocket protocol. A request costs milliseconds here, and seconds through the CLI. */
export class GatewaySocket {
  readonly frames: Frame[] = [];
  #closeCode: number | undefined;
  #fault: string | undefined;
  #bytes = 0;
  #requests = 0;

  private constructor(
    private readonly scope: Scope,
    readonly instance: Instance,
    private readonly socket: WebSocket,
  ) {
    scope.defer(() => socket.terminate());
    socket.on('error', (error) => (this.#fault ??= error.message));
    socket.on('close', (code) => (this.#closeCode = code));
    socket.on('message', (data: Buffer) => this.#receive(data));
  }

  /** Opens a connection, and leaves the handshake to the caller. */
  static async open(scope: Scope, instance: Instance): Promise<GatewaySocket> {
    const { WebSocket } = await import('ws');
    const opened = new GatewaySocket(
      scope,
      instance,
      new WebSocket(socketUrl(instance), { maxPayload: LIMITS.replyBytes }),
    );
    await opened.waitFor('the WebSocket event connect.challenge', ({ event }) => event === 'connect.challenge');
    return opened;
  }

  /** Sends a frame that the CLI could not, and gives its response. */
  send(method: string, params: object): Promise<Frame> {
    this.scope.note(
      `# on a WebSocket to ${socketUrl(this.instance)}: ${JSON.stringify({ type: 'req', id: '1', method, params })}`,
    );
    return this.request(method, params);
  }

  /** Gives the final response. The repro shows the command that makes the same request. */
  call(method: string, params: object): Promise<Frame> {
    const { agentMs, cliMs } = this.instance.settings;
    const [timeoutMs, flags] =
      method === 'agent' ? [agentMs, ['--expect-final', '--timeout', String(agentMs)]] : [cliMs, []];
    noteCommand(this.scope, ['gateway', 'call', method, '--params', JSON.stringify(params), '--json', ...flags]);
    return this.request(method, params, timeoutMs);
  }

  /** Leaves the repro alone. */
  request(method: string, params: object, timeoutMs?: number): Promise<Frame> {
    const id = String(++this.#requests);
    this.socket.send(JSON.stringify({ type: 'req', id, method, params }));
    const isFinal = (frame: Frame): boolean => frame.type === 'res' && frame.id === id && !isAcknowledgement(frame);
    return this.waitFor(`a response to ${method}`, isFinal, timeoutMs);
  }

  async waitFor(wanted: string, matches: (frame: Frame) => boolean, timeoutMs?: number): Promise<Frame> {
    await this.#until(wanted, () => this.frames.some(matches), timeoutMs);
    const frame = this.frames.find(matches);
    if (frame) return frame;
    throw new CheckFailure({
      expected: wanted,
      actual: this.#fault ?? `the socket closed with code ${String(this.#closeCode)}`,
    });
  }

  async closeCode(): Promise<number | undefined> {
    await this.#until('the socket to close', () => false);
    return this.#closeCode;
  }

  /** Waits for a condition, or else for the socket to close. */
  async #until(wanted: string, holds: () => boolean, timeoutMs = this.instance.settings.cliMs): Promise<void> {
    const observe = (): string | undefined =>
      holds() || this.#closeCode !== undefined ? undefined : 'still waiting on an open socket';
    try {
      await eventually(this.scope, wanted, observe, (waiting) => waiting === undefined, timeoutMs);
    } catch (error) {
      if (error instanceof CheckFailure) this.scope.runaway();
      throw error;
    }
  }

  #receive(data: Buffer): void {
    if (this.#fault !== undefined) return;
    if ((this.#bytes += data.length) > LIMITS.replyBytes)
      return this.#giveUp(`more than ${LIMITS.replyBytes / 2 ** 20} MiB of frames`);
    try {
      this.frames.push(expectJson(data, frameSchema, 'a frame'));
    } catch {
      this.#giveUp(`a malformed frame: ${data.subarray(0, 500).toString()}`);
    }
  }

  #giveUp(fault: string): void {
    this.#fault = fault;
    this.socket.terminate();
  }
}
