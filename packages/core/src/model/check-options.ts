import type { Scope } from './scope.js';

export interface CheckOptions {
  /** `wording`, `quirk`, `unconfirmed`, or the target's own. */
  tags?: string[];
  /** The programs without which the check is skipped. Default: the target's first. */
  needs?: string[];
  /** For a check that is a function: the items of the surface that it compares. */
  covers?: string[];
  /** Gives a reason to skip: only for a feature that the candidate plainly says it lacks, or a named old release. */
  skipIf?: (scope: Scope) => string | undefined | Promise<string | undefined>;
}
