import { check, type Check, type CheckContext, type Program } from '@recipkg-tests/core';
import type { Settings } from './config.js';
import type { Tree } from './folder.js';
import { SyncNode } from './node.js';

type Steps = (a: SyncNode, b: SyncNode, context: CheckContext) => Promise<void>;

export interface PairOptions {
  a?: Settings;
  b?: Settings;
  /** Files that both have before the steps begin. */
  shared?: Tree;
}

async function withNodes(
  context: CheckContext,
  programs: [Program, Program],
  options: PairOptions,
  steps: Steps,
): Promise<void> {
  const a = new SyncNode(context, 'a', programs[0], options.a);
  const b = new SyncNode(context, 'b', programs[1], options.b);
  await a.generate();
  await b.generate();
  await steps(a, b, context);
}

/** A check that starts its two nodes itself. With a reference, it runs twice, so that the candidate plays each part. */
export function unstarted(id: string, steps: Steps, options: PairOptions = {}): Check {
  return {
    id,
    cases: 1,
    async run(context) {
      const [candidate, { reference }] = [context.program(), context];
      const casts: Record<string, [Program, Program]> = reference
        ? { 'the candidate is node a': [candidate, reference], 'the candidate is node b': [reference, candidate] }
        : { scenario: [candidate, candidate] };
      for (const [name, programs] of Object.entries(casts)) {
        // One failure is enough, and the repro of a second would begin with the first.
        if (!(await context.case(name, () => withNodes(context, programs, options, steps)))) return;
      }
    },
  };
}

/** The same, on two running nodes. */
export function pair(id: string, steps: Steps, options: PairOptions = {}): Check {
  const started: Steps = async (a, b, context) => {
    await a.start(b);
    await b.start(a);
    if (options.shared) {
      await a.publish(options.shared);
      await b.folder.becomes(options.shared);
      await settled(a, b);
    }
    await steps(a, b, context);
  };
  return unstarted(id, started, options);
}

/** A check on one running candidate, whose peer never appears. */
export function alone(id: string, steps: Steps): Check {
  return check(id, (context) =>
    withNodes(context, [context.program(), context.program()], {}, async (node, absent) => {
      await node.start(absent);
      await steps(node, absent, context);
    }),
  );
}

/** Waits until each node has recorded what it received, so that a later edit is no conflict. */
export async function settled(...nodes: SyncNode[]): Promise<void> {
  for (const node of nodes) await node.status({ state: 'idle', needTotalItems: 0 });
}

/** Waits for what a node is pulling, by the recipe's own means: a scan takes its turn after that. */
export async function rest(node: SyncNode): Promise<void> {
  await node.act('scan');
}

export async function share(from: SyncNode, to: SyncNode, files: Tree): Promise<void> {
  await from.publish(files);
  await to.folder.becomes(files);
  await rest(to);
}

/** Each node makes its change, and scans it, while the other is stopped. */
export async function apart(a: SyncNode, b: SyncNode, change: (node: SyncNode) => void): Promise<void> {
  await b.stop();
  change(a);
  await a.act('scan');
  await a.stop();
  await b.start(a);
  change(b);
  await b.act('scan');
  await a.start(b);
}
