import { createHash } from 'node:crypto';
import type { FuzzDifference, Verdict } from '../../model/fuzz.js';
import type { Specimen } from './draw.js';
import { differs } from './verdict.js';

/** A confirmed difference. Shrinking updates it in place, so that a stopped run keeps its progress. */
export interface Find {
  seed: number;
  specimen: Specimen;
  difference: FuzzDifference;
  /** True when no simpler form differs. */
  shrunk: boolean;
}

/** Puts cases to both programs. */
export interface Comparer {
  alone: (testCase: unknown) => Promise<Verdict>;
  /** In a batch if the fuzzer has one. Gives fewer verdicts than cases when the candidate keeps hanging. */
  group: (cases: unknown[]) => Promise<Verdict[]>;
}

/** An early candidate is often the one, so batches start small. */
const FIRST_BATCH = 12;

/** Shrinks differences, and remembers the cases that agreed: many shrinks pass through the same small ones. */
export class Shrinker {
  readonly #agreed = new Set<string>();

  constructor(
    private readonly comparer: Comparer,
    private readonly batchSize: number,
  ) {}

  /** Moves to the first simpler form that still differs, until there is none. */
  async shrink(find: Find): Promise<void> {
    const visited = new Set<string>();
    while (!find.shrunk) {
      visited.add(keyOf(find.specimen));
      find.shrunk = !(await this.#step(find, visited));
    }
  }

  async #step(find: Find, visited: Set<string>): Promise<boolean> {
    for (const batch of this.#untried(find.specimen.simpler(), visited)) {
      const verdicts = await this.comparer.group(batch.map(({ testCase }) => testCase));
      for (const [index, specimen] of batch.entries()) {
        const needsConfirming = batch.length > 1 && differs(verdicts[index]);
        const verdict = needsConfirming ? await this.comparer.alone(specimen.testCase) : verdicts[index];
        if (differs(verdict)) {
          Object.assign(find, { specimen, difference: verdict });
          return true;
        }
        this.#agreed.add(keyOf(specimen));
      }
    }
    return false;
  }

  *#untried(specimens: Iterable<Specimen>, visited: Set<string>): Iterable<Specimen[]> {
    let batch = new Map<string, Specimen>();
    let limit = Math.min(this.batchSize, FIRST_BATCH);
    for (const specimen of specimens) {
      const key = keyOf(specimen);
      if (!visited.has(key) && !this.#agreed.has(key)) batch.set(key, specimen);
      if (batch.size < limit) continue;
      yield [...batch.values()];
      batch = new Map();
      limit = Math.min(this.batchSize, 2 * limit);
    }
    if (batch.size > 0) yield [...batch.values()];
  }
}

function keyOf({ testCase }: Specimen): string {
  return createHash('sha1').update(JSON.stringify(testCase)).digest('base64');
}
