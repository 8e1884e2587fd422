import type { Fault } from '../fault.js';
import { array } from '../resp/reply.js';

export const transactionFaults: Fault[] = [
  {
    id: 'zrange-flat-in-transaction',
    mistake: 'In RESP3, ZRANGE WITHSCORES inside MULTI gives one flat array, not pairs.',
    source: 'https://github.com/dragonflydb/dragonfly/issues/4389',
    command: 'ZRANGE',
    witness: ['HELLO 3', 'ZADD ranks 7 kim 9 lee', 'MULTI', 'ZRANGE ranks 0 -1 WITHSCORES', 'EXEC'],
    reply: ({ items }, { inTransaction }) =>
      inTransaction && items !== undefined ? array(items.flatMap((item) => item.items ?? [item])) : undefined,
  },
  {
    id: 'stray-exec-unwatches',
    mistake: 'An EXEC or DISCARD without MULTI fails as it should, but also forgets the watched keys.',
    source: 'https://github.com/apache/kvrocks/pull/1562',
    command: 'EXEC',
    also: ['DISCARD'],
    witness: ['WATCH stock', 'SET stock 3', 'EXEC', 'MULTI', 'GET stock', 'EXEC'],
    instead: async (args, call) => {
      const reply = await call(args);
      if (reply.text?.endsWith('without MULTI')) await call(['UNWATCH']);
      return reply;
    },
  },
];
