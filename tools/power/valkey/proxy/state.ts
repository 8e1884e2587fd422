import { isError, isStatus, type Args, type Reply } from '../resp/reply.js';
import { word } from '../resp/request.js';

const CONFIRMATION = /^([ps]?)(un)?subscribe$/i;

export function isSubscription(name: string): boolean {
  return CONFIRMATION.test(name);
}

/** What the server's replies have shown of one connection. */
export class ConnectionState {
  protocol: 2 | 3 = 2;
  /** The commands of the open transaction. */
  queued: Args[] | undefined;
  readonly channels = new Set<string>();
  readonly patterns = new Set<string>();
  private readonly shardChannels = new Set<string>();
  private monitoring = false;

  get subscribed(): boolean {
    return this.channels.size + this.patterns.size + this.shardChannels.size > 0;
  }

  /** Whether the frame is a message, an invalidation or a MONITOR line, and so answers no command. */
  isEvent(frame: Reply): boolean {
    const kind = frame.items?.[0]?.text ?? '';
    if (frame.type === '>') return !isSubscription(kind);
    if (frame.type === '+') return this.monitoring && /^\d+\.\d+ \[/.test(frame.text ?? '');
    return this.protocol === 2 && this.subscribed && /^[ps]?message$/.test(kind);
  }

  /** How many frames answer the command if it succeeds. */
  replyCount(args: Args): number {
    const name = word(args, 0);
    if (!isSubscription(name)) return 1;
    return args.length > 1 ? args.length - 1 : Math.max(this.subscriptionsOf(name).size, 1);
  }

  update(args: Args, reply: Reply): void {
    const name = word(args, 0);
    if (name === 'EXEC') this.queued = undefined;
    if (isError(reply)) return;
    if (this.queued !== undefined && isStatus(reply, 'QUEUED')) this.queued.push(args);
    else if (name === 'MULTI') this.queued = [];
    else if (name === 'DISCARD') this.queued = undefined;
    else if (name === 'HELLO') this.protocol = reply.type === '%' ? 3 : 2;
    else if (name === 'MONITOR') this.monitoring = true;
    else if (name === 'RESET') this.reset();
    else if (isSubscription(name)) this.confirm(name, reply.items?.[1]?.text);
  }

  private subscriptionsOf(name: string): Set<string> {
    const prefix = CONFIRMATION.exec(name)?.[1];
    if (prefix === '') return this.channels;
    return prefix === 'P' ? this.patterns : this.shardChannels;
  }

  private confirm(name: string, target: string | undefined): void {
    if (target === undefined) return;
    if (name.includes('UN')) this.subscriptionsOf(name).delete(target);
    else this.subscriptionsOf(name).add(target);
  }

  private reset(): void {
    this.protocol = 2;
    this.queued = undefined;
    this.monitoring = false;
    for (const subscriptions of [this.channels, this.patterns, this.shardChannels]) subscriptions.clear();
  }
}
