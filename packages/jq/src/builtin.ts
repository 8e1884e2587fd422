import { fill, sample, type Check, type CommandOptions, type FastCheck } from '@recipkg-tests/core';
import { cross, examples, filters, SEED, type Cases, type Example } from './cases.js';
import type { FilterCase } from './filter-dialect.js';
import { TYPES } from './pools/values.js';

type Draw = (fc: typeof FastCheck) => FastCheck.Arbitrary<string>;

function filled(template: string, values: string[]): string {
  return fill(template, ...values.map((value) => [value])).join('');
}

/** Cases that fast-check draws from the suite's seed: an input, and a value for each `§` of the template. */
export function drawn(count: number, input: Draw, template: string, ...args: Draw[]): Promise<FilterCase[]> {
  return sample(SEED, count, (fc) =>
    fc
      .tuple(input(fc), ...args.map((arg) => arg(fc)))
      .map(([text, ...values]): FilterCase => [text, filled(template, values)]),
  );
}

export function oneOf(pool: readonly string[]): Draw {
  return (fc) => fc.constantFrom(...pool);
}

export interface Builtin {
  /** An ordinary use: the input, the call with a `§` for each argument, and the arguments. */
  use: [input: string, call: string, ...args: string[]];
  /** Written cases, which bear out the claim. */
  examples: Example[];
  /** Recorded cases whose arguments relate to their input. */
  values?: () => Cases[];
  /** Set when its answers to wrong types are accidents of upstream's definition. */
  quirkyTypes?: boolean;
  options?: CommandOptions;
}

/** Varies one thing of the ordinary use at a time: the input's type, then each argument's type and number of outputs. */
export function oddUses([input, call, ...args]: Builtin['use']): FilterCase[] {
  const callWith = (values: string[]): string => filled(call, values);
  const varied = args.flatMap((arg, position) => {
    const streams = [
      'empty',
      `(${arg}), (${arg})`,
      `(${arg}), error("x")`,
      `error("x"), (${arg})`,
      `(${arg}), null`,
      '.',
    ];
    return [...TYPES, ...streams].map((odd) => callWith(args.with(position, odd)));
  });
  return [...cross([input, ...TYPES], callWith(args)), ...cross([input], varied)];
}

/** The checks of one builtin at one arity: `NAME-CLAIM`, and its recorded edges. */
export function builtin(name: string, claim: string, spec: Builtin): Check[] {
  const { values, options } = spec;
  const typeOptions = spec.quirkyTypes ? { ...options, tags: ['quirk'] } : options;
  return [
    examples(`${name}-${claim}`, spec.examples, options),
    ...(values ? [filters(`${name}-agrees-on-edge-values`, values, options)] : []),
    filters(`${name}-agrees-on-odd-types-and-streams`, () => [oddUses(spec.use)], typeOptions),
  ];
}
