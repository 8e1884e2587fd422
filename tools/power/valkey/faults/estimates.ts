import type { Fault } from '../fault.js';
import { isError, type Args } from '../resp/reply.js';
import { findOption } from '../resp/request.js';

function zeroCountAt(args: Args): number {
  const at = findOption(args, 'COUNT', 2);
  return at !== -1 && args[at + 1] === '0' ? at : -1;
}

/** Geo and HyperLogLog. */
export const estimateFaults: Fault[] = [
  {
    id: 'geosearch-count-zero',
    mistake: 'GEOSEARCH takes COUNT 0 for no limit, where it should refuse it.',
    source: 'https://github.com/dragonflydb/dragonfly/issues/5731',
    command: 'GEOSEARCH',
    witness: ['GEOADD ports 4.4 51.9 west', 'GEOSEARCH ports FROMMEMBER west BYRADIUS 5 km COUNT 0'],
    when: (args) => zeroCountAt(args) !== -1,
    request: (args) => [...args.slice(0, zeroCountAt(args)), ...args.slice(zeroCountAt(args) + 2)],
  },
  {
    id: 'pfmerge-counts-destination-again',
    mistake: 'PFMERGE into an existing key adds its old count to that of the sources, even where they overlap.',
    source: 'https://github.com/dragonflydb/dragonfly/issues/4750',
    command: 'PFMERGE',
    witness: ['PFADD monday a b', 'PFMERGE week monday', 'PFMERGE week monday', 'PFCOUNT week'],
    when: (args) => args.length > 2,
    instead: async (args, call) => {
      const count = async (keys: Args): Promise<number> => Number((await call(['PFCOUNT', ...keys])).text);
      const [, destination = '', ...sources] = args;
      // Naming a key twice keeps PFCOUNT from caching its result in the value.
      const before = await count([destination, destination]);
      const added = before > 0 ? await count([...sources, ...sources]) : 0;
      const reply = await call(args);
      if (isError(reply) || !(added > 0)) return reply;
      const overlap = before + added - (await count([destination, destination]));
      const phantoms = Array.from({ length: overlap }, (_, index) => `phantom:${before}:${index}`);
      if (phantoms.length > 0) await call(['PFADD', destination, ...phantoms]);
      return reply;
    },
  },
];
