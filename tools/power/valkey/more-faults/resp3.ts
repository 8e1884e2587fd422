import type { Fault } from '../fault.js';
import { array, NULL_ARRAY } from '../resp/reply.js';

export const resp3Faults: Fault[] = [
  {
    id: 'hgetall-resp3-array',
    mistake: 'In RESP3, HGETALL gives a flat array, not a map.',
    source: 'https://github.com/microsoft/garnet/issues/491',
    command: 'HGETALL',
    witness: ['HELLO 3', 'HSET quota used 4', 'HGETALL quota'],
    reply: ({ type, items = [] }) => (type === '%' ? array(items) : undefined),
  },
  {
    id: 'resp3-keeps-null-array',
    mistake: 'In RESP3, stream reads and blocking pops that find nothing answer with the null array of RESP2.',
    source: 'https://github.com/dragonflydb/dragonfly/pull/8085',
    command: 'BLPOP',
    also: ['BRPOP', 'BZPOPMIN', 'BZPOPMAX', 'XREAD', 'XREADGROUP'],
    witness: ['HELLO 3', 'BLPOP absent 0.01', 'XREAD STREAMS absent 0'],
    reply: ({ type }) => (type === '_' ? NULL_ARRAY : undefined),
  },
  {
    id: 'zdiff-withscores',
    mistake: 'ZDIFF heeds WITHSCORES only in capitals, and in RESP3 gives one flat array, not pairs.',
    source: 'https://github.com/dragonflydb/dragonfly/issues/5920',
    command: 'ZDIFF',
    witness: ['HELLO 3', 'ZADD ranks 7 kim', 'ZDIFF 1 ranks WITHSCORES', 'ZDIFF 1 ranks WithScores'],
    request: (args) => {
      const option = args.length === Number(args[1]) + 3 ? (args.at(-1) ?? '') : '';
      return option !== 'WITHSCORES' && option.toUpperCase() === 'WITHSCORES' ? args.slice(0, -1) : undefined;
    },
    reply: ({ items }) => items && array(items.flatMap((item) => item.items ?? [item])),
  },
];
