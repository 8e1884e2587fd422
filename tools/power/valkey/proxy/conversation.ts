import { affects, type Fault } from '../fault.js';
import { isError, isStatus, type Args, type Reply } from '../resp/reply.js';
import { isCommand, word } from '../resp/request.js';
import { ConnectionState, isSubscription } from './state.js';

/** After one of these, replies no longer pair with commands. */
const UNPAIRED = ['CLIENT REPLY OFF', 'CLIENT REPLY SKIP', 'SYNC', 'PSYNC', 'REPLCONF', 'SCRIPT DEBUG'];

interface Exchange {
  args: Args;
  framesLeft?: number;
  /** Takes the reply in place of the client. */
  intercept?: (reply: Reply) => void;
  next?: Exchange;
}

/** Pairs the replies of one connection with its commands, and lets the faults alter them. */
export class Conversation {
  readonly state = new ConnectionState();
  /** Once false, further requests pass as plain bytes, and so do the replies to them. */
  following = true;
  private oldest: Exchange | undefined;
  private newest: Exchange | undefined;
  private onIdle: (() => void) | undefined;

  constructor(private readonly faults: readonly Fault[]) {}

  get finished(): boolean {
    return !this.following && this.oldest === undefined;
  }

  expect(args: Args, intercept?: (reply: Reply) => void): void {
    if (UNPAIRED.some((command) => isCommand(args, command))) this.following = false;
    if (!this.following) return;
    const exchange: Exchange = intercept === undefined ? { args } : { args, intercept };
    if (this.oldest === undefined || this.newest === undefined) this.oldest = exchange;
    else this.newest.next = exchange;
    this.newest = exchange;
  }

  /** Resolves when every command so far has its reply. */
  async idle(): Promise<void> {
    if (this.oldest !== undefined) await new Promise<void>((resolve) => (this.onIdle = resolve));
  }

  abandon(): void {
    this.following = false;
    this.oldest = undefined;
    this.onIdle?.();
  }

  /** What the client gets for this frame: itself, another, or nothing. */
  receive(frame: Reply): Reply | undefined {
    if (this.state.isEvent(frame)) return this.faults.some((fault) => fault.drops?.(frame)) ? undefined : frame;
    const exchange = this.oldest;
    if (exchange === undefined) return frame;
    const { args, intercept } = exchange;
    if (isStatus(frame, 'QUEUED') && isSubscription(word(args, 0))) {
      // Its confirmations will spill out of the reply to EXEC.
      this.abandon();
      return frame;
    }
    exchange.framesLeft = (exchange.framesLeft ?? this.state.replyCount(args)) - 1;
    if (exchange.framesLeft === 0 || isError(frame)) this.oldest = exchange.next;
    if (this.oldest === undefined) this.onIdle?.();
    if (intercept === undefined) return this.answer(args, frame);
    intercept(frame);
    return undefined;
  }

  private answer(args: Args, reply: Reply): Reply {
    const { queued } = this.state;
    this.state.update(args, reply);
    if (queued === undefined) return this.alter(args, reply, false);
    if (word(args, 0) !== 'EXEC' || reply.items?.length !== queued.length) return reply;
    const items = reply.items.map((item, index) => {
      const command = queued[index] ?? [];
      this.state.update(command, item);
      return this.alter(command, item, true);
    });
    return items.every((item, index) => item === reply.items?.[index]) ? reply : { ...reply, items };
  }

  private alter(args: Args, reply: Reply, inTransaction: boolean): Reply {
    const context = { args, state: this.state, inTransaction };
    return this.faults
      .filter((fault) => affects(fault, args))
      .reduce((current, fault) => fault.reply?.(current, context) ?? current, reply);
  }
}
