import type { Fault } from '../fault.js';
import { array, isError, NULL_ARRAY, NULL_BULK } from '../resp/reply.js';
import { findOption } from '../resp/request.js';

export const keyFaults: Fault[] = [
  {
    id: 'set-xx-null-array',
    mistake: 'In RESP2, a SET that XX refuses answers with the null array, not the null bulk string.',
    source: 'https://github.com/OpenAtomFoundation/pikiwidb/issues/1158',
    command: 'SET',
    witness: ['SET lease holder PX 90000 XX'],
    when: (args) => findOption(args, 'XX', 3) !== -1 && findOption(args, 'GET', 3) === -1,
    reply: (reply) => (reply.type === '$' && reply.text === undefined ? NULL_ARRAY : undefined),
  },
  {
    id: 'scan-empty-name-null',
    mistake: 'SCAN lists the key whose name is empty as a null.',
    source: 'https://github.com/apache/kvrocks/issues/928',
    command: 'SCAN',
    witness: [['SET', '', 'nameless'], 'SCAN 0'],
    reply: (reply, { state }) => {
      const [cursor, keys] = reply.items ?? [];
      if (cursor === undefined || keys?.items === undefined) return undefined;
      const nothing = state.protocol === 3 ? { type: '_', text: '' } : NULL_BULK;
      return array([cursor, array(keys.items.map((key) => (key.text === '' ? nothing : key)))]);
    },
  },
  {
    id: 'rename-loses-expiry',
    mistake: 'A key loses its time to live when RENAME gives it a new name.',
    source: 'https://github.com/microsoft/garnet/issues/651',
    command: 'RENAME',
    witness: ['SET draft text EXAT 9000000000', 'RENAME draft final', 'EXPIRETIME final'],
    when: (args) => args[1] !== args[2],
    instead: async (args, call) => {
      const reply = await call(args);
      if (!isError(reply)) await call(['PERSIST', ...args.slice(2)]);
      return reply;
    },
  },
];
