import { flagFaults } from './faults-flag.js';
import { numberFaults } from './faults-number.js';
import { operatorFaults } from './faults-operator.js';
import { structureFaults } from './faults-structure.js';
import { textFaults } from './faults-text.js';

/** One subtle mistake that a reimplementation of jq could make. */
export interface Fault {
  /** In kebab-case. */
  id: string;
  kind: 'builtin' | 'operator' | 'flag';
  /** One sentence. */
  mistake: string;
  /**
   * jq definitions that shadow a builtin. `_up` comes first, so that it still reaches the original.
   * `(...) as $result | $result` keeps the workings out of the errors that `path(f)` reports.
   */
  prelude?: string;
  /** A sh snippet that alters the arguments, the output or the exit status. */
  shell?: string;
  /** A run whose standard output or exit status differs from the real jq's. */
  witness: { args: string[]; stdin?: string; files?: Record<string, string> };
}

export const faults: Fault[] = [...textFaults, ...structureFaults, ...numberFaults, ...operatorFaults, ...flagFaults];
