import { gistOf } from '../system/shapes.js';

const ENOUGH = 3;

function optionsIn(text: string): string[] {
  return text.match(/(?<![\w-])--?[a-z][\w-]*/gi) ?? [];
}

/**
 * Learns, within one check, which options a candidate lacks: it names them as it refuses, and has never taken them.
 * A `step` is the description of a case, which holds its command line.
 */
export class RefusedOptions {
  readonly #taken = new Set<string>();
  readonly #refusals = new Map<string, number>();

  /** The candidate ran the step, be it rightly or not. */
  ran(step: string): void {
    for (const option of optionsIn(step)) this.#taken.add(option);
  }

  /** The candidate refused a step that upstream accepts. */
  refused(step: string, complaint: string): void {
    const named = optionsIn(gistOf(complaint) ?? '');
    for (const option of new Set(optionsIn(step)))
      if (named.includes(option)) this.#refusals.set(option, (this.#refusals.get(option) ?? 0) + 1);
  }

  /** The step would only be refused too. */
  foretells(step: string): boolean {
    return optionsIn(step).some((option) => !this.#taken.has(option) && (this.#refusals.get(option) ?? 0) >= ENOUGH);
  }
}
