import type { ZodType } from 'zod';
import type { CommandCase } from './command.js';
import type { Difference } from './difference.js';
import type { Scope } from './scope.js';

export interface CheckOptions {
  /** `wording`, `quirk`, `unconfirmed`, or the target's own. */
  tags?: string[];
  /** The programs without which the check is skipped. Default: the target's first. */
  needs?: string[];
  /** Gives a reason to skip: only for a feature that the candidate plainly says it lacks, or a named old release. */
  skipIf?: (scope: Scope) => string | undefined | Promise<string | undefined>;
}

/** One behaviour. Build it with `check`, `commandCheck` or `recordedCheck`. */
export interface Check extends CheckOptions {
  /** `topic/claim`. Reports put the target's id before it. */
  id: string;
  /** How many cases it has. Left out when they are the rows of its recording. */
  cases?: number;
  /** Its written cases, for tests of what a suite covers. */
  table?: readonly CommandCase[];
  /** Programs that it needs beside those of `needs`. */
  alsoNeeds?: string[];
  run: (context: CheckContext) => Promise<void>;
  /** Runs upstream and gives the JSON rows that `context.recorded()` will return. */
  record?: (context: CheckContext) => Promise<unknown[]>;
}

export interface CheckContext extends Scope {
  /** True after several timeouts or overflows in this check: its remaining cases are not worth their wait. */
  readonly exhausted: boolean;
  /** Runs one named case. Its failure hides no other case. The name must not depend on paths or times. */
  case: (name: string, body: () => unknown) => Promise<boolean>;
  pass: (count?: number) => void;
  /** Without a difference, the case is named in the report and has no details. */
  fail: (name: string, difference?: Difference) => void;
  /** Names a case that cannot run because an earlier one failed. */
  skipCase: (name: string) => void;
  /** True for a case that the known-differences file expects to fail: others deserve the details more. */
  isKnown: (name: string) => boolean;
  recorded: <Row>(row: ZodType<Row>) => Row[];
  /** Keeps this check's files if it fails, as `--keep` does: for screenshots and traces. */
  keepOnFailure: () => void;
}
