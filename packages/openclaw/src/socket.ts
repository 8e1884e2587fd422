import { LOOPBACK, WebSocketClient, z, type Scope } from '@recipkg-tests/core';
import type { Instance } from './instance.js';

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

/** The gateway's requests and events. A request costs milliseconds here, and seconds through the CLI. */
export class GatewaySocket {
  #requests = 0;

  private constructor(
    readonly client: WebSocketClient<Frame>,
    private readonly instance: Instance,
  ) {}

  /** Opens a connection, and leaves the handshake to the caller. */
  static async open(scope: Scope, instance: Instance, { quiet = false } = {}): Promise<GatewaySocket> {
    const options = { port: instance.port, frame: frameSchema, timeoutMs: instance.settings.cliMs, quiet };
    const socket = new GatewaySocket(await WebSocketClient.open(scope, options), instance);
    await socket.event('connect.challenge');
    return socket;
  }

  /** Gives the final response. */
  async call(method: string, params: object): Promise<Frame> {
    const id = String(++this.#requests);
    this.client.send(JSON.stringify({ type: 'req', id, method, params }));
    const isFinal = (frame: Frame): boolean => frame.type === 'res' && frame.id === id && !isAcknowledgement(frame);
    const frames = await this.client.until(`a response to ${method}`, (all) => all.some(isFinal), {
      timeoutMs: method === 'agent' ? this.instance.settings.agentMs : undefined,
      sign: { has: ['"type":"res"', `"id":"${id}"`], lacks: '"status":"accepted"' },
    });
    return frames.find(isFinal) as Frame;
  }

  /** Waits for an event whose payload has these fields. */
  async event(name: string, fields: Record<string, string> = {}): Promise<Frame> {
    const entries = Object.entries(fields);
    const payload = z.object(Object.fromEntries(entries.map(([key, value]) => [key, z.literal(value)])));
    const matches = (frame: Frame): boolean => frame.event === name && payload.safeParse(frame.payload ?? {}).success;
    const has = [['event', name], ...entries].map((pair) => pair.map((text) => JSON.stringify(text)).join(':'));
    const frames = await this.client.until(`a frame with ${has.join(', ')}`, (all) => all.some(matches), {
      sign: { has },
    });
    return frames.find(matches) as Frame;
  }
}
