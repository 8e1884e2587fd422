import type { Fault } from '../fault.js';
import { array, isError, type Args, type Reply } from '../resp/reply.js';
import { findOption } from '../resp/request.js';

/** The name and the entries of each stream in a reply to XREAD or XREADGROUP, in either protocol. */
function streamsOf({ type, items = [] }: Reply): Reply[][] {
  if (type !== '%') return items.map((pair) => [...(pair.items ?? [])]);
  return Array.from({ length: items.length / 2 }, (_, index) => items.slice(index * 2, index * 2 + 2));
}

function readsHistory(args: Args, key: string | undefined): boolean {
  const keysAndIds = args.slice(findOption(args, 'STREAMS', 4) + 1);
  return keysAndIds[keysAndIds.indexOf(key ?? '') + keysAndIds.length / 2] !== '>';
}

export const streamFaults: Fault[] = [
  {
    id: 'xinfo-groups-missing-key',
    mistake: 'XINFO GROUPS of a missing key lists no groups, where it should fail.',
    source: 'https://github.com/cunla/fakeredis-py/issues/531',
    command: 'XINFO GROUPS',
    witness: ['XINFO GROUPS absent'],
    reply: (reply) => (isError(reply) && reply.text === 'ERR no such key' ? array([]) : undefined),
  },
  {
    id: 'xreadgroup-history-empty',
    mistake: "XREADGROUP with an id gives no entries, where it should give the consumer's pending ones.",
    source: 'https://github.com/cunla/fakeredis-py/issues/469',
    command: 'XREADGROUP',
    witness: [
      'XADD jobs 3-1 task wash',
      'XGROUP CREATE jobs crew 0',
      'XREADGROUP GROUP crew ann STREAMS jobs >',
      'XREADGROUP GROUP crew ann STREAMS jobs 0',
    ],
    reply: (reply, { args }) => {
      if (reply.items === undefined) return undefined;
      const streams = streamsOf(reply).map((stream) =>
        readsHistory(args, stream[0]?.text) ? [...stream.slice(0, 1), array([])] : stream,
      );
      return { ...reply, items: reply.type === '%' ? streams.flat() : streams.map(array) };
    },
  },
  {
    id: 'xread-resp3-array',
    mistake: 'In RESP3, XREAD keeps the array of pairs of RESP2, where it should give a map.',
    source: 'https://github.com/cunla/fakeredis-py/issues/393',
    command: 'XREAD',
    witness: ['HELLO 3', 'XADD jobs 3-1 task wash', 'XREAD STREAMS jobs 0'],
    reply: (reply) => (reply.type === '%' ? array(streamsOf(reply).map(array)) : undefined),
  },
];
