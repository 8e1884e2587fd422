import type { Socket } from 'node:net';
import { Framer, replyGrammar } from '../resp/framer.js';
import { bulk, decode, encode } from '../resp/reply.js';
import type { SocketAlias } from './alias.js';
import type { Conversation } from './conversation.js';
import { Frame } from './frame.js';

/** Carries bytes from the server to the client. */
export class ReplyRelay {
  private readonly framer = new Framer(replyGrammar);
  private frame = new Frame();

  constructor(
    private readonly client: Socket,
    private readonly conversation: Conversation,
    private readonly alias: SocketAlias,
  ) {}

  carry(chunk: Buffer): void {
    this.client.cork();
    let rest = chunk;
    while (rest.length > 0) {
      const end = this.conversation.finished ? 'malformed' : this.framer.scan(rest);
      const length = typeof end === 'number' ? end : rest.length;
      this.frame.add(rest.subarray(0, length));
      rest = rest.subarray(length);
      if (end === 'malformed') this.conversation.abandon();
      if (typeof end === 'number') this.finishFrame();
      else if (end === 'malformed' || this.frame.oversized) this.flush();
    }
    this.client.uncork();
  }

  flush(): void {
    this.send(this.frame.takeUnsent());
  }

  private finishFrame(): void {
    if (this.frame.oversized) {
      const start = this.frame.bytes(32).toString('latin1');
      const isMessage = this.conversation.state.subscribed && /^\*\d\r\n\$\d\r\n[ps]?message\r/.test(start);
      if (!isMessage && !/^(>|\+\d+\.\d+ \[)/.test(start)) this.conversation.receive(bulk(''));
      this.flush();
    } else {
      const original = decode(this.frame.bytes());
      const shown = this.conversation.receive(original);
      if (shown === original) this.flush();
      else if (shown !== undefined) this.send(encode(shown));
    }
    this.frame = new Frame();
  }

  private send(bytes: Buffer): void {
    if (bytes.length > 0) this.client.write(this.alias.showAsked(bytes));
  }
}
