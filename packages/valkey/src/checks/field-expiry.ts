import type { Family } from '../transcripts/family.js';
import { BAD_EXPIRY, CONDITION, DATE, EXPIRY, MAX } from '../transcripts/templates.js';

/** In @timed: one that expires soon, one that lasts, one with a date, and one that is missing. */
const FIELDS = 'FIELDS 4 a b c z';
const COUNTS = 'FIELDS {0|0 a|1 a b|2 a|2 a a}';

export const fieldExpiry: Family = {
  name: 'field-expiry',
  claims: [
    [
      'hexpire-answers-for-each-field',
      'HEXPIRE @hash 2000 NX FIELDS 2 a z',
      `HEXPIRE {@timed|@none} {500|2000|0} ${CONDITION} ${FIELDS}`,
      `HEXPIRE @hash 2000 NX ${COUNTS}`,
      `HEXPIRE @hash ${MAX} FIELDS 1 a`,
      'HEXPIRE @hash 2000 {NX XX|GT LT|XX GT} FIELDS 1 a',
    ],
    [
      'hpexpire-answers-for-each-field',
      'HPEXPIRE @hash 2000000 NX FIELDS 2 a z',
      `HPEXPIRE @timed {500000|2000000|0} ${CONDITION} ${FIELDS}`,
      `HPEXPIRE @hash ${MAX} FIELDS 1 a`,
    ],
    [
      'hexpireat-sets-dates-in-seconds',
      `HEXPIREAT @hash ${DATE} NX FIELDS 2 a z`,
      `HEXPIREAT @timed {${DATE}|4102444801|1} ${CONDITION} ${FIELDS}`,
      `HEXPIREAT @hash ${MAX} FIELDS 1 a`,
    ],
    [
      'hpexpireat-sets-dates-in-milliseconds',
      `HPEXPIREAT @hash ${DATE}000 NX FIELDS 2 a z`,
      `HPEXPIREAT @timed {${DATE}599|${DATE}600|${DATE}601|1} ${CONDITION} ${FIELDS}`,
    ],
    ['httl-tells-missing-from-lasting', `HTTL @timed ${FIELDS}`, `HTTL @timed ${COUNTS}`],
    ['hpttl-tells-missing-from-lasting', `HPTTL @timed ${FIELDS}`, `HPTTL @timed ${COUNTS}`],
    [
      'hexpiretime-gives-dates-in-seconds',
      `HEXPIRETIME @timed ${FIELDS}`,
      `HPEXPIREAT @hash ${DATE}{000|499|500} FIELDS 1 a ; HEXPIRETIME @hash FIELDS 1 a`,
    ],
    ['hpexpiretime-gives-the-dates', `HPEXPIRETIME @timed ${FIELDS}`, `HPEXPIRETIME @timed ${COUNTS}`],
    ['hpersist-removes-field-expiries', `HPERSIST @timed ${FIELDS}`, `HPERSIST @timed ${COUNTS}`],
    [
      'hgetex-reads-and-sets-expiries',
      'HGETEX @timed EX 2000 FIELDS 2 a z',
      `HGETEX {@timed|@none} ${EXPIRY} ${FIELDS}`,
      `HGETEX @timed {|PERSIST|KEEPTTL|PERSIST EX 100} ${FIELDS}`,
      `HGETEX @timed ${BAD_EXPIRY} FIELDS 1 a`,
      `HGETEX @timed ${COUNTS}`,
    ],
    [
      'hsetex-writes-on-a-condition',
      'HSETEX @hash FXX EX 2000 FIELDS 1 a v',
      `HSETEX {@timed|@none} ${EXPIRY} FIELDS 2 a v z w`,
      'HSETEX {@timed|@none} {|NX|XX} {|FNX|FXX} {|KEEPTTL} FIELDS 2 {a v b w|a v z w|y v z w}',
      `HSETEX @timed ${BAD_EXPIRY} FIELDS 1 a v`,
      'HSETEX @hash {NX XX|FNX FXX|KEEPTTL EX 100} FIELDS 1 a v',
    ],
    [
      'other-writes-keep-or-clear-field-expiries',
      'HSET @timed a v',
      '{HMSET|HSETNX|HINCRBY|HINCRBYFLOAT} @timed {a|c} 2',
      'HDEL @timed a ; HSET @timed a v',
      '{RENAME|COPY} @timed @dest',
      'PERSIST @timed',
    ],
  ],
};
