import type { Fault } from '../fault.js';
import { array, bulk, integer, type Args } from '../resp/reply.js';
import { word } from '../resp/request.js';

const THREE_JOBS = ['XADD jobs 3-1 task wash', 'XADD jobs 3-2 task dry', 'XADD jobs 3-3 task fold'];
const ALL_PENDING = [...THREE_JOBS, 'XGROUP CREATE jobs crew 0', 'XREADGROUP GROUP crew ann STREAMS jobs >'];

function compareIds(left: string, right: string): number {
  return left.localeCompare(right, 'en', { numeric: true });
}

/** The place of the value of a LIMIT above 0 that follows an approximate threshold, or -1. */
function limitAt(args: Args): number {
  const at = args.indexOf('~', 2) + 3;
  return at > 2 && word(args, at - 1) === 'LIMIT' && /^[1-9]\d{0,8}$/.test(args[at] ?? '') ? at : -1;
}

export const streamFaults: Fault[] = [
  {
    id: 'xautoclaim-cursor-behind',
    mistake: 'XAUTOCLAIM gives the last entry that it took as the cursor, not the next one.',
    source: 'https://github.com/redis/redis/pull/8725',
    command: 'XAUTOCLAIM',
    witness: [...ALL_PENDING, 'XAUTOCLAIM jobs crew bob 0 0 COUNT 1'],
    reply: ({ items: [cursor, ...lists] = [] }) => {
      const ids = lists.flatMap(({ items = [] }) => items.map((entry) => (entry.items?.[0] ?? entry).text ?? ''));
      const last = ids.sort(compareIds).at(-1);
      return last === undefined || cursor?.text === '0-0' ? undefined : array([bulk(last), ...lists]);
    },
  },
  {
    id: 'xack-counts-repeated-id',
    mistake: 'XACK counts a pending entry once for each time that its id is given.',
    source: 'https://github.com/apache/kvrocks/pull/3596',
    command: 'XACK',
    witness: [...ALL_PENDING, 'XACK jobs crew 3-2 3-2'],
    when: (args) => new Set(args.slice(3)).size < args.length - 3,
    instead: async (args, call) => {
      const [, key = '', group = '', ...ids] = args;
      let repeats = 0;
      for (const id of ids.filter((candidate, index) => ids.indexOf(candidate) < index)) {
        repeats += (await call(['XPENDING', key, group, id, id, '1'])).items?.length ?? 0;
      }
      const reply = await call(args);
      return reply.type === ':' ? integer(Number(reply.text) + repeats) : reply;
    },
  },
  {
    id: 'trim-overshoots-limit',
    mistake: 'An approximate trim drops a whole node of a stream even when that takes it past LIMIT.',
    source: 'https://github.com/redis/redis/issues/9046',
    command: 'XTRIM',
    also: ['XADD'],
    witness: [...THREE_JOBS, 'XTRIM jobs MAXLEN ~ 0 LIMIT 1', 'XLEN jobs'],
    when: (args) => limitAt(args) !== -1,
    instead: async (args, call) => {
      const nodeSize = Number((await call(['CONFIG', 'GET', 'stream-node-max-entries'])).items?.[1]?.text) || 100;
      const at = limitAt(args);
      return call(args.map((arg, index) => (index === at ? String(Number(arg) + nodeSize - 1) : arg)));
    },
  },
];
