import type * as FastCheck from 'fast-check';

export type { FastCheck };

/** `count` values from a fixed seed. fast-check is loaded only here, so that a plain run does not pay for it. */
export async function sample<Value>(
  seed: number,
  count: number,
  arbitrary: (fc: typeof FastCheck) => FastCheck.Arbitrary<Value>,
): Promise<Value[]> {
  const fc = await import('fast-check');
  return fc.sample(arbitrary(fc), { seed, numRuns: count });
}
