import type { Family } from '../transcripts/family.js';
import { CONDITION, DATE, MAX, MIN } from '../transcripts/templates.js';

const ANY = '{@str|@list|@hash|@set|@zset|@group|@ttl|@none}';
const NAMES = 'MSET @cat 1 @cot 1 @coat 1 @ct 1 @Cat 1 @c*t 1 @c-t 1 "@c\\nt" 1 "@c\\xc3\\xa9t" 1';
const WEIGHTS = 'MSET @w_a 3 @w_b 1 @w_c 2 @w_d 10 @v_a A @v_c C';
const CLASHES = '{NX XX|NX GT|NX LT|GT LT|XX GT|XX LT|NX NX}';

export const keys: Family = {
  name: 'keys',
  claims: [
    ['del-counts-what-it-removed', 'DEL @str @list', 'DEL @str @str @none @empty', 'DEL @ttl ; RPUSH @ttl a'],
    [
      'unlink-counts-what-it-removed',
      'UNLINK @str @list',
      'UNLINK @str @str @none @bigset',
      'UNLINK @ttl ; RPUSH @ttl a',
    ],
    ['exists-counts-repeats', 'EXISTS @str', 'EXISTS @str @str @none @empty @drained'],
    ['touch-counts-existing-keys', 'TOUCH @str', 'TOUCH @str @str @none @empty @ttl'],
    ['type-names-the-type', 'TYPE @str', 'TYPE {@num|@empty|@ints|@drained|@bigzset}', 'SETBIT @none 1 1 ; TYPE @none'],
    [
      'rename-moves-value-and-expiry',
      'RENAME @str @dest',
      `RENAME ${ANY} {@dest|@dated|@list1}`,
      'RENAME @ttl @ttl',
      'RENAME @none @none',
      'RENAME @ttl @dest ; APPEND @ttl x',
    ],
    [
      'renamenx-never-overwrites',
      'RENAMENX @str @dest',
      `RENAMENX ${ANY} {@dest|@dated|@empty}`,
      'RENAMENX @ttl @ttl',
      'RENAMENX @none @none',
    ],
    [
      'copy-makes-an-independent-value',
      'COPY @str @num REPLACE',
      `COPY ${ANY} {@dest|@dated} {|REPLACE}`,
      'COPY @str @str {|REPLACE|DB 0}',
      'COPY @str @dest DB {0|-1|16|x|}',
      'COPY @list @dest ; LPOP @dest',
      'COPY @hash @dest ; HDEL @hash a',
      'COPY @set @dest ; SADD @dest z',
      'COPY @zset @dest ; ZINCRBY @dest 5 a',
      'COPY @group @dest ; XACK @dest g 1-1',
      'COPY @bits @dest ; SETBIT @dest 0 1',
      'COPY @ttl @ttl DB 1 ; SELECT 1',
    ],
    [
      'move-changes-the-database',
      'MOVE @str 1',
      `MOVE ${ANY} 15 ; SELECT 15`,
      'MOVE @str {0|16}',
      'SELECT 1 ; SET @str other ; SELECT 0 ; MOVE @str 1',
    ],
    [
      'keys-matches-globs',
      'KEYS @str',
      `${NAMES} ; KEYS @{*|c?t|c??t|c*t|c**t|*a*|c[ao]t|c[^a]t|c[a-n]t|c[o-a]t|c[!a]t|c\\*t|c[*]t|c[\\-]t|[A-Z]*|cat|ca|?|c.t}`,
    ],
    [
      'scan-checks-its-arguments',
      'SCAN 0 MATCH a* COUNT 5 TYPE string',
      'SCAN 0 {COUNT 0|COUNT 1 COUNT 2|TYPE ZSET|NOVALUES}',
    ],
    [
      'expire-sets-seconds-on-a-condition',
      'EXPIRE @str 2000 NX',
      `EXPIRE {@str|@ttl|@none} {500|2000|0|-1} ${CONDITION}`,
      `EXPIRE {@str|@ttl} 2000 ${CLASHES}`,
      `EXPIRE @str {${MAX}|${MIN}|9223372036854775}`,
    ],
    [
      'pexpire-sets-milliseconds-on-a-condition',
      'PEXPIRE @str 2000000 NX',
      `PEXPIRE {@str|@ttl|@none} {500000|2000000|0|-1} ${CONDITION}`,
      `PEXPIRE @ttl 2000000 ${CLASHES}`,
      `PEXPIRE @str {${MAX}|${MIN}}`,
    ],
    [
      'expireat-sets-a-date-in-seconds',
      `EXPIREAT @str ${DATE} NX`,
      `EXPIREAT {@str|@dated|@none} {${DATE}|4102444801|1|0|-1} ${CONDITION}`,
      `EXPIREAT @dated ${DATE} ${CLASHES}`,
      `EXPIREAT @str {${MAX}|${MIN}|9223372036854775|9223372036854776}`,
    ],
    [
      'pexpireat-sets-a-date-in-milliseconds',
      `PEXPIREAT @str ${DATE}000 NX`,
      `PEXPIREAT {@str|@dated|@none} {${DATE}599|${DATE}600|${DATE}601|1|-1} ${CONDITION}`,
      `PEXPIREAT @dated ${DATE}000 ${CLASHES}`,
      `PEXPIREAT @str {${MAX}|${MIN}}`,
    ],
    [
      'ttl-tells-missing-from-lasting',
      'TTL @ttl',
      'TTL {@str|@dated}',
      'EXPIRE @list1 1000 ; LPOP @list1 ; RPUSH @list1 y ; TTL @list1',
    ],
    [
      'pttl-tells-missing-from-lasting',
      'PTTL @ttl',
      'PTTL {@str|@dated}',
      'EXPIRE @set1 1000 ; SREM @set1 a ; SADD @set1 b ; PTTL @set1',
    ],
    [
      'expiretime-rounds-to-seconds',
      'EXPIRETIME @dated',
      'EXPIRETIME {@str|@ttl}',
      `PEXPIREAT @str ${DATE}{000|499|500|999} ; EXPIRETIME @str`,
    ],
    ['pexpiretime-gives-the-date', 'PEXPIRETIME @dated', 'PEXPIRETIME {@str|@ttl}'],
    ['persist-removes-the-expiry', 'PERSIST @ttl', 'PERSIST @str', 'PERSIST @dated ; PERSIST @dated'],
    [
      'sort-orders-numbers-or-text',
      'SORT @nums {LIMIT 1 2 DESC|ALPHA STORE @list}',
      'SORT {@nums|@ints|@dups|@set|@zset} {|ALPHA} {|DESC|DESC ASC}',
      'SORT @nums LIMIT {0|2|5|-1} {0|2|9|-1}',
      'SORT {@nums|@none|@dups} STORE {@dest|@nums|@ttl}',
    ],
    [
      'sort-follows-by-and-get-patterns',
      'SORT @list BY nosort GET #',
      `${WEIGHTS} ; SORT {@list|@set|@zset} BY @w_* {|DESC|ALPHA|GET @v_*|GET # GET @v_*|GET @v_* STORE @dest}`,
      'SORT {@dups|@zset} BY nosort {|DESC} {|LIMIT 1 2}',
      'HSET @h_a f 2 ; HSET @h_b f 1 ; SORT @dups BY @h_*->f GET {@h_*->f|@h_*->g|@h_*|#}',
      'SET @w_a x ; SORT @list BY @w_*',
    ],
    [
      'sort_ro-cannot-store',
      'SORT_RO @nums LIMIT 1 2 DESC',
      'SORT_RO {@nums|@list} {|ALPHA|STORE @dest|BY nosort GET #}',
    ],
  ],
};
