import type { Comparer } from './comparer.js';
import type { Specimen } from './draw.js';
import { differs, type FuzzDifference } from './types.js';

/** A confirmed difference. Shrinking updates it in place, so that a stopped run keeps its progress. */
export interface Find {
  seed: number;
  specimen: Specimen;
  difference: FuzzDifference;
  /** True when no simpler form differs. */
  shrunk: boolean;
}

/** An early candidate is often the one, so batches start small. */
const FIRST_BATCH = 12;

function* unseenInBatches(specimens: Iterable<Specimen>, seen: Set<string>, size: number): Iterable<Specimen[]> {
  let batch = new Map<string, Specimen>();
  let limit = Math.min(size, FIRST_BATCH);
  for (const specimen of specimens) {
    const key = JSON.stringify(specimen.testCase);
    if (!seen.has(key)) batch.set(key, specimen);
    if (batch.size < limit) continue;
    yield [...batch.values()];
    batch = new Map();
    limit = size;
  }
  if (batch.size > 0) yield [...batch.values()];
}

async function step(find: Find, comparer: Comparer, seen: Set<string>, size: number): Promise<boolean> {
  for (const batch of unseenInBatches(find.specimen.simpler(), seen, size)) {
    const verdicts = await comparer.group(batch.map(({ testCase }) => testCase));
    for (const [index, specimen] of batch.entries()) {
      seen.add(JSON.stringify(specimen.testCase));
      const needsConfirming = batch.length > 1 && differs(verdicts[index]);
      const verdict = needsConfirming ? await comparer.alone(specimen.testCase) : verdicts[index];
      if (!differs(verdict)) continue;
      Object.assign(find, { specimen, difference: verdict });
      return true;
    }
  }
  return false;
}

/** Moves to the first simpler form that still differs, until there is none. */
export async function shrink(find: Find, comparer: Comparer, batchSize: number): Promise<void> {
  const seen = new Set([JSON.stringify(find.specimen.testCase)]);
  while (!find.shrunk) find.shrunk = !(await step(find, comparer, seen, batchSize));
}
