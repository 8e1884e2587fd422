import type { Batching, BatchReply, Case, Exchange, Kinds, Script } from '../model/driver.js';
import type { Fixture } from '../model/scope.js';
import { groupBy } from '../system/group-by.js';
import { openStage, play, type Stage } from './play.js';

/** Splits into the fewest groups of at most `size`, evenly. */
export function inGroups<Item>(items: Item[], size: number): Item[][] {
  const count = Math.ceil(items.length / size);
  const edge = (index: number): number => Math.round((index * items.length) / count);
  return Array.from({ length: count }, (_, index) => items.slice(edge(index), edge(index + 1)));
}

/** A driver batches only scripts that are one step. */
export function onlyStepOf<K extends Kinds>({ cases: [one] }: Script<K>): { one: Case<K>; exchange: Exchange<K> } {
  const exchange = one?.exchanges[0];
  if (!one || !exchange) throw new Error('A script in a batch must have one step.');
  return { one, exchange };
}

export function playTogether<K extends Kinds>(
  { player }: Stage<K>,
  scripts: Script<K>[],
  timeoutMs?: number,
): Promise<BatchReply<K>> {
  if (!player.playTogether) throw new Error('A driver with "batching" needs "playTogether".');
  return player.playTogether(scripts, timeoutMs);
}

/** Up to this size, a batch that only breaks as a whole is the candidate's fault. A larger one may be too much for it. */
export const MODEST_BATCH = 40;

/** Some scripts, and what came of playing them together. */
export interface PlayedBatch<K extends Kinds> {
  scripts: Script<K>[];
  batch: BatchReply<K>;
}

export function crashIn<K extends Kinds>({ driver }: Stage<K>, batch: BatchReply<K>): string | undefined {
  return batch.overran ? undefined : driver.troubleIn?.(batch.whole);
}

/** For scripts that are right alone, in `aloneMs`. If together they need far longer than that, it is no slowness. */
export async function findHang<K extends Kinds>(
  stage: Stage<K>,
  all: Script<K>[],
  aloneMs: number,
): Promise<PlayedBatch<K> | undefined> {
  const { scope } = stage;
  for (const scripts of inGroups(all, MODEST_BATCH)) {
    const boundMs = Math.ceil(scope.pace.boundMs + 2 * aloneMs);
    const batch = await playTogether(stage, scripts, boundMs);
    if (!batch.overran) continue;
    scope.pace.hung();
    scope.runaway(Math.min(boundMs, scope.timeoutMs));
    return { scripts, batch };
  }
  return undefined;
}

function agrees<K extends Kinds>(stage: Stage<K>, scripts: Script<K>[], { replies }: BatchReply<K>): boolean {
  return scripts.every(
    (script, index) =>
      index < replies.length && !stage.driver.compare(onlyStepOf(script).exchange.expected, replies[index]),
  );
}

async function probe<K extends Kinds>(stage: Stage<K>, { size, probe: simple }: Batching<K>): Promise<number> {
  const scripts = simple();
  const full = Array.from({ length: size }, (_, index) => scripts[index % scripts.length] as Script<K>);
  const large = size > MODEST_BATCH ? await playTogether(stage, full) : undefined;
  if (large && agrees(stage, full, large)) return size;
  // Smaller batches would hide a crash, which the checks are to meet and report.
  const modest = large && crashIn(stage, large) !== undefined ? size : Math.min(size, MODEST_BATCH);
  if (agrees(stage, scripts, await playTogether(stage, scripts))) return modest;
  // One that is wrong alone too gains nothing from single launches.
  for (const script of scripts) for await (const { kind } of play(stage, script)) if (kind !== 'same') return modest;
  return 1;
}

const probes = new WeakMap<object, Fixture<number>>();

/** How many scripts the program takes at once: 1 for a young one that lacks what joins them. */
export async function batchSizeOf<K extends Kinds>({ driver, scope }: Stage<K>): Promise<number> {
  const { batching } = driver;
  if (!batching) return 1;
  const fixture = probes.get(batching.family) ?? (async (own) => probe(await openStage(driver, own), batching));
  probes.set(batching.family, fixture);
  return scope.use(fixture);
}

export function endingOf<K extends Kinds>(batching: Batching<K>, script: Script<K>): string {
  return batching.endingOf?.(onlyStepOf(script).exchange.expected) ?? '';
}

async function probeEndings<K extends Kinds>(stage: Stage<K>, batching: Batching<K>): Promise<string[]> {
  const byEnding = groupBy(batching.probe(), (script) => endingOf(batching, script));
  const wrong: string[] = [];
  // With only one ending, each check's own sample shows it.
  for (const [ending, [script]] of byEnding.size > 1 ? byEnding : [])
    for await (const { kind } of play(stage, script as Script<K>)) if (kind !== 'same') wrong.push(ending);
  return wrong;
}

const endingProbes = new WeakMap<object, Fixture<string[]>>();

/** The endings that the program gets wrong even in the simplest launch, as when it exits with 0 after an error. */
export function wrongEndingsOf<K extends Kinds>({ driver, scope }: Stage<K>, batching: Batching<K>): Promise<string[]> {
  const fixture =
    endingProbes.get(batching.family) ?? (async (own) => probeEndings(await openStage(driver, own), batching));
  endingProbes.set(batching.family, fixture);
  return scope.use(fixture);
}

interface Ways<K extends Kinds, Result> {
  together: (script: Script<K>, reply: K['reply'], batch: BatchReply<K>) => Result;
  alone: (script: Script<K>) => Promise<Result>;
  /** Told of each batch that crashed or ran out of time. */
  broke?: (played: PlayedBatch<K>) => void;
}

/** A result for every script, in few steps. One that does not compile spoils a batch, so that is tried in quarters. */
export async function inBatches<K extends Kinds, Result>(
  stage: Stage<K>,
  scripts: Script<K>[],
  ways: Ways<K, Result>,
  limit?: number,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const group of inGroups(scripts, limit ?? (await batchSizeOf(stage)))) {
    if (group.length <= 2) {
      for (const script of group) results.push(await ways.alone(script));
      continue;
    }
    const batch = await playTogether(stage, group);
    if (batch.overran || crashIn(stage, batch) !== undefined) ways.broke?.({ scripts: group, batch });
    const rest = group.slice(batch.replies.length);
    const shown = group.slice(0, batch.replies.length);
    results.push(...shown.map((script, index) => ways.together(script, batch.replies[index], batch)));
    results.push(...(await inBatches(stage, rest, ways, batch.overran ? 1 : Math.ceil(group.length / 4))));
  }
  return results;
}
