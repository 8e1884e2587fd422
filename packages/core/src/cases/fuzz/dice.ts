import type { FastCheck } from '../sample.js';

/** Seeded choices, for a generator in which each choice depends on those before it. */
export class Dice {
  constructor(readonly random: FastCheck.Random) {}

  /** Both ends are included. */
  between(low: number, high: number): number {
    return this.random.nextInt(low, high);
  }

  oneIn(count: number): boolean {
    return this.between(1, count) === 1;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.between(0, items.length - 1)] as Item;
  }

  several<Item>(low: number, high: number, make: () => Item): Item[] {
    return Array.from({ length: this.between(low, high) }, make);
  }
}

/** An arbitrary from a function that rolls dice. It has no shrinks of its own: give the fuzzer a `smaller`. */
export function rolled<Case>(build: (dice: Dice) => Case): (fc: typeof FastCheck) => FastCheck.Arbitrary<Case> {
  return (fc) =>
    new (class extends fc.Arbitrary<Case> {
      generate = (random: FastCheck.Random): FastCheck.Value<Case> => new fc.Value(build(new Dice(random)), undefined);
      canShrinkWithoutContext = (_value: unknown): _value is Case => _value === undefined;
      shrink = (): FastCheck.Stream<FastCheck.Value<Case>> => fc.Stream.nil();
    })();
}
