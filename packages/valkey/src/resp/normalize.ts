// Removes from a reply what upstream does not promise: the order of unordered replies, and the time.
import { render, type Reply } from './reply.js';

type Rule = (reply: Reply, words: string[]) => Reply;

/** Cannot be mistaken for a server's reply, because an integer is otherwise digits. */
function placeholder(text: string): Reply {
  return { type: 'integer', text };
}

function mapItems(reply: Reply, change: (item: Reply, index: number, items: Reply[]) => Reply): Reply {
  return reply.type === 'array' ? { type: 'array', items: reply.items.map(change) } : reply;
}

function sorted(reply: Reply, width: number): Reply {
  if (reply.type !== 'array' || reply.items.length % width !== 0) return reply;
  const groups = Array.from({ length: reply.items.length / width }, (_, index) => {
    const items = reply.items.slice(index * width, (index + 1) * width);
    return { items, key: render({ type: 'array', items }) };
  });
  groups.sort((left, right) => Number(left.key > right.key) - Number(left.key < right.key));
  return { type: 'array', items: groups.flatMap(({ items }) => items) };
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
    if (remainingMs > YEAR_MS) return kind === 'date' ? reply : placeholder('(years)');
    // A reply in seconds may be rounded up.
    const seconds = Math.ceil((remainingMs - 1000) / 100_000) * 100;
    return seconds > 0 ? placeholder(`(about ${seconds} s${kind === 'date' ? ' from now' : ''})`) : reply;
  };
  return (reply) => mapItems(one(reply), one);
}

function anyNumber(reply: Reply): Reply {
  return reply.type === 'integer' && /^\d/.test(reply.text) ? placeholder('(any)') : reply;
}

const UNSTABLE_FIELDS = new Set(['idle', 'inactive', 'radix-tree-keys', 'radix-tree-nodes']);

function maskFields(reply: Reply): Reply {
  return mapItems(reply, (item, index, items) => {
    const name = items[index - 1];
    return name?.type === 'bulk' && UNSTABLE_FIELDS.has(name.text) ? anyNumber(item) : maskFields(item);
  });
}

/** A server may page as it likes, so one page has only a shape. */
function page(reply: Reply): Reply {
  const [cursor, batch, extra] = reply.type === 'array' ? reply.items : [];
  const isPage = cursor?.type === 'bulk' && /^\d+$/.test(cursor.text) && batch?.type === 'array' && !extra;
  return isPage ? placeholder('(a cursor and a batch)') : reply;
}

const BY_NAMES: Record<string, Rule> = {
  'SMEMBERS SINTER SUNION SDIFF SPOP SRANDMEMBER KEYS HKEYS HVALS': (reply) => sorted(reply, 1),
  'HGETALL CONFIG': (reply) => sorted(reply, 2),
  'HRANDFIELD ZRANDMEMBER': (reply, words) => sorted(reply, words.length > 3 ? 2 : 1),
  PUBSUB: (reply, words) => (/channels$/i.test(words[1] ?? '') ? sorted(reply, 1) : reply),
  'SCAN SSCAN HSCAN ZSCAN': page,
  'TTL HTTL': expiry(1000, 'remaining'),
  'PTTL HPTTL': expiry(1, 'remaining'),
  'EXPIRETIME HEXPIRETIME': expiry(1000, 'date'),
  'PEXPIRETIME HPEXPIRETIME': expiry(1, 'date'),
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
  return RULES.get(words[0]?.toUpperCase() ?? '')?.(reply, words) ?? reply;
}
