import type { Family } from '../transcripts/family.js';
import { FLOAT, INTEGER, MAX, MIN, NOT_FLOAT, NOT_INTEGER, VALUE } from '../transcripts/templates.js';

const FIELD = '{a|b|c|A|z|""}';
const ANY = '{@hash1|@bighash}';

export const hashes: Family = {
  name: 'hashes',
  claims: [
    [
      'hset-counts-new-fields',
      'HSET @hash a 9 z 1',
      `HSET @hash ${VALUE} x`,
      `HSET @hash a ${VALUE}`,
      'HSET {@hash|@none} z 1 z 2',
      'HSET @bighash f7 x new y',
      `HSET @hash long ${'x'.repeat(70)}`,
    ],
    ['hmset-answers-ok', 'HMSET @hash a 9 z 1', 'HMSET {@hash|@none} z 1 z 2', 'HMSET @none "" ""'],
    ['hsetnx-only-adds', 'HSETNX @hash z 1', `HSETNX @hash ${FIELD} new`],
    [
      'hget-returns-one-field',
      'HGET @hash a',
      `HGET @hash ${FIELD}`,
      'HGET @bighash {f0|f199|f200}',
      'HSET @none 1 a 01 b ; HGET @none {1|01|1.0}',
    ],
    ['hmget-keeps-the-order-asked', 'HMGET @hash b a', 'HMGET {@hash|@none} c z a a ""'],
    ['hgetall-pairs-fields-with-values', 'HGETALL @hash', `HGETALL ${ANY}`],
    ['hkeys-lists-the-fields', 'HKEYS @hash', `HKEYS ${ANY}`],
    ['hvals-keeps-repeats', 'HVALS @hash', `HVALS ${ANY}`, 'HSET @hash z 1 ; HVALS @hash'],
    ['hlen-counts-the-fields', 'HLEN @hash', `HLEN ${ANY}`, 'HSET @hash a 2 ; HDEL @hash b z ; HLEN @hash'],
    ['hexists-sees-empty-values', 'HEXISTS @hash a', `HEXISTS @hash ${FIELD}`],
    [
      'hstrlen-counts-bytes',
      'HSTRLEN @hash b',
      `HSTRLEN @hash ${FIELD}`,
      `HSET @hash a ${VALUE} ; HSTRLEN @hash a`,
      'HINCRBY @hash a -101 ; HSTRLEN @hash a',
    ],
    [
      'hdel-removes-an-emptied-key',
      'HDEL @hash a z',
      'HDEL {@hash|@hash1} {a a|a b c|z|c}',
      'HDEL @bighash f0 f199 f200',
    ],
    [
      'hgetdel-returns-and-removes-fields',
      'HGETDEL @hash FIELDS 2 a z',
      'HGETDEL {@hash|@hash1|@none} FIELDS {2 a a|3 a b c|1 z|0|0 a|2 a}',
    ],
    [
      'hincrby-refuses-overflow',
      'HINCRBY @hash a 5',
      `HSET @hash a ${INTEGER} ; HINCRBY @hash a ${INTEGER}`,
      `HSET @hash a ${NOT_INTEGER} ; HINCRBY @hash a 1`,
      `HINCRBY @none a ${NOT_INTEGER}`,
      `HINCRBY @hash ${FIELD} {0|-3}`,
    ],
    [
      'hincrbyfloat-prints-plain-decimals',
      'HINCRBYFLOAT @hash a 0.5',
      `HINCRBYFLOAT @hash {a|z} ${FLOAT}`,
      `HINCRBYFLOAT {@hash|@none} a ${NOT_FLOAT}`,
      `HSET @hash a ${NOT_FLOAT} ; HINCRBYFLOAT @hash a 1`,
      'HINCRBYFLOAT {@hash|@none} z {inf|-inf|1e21|-0}',
      'HSET @hash a inf ; HINCRBYFLOAT @hash a 1',
    ],
    [
      'hrandfield-obeys-its-count',
      'HRANDFIELD @hash1 2 WITHVALUES',
      'HRANDFIELD {@hash1|@none} {|0|1|-1|-3|-3 WITHVALUES|0 WITHVALUES}',
      'HRANDFIELD @hash {3|9} {|WITHVALUES}',
      `HRANDFIELD @hash {${MAX}|${MIN}}`,
    ],
    [
      'hscan-checks-its-arguments',
      'HSCAN @hash 0 MATCH a* COUNT 5 NOVALUES',
      'HSCAN @hash 0 {COUNT 0|TYPE string|NOSCORES}',
    ],
  ],
};
