import type { Fault } from '../fault.js';
import type { Args } from '../resp/reply.js';
import { findOption } from '../resp/request.js';

const PORTS = 'GEOADD ports 4.40 51.90 west 4.41 51.91 east';

function storeAt(args: Args): number {
  return Math.max(findOption(args, 'STORE', 5), findOption(args, 'STOREDIST', 5));
}

/** Geo and HyperLogLog. */
export const estimateFaults: Fault[] = [
  {
    id: 'georadius-store-lists-members',
    mistake: 'GEORADIUS with STORE or STOREDIST answers with the members, not with their number.',
    source: 'https://github.com/apache/kvrocks/issues/992',
    command: 'GEORADIUS',
    also: ['GEORADIUSBYMEMBER'],
    witness: [PORTS, 'GEORADIUS ports 4.4 51.9 20 km STORE near'],
    when: (args) => storeAt(args) !== -1,
    instead: async (args, call) => {
      const reply = await call(args);
      return reply.type === ':' ? call(['ZRANGE', args[storeAt(args) + 1] ?? '', '0', '-1']) : reply;
    },
  },
  {
    id: 'geo-count-not-nearest',
    mistake: 'A geo search sorts by distance only with ASC or DESC, so COUNT alone does not give the nearest members.',
    source: 'https://github.com/cunla/fakeredis-py/pull/560',
    command: 'GEOSEARCH',
    also: ['GEORADIUS', 'GEORADIUS_RO', 'GEORADIUSBYMEMBER', 'GEORADIUSBYMEMBER_RO'],
    witness: [PORTS, 'GEOSEARCH ports FROMMEMBER east BYRADIUS 200 km COUNT 1'],
    request: (args) => {
      const at = findOption(args, 'COUNT', 5);
      if (at === -1 || ['ASC', 'DESC', 'ANY'].some((option) => findOption(args, option, 2) !== -1)) return undefined;
      return at + 1 < args.length ? [...args, 'ANY'] : undefined;
    },
  },
  {
    id: 'pfcount-one-key-only',
    mistake: 'PFCOUNT refuses more than one key, where it should count their union.',
    source: 'https://github.com/apache/kvrocks/pull/2457',
    command: 'PFCOUNT',
    witness: ['PFADD monday a b', 'PFADD tuesday b c', 'PFCOUNT monday tuesday'],
    when: (args) => args.length > 2,
    request: () => ['PFCOUNT'],
  },
];
