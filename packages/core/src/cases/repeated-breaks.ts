import type { Difference } from '../model/difference.js';

const ENOUGH = 3;

/**
 * A case that ends its launch, as with an uncaught exception, costs two launches. Once a few have ended it in the same
 * way, more cases like them would only say so again.
 */
export class RepeatedBreaks {
  /** By complaint: how many cases had it, and what they all use. */
  readonly #seen = new Map<string, { count: number; common: readonly string[] }>();

  get count(): number {
    return [...this.#seen.values()].reduce((sum, { count }) => sum + count, 0);
  }

  add({ shape, clue }: Pick<Difference, 'shape' | 'clue'>, uses: readonly string[]): void {
    const complaint = clue ?? shape ?? '';
    const { count, common } = this.#seen.get(complaint) ?? { count: 0, common: uses };
    this.#seen.set(complaint, { count: count + 1, common: common.filter((feature) => uses.includes(feature)) });
  }

  /** The case uses all that such a group of cases has in common. */
  foretells(uses: readonly string[]): boolean {
    return [...this.#seen.values()].some(
      ({ count, common }) => count >= ENOUGH && common.every((feature) => uses.includes(feature)),
    );
  }
}
