import type { Socket } from 'node:net';
import { affects, commandsOf, type Call, type Fault } from '../fault.js';
import { Framer, requestGrammar } from '../resp/framer.js';
import { encode, type Args } from '../resp/reply.js';
import { decodeRequest, encodeRequest, peekName } from '../resp/request.js';
import type { SocketAlias } from './alias.js';
import type { Conversation } from './conversation.js';
import { Frame } from './frame.js';
import { isSubscription } from './state.js';

/** Stands for a request that is too long to read. */
const UNREAD: Args = [''];

/** Carries bytes from the client to the server, at once unless a fault may replace the command. */
export class RequestRelay {
  private readonly framer = new Framer(requestGrammar);
  private frame = new Frame();
  private readonly heldNames: Set<string | undefined>;

  constructor(
    private readonly client: Socket,
    private readonly server: Socket,
    private readonly conversation: Conversation,
    private readonly faults: readonly Fault[],
    private readonly alias: SocketAlias,
  ) {
    const replacing = faults.filter((fault) => fault.request !== undefined || fault.instead !== undefined);
    this.heldNames = new Set(replacing.flatMap(commandsOf).map((command) => command.split(' ')[0]));
  }

  async carry(chunk: Buffer): Promise<void> {
    this.server.cork();
    let rest = chunk;
    while (rest.length > 0) {
      const end = this.conversation.following ? this.framer.scan(rest) : 'malformed';
      const length = typeof end === 'number' ? end : rest.length;
      this.frame.add(rest.subarray(0, length));
      rest = rest.subarray(length);
      if (end === 'malformed') this.conversation.following = false;
      if (typeof end === 'number') await this.finishFrame();
      else if (end === 'malformed' || this.frame.oversized || !this.heldNames.has(this.name)) this.flush();
    }
    this.server.uncork();
  }

  private get name(): string | undefined {
    return peekName(this.frame.bytes(64));
  }

  private flush(): void {
    this.server.write(this.frame.takeUnsent());
  }

  private read(): Args | undefined {
    if (!this.frame.oversized) return decodeRequest(this.frame.bytes());
    return isSubscription(this.name ?? '') ? undefined : UNREAD;
  }

  private async finishFrame(): Promise<void> {
    const args = this.read();
    if (args === undefined) this.conversation.following = false;
    if (args === undefined || args.length === 0) this.flush();
    else if (!this.frame.replaceable) this.forward(args, args);
    else if (!(await this.takeOver(args))) this.forward(args, this.rewrite(args));
    this.frame = new Frame();
  }

  private rewrite(args: Args): Args {
    return this.faults
      .filter((fault) => affects(fault, args))
      .reduce((current, fault) => fault.request?.(current) ?? current, this.alias.useReal(args));
  }

  private forward(args: Args, rewritten: Args): void {
    this.conversation.expect(args);
    if (rewritten === args) this.flush();
    else this.server.write(encodeRequest(rewritten));
  }

  private async takeOver(args: Args): Promise<boolean> {
    const instead = this.faults.find((fault) => fault.instead !== undefined && affects(fault, args))?.instead;
    if (instead === undefined) return false;
    this.server.uncork();
    await this.conversation.idle();
    const free = this.conversation.following && this.conversation.state.queued === undefined;
    if (free) this.client.write(encode(await instead(args, this.call)));
    this.server.cork();
    return free;
  }

  private readonly call: Call = (args) =>
    new Promise((resolve) => {
      this.conversation.expect(args, resolve);
      this.server.write(encodeRequest(args));
    });
}
