import { clusterCases } from '../../cluster/driver.js';
import { scenario } from '../../server/scenario.js';
import { recorded } from '../../transcripts/recorded.js';
import { expand } from '../../transcripts/templates.js';

const unjoined = { on: 'unjoined' } as const;
const OWNED = 'CLUSTER SLOTS ; CLUSTER INFO';
const BAD_SLOT = '{-1|16384|x|1.0|""|4294967296}';

export default [
  clusterCases('keyslot-is-crc16-modulo-16384', [
    'CLUSTER KEYSLOT {""|a|A|b|c|123456789|k596|k10322|"a b"|"\\x00"|"a\\x00b"|"\\xff\\xfe"|"\\xc3\\xa9"|"\\r\\n"}',
    `CLUSTER KEYSLOT ${'long'.repeat(100)}`,
    'CLUSTER KEYSLOT {|a b}',
  ]),
  clusterCases('the-first-braces-with-content-are-the-hash-tag', [
    'CLUSTER KEYSLOT {|x}⟦a⟧{|y|⟦b⟧|⟧}',
    'CLUSTER KEYSLOT {⟦⟧|⟦⟧a|⟦⟧⟦a⟧|a⟦⟧b⟦c⟧|⟦a|a⟧|⟧a⟦|⟧⟦a⟧|⟦⟦a⟧⟧|⟦⟦⟧|⟦⟧⟧|⟦a⟦b⟧c⟧|"⟦ a⟧"|"⟦\\x00⟧x"|"\\x00⟦a⟧"|⟦A⟧}',
  ]),
  clusterCases('a-node-counts-and-lists-the-keys-of-a-slot', [
    'MSET b 1 ⟦b⟧x 2 ⟦b⟧y 3 ; SET f 4 ; {|B: }CLUSTER COUNTKEYSINSLOT {3300|3168|0}',
    'MSET b 1 ⟦b⟧x 2 ⟦b⟧y 3 ; SET f 4 ; CLUSTER GETKEYSINSLOT {3300|3168|7365} {0|3|100}',
    'MSET b 1 ⟦b⟧x 2 ⟦b⟧y 3 ; (count) CLUSTER GETKEYSINSLOT 3300 2',
    'MSET b 1 ⟦b⟧x 2 ; {DEL b|PEXPIREAT b 1|RENAME b ⟦b⟧y|COPY b ⟦b⟧y|SET b 3|FLUSHDB} ; CLUSTER COUNTKEYSINSLOT 3300 ; CLUSTER GETKEYSINSLOT 3300 9',
    `CLUSTER COUNTKEYSINSLOT ${BAD_SLOT}`,
    `CLUSTER GETKEYSINSLOT ${BAD_SLOT} 1`,
    'CLUSTER GETKEYSINSLOT 0 {-1|x|}',
  ]),
  clusterCases('slot-stats-and-flushslot-take-one-slot', [
    'MSET b 1 ⟦b⟧x 2 ; CLUSTER SLOT-STATS SLOTSRANGE {3299 3301|5460 5461|5461 5462|2 1|0 16384|0}',
    'MSET b 1 ⟦b⟧x 2 ; SET f 3 ; CLUSTER SLOT-STATS ORDERBY {key-count LIMIT 2|key-count LIMIT 1 ASC|key-count LIMIT 0|bogus}',
    'MSET b 1 ⟦b⟧x 2 ; SET f 3 ; CLUSTER FLUSHSLOT {3300|3300 SYNC|3300 ASYNC|3300 BOGUS|0|16384} ; DBSIZE ; GET b ; GET f',
  ]),
  clusterCases(
    'addslots-claims-all-of-its-slots-or-none',
    [
      `CLUSTER ADDSLOTS {0|16383|3 1 2 9|1 1|1 16384|1 -1|1 x|} ; ${OWNED}`,
      `CLUSTER ADDSLOTS 2 ; CLUSTER ADDSLOTS {1 3|1 2} ; ${OWNED} ; CLUSTER NODES`,
    ],
    unjoined,
  ),
  clusterCases(
    'addslotsrange-claims-inclusive-ranges',
    [
      `CLUSTER ADDSLOTSRANGE {5 5|0 9 20 29|10 19 0 9|0 9 9 19|9 0|0 16384|0 9 20} ; ${OWNED} ; CLUSTER NODES`,
      `CLUSTER ADDSLOTS 5 ; CLUSTER ADDSLOTSRANGE 0 9 ; ${OWNED}`,
    ],
    unjoined,
  ),
  clusterCases(
    'delslots-and-flushslots-give-slots-up',
    [
      `CLUSTER ADDSLOTSRANGE 0 9 ; CLUSTER {DELSLOTS 5|DELSLOTS 0 9|DELSLOTS 5 10|DELSLOTS 5 5} ; ${OWNED}`,
      `CLUSTER ADDSLOTSRANGE 0 9 ; CLUSTER {DELSLOTSRANGE 2 3 7 9|DELSLOTSRANGE 8 10|DELSLOTSRANGE 3 2|FLUSHSLOTS} ; ${OWNED}`,
    ],
    unjoined,
  ),
  clusterCases(
    'a-node-without-all-slots-is-down',
    [
      'CLUSTER INFO ; CLUSTER NODES ; CLUSTER SLOTS ; CLUSTER SHARDS ; GET b ; PING ; DBSIZE',
      'CLUSTER ADDSLOTS 3300 ; SET b 1 ; GET a ; MGET a b',
    ],
    unjoined,
  ),
  recorded('a-standalone-server-refuses-cluster-commands', () =>
    expand('{CLUSTER INFO|CLUSTER SLOTS|CLUSTER SHARDS|CLUSTER NODES|CLUSTER MYID|CLUSTER KEYSLOT a|ASKING}'),
  ),
  scenario('a-standalone-server-says-that-it-is-one', (client) =>
    client.expect("INFO cluster => '# Cluster\\x0d\\x0acluster_enabled:0\\x0d\\x0a'"),
  ),
];
