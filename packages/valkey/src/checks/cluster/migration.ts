import { LOOPBACK } from '@recipkg-tests/core';
import { clusterCases } from '../../cluster/driver.js';
import { everywhere } from '../../cluster/layouts.js';

// Slot 3300, which holds `b` and every ⟦b⟧ key, goes from A to B.

const OPEN = 'B: CLUSTER SETSLOT 3300 IMPORTING <A> ; CLUSTER SETSLOT 3300 MIGRATING <B>';
const MIGRATE = `MIGRATE ${LOOPBACK} <B.port>`;
/** `b` is still on A, and ⟦b⟧moved is on B already. */
const HALF_WAY = `MSET b stays ⟦b⟧moved goes ; ${OPEN} ; ${MIGRATE} ⟦b⟧moved 0 60000`;
const own = { on: 'three primaries' } as const;

export default [
  clusterCases('a-migrating-slot-asks-for-keys-that-it-lacks', [
    `${HALF_WAY} ; {GET b|SET b new|GET ⟦b⟧moved|SET ⟦b⟧new v|GET f|MGET b b|MGET b ⟦b⟧moved|MGET ⟦b⟧moved ⟦b⟧new}`,
    `${HALF_WAY} ; DEL b ; GET b`,
    `${HALF_WAY} ; MULTI ; GET {b|⟦b⟧moved} ; EXEC`,
    `${HALF_WAY} ; EVAL "return 1" 1 {b|⟦b⟧moved}`,
    `${HALF_WAY} ; C: GET ⟦b⟧moved`,
  ]),
  clusterCases('an-importing-node-serves-one-command-after-asking', [
    `${HALF_WAY} ; B: GET ⟦b⟧moved`,
    `${HALF_WAY} ; B: ASKING ; B: {GET ⟦b⟧moved|SET ⟦b⟧new v|GET b|PING|GET f|MGET b ⟦b⟧moved|MGET ⟦b⟧moved ⟦b⟧moved} ; B: GET ⟦b⟧moved`,
    `${HALF_WAY} ; B: ASKING ; B: MULTI ; B: GET ⟦b⟧moved ; B: APPEND ⟦b⟧moved ! ; B: EXEC ; B: GET ⟦b⟧moved`,
    `${HALF_WAY} ; C: ASKING ; C: GET ⟦b⟧moved`,
    'ASKING x',
  ]),
  clusterCases('setslot-marks-a-slot-until-it-is-stable', [
    `${OPEN} ; {A|B|C}: CLUSTER NODES`,
    `${OPEN} ; {A|B}: CLUSTER SLOTS`,
    `${OPEN} ; CLUSTER SETSLOT 3300 STABLE ; GET b ; CLUSTER NODES`,
    `${OPEN} ; B: CLUSTER SETSLOT 3300 STABLE ; B: ASKING ; B: GET b`,
    'CLUSTER SETSLOT {3300 IMPORTING <B>|7365 MIGRATING <C>|3300 MIGRATING nobody|7365 IMPORTING nobody|3300 BOGUS|16384 STABLE|3300} ; CLUSTER NODES',
  ]),
  clusterCases('migrate-carries-keys-to-the-importing-node', [
    `SET b v EX 1000 ; ${OPEN} ; ${MIGRATE} b 0 60000 {|COPY} ; DBSIZE ; B: ASKING ; B: GET b ; B: ASKING ; B: TTL b`,
    `RPUSH b x y ; HSET ⟦b⟧h f v ; ${OPEN} ; ${MIGRATE} "" 0 60000 KEYS b ⟦b⟧h ⟦b⟧none ; DBSIZE ; B: ASKING ; B: LRANGE b 0 -1 ; B: CLUSTER GETKEYSINSLOT 3300 9`,
    `SET b new ; ${OPEN} ; B: ASKING ; B: SET b old ; ${MIGRATE} b 0 60000 {|REPLACE} ; DBSIZE ; B: ASKING ; B: GET b`,
    `${OPEN} ; ${MIGRATE} b 0 60000`,
    `SET b v ; ${MIGRATE} b 0 60000 ; GET b`,
    `${OPEN} ; B: RESTORE-ASKING b 0 "\\x00\\x01v\\x09\\x00\\x41\\xfa\\x9f\\x7e\\x4d\\xbe\\xe9\\x7f" ; B: ASKING ; B: GET b`,
  ]),
  clusterCases(
    'a-slot-that-has-moved-is-announced-to-all',
    [
      [
        HALF_WAY,
        'CLUSTER SETSLOT 3300 NODE <B>',
        `${MIGRATE} b 0 60000`,
        'B: CLUSTER SETSLOT 3300 NODE <B>',
        'CLUSTER SETSLOT 3300 NODE <B>',
        'GET b ; B: MGET b ⟦b⟧moved',
        ...everywhere('4 connected 3300 5461', 'CLUSTER NODES'),
        'C: GET b ; C: CLUSTER SLOTS ; C: CLUSTER SHARDS ; CLUSTER NODES',
      ].join(' ; '),
    ],
    own,
  ),
  clusterCases(
    'migrateslots-moves-a-range-with-its-keys',
    [
      [
        'MSET b 1 ⟦b⟧2 2 ; SET f 3',
        'CLUSTER MIGRATESLOTS SLOTSRANGE 3200 3400 NODE <B>',
        '(until success) CLUSTER GETSLOTMIGRATIONS ; B: (until success) CLUSTER GETSLOTMIGRATIONS',
        'CLUSTER GETSLOTMIGRATIONS ; GET b ; GET f ; (until 1) DBSIZE ; B: MGET b ⟦b⟧2',
        'C: (until 3200-3400) CLUSTER NODES ; C: CLUSTER SLOTS',
      ].join(' ; '),
    ],
    own,
  ),
];
