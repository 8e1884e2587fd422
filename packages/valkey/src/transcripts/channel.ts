import { setTimeout as pause } from 'node:timers/promises';
import type { Connection } from '../resp/connection.js';
import type { Clock } from '../resp/lifetimes.js';
import { normalize, sorted } from '../resp/normalize.js';
import { encodeCommand, itemsOf, mapItems, placeholder, render, textOf, type Reply } from '../resp/reply.js';

/** After these, a connection is not as a new one would be. */
const CHANGES_CONNECTION = /^(MULTI|WATCH|SELECT|CLIENT|RESET|HELLO|AUTH|QUIT|READONLY|MONITOR|[PS]?SUBSCRIBE)$/;
/** After these, more may come than one reply to each command. */
export const INVITES_MESSAGES = /^([PS]?(UN)?SUBSCRIBE|MONITOR|CLIENT TRACKING)\b/i;
/** Their reply is itself a push. */
const SUBSCRIBES = /^[PS]?(UN)?SUBSCRIBE$/;

const BARRIER = 'no-more-pushes';
const MOST_PUSHES = 1000;

/** The keys of one invalidation come in no promised order. */
function steady(push: Reply): Reply {
  return /invalidate/.test(render(push)) ? mapItems(push, (item) => sorted(item, 1)) : push;
}

/** One connection of a case. It keeps pushes apart from replies, and knows which commands EXEC answers for. */
export class Channel {
  /** Whether the next case may use it too. */
  isFresh = true;
  /** Whether messages may come unasked. */
  listens = false;
  #queued: string[][] = [];
  #pushes: Reply[] = [];

  constructor(readonly connection: Connection) {}

  send(words: string[]): void {
    [this.isFresh, this.listens] = [false, true];
    this.connection.write(encodeCommand(words));
  }

  async call(words: string[], what: string): Promise<Reply> {
    const name = words[0]?.toUpperCase() ?? '';
    if (CHANGES_CONNECTION.test(name)) this.isFresh = false;
    if (INVITES_MESSAGES.test(`${name} ${words[1] ?? ''}`)) this.listens = true;
    let reply = await this.connection.call(words, what);
    while (reply.type === 'push' && this.listens && !SUBSCRIBES.test(name) && this.#pushes.length < MOST_PUSHES) {
      this.#pushes.push(reply);
      reply = await this.connection.read(what);
    }
    if (!this.listens) this.connection.expectDrained(what);
    return reply;
  }

  /** The reply without what upstream does not promise. Within that of EXEC, each command has its own rules. */
  normalized(words: string[], reply: Reply, clock: Clock): Reply {
    const name = words[0]?.toUpperCase();
    const queued = this.#queued;
    if (reply.type === 'status' && reply.text === 'QUEUED') queued.push(words);
    else if (name === 'EXEC' || (name === 'MULTI' && reply.type === 'status')) this.#queued = [];
    if (name !== 'EXEC') return normalize(words, reply, clock);
    const replies = mapItems(reply, (item, at) => normalize(queued[at] ?? [], item, clock));
    return replies.type === 'array' ? { ...replies, ofQueue: true } : replies;
  }

  async next(what: string): Promise<Reply> {
    this.isFresh = false;
    const reply = this.#pushes.shift() ?? (await this.connection.readUnlessClosed(what));
    return reply ? steady(reply) : placeholder('closed');
  }

  /**
   * All that has come unasked, up to the answer to a PING. Upstream has sent everything by then. A server with threads
   * may not have, so this asks again for `patienceMs` until `isEnough`.
   */
  async pushes(what: string, isEnough: (pushes: Reply) => boolean, patienceMs: number): Promise<Reply> {
    const deadline = performance.now() + patienceMs;
    const pushes: Reply = { type: 'array', items: this.#pushes.splice(0).map(steady) };
    for (;;) {
      let reply = await this.connection.call(['PING', BARRIER], what);
      while (reply.type !== 'error' && textOf(itemsOf(reply).at(-1) ?? reply) !== BARRIER) {
        pushes.items.push(steady(reply));
        if (pushes.items.length > MOST_PUSHES) return placeholder(`more than ${MOST_PUSHES} messages`);
        reply = await this.connection.read(what);
      }
      if (reply.type === 'error') return reply;
      if (isEnough(pushes) || performance.now() > deadline) return pushes;
      await pause(20);
    }
  }
}
