import type { Fault } from '../fault.js';
import { array, bulk, error, integer, isError, isNull, type Args } from '../resp/reply.js';
import { findOption, word } from '../resp/request.js';

const ZADD_FLAG = /^(NX|XX|GT|LT|CH|INCR)$/i;

function zaddFlags(args: Args): string[] {
  const end = args.findIndex((arg, index) => index >= 2 && !ZADD_FLAG.test(arg));
  return args.slice(2, end === -1 ? undefined : end).map((flag) => flag.toUpperCase());
}

/** Keeps the last EX or PX, and the leading digits of its value. */
function readExpiryLoosely(args: Args): Args | undefined {
  const others = args.slice(0, 3);
  let expiry: Args = [];
  for (let at = 3; at < args.length; at++) {
    const digits = /^\d+/.exec(args[at + 1] ?? '')?.[0];
    if (word(args, at) === 'IFEQ') others.push(...args.slice(at, ++at + 1));
    else if (/^[EP]X$/.test(word(args, at)) && digits !== undefined) expiry = [args[at++] ?? '', digits];
    else others.push(args[at] ?? '');
  }
  const loose = [...others, ...expiry];
  return loose.join('').length === args.join('').length ? undefined : loose;
}

export const dataFaults: Fault[] = [
  {
    id: 'set-expiry-read-loosely',
    mistake: 'SET takes EX together with PX, and an expiry with other characters after its digits.',
    source: 'https://github.com/apache/kvrocks/issues/727',
    command: 'SET',
    witness: ['SET lease holder PX 70000 EX 90', 'SET lease holder EX 90s'],
    request: readExpiryLoosely,
  },
  {
    id: 'bitpos-edges',
    mistake: 'BITPOS finds no clear bit in a missing key, and takes any integer for the bit.',
    source: 'https://github.com/dragonflydb/dragonfly/issues/3893',
    command: 'BITPOS',
    witness: ['BITPOS absent 0', 'SET mask a', 'BITPOS mask 5'],
    when: (args) => /^-?\d+$/.test(args[2] ?? '') && args[2] !== '1',
    instead: async (args, call) => {
      const [name = '', key = '', bit, ...range] = args;
      const reply = await call([name, key, bit === '0' ? '0' : '1', ...range]);
      return reply.text === '0' && (await call(['EXISTS', key])).text === '0' ? integer(-1) : reply;
    },
  },
  {
    id: 'bitop-stores-empty-string',
    mistake: 'BITOP with an empty result stores an empty string, where it should leave no key.',
    source: 'https://github.com/dragonflydb/dragonfly/issues/3528',
    command: 'BITOP',
    witness: ['BITOP NOT flipped absent', 'EXISTS flipped'],
    instead: async (args, call) => {
      const reply = await call(args);
      if (reply.text === '0') await call(['SET', args[2] ?? '', '']);
      return reply;
    },
  },
  {
    id: 'hscan-missing-key',
    mistake: 'HSCAN of a missing key fails, where it should give the cursor 0 and no fields.',
    source: 'https://github.com/apache/kvrocks/issues/4',
    command: 'HSCAN',
    witness: ['HSCAN absent 0'],
    instead: async (args, call) => {
      const reply = await call(args);
      if (reply.items?.[1]?.items?.length !== 0) return reply;
      return (await call(['EXISTS', args[1] ?? ''])).text === '0' ? error('ERR NotFound') : reply;
    },
  },
  {
    id: 'sort-get-missing-empty',
    mistake: 'SORT gives an empty string, not a null, for a GET pattern that leads to nothing.',
    source: 'https://github.com/cunla/fakeredis-py/pull/560',
    command: 'SORT',
    also: ['SORT_RO'],
    witness: ['RPUSH ids 4 6', 'SET name:4 kim', 'SORT ids GET name:*'],
    reply: ({ items }) => items && array(items.map((item) => (isNull(item) ? bulk('') : item))),
  },
  {
    id: 'zadd-comparison-lost-in-skiplist',
    mistake: 'ZADD ignores GT and LT once the sorted set has outgrown its compact encoding.',
    source: 'https://github.com/dragonflydb/dragonfly/issues/8089',
    command: 'ZADD',
    witness: [`ZADD ranks 7 kim 1 ${'w'.repeat(70)}`, 'ZADD ranks GT 2 kim', 'ZSCORE ranks kim'],
    when: (args) => {
      const flags = zaddFlags(args);
      return flags.includes('GT') !== flags.includes('LT') && !flags.includes('NX');
    },
    instead: async (args, call) => {
      if ((await call(['OBJECT', 'ENCODING', args[1] ?? ''])).text !== 'skiplist') return call(args);
      const flags = zaddFlags(args);
      const kept = flags.filter((flag) => flag !== 'GT' && flag !== 'LT');
      return call([...args.slice(0, 2), ...kept, ...args.slice(2 + flags.length)]);
    },
  },
  {
    id: 'zrandmember-always-lowest',
    mistake: 'ZRANDMEMBER picks the members with the lowest scores every time.',
    source: 'https://github.com/dragonflydb/dragonfly/issues/2850',
    command: 'ZRANDMEMBER',
    witness: ['ZADD ranks 7 kim 9 lee', ...Array.from({ length: 60 }, () => 'ZRANDMEMBER ranks 1')],
    instead: async (args, call) => {
      const [, key = '', count] = args;
      const reply = await call(args);
      if (isError(reply) || isNull(reply) || reply.items?.length === 0) return reply;
      const wanted = Math.abs(Number(count ?? 1));
      const size = Number((await call(['ZCARD', key])).text);
      if (Number(count) >= size) return reply;
      const withScores = findOption(args, 'WITHSCORES', 3) !== -1;
      const { items } = await call(['ZRANGE', key, '0', String(wanted - 1), ...(withScores ? ['WITHSCORES'] : [])]);
      if (items === undefined) return reply;
      if (reply.items === undefined) return items[0] ?? reply;
      return array(reply.items.map((item, index) => items[index % items.length] ?? item));
    },
  },
];
