import type { FuzzDifference, Fuzzer } from '../../model/fuzz.js';
import type { Specimen } from './draw.js';
import { Shrinker, type Comparer, type Find } from './shrink.js';
import { differs } from './verdict.js';

/** A case that differed, and waits to be shrunk. */
interface Suspect {
  seed: number;
  size: number;
  features: string[];
  difference: FuzzDifference;
  confirmed: boolean;
  /** False when a batch hides the difference, and so is of no use in shrinking it. */
  batchable: boolean;
}

export interface FuzzTally {
  compared: number;
  differing: number;
  /** Cases on which the reference gave no answer. */
  unanswered: number;
}

const GROUP_WITHOUT_BATCH = 10;
/** Far more than there is time to shrink. */
const MAX_SUSPECTS = 2000;
const MAX_UNSHRUNK_SHOWN = 3;
export const TOGETHER = 'only among other cases';

export function sizeOf(testCase: unknown): number {
  return JSON.stringify(testCase).length;
}

/** The state of one fuzz run. Several workers call `sweep`, and later `examine`, at the same time. */
export class Search {
  readonly tally: FuzzTally = { compared: 0, differing: 0, unanswered: 0 };
  readonly #finds: Find[] = [];
  #suspects: Suspect[] = [];
  readonly #causes = new Map<string, string[]>();
  readonly #shrinkers: Record<'batched' | 'alone', Shrinker>;
  #drawn = 0;

  constructor(
    private readonly fuzzer: Fuzzer,
    private readonly comparer: Comparer,
    private readonly draw: (seed: number) => Specimen,
  ) {
    this.#shrinkers = { batched: new Shrinker(comparer, fuzzer.batch?.size ?? 1), alone: new Shrinker(comparer, 1) };
  }

  get hasFinds(): boolean {
    return this.#finds.length > 0 || this.#suspects.some(({ confirmed }) => confirmed);
  }

  get causes(): number {
    return this.#causes.size;
  }

  /** What was shrunk. When that is nothing, the smallest confirmed differences as they are. */
  get finds(): Find[] {
    const shrunk = this.#finds.filter((find) => find.shrunk);
    if (shrunk.length > 0) return shrunk;
    const waiting = this.#suspects
      .filter(({ confirmed }) => confirmed)
      .sort((left, right) => left.size - right.size)
      .slice(0, MAX_UNSHRUNK_SHOWN)
      .map(({ seed, difference }): Find => ({ seed, specimen: this.draw(seed), difference, shrunk: false }));
    return [...this.#finds, ...waiting].slice(0, MAX_UNSHRUNK_SHOWN);
  }

  causeOf({ specimen, difference, shrunk }: Find): string {
    if (difference.message?.startsWith(TOGETHER)) return TOGETHER;
    if (!this.fuzzer.features) return JSON.stringify(specimen.testCase);
    if (!shrunk && this.fuzzer.featuresLastStep && difference.step !== undefined) return difference.step;
    const all = this.#featuresOf(specimen);
    return all.filter((feature) => !all.some((other) => other.startsWith(`${feature} `))).join(' ');
  }

  /** Compares the next group of the `runs` cases from `firstSeed` on. False when there is none left. */
  async sweep(firstSeed: number, runs: number): Promise<boolean> {
    const count = Math.min(this.fuzzer.batch?.size ?? GROUP_WITHOUT_BATCH, runs - this.#drawn);
    if (count <= 0) return false;
    const start = firstSeed + this.#drawn;
    this.#drawn += count;
    const specimens = Array.from({ length: count }, (_, index) => this.draw(start + index));
    const verdicts = await this.comparer.group(specimens.map(({ testCase }) => testCase));
    const batched = this.fuzzer.batch !== undefined && count > 1;
    // One case of each batch also runs alone: to confirm a difference, or to show one that batching hides.
    const lone = Math.max(0, verdicts.findIndex(differs));
    const alone = batched && verdicts[lone] !== 'unanswered' && (await this.comparer.alone(specimens[lone]?.testCase));
    for (const [index, specimen] of specimens.slice(0, verdicts.length).entries()) {
      const confirmed = index === lone && alone !== false && differs(alone) ? alone : undefined;
      const verdict = confirmed ?? verdicts[index];
      this.tally[verdict === 'unanswered' ? 'unanswered' : 'compared'] += 1;
      if (!differs(verdict)) continue;
      this.tally.differing += 1;
      if (this.#suspects.length >= MAX_SUSPECTS) continue;
      this.#suspects.push({
        seed: start + index,
        size: sizeOf(specimen.testCase),
        features: this.#featuresOf(specimen),
        difference: verdict,
        confirmed: !batched || confirmed !== undefined,
        batchable: differs(verdicts[index]),
      });
    }
    return true;
  }

  /** Shrinks the most promising suspect. False when there is none left. */
  async examine(): Promise<boolean> {
    const suspect = this.#nextSuspect();
    if (!suspect) return false;
    const { seed, confirmed, batchable, difference } = suspect;
    const specimen = this.draw(seed);
    const verdict = confirmed ? difference : await this.comparer.alone(specimen.testCase);
    if (verdict === 'unanswered') {
      this.tally.compared -= 1;
      this.tally.differing -= 1;
      this.tally.unanswered += 1;
      return true;
    }
    if (verdict === 'same') {
      const message = `${TOGETHER}: launched alone, this case agrees: ${JSON.stringify(specimen.testCase)}`;
      this.#finds.push({ seed, specimen, difference: { ...difference, message }, shrunk: true });
      return true;
    }
    const find: Find = { seed, specimen, difference: verdict, shrunk: false };
    this.#finds.push(find);
    await this.#shrinkers[batchable ? 'batched' : 'alone'].shrink(find);
    this.#causes.set(this.causeOf(find), this.#featuresOf(find.specimen));
    return true;
  }

  #featuresOf({ testCase }: Specimen): string[] {
    return [...new Set(this.fuzzer.features?.(testCase))].sort();
  }

  /** The smallest of those that the known causes explain least: it is the likeliest to show a new one, and soon. */
  #nextSuspect(): Suspect | undefined {
    const known = [...this.#causes.values()].filter((cause) => cause.length > 0);
    const explanations = ({ features }: Suspect): number =>
      known.filter((cause) => cause.every((feature) => features.includes(feature))).length;
    const [first, ...rest] = this.#suspects
      .map((suspect) => ({ suspect, explained: explanations(suspect) }))
      .sort((left, right) => left.explained - right.explained || left.suspect.size - right.suspect.size)
      .map(({ suspect }) => suspect);
    this.#suspects = rest;
    return first;
  }
}
