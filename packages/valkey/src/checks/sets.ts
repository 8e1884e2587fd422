import type { Family } from '../transcripts/family.js';
import { MAX, MIN, VALUE } from '../transcripts/templates.js';

const OPERANDS = '{@set|@set2|@none} {|@set|@set2|@ints|@none|@str} {|@set1}';
const STORED = '{@dest|@set|@ttl} {@set|@none} {|@set|@set2|@none|@str}';
const LIKE_TEN = '{10|010|+10|10.0|a|""}';

export const sets: Family = {
  name: 'sets',
  claims: [
    [
      'sadd-counts-new-members',
      'SADD @set a z',
      `SADD @set1 ${VALUE}`,
      `SADD @ints ${LIKE_TEN}`,
      'SADD {@set|@none} z z A',
      `SADD @ints ${MAX} ${MIN} 9223372036854775808`,
      'SADD @bigset 599 600 x',
    ],
    [
      'srem-removes-an-emptied-key',
      'SREM @set a z',
      'SREM {@set|@set1} {a a|a b c d|z}',
      `SREM @ints ${LIKE_TEN}`,
      'SREM @bigset 0 599 600',
    ],
    ['smembers-lists-each-once', 'SMEMBERS @set', 'SMEMBERS {@set1|@ints|@bigset}'],
    [
      'scard-counts-the-members',
      'SCARD @set',
      'SCARD {@set1|@ints|@bigset}',
      'SADD @set a e ; SREM @set z b c ; SCARD @set',
    ],
    ['sismember-compares-bytes', 'SISMEMBER @set a', `SISMEMBER {@ints|@set|@bigset} ${LIKE_TEN}`, 'SISMEMBER @set A'],
    ['smismember-keeps-the-order-asked', 'SMISMEMBER @set z a', 'SMISMEMBER {@set|@ints|@none} a 10 a 010 ""'],
    [
      'smove-moves-one-member',
      'SMOVE @set @set2 a',
      'SMOVE {@set|@set1|@none} {@set|@set1|@set2|@ints|@dest|@str} {a|c|z}',
    ],
    ['sinter-keeps-common-members', 'SINTER @set @set2', `SINTER ${OPERANDS}`, 'SINTER @bigset @ints'],
    ['sunion-keeps-every-member', 'SUNION @set @set2', `SUNION ${OPERANDS}`, 'SUNION @bigset @ints'],
    ['sdiff-subtracts-from-the-first', 'SDIFF @set @set2', `SDIFF ${OPERANDS}`, 'SDIFF {@bigset @ints|@ints @bigset}'],
    ['sinterstore-replaces-the-destination', 'SINTERSTORE @ints @set @set2', `SINTERSTORE ${STORED}`],
    [
      'sunionstore-replaces-the-destination',
      'SUNIONSTORE @ints @set @set2',
      `SUNIONSTORE ${STORED}`,
      'SUNIONSTORE @dest @set ; SADD @dest z',
    ],
    [
      'sdiffstore-replaces-the-destination',
      'SDIFFSTORE @ints @set @set2',
      `SDIFFSTORE ${STORED}`,
      'SDIFFSTORE @dest @set ; SADD @dest z',
    ],
    [
      'sintercard-stops-at-its-limit',
      'SINTERCARD 2 @set @set2 LIMIT 1',
      'SINTERCARD 2 @set {@set|@set2|@none} {|LIMIT 0|LIMIT 2|LIMIT 3|LIMIT 9}',
      'SINTERCARD {0|1|3} @set @set2',
      'SINTERCARD 1 @set',
    ],
    ['spop-obeys-its-count', 'SPOP @set1 2', 'SPOP {@set1|@none} {|0|1}', `SPOP {@set|@ints} {0|4|5|${MAX}}`],
    [
      'srandmember-obeys-its-count',
      'SRANDMEMBER @set1 2',
      'SRANDMEMBER {@set1|@none} {|0|1|-1|-3}',
      `SRANDMEMBER {@set|@ints} {0|4|5|${MAX}|${MIN}}`,
    ],
    ['sscan-checks-its-arguments', 'SSCAN @set 0 MATCH a* COUNT 5', 'SSCAN @set 0 {COUNT 0|TYPE set|NOVALUES}'],
  ],
};
