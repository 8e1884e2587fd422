import { CheckFailure, LOOPBACK, type Fixture, type Scope } from '@recipkg-tests/core';
import { pool } from '../server/pool.js';
import { Cluster } from './cluster.js';

const NODES = ['A', 'B', 'C'];

export function meet(node: string, other: string): string {
  return `${node}: CLUSTER MEET ${LOOPBACK} <${other}.port> <${other}.bus>`;
}

/** Steps that wait until every node says so. */
export function everywhere(text: string, command: string): string[] {
  return NODES.map((node) => `${node}: (until ${text}) ${command}`);
}

/** Epochs of their own keep the nodes from settling theirs by their random ids. */
function joining(ranges: string[]): string[] {
  return [
    ...NODES.map((node, index) => `${node}: CLUSTER SET-CONFIG-EPOCH ${index + 1}`),
    ...ranges.map((range, index) => `${NODES[index] ?? ''}: CLUSTER ADDSLOTSRANGE ${range}`),
    meet('A', 'B'),
    meet('A', 'C'),
    meet('B', 'C'),
    ...everywhere('cluster_state:ok', 'CLUSTER INFO'),
    ...NODES.flatMap((node) => everywhere(`<${node}>`, 'CLUSTER NODES')),
    ...everywhere('cluster_known_nodes:3', 'CLUSTER INFO'),
    ...everywhere('cluster_current_epoch:3', 'CLUSTER INFO'),
  ];
}

/** The key `b` belongs to A. In `three primaries`, `c` belongs to B and `a` to C. */
const LAYOUTS = {
  'three primaries': joining(['0 5460', '5461 10922', '10923 16383']),
  'C replicates A': [
    ...joining(['0 8191', '8192 16383']),
    'C: CLUSTER REPLICATE <A>',
    'C: (until master_link_status:up) INFO replication',
    // A replica is not listed until something has reached it.
    'A: SET b replicated',
    'A: (until 1) WAIT 1 100',
    'A: (until <C>) CLUSTER SLOTS',
    'C: (until <C>) CLUSTER SLOTS',
  ],
};

export type Layout = keyof typeof LAYOUTS;

const failures: Fixture<Map<Layout, CheckFailure>> = () => Promise.resolve(new Map<Layout, CheckFailure>());

/** A cluster that fails to form costs a long wait, so that is tried only once. */
export async function formCluster(scope: Scope, layout: Layout): Promise<Cluster> {
  const failed = await scope.use(failures);
  const earlier = failed.get(layout);
  if (earlier) throw earlier;
  try {
    return await Cluster.start(scope, NODES, LAYOUTS[layout]);
  } catch (error) {
    if (error instanceof CheckFailure) failed.set(layout, error);
    throw error;
  }
}

export const borrowCluster = pool(
  (owner) => formCluster(owner, 'three primaries'),
  ({ nodes }) => Promise.all(nodes.map(({ service }) => service.kill())),
);

/** The nodes that these steps name, each alone and without slots. */
export function startUnjoined(scope: Scope, steps: string): Promise<Cluster> {
  const named = NODES.filter((node) => node === 'A' || new RegExp(`\\b${node}: |<${node}\\b`).test(steps));
  return Cluster.start(scope, named, []);
}

/** Steps that undo what `source` may have done to a borrowed cluster. */
export function tidying(source: string): string[] {
  const slots = new Set(source.match(/(?<=SETSLOT )\d+(?= (IMPORTING|MIGRATING))/g));
  return NODES.flatMap((node) => [
    `${node}: FLUSHALL`,
    ...[...slots].map((slot) => `${node}: CLUSTER SETSLOT ${slot} STABLE`),
  ]);
}
