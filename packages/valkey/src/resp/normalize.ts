// Removes from a reply what upstream does not promise: the order of unordered replies, and the time.
import { lifetime, type Clock } from './lifetimes.js';
import { itemsOf, mapItems, mapLeaves, placeholder, render, textOf, type Reply } from './reply.js';

type Rule = (reply: Reply, words: string[]) => Reply;

/** Sorts an aggregate's items in groups of `width`. */
export function sorted(reply: Reply, width: number): Reply {
  if (!('items' in reply) || reply.items.length % width !== 0) return reply;
  const groups = Array.from({ length: reply.items.length / width }, (_, index) => {
    const items = reply.items.slice(index * width, (index + 1) * width);
    return { items, key: render({ type: 'array', items }) };
  });
  groups.sort((left, right) => Number(left.key > right.key) - Number(left.key < right.key));
  return { type: reply.type, items: groups.flatMap(({ items }) => items) };
}

/** RESP3 promises no order in a map or a set. */
export function withoutOrder(reply: Reply): Reply {
  const inner = mapItems(reply, withoutOrder);
  return reply.type === 'map' ? sorted(inner, 2) : reply.type === 'set' ? sorted(inner, 1) : inner;
}

/** RESP2 gives pairs in one flat array, and RESP3 often as an array each. */
function sortedPairs(reply: Reply): Reply {
  return sorted(reply, itemsOf(reply)[0]?.type === 'array' ? 1 : 2);
}

function anyNumber(reply: Reply): Reply {
  return reply.type === 'integer' && /^\d/.test(reply.text) ? placeholder('any') : reply;
}

const UNSTABLE_FIELDS = new Set([
  'idle',
  'inactive',
  'seen-time',
  'active-time',
  'radix-tree-keys',
  'radix-tree-nodes',
]);

/** A pending entry in XINFO STREAM FULL: its id, perhaps its consumer, when it was delivered, and how often. */
function isDelivery(items: Reply[]): boolean {
  return items.length <= 4 && /^\d+-\d+$/.test(textOf(items[0]) ?? '') && items.at(-1)?.type === 'integer';
}

function maskFields(reply: Reply): Reply {
  return mapItems(reply, (item, index, items) => {
    if (reply.type === 'array' && index === items.length - 2 && isDelivery(items)) return anyNumber(item);
    const name = items[index - 1];
    return name?.type === 'bulk' && UNSTABLE_FIELDS.has(name.text) ? anyNumber(item) : maskFields(item);
  });
}

/** A server may page as it likes, so one page has only a shape. */
function page(reply: Reply): Reply {
  const [cursor, batch, extra] = reply.type === 'array' ? reply.items : [];
  const isPage = cursor?.type === 'bulk' && /^\d+$/.test(cursor.text) && batch?.type === 'array' && !extra;
  return isPage ? placeholder('a cursor and a batch') : reply;
}

/** Ten decimals tell any two cells of the grid apart, and hide how wide the server's floats are. */
function coordinates(reply: Reply): Reply {
  return mapLeaves(reply, (leaf) =>
    'text' in leaf && /^-?\d+\.\d{11,}(e-\d+)?$|^-?\d\.\d+e-\d+$/.test(leaf.text)
      ? { ...leaf, text: Number(leaf.text).toFixed(10) }
      : leaf,
  );
}

/** A search promises an order only when it is asked for one, or for the nearest few. */
function places(reply: Reply, words: string[]): Reply {
  const has = (option: RegExp): boolean => words.some((word) => option.test(word));
  const isOrdered = has(/^(ASC|DESC)$/i) || (has(/^COUNT$/i) && !has(/^ANY$/i));
  return isOrdered ? coordinates(reply) : sorted(coordinates(reply), 1);
}

/** The rest of the greeting names the server and the connection. */
function protocolOf(reply: Reply): Reply {
  const at = itemsOf(reply).findIndex((item) => textOf(item) === 'proto');
  return 'items' in reply && at >= 0 ? { type: reply.type, items: reply.items.slice(at, at + 2) } : reply;
}

const BY_NAMES: Record<string, Rule> = {
  'SMEMBERS SINTER SUNION SDIFF SPOP SRANDMEMBER KEYS HKEYS HVALS': (reply) => sorted(reply, 1),
  'HGETALL CONFIG': (reply) => sorted(reply, 2),
  'HRANDFIELD ZRANDMEMBER': (reply, words) => (words.length > 3 ? sortedPairs(reply) : sorted(reply, 1)),
  PUBSUB: (reply, words) => (/channels$/i.test(words[1] ?? '') ? sorted(reply, 1) : reply),
  'SCAN SSCAN HSCAN ZSCAN': page,
  GEOPOS: coordinates,
  'GEOSEARCH GEORADIUS GEORADIUS_RO GEORADIUSBYMEMBER GEORADIUSBYMEMBER_RO': places,
  HELLO: protocolOf,
  XINFO: maskFields,
  // The third of an entry's four values is how long it has been idle.
  XPENDING: (reply, words) =>
    words.length > 3
      ? mapItems(reply, (entry) => mapItems(entry, (value, index) => (index === 2 ? anyNumber(value) : value)))
      : reply,
};

const BY_CLOCK = {
  'TTL HTTL': lifetime(1000, 'remaining'),
  'PTTL HPTTL': lifetime(1, 'remaining'),
  'EXPIRETIME HEXPIRETIME': lifetime(1000, 'date'),
  'PEXPIRETIME HPEXPIRETIME': lifetime(1, 'date'),
};

function byName<Value>(byNames: Record<string, Value>): Map<string, Value> {
  return new Map(Object.entries(byNames).flatMap(([names, value]) => names.split(' ').map((name) => [name, value])));
}

const [RULES, LIFETIMES] = [byName(BY_NAMES), byName(BY_CLOCK)];

export function normalize(words: string[], reply: Reply, clock: Clock): Reply {
  const name = words[0]?.toUpperCase() ?? '';
  return withoutOrder(RULES.get(name)?.(reply, words) ?? LIFETIMES.get(name)?.(reply, clock) ?? reply);
}
