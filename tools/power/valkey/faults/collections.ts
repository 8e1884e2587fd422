import type { Fault } from '../fault.js';
import { array, error, isError, isNull, NULL_BULK } from '../resp/reply.js';

export const collectionFaults: Fault[] = [
  {
    id: 'srandmember-always-array',
    mistake: 'SRANDMEMBER without a count wraps the member in an array.',
    source: 'https://github.com/apache/kvrocks/issues/2610',
    command: 'SRANDMEMBER',
    witness: ['SADD trees oak', 'SRANDMEMBER trees'],
    when: (args) => args.length === 2,
    reply: (reply) => (isError(reply) || isNull(reply) ? undefined : array([reply])),
  },
  {
    id: 'blmove-rotation-loses-expiry',
    mistake: 'BLMOVE from a list of one element to the same list clears the time to live.',
    source: 'https://github.com/alicebob/miniredis/issues/402',
    command: 'BLMOVE',
    witness: ['RPUSH ring only', 'EXPIREAT ring 9000000000', 'BLMOVE ring ring RIGHT LEFT 2', 'EXPIRETIME ring'],
    when: (args) => args[1] === args[2],
    instead: async (args, call) => {
      const key = args[1] ?? '';
      const reply = await call(args);
      if (!isError(reply) && (await call(['LLEN', key])).text === '1') await call(['PERSIST', key]);
      return reply;
    },
  },
  {
    id: 'lpos-generic-option-error',
    mistake: 'LPOS answers a bad RANK, COUNT or MAXLEN with the general integer error, which names no option.',
    source: 'https://github.com/cunla/fakeredis-py/pull/555',
    command: 'LPOS',
    witness: ['RPUSH row a b', 'LPOS row a MAXLEN -2'],
    reply: (reply) =>
      isError(reply) && /^ERR (RANK|COUNT|MAXLEN) /.test(reply.text ?? '')
        ? error('ERR value is not an integer or out of range')
        : undefined,
  },
  {
    id: 'hincrby-loses-field-expiry',
    mistake: 'HINCRBY clears the time to live of the field that it changes.',
    source: 'https://github.com/dragonflydb/dragonfly/issues/6184',
    command: 'HINCRBY',
    witness: [
      'HSET quota used 4',
      'HEXPIREAT quota 9000000000 FIELDS 1 used',
      'HINCRBY quota used 2',
      'HEXPIRETIME quota FIELDS 1 used',
    ],
    instead: async (args, call) => {
      const reply = await call(args);
      const [, key = '', field = ''] = args;
      if (!isError(reply)) await call(['HPERSIST', key, 'FIELDS', '1', field]);
      return reply;
    },
  },
  {
    id: 'zmpop-null-bulk',
    mistake: 'In RESP2, ZMPOP with nothing to pop answers with the null bulk string, not the null array.',
    source: 'https://github.com/dragonflydb/dragonfly/issues/8087',
    command: 'ZMPOP',
    witness: ['ZMPOP 2 north south MAX'],
    reply: (reply) => (reply.type === '*' && isNull(reply) ? NULL_BULK : undefined),
  },
  {
    id: 'zunion-first-key-missing',
    mistake: 'ZUNION is empty when its first key is missing, whatever the others hold.',
    source: 'https://github.com/microsoft/garnet/issues/1145',
    command: 'ZUNION',
    witness: ['ZADD ranks 7 kim', 'ZUNION 2 absent ranks'],
    when: (args) => Number(args[1]) > 1,
    instead: async (args, call) => {
      const reply = await call(args);
      if (!reply.items?.length) return reply;
      return (await call(['EXISTS', args[2] ?? ''])).text === '0' ? array([]) : reply;
    },
  },
];
