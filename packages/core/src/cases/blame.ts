/** Every case has this feature, so that a program which breaks on everything is noticed too. */
const ANYTHING = '';
const BREAKS_TO_CONVICT = 3;

/**
 * Learns, within one check, which feature makes a candidate refuse, crash or hang: one that several such cases use,
 * and no case that ran. A missing builtin then costs a few launches, and not one for each of its cases.
 */
export class Blame {
  readonly #cleared = new Set<string>();
  readonly #breaks = new Map<string, number>();

  /** The case came to an end that a batch can show, be it right or wrong. */
  ran(uses: readonly string[]): void {
    for (const feature of [ANYTHING, ...uses]) this.#cleared.add(feature);
  }

  broke(uses: readonly string[]): void {
    for (const feature of [ANYTHING, ...uses]) this.#breaks.set(feature, (this.#breaks.get(feature) ?? 0) + 1);
  }

  get hasSuspects(): boolean {
    return [...this.#breaks.keys()].some((feature) => !this.#cleared.has(feature));
  }

  /** The case would probably spoil a batch. */
  suspects(uses: readonly string[]): boolean {
    return this.#evidence(uses) > 0;
  }

  /** The case is not worth a launch. */
  convicts(uses: readonly string[]): boolean {
    return this.#evidence(uses) >= BREAKS_TO_CONVICT;
  }

  #evidence(uses: readonly string[]): number {
    const open = [ANYTHING, ...uses].filter((feature) => !this.#cleared.has(feature));
    return Math.max(0, ...open.map((feature) => this.#breaks.get(feature) ?? 0));
  }
}
