import { literalPattern } from '../../system/text/shell-variables.js';

/** The symbols of one kind in a recorded value, in order. */
function symbolsIn(guide: unknown, kind: string): string[] {
  const pattern = new RegExp(`«#?(${literalPattern(kind)} \\d+)»`, 'g');
  return typeof guide === 'string' ? [...guide.matchAll(pattern)].map(([, symbol = '']) => symbol) : [];
}

/**
 * Names the ids and tokens of one conversation: `label 1`, `label 2`. A value keeps the symbol that it got when it was
 * first seen, so a wrong reference still differs.
 */
export class Symbols {
  readonly #byValue = new Map<string, string>();
  readonly #taken = new Set<string>();

  /** While a recording guides the naming, a value that it has no symbol for gets none either. */
  guided = false;

  /** `guide` is what the recording has in this place, and `position` counts the earlier values of this kind there. */
  nameOf(kind: string, value: string, guide?: unknown, position = 0): string {
    const key = `${kind} ${value}`;
    const known = this.#byValue.get(key);
    if (known !== undefined) return known;
    const symbol = this.guided ? symbolsIn(guide, kind)[position] : this.#next(kind);
    if (symbol === undefined || this.#taken.has(symbol)) return `another ${kind}`;
    this.#byValue.set(key, symbol);
    this.#taken.add(symbol);
    return symbol;
  }

  #next(kind: string): string {
    let number = 1;
    while (this.#taken.has(`${kind} ${number}`)) number += 1;
    return `${kind} ${number}`;
  }
}
