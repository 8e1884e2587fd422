import type { Check, Environment, RunOptions, Target } from '@recipkg-tests/core';

/** One subtle mistake, planted in a wrapper of the real program. */
export interface PlantedFault {
  id: string;
  /** The name of those that were written together with it. */
  set?: string;
  /** One sentence. */
  mistake: string;
  /** Writes the wrapper, and gives its path. */
  wrapper: () => string | Promise<string>;
  /** Only saves time: checks with a higher score run first. All the others follow. */
  likelihood?: (check: Check) => number;
  /** False for a check that never meets this fault. Such a check is not run. */
  reaches?: (check: Check) => boolean;
}

/** What a folder of this one supplies, as the default export of its `subject.ts`. */
export interface Subject {
  target: Target;
  /**
   * A wrapper with no fault. A check that fails on it is left out, and says so. It may look for the checks that reach
   * the faults that will be `tried`, which are all by default.
   */
  control: (tried?: string[]) => string | Promise<string>;
  faults: () => PlantedFault[] | Promise<PlantedFault[]>;
  /** The variables that select a wrapper. Default: it is the one candidate. */
  select?: (wrapper: string) => Environment;
  options?: RunOptions;
}
