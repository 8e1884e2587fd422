// The only commands that --connect sends, each with the places where it names a key or a channel. Those get the run's
// prefix, so the command can reach nothing else. What is not listed is not sent.

/** Gives undefined for a form of the command that reaches further. */
type Places = (words: string[]) => number[] | undefined;

function span(first: number, end: number, stride = 1): number[] {
  return Array.from({ length: Math.max(0, Math.ceil((end - first) / stride)) }, (_, index) => first + index * stride);
}

const at =
  (...places: number[]): Places =>
  () =>
    places;

const from =
  (first: number, stride = 1): Places =>
  (words) =>
    span(first, words.length, stride);

/** The keys follow their number. That is read leniently, as a young server may read it. */
function counted(place: number, { stride = 1, also = [] as number[] } = {}): Places {
  return (words) => {
    const count = Math.ceil(Number.parseFloat(words[place] ?? '')) || 0;
    return [...also, ...span(place + 1, Math.min(words.length, place + 1 + count * stride), stride)];
  };
}

/** The first key, and from `first` on, the word after each of these options. SORT's `GET #` names no key. */
function afterOptions(first: number, option: RegExp): Places {
  return (words) => {
    const places = [1];
    for (let place = first; place < words.length; place += 1) {
      if (!option.test(words[place] ?? '')) continue;
      place += 1;
      if (words[place] !== '#' || words[place - 1]?.toUpperCase() !== 'GET') places.push(place);
    }
    return places;
  };
}

const VALUES_OF_READ_OPTION: Record<string, number> = { COUNT: 1, BLOCK: 1, GROUP: 2 };

/** After STREAMS come the keys, and then as many ids. */
const streams: Places = (words) => {
  let place = 1;
  for (let word; (word = words[place]?.toUpperCase()) !== undefined && word !== 'STREAMS';)
    place += 1 + (VALUES_OF_READ_OPTION[word] ?? 0);
  return span(place + 1, place + 1 + Math.ceil((words.length - place - 1) / 2));
};

const unless =
  (option: RegExp): Places =>
  (words) =>
    words.some((word) => option.test(word)) ? undefined : [];

const FIRST_KEY = `APPEND BITCOUNT BITFIELD BITFIELD_RO BITPOS DECR DECRBY DELIFEQ GET GETBIT GETDEL GETEX GETRANGE GETSET
  INCR INCRBY INCRBYFLOAT PSETEX SET SETBIT SETEX SETNX SETRANGE STRLEN SUBSTR
  DUMP EXPIRE EXPIREAT EXPIRETIME MOVE PERSIST PEXPIRE PEXPIREAT PEXPIRETIME PTTL TTL TYPE
  HDEL HEXISTS HEXPIRE HEXPIREAT HEXPIRETIME HGET HGETALL HGETDEL HGETEX HINCRBY HINCRBYFLOAT HKEYS HLEN HMGET HMSET
  HPERSIST HPEXPIRE HPEXPIREAT HPEXPIRETIME HPTTL HRANDFIELD HSCAN HSET HSETEX HSETNX HSTRLEN HTTL HVALS
  LINDEX LINSERT LLEN LPOP LPOS LPUSH LPUSHX LRANGE LREM LSET LTRIM RPOP RPUSH RPUSHX
  SADD SCARD SISMEMBER SMEMBERS SMISMEMBER SPOP SRANDMEMBER SREM SSCAN
  ZADD ZCARD ZCOUNT ZINCRBY ZLEXCOUNT ZMSCORE ZPOPMAX ZPOPMIN ZRANDMEMBER ZRANGE ZRANGEBYLEX ZRANGEBYSCORE ZRANK ZREM
  ZREMRANGEBYLEX ZREMRANGEBYRANK ZREMRANGEBYSCORE ZREVRANGE ZREVRANGEBYLEX ZREVRANGEBYSCORE ZREVRANK ZSCAN ZSCORE
  XACK XADD XAUTOCLAIM XCLAIM XDEL XLEN XPENDING XRANGE XREVRANGE XSETID XTRIM
  GEOADD GEODIST GEOHASH GEOPOS GEOSEARCH PFADD`;

/** A subcommand is written `CLIENT|ID`. */
const BY_NAMES: Record<string, Places> = {
  [FIRST_KEY]: at(1),
  'BLMOVE BRPOPLPUSH COPY GEOSEARCHSTORE LCS LMOVE RENAME RENAMENX RPOPLPUSH SMOVE ZRANGESTORE': at(1, 2),
  'DEL EXISTS MGET PFCOUNT PFMERGE SDIFF SDIFFSTORE SINTER SINTERSTORE SUNION SUNIONSTORE TOUCH UNLINK WATCH': from(1),
  'OBJECT XGROUP XINFO MEMORY|USAGE': at(2),
  'BLPOP BRPOP BZPOPMAX BZPOPMIN': (words) => span(1, words.length - 1),
  'MSET MSETNX': from(1, 2),
  BITOP: from(2),
  'LMPOP SINTERCARD ZDIFF ZINTER ZINTERCARD ZMPOP ZUNION': counted(1),
  'BLMPOP BZMPOP': counted(2),
  'ZDIFFSTORE ZINTERSTORE ZUNIONSTORE': counted(2, { also: [1] }),
  MSETEX: counted(1, { stride: 2 }),
  'SORT SORT_RO': afterOptions(2, /^(BY|GET|STORE)$/i),
  'GEORADIUS GEORADIUS_RO GEORADIUSBYMEMBER GEORADIUSBYMEMBER_RO': afterOptions(5, /^STORE(DIST)?$/i),
  'XREAD XREADGROUP': streams,
  // Channels and patterns.
  'KEYS PUBLISH SPUBLISH': at(1),
  'SUBSCRIBE PSUBSCRIBE SSUBSCRIBE UNSUBSCRIBE PUNSUBSCRIBE SUNSUBSCRIBE': from(1),
  'PUBSUB|NUMSUB PUBSUB|SHARDNUMSUB': from(2),
  'PUBSUB|CHANNELS PUBSUB|SHARDCHANNELS': (words) => (words.length > 2 ? [2] : undefined),
  // These concern only their own connection. NOSUCH is the checks' name for a command that does not exist.
  'PING ECHO TIME SELECT QUIT RESET MULTI EXEC DISCARD UNWATCH COMMAND LOLWUT NOSUCH': at(),
  'CLIENT|ID CLIENT|GETNAME CLIENT|SETNAME CLIENT|SETINFO CLIENT|INFO CLIENT|REPLY CLIENT|NO-TOUCH': at(),
  'CLIENT|CACHING CLIENT|GETREDIR CLIENT|TRACKINGINFO': at(),
  'CLIENT|TRACKING': unless(/^(REDIRECT|BCAST)$/i),
  HELLO: unless(/^AUTH$/i),
};

const RULES = new Map(
  Object.entries(BY_NAMES).flatMap(([names, places]) => names.split(/\s+/).map((name) => [name, places] as const)),
);

/** Where the command names a key, a channel or a pattern of those. Undefined for one that may reach further. */
export function placesOfNames(words: string[]): number[] | undefined {
  const [name = '', subcommand = ''] = words.slice(0, 2).map((word) => word.toUpperCase());
  const rule = name.includes('|') ? undefined : (RULES.get(name) ?? RULES.get(`${name}|${subcommand}`));
  return rule?.(words)?.filter((place) => place < words.length);
}
