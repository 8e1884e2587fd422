// Removes from a reply what upstream does not promise: the order of unordered replies, and the time.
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

const YEAR_MS = 365 * 86_400_000;

/**
 * Cases set either a multiple of 100 s from now, or a fixed date in 2100 or later. The first is compared to the
 * nearest 100 s above; the second exactly, where the reply is a date.
 */
function expiry(unitMs: number, kind: 'remaining' | 'date'): Rule {
  const one = (reply: Reply): Reply => {
    if (reply.type !== 'integer' || !/^[1-9]/.test(reply.text)) return reply;
    const remainingMs = Number(reply.text) * unitMs - (kind === 'date' ? Date.now() : 0);
    if (remainingMs > YEAR_MS) return kind === 'date' ? reply : placeholder('years');
    // A reply in seconds may be rounded up.
    const seconds = Math.ceil((remainingMs - 1000) / 100_000) * 100;
    return seconds > 0 ? placeholder(`about ${seconds} s${kind === 'date' ? ' from now' : ''}`) : reply;
  };
  return (reply) => mapItems(one(reply), one);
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
  'TTL HTTL': expiry(1000, 'remaining'),
  'PTTL HPTTL': expiry(1, 'remaining'),
  'EXPIRETIME HEXPIRETIME': expiry(1000, 'date'),
  'PEXPIRETIME HPEXPIRETIME': expiry(1, 'date'),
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

const RULES = new Map(
  Object.entries(BY_NAMES).flatMap(([names, rule]) => names.split(' ').map((name) => [name, rule] as const)),
);

export function normalize(words: string[], reply: Reply): Reply {
  return withoutOrder(RULES.get(words[0]?.toUpperCase() ?? '')?.(reply, words) ?? reply);
}
