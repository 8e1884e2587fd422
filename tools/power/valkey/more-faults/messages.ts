import type { Fault } from '../fault.js';
import { bulk, isNull } from '../resp/reply.js';

/** Pub/sub, notifications and tracking. */
export const messageFaults: Fault[] = [
  {
    id: 'star-pattern-misses-long-channels',
    mistake: 'A subscriber to the pattern `*` gets nothing from a channel whose name has more than 15 bytes.',
    source: 'https://github.com/dragonflydb/dragonfly/issues/4948',
    command: 'PSUBSCRIBE',
    listener: ['PSUBSCRIBE *'],
    witness: ['PUBLISH news short', 'PUBLISH news.weather.coastal long'],
    drops: ({ items: [kind, pattern, channel] = [] }) =>
      kind?.text === 'pmessage' && pattern?.text === '*' && (channel?.text ?? '').length > 15,
  },
  {
    id: 'sunsubscribe-confirmed-as-plain',
    mistake: 'SUNSUBSCRIBE is confirmed with the word `unsubscribe`.',
    source: 'https://github.com/cunla/fakeredis-py/pull/559',
    command: 'SUNSUBSCRIBE',
    witness: ['SSUBSCRIBE news', 'SUNSUBSCRIBE news'],
    reply: (reply) => reply.items && { ...reply, items: [bulk('unsubscribe'), ...reply.items.slice(1)] },
  },
  {
    id: 'lrem-unannounced',
    mistake: 'LREM raises no `lrem` notification.',
    source: 'https://github.com/redis/redis/pull/3059',
    command: 'LREM',
    listener: ['CONFIG SET notify-keyspace-events KEl', 'PSUBSCRIBE __key*'],
    witness: ['RPUSH row a b', 'LREM row 1 a'],
    drops: ({ items = [] }) => {
      const [channel = '', payload] = items.slice(-2).map(({ text }) => text);
      return /^__keyevent@\d+__:lrem$/.test(channel) || (channel.startsWith('__keyspace@') && payload === 'lrem');
    },
  },
  {
    id: 'flush-invalidates-nothing',
    mistake: 'FLUSHDB and FLUSHALL send no invalidation to the clients that track keys.',
    source: 'https://github.com/redis/redis/pull/6252',
    command: 'FLUSHDB',
    also: ['FLUSHALL'],
    listener: ['HELLO 3', 'SET stock 3', 'CLIENT TRACKING ON', 'GET stock'],
    witness: ['FLUSHDB'],
    drops: ({ items = [] }) => {
      const [subject, keys] = items.slice(-2);
      return /^(__redis__:)?invalidate$/.test(subject?.text ?? '') && keys !== undefined && isNull(keys);
    },
  },
];
