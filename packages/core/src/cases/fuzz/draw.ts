import { createHash } from 'node:crypto';
import type { Fuzzer } from '../../model/fuzz.js';
import type { FastCheck } from '../sample.js';
import { rolled } from './dice.js';

/** A case, and the way to its simpler forms. */
export interface Specimen {
  testCase: unknown;
  simpler: () => Iterable<Specimen>;
}

/** Each case has a seed of its own, so that one can be replayed without those before it. */
export async function specimensOf({ arbitrary, smaller }: Fuzzer): Promise<(seed: number) => Specimen> {
  const fc = await import('fast-check');
  const cases = arbitrary(fc);

  function* ownShrinks(testCase: unknown): Iterable<Specimen> {
    for (const next of smaller?.(testCase) ?? []) yield { testCase: next, simpler: () => ownShrinks(next) };
  }
  const specimen = ({ value, context }: FastCheck.Value<unknown>): Specimen => ({
    testCase: value,
    *simpler() {
      yield* cases.shrink(value, context).map(specimen);
      yield* ownShrinks(value);
    },
  });

  return (seed) => {
    // Neighbouring seeds would start fast-check's generator alike.
    const digest = createHash('sha256').update(String(seed)).digest();
    // A third of the cases lean towards small and extreme values.
    const bias = digest.readUInt8(4) % 3 === 0 ? 3 : undefined;
    // `sample` drops the context that shrinking needs, unless that is part of the value.
    const withContext = rolled(({ random }) => specimen(cases.generate(random, bias)))(fc);
    return fc.sample(withContext, { seed: digest.readInt32BE(), numRuns: 1 })[0] as Specimen;
  };
}
