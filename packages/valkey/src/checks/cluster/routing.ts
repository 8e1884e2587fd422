import { clusterCases } from '../../cluster/driver.js';

// `b` and `f` are A's, in two slots; `c` is B's; `a` is C's. A step without a name goes to A.

/** The first and the last slot of each node. */
const EDGE_KEY = '{k596|k100009|k13535|k12284|k69207|k10322}';

/** A command of each family, and each whose key is not simply its first argument. */
const ONE_KEY = `GET K|SET K v|INCR K|GETEX K|SETBIT K 0 1|BITFIELD K GET u8 0|TYPE K|EXPIRE K 1000|TTL K|DUMP K|DEL K|WATCH K
HSET K f v|HGETALL K|HEXPIRE K 1000 FIELDS 1 f|RPUSH K v|LRANGE K 0 -1|SADD K v|SMEMBERS K|ZADD K 1 v|ZRANGE K 0 -1
XADD K 1-1 f v|XGROUP CREATE K g 0 MKSTREAM|XINFO STREAM K|XREAD STREAMS K 0|XREADGROUP GROUP g ann STREAMS K >
PFADD K v|GEOADD K 1 1 v|OBJECT ENCODING K|MEMORY USAGE K|SORT K|BLPOP K 0.01|BZMPOP 0.01 1 K MIN|LMPOP 1 K LEFT
ZUNION 1 K|EVAL "return 1" 1 K|EVAL_RO "return 1" 1 K`;

/**
 * Each way in which a command names two keys. The other arguments would hash elsewhere. MSETEX is left out: upstream
 * 9.1.0 fails to route it, and writes its keys on whichever node is asked.
 */
const TWO_KEYS = `MGET K L|MSET K a L c|MSETNX K a L c|DEL K L|UNLINK K L|EXISTS K L|TOUCH K L|WATCH K L
RENAME K L|RENAMENX K L|COPY K L|LCS K L|BITOP AND K L|RPOPLPUSH K L|LMOVE K L LEFT LEFT|BLMOVE K L LEFT LEFT 0.01
BRPOP K L 0.01|LMPOP 2 K L LEFT|BLMPOP 0.01 2 K L LEFT|SORT K STORE L|SMOVE K L a|SINTER K L|SUNIONSTORE K L|SINTERCARD 2 K L
ZUNIONSTORE K 1 L|ZINTER 2 K L|ZDIFFSTORE K 1 L|ZRANGESTORE K L 0 -1|BZPOPMIN K L 0.01|ZMPOP 2 K L MIN|XREAD STREAMS K L 0 0
PFCOUNT K L|PFMERGE K L|GEOSEARCHSTORE K L FROMLONLAT 1 1 BYRADIUS 1 m|GEORADIUS K 1 1 1 m STORE L|EVAL "return 1" 2 K L a`;

function withKeys(commands: string, first: string, second = ''): string[] {
  return commands.split(/[|\n]/).map((line) => line.replace(/\bK\b/, first).replace(/\bL\b/, second));
}

const script = (body: string): string => `EVAL "return redis.pcall(${body})"`;

