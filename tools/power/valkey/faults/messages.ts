import type { Fault } from '../fault.js';
import { bulk, integer, status, type Args, type Reply } from '../resp/reply.js';
import { word } from '../resp/request.js';

/** Keys whose latest expiry was already past when it was set. */
const expiredAtOnce = new Set<string>();

function setsPastExpiry(args: Args): boolean {
  const name = word(args, 0);
  if (!name.includes('EXPIRE')) return false;
  const milliseconds = Number(args[2]) * (name.startsWith('P') ? 1 : 1000);
  return milliseconds <= (name.endsWith('AT') ? Date.now() : 0);
}

function expiredKeyOf({ items = [] }: Reply): string | undefined {
  const [channel = '', payload] = items.slice(-2).map(({ text }) => text);
  if (/^__keyevent@\d+__:expired$/.test(channel)) return payload;
  return payload === 'expired' ? /^__keyspace@\d+__:([^]*)$/.exec(channel)?.[1] : undefined;
}

/** Pub/sub, notifications and MONITOR. */
export const messageFaults: Fault[] = [
  {
    id: 'ping-plain-while-subscribed',
    mistake: 'In RESP2, PING on a subscribed connection answers as on any other, not with an array.',
    source: 'https://github.com/dragonflydb/dragonfly/pull/3569',
    command: 'PING',
    witness: ['SUBSCRIBE news', 'PING'],
    reply: (reply, { args: [, text] }) => {
      if (reply.items === undefined) return undefined;
      return text === undefined ? status('PONG') : bulk(text);
    },
  },
  {
    id: 'subscribe-counts-one-kind',
    mistake: 'SUBSCRIBE counts only channels and PSUBSCRIBE only patterns, where each should give the sum of both.',
    source: 'https://github.com/apache/kvrocks/pull/174',
    command: 'SUBSCRIBE',
    also: ['PSUBSCRIBE'],
    witness: ['PSUBSCRIBE sport.*', 'SUBSCRIBE news'],
    reply: (reply, { args, state }) => {
      if (reply.items === undefined) return undefined;
      const { size } = word(args, 0) === 'SUBSCRIBE' ? state.channels : state.patterns;
      return { ...reply, items: [...reply.items.slice(0, 2), integer(size)] };
    },
  },
  {
    id: 'past-expiry-unannounced',
    mistake: 'A key that is deleted because its new expiry is already past raises no `expired` notification.',
    source: 'https://github.com/dragonflydb/dragonfly/pull/8065',
    command: 'EXPIRE',
    also: ['PEXPIRE', 'EXPIREAT', 'PEXPIREAT', 'SET', 'SETEX', 'PSETEX'],
    listener: ['CONFIG SET notify-keyspace-events Ex', 'SUBSCRIBE __keyevent@0__:expired'],
    witness: ['SET token abc', 'EXPIRE token -5'],
    request: (args) => {
      if (setsPastExpiry(args)) expiredAtOnce.add(args[1] ?? '');
      else expiredAtOnce.delete(args[1] ?? '');
      return undefined;
    },
    drops: (event) => {
      const key = expiredKeyOf(event);
      return key !== undefined && expiredAtOnce.has(key);
    },
  },
  {
    id: 'monitor-hides-script-calls',
    mistake: 'MONITOR shows a script, but not the commands that it calls.',
    source: 'https://github.com/dragonflydb/dragonfly/issues/756',
    command: 'MONITOR',
    listener: ['MONITOR'],
    witness: [['EVAL', "return redis.call('INCR', KEYS[1])", '1', 'visits']],
    drops: ({ text = '' }) => /^\S+ \[\d+ lua\]/.test(text),
  },
];
