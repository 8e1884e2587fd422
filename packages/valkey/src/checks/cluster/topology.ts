import { clusterCases } from '../../cluster/driver.js';

const LISTS = 'CLUSTER {SLOTS|SHARDS|NODES|INFO}';

export default [
  clusterCases('slots-gives-each-range-with-its-node', ['{A|B|C}: CLUSTER SLOTS', 'CLUSTER SLOTS x']),
  clusterCases('shards-describes-each-shard', ['{A|B|C}: CLUSTER SHARDS', 'CLUSTER MYSHARDID', 'CLUSTER SHARDS x']),
  clusterCases('nodes-has-a-line-for-each-node', ['{A|B|C}: CLUSTER {NODES|MYID}', 'CLUSTER {NODES|MYID} x']),
  clusterCases('info-and-hello-tell-of-the-cluster', [
    '{A|C}: CLUSTER INFO',
    '(fields cluster_enabled) INFO cluster',
    '(fields server_mode) INFO server',
    '(fields mode role) HELLO 2',
  ]),
  clusterCases('a-node-has-two-links-to-each-peer-and-suspects-none', [
    'CLUSTER LINKS',
    'CLUSTER COUNT-FAILURE-REPORTS {<B>|nobody}',
    'CLUSTER {REPLICAS|SLAVES} {<B>|nobody}',
    'CLUSTER HELP',
  ]),
  clusterCases(
    'the-topology-has-resp3-types',
    [
      `(fields proto) HELLO 3 ; ${LISTS}`,
      '(fields proto) HELLO 3 ; {CLUSTER LINKS|CLUSTER MYID|CLUSTER SLOT-STATS SLOTSRANGE 0 1|GET c}',
    ],
    { tags: ['resp3'] },
  ),
];