export default [
  clusterCases('each-node-serves-its-own-range', [`{A|B|C}: SET ${EDGE_KEY} v`]),
  clusterCases('moved-names-the-slot-and-its-owner', [
    ...withKeys(ONE_KEY, 'c'),
    ...withKeys(TWO_KEYS, '⟦a⟧1', '⟦a⟧2'),
    'SET c v ; DBSIZE ; B: GET c ; B: SET c v ; GET c ; C: GET c',
    'READONLY ; GET c ; READWRITE ; GET c',
  ]),
  clusterCases('keys-of-two-slots-are-refused', [
    ...withKeys(TWO_KEYS, 'b', 'f'),
    'MGET {b c|c b|c a|c g|b b f}',
    'MSET b 1 f 2 ; DBSIZE',
  ]),
  clusterCases('keys-with-one-hash-tag-work-together', [
    ...withKeys(TWO_KEYS, 'b', '⟦b⟧2'),
    'MSET ⟦b⟧1 x user:⟦b⟧:2 y ; RENAME ⟦b⟧1 b ; MGET b ⟦b⟧1 user:⟦b⟧:2',
  ]),
  clusterCases(
    'arity-is-judged-before-the-slot-and-values-after',
    ['{GET c c|SET c|MSET c|SET c v BOGUS|EXPIRE c x|NOSUCH c|ZUNION x c|EVAL "return 1" 2 c}'],
    { tags: ['quirk'] },
  ),
  clusterCases('commands-without-keys-stay-on-their-node', [
    'SET b 1 ; B: SET c 2 ; {A|B|C}: {DBSIZE|KEYS *|RANDOMKEY}',
    'SET b 1 ; B: SET c 2 ; (at 1) SCAN 0 COUNT 100000',
    'MSET b 1 ⟦b⟧2 2 ; SET f 3 ; KEYS {⟦b⟧*|*⟦b⟧*|[bf]}',
    'SET b 1 ; B: SET c 2 ; FLUSHALL ; GET b ; B: GET c',
  ]),
  // Upstream routes a cursor as it would a key, and `0` hashes to C.
  clusterCases(
    'clusterscan-walks-the-slots',
    [
      'C: CLUSTERSCAN {0|0 COUNT 0|0 SLOT 16384|0 BOGUS}',
      'SET b 1 ; SET f 2 ; C: (keep cursor) (at 0) CLUSTERSCAN 0 SLOT 3300 ; {(at 1)|B:} CLUSTERSCAN $cursor SLOT 3300',
      'MSET b 1 ⟦b⟧2 2 ; C: (keep cursor) (at 0) CLUSTERSCAN 0 SLOT 3300 ; (at 1) CLUSTERSCAN $cursor {MATCH b|TYPE list}',
    ],
    { tags: ['quirk'] },
  ),
  clusterCases('there-is-one-database', [
    'SET b 1 ; {SELECT 0|SELECT 1|MOVE b 1|SWAPDB 0 1|COPY b ⟦b⟧2 DB 1|COPY b ⟦b⟧2 DB 0} ; GET b',
  ]),
  clusterCases('sort-follows-only-patterns-of-its-own-slot', [
    'RPUSH b 1 2 ; MSET ⟦b⟧w1 9 ⟦b⟧w2 3 ; SORT b {BY ⟦b⟧w*|GET ⟦b⟧w*|BY nosort|GET #|BY w*|GET w*|BY ⟦f⟧w*}',
  ]),
  clusterCases('a-transaction-keeps-to-one-slot', [
    'MULTI ; SET b 1 ; {SET ⟦b⟧2 2|SET f 2|SET c 2|MSET b 1 f 2|PING} ; EXEC ; GET b',
    'MULTI ; SET c 1 ; DISCARD ; GET b',
    'WATCH b ; MULTI ; INCR b ; EXEC',
  ]),
  clusterCases('a-script-keeps-to-its-node', [
    `${script("'SET', KEYS[1], 1")} 1 b ; GET b`,
    `${script("'SET', ARGV[1], 1")} {0|1 b} {⟦b⟧2|f|c} ; DBSIZE`,
    `EVAL "#!lua{| flags=allow-cross-slot-keys| flags=no-cluster}\\nreturn redis.pcall('SET', ARGV[1], 1)" 1 b {⟦b⟧2|f} ; DBSIZE`,
  ]),
  clusterCases('a-message-reaches-subscribers-on-other-nodes', [
    'C: {SUBSCRIBE news|PSUBSCRIBE n*} ; PUBLISH news hi ; C: (next)',
  ]),
  clusterCases('a-sharded-channel-lives-in-its-slot', [
    '{SSUBSCRIBE b|SSUBSCRIBE c|SSUBSCRIBE b f|SSUBSCRIBE b ⟦b⟧2|SPUBLISH b hi|SPUBLISH c hi|SUNSUBSCRIBE c}',
  ]),
  clusterCases(
    'errors-have-upstreams-wording',
    [
      '{MGET b f|SELECT 1|SWAPDB 0 1|REPLICAOF NO ONE|CLUSTER BOGUS|CLUSTER KEYSLOT|CLUSTER COUNTKEYSINSLOT 16384|CLUSTER GETKEYSINSLOT 0 -1}',
      `CLUSTER {REPLICAS nobody|SETSLOT 0 BOGUS|SETSLOT 0 IMPORTING <B>|SETSLOT 7365 MIGRATING <B>|SETSLOT 0 MIGRATING nobody}`,
      `${script("'GET', 'c'")} 0`,
      'SET b 1 ; CLUSTER SETSLOT 3300 MIGRATING <B> ; MGET b ⟦b⟧2',
    ],
    { tags: ['wording'] },
  ),
];
