import { expectEqual, LOOPBACK, type Check } from '@recipkg-tests/core';
import { clusterCases } from '../../cluster/driver.js';
import { meet } from '../../cluster/layouts.js';
import { staged } from '../../server/scenario.js';

const unjoined = { on: 'unjoined' } as const;

/** Its second start finds only what the first wrote down. */
const survivesRestart: Check = staged(
  'a-node-keeps-its-id-and-slots-over-a-restart',
  async (stage) => {
    const client = stage.client(await stage.start({ clustered: true, args: ['--save', ''] }));
    const id = await client.string('CLUSTER MYID');
    await client.expect('CLUSTER ADDSLOTSRANGE 0 16383 => +OK', 'CLUSTER SAVECONFIG => +OK');
    await stage.kill();
    const again = await stage.resume();
    expectEqual((await again.string('CLUSTER MYID')) === id, true, 'whether it has the same id');
    await again.eventually('SET b v => +OK');
  },
  { covers: ['CLUSTER SAVECONFIG'] },
);

export default [
  clusterCases(
    'meet-joins-nodes-and-gossip-brings-the-rest',
    [
      `B: CLUSTER ADDSLOTS 7 ; ${meet('A', 'B')} ; (until connected 7) CLUSTER NODES ; B: (until <A>) CLUSTER NODES ; CLUSTER SLOTS`,
      `C: CLUSTER ADDSLOTS 7 ; ${meet('A', 'B')} ; ${meet('B', 'C')} ; (until connected 7) CLUSTER NODES ; C: (until <A>) CLUSTER NODES`,
      `CLUSTER MEET ${LOOPBACK} {x|<B.port> x|} ; CLUSTER INFO`,
    ],
    unjoined,
  ),
  clusterCases(
    'epochs-are-set-once-and-then-only-rise',
    [
      'CLUSTER SET-CONFIG-EPOCH {5|0|-1|x} ; CLUSTER INFO ; CLUSTER SET-CONFIG-EPOCH 7 ; CLUSTER NODES',
      'CLUSTER BUMPEPOCH ; CLUSTER BUMPEPOCH ; CLUSTER INFO',
    ],
    unjoined,
  ),
  clusterCases(
    'reset-drops-the-slots-and-hard-the-id-too',
    [
      'CLUSTER SET-CONFIG-EPOCH 5 ; CLUSTER ADDSLOTS 1 ; CLUSTER RESET {|SOFT|HARD|BOGUS} ; CLUSTER INFO ; (has <A>) CLUSTER MYID',
    ],
    unjoined,
  ),
  clusterCases(
    'what-would-lose-data-or-a-node-is-refused',
    [
      'SET b v ; CLUSTER {RESET|FLUSHSLOTS|REPLICATE <B>|SETSLOT 3300 NODE <B>|ADDSLOTS 7365} ; GET b ; CLUSTER NODES',
      'CLUSTER {FORGET <A>|FORGET nobody|REPLICATE <A>|REPLICATE nobody|FAILOVER|SET-CONFIG-EPOCH 9} ; CLUSTER INFO',
      'REPLICAOF NO ONE',
      'CLUSTER MIGRATESLOTS SLOTSRANGE {3300 3300 NODE nobody|3300 3300 NODE <A>|7365 7365 NODE <C>|3301 3300 NODE <B>|3300 3300}',
      'CLUSTER CANCELSLOTMIGRATIONS ; CLUSTER GETSLOTMIGRATIONS',
    ],
    { on: 'three primaries' },
  ),
  clusterCases(
    'forgetting-a-primary-takes-the-cluster-down',
    ['CLUSTER FORGET <C> ; (until cluster_state:fail) CLUSTER INFO ; CLUSTER INFO ; GET b ; GET a ; CLUSTER SLOTS'],
    { on: 'three primaries' },
  ),
  clusterCases(
    'a-replica-is-listed-and-serves-reads',
    [
      '{A|C}: CLUSTER {SLOTS|SHARDS|NODES}',
      'CLUSTER {REPLICAS <A>|SLAVES <A>|REPLICAS <C>}',
      'C: GET b',
      'C: READONLY ; C: {GET b|SET b v|GET a|MGET b f}',
      'C: READONLY ; C: READWRITE ; C: GET b',
      'C: READONLY ; C: MULTI ; C: GET b ; C: EXEC',
      'C: SSUBSCRIBE b ; SPUBLISH b hi ; C: (next)',
      'C: {CLUSTER FORGET <A>|CLUSTER SETSLOT 0 STABLE|CLUSTER FAILOVER BOGUS|FLUSHALL}',
    ],
    { on: 'C replicates A', covers: ['CLUSTER REPLICATE'] },
  ),
  clusterCases(
    'failover-swaps-a-replica-and-its-primary',
    [
      [
        'B: (until slave <A>) CLUSTER NODES ; C: CLUSTER FAILOVER',
        'C: (until myself,master) CLUSTER NODES ; (until myself,slave <C>) CLUSTER NODES',
        'B: (until 4 connected 0-8191) CLUSTER NODES',
        'GET b ; B: GET b ; C: GET b ; C: SET b new',
        '(until master_link_status:up) INFO replication ; READONLY ; (until new) GET b',
      ].join(' ; '),
    ],
    { on: 'C replicates A' },
  ),
  survivesRestart,
];
