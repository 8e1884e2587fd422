import type { ZodType } from 'zod';
import type { CheckOptions } from './check-options.js';
import type { CommandCase } from './command.js';
import type { Difference } from './difference.js';
import type { Scope } from './scope.js';

/** One behaviour. Build it with `recorded`, `written`, `commandCheck`, `scenario` or `check`. */
export interface Check extends CheckOptions {
  /** `topic/claim`. Reports put the target's id before it. */
  id: string;
  /** How many cases it has. Left out when they are the rows of its recording. */
  cases?: number;
  /** The recipe's items that it holds. `defineTarget` sets them. */
  cites?: string[];
  /** Its written cases, for tests of what a suite covers. */
  table?: readonly CommandCase[];
  /** Programs that it needs beside those of `needs`. */
  alsoNeeds?: string[];
  /** The items of the surface that its steps cover. It runs nothing. */
  coverage?: (stored: Pick<CheckContext, 'recorded' | 'surface'>) => string[];
  /** Each row of its recording is a list, stored with one item on each line: a heading, and then one for each case. */
  spread?: boolean;
  run: (context: CheckContext) => Promise<void>;
  /** Puts a few of its cases to the live reference. Undefined when they cannot tell. */
  silencesReference?: (context: CheckContext) => Promise<boolean | undefined>;
  /** Runs upstream and gives the JSON rows that `context.recorded()` will return. */
  record?: (context: CheckContext) => Promise<unknown[]>;
}

/** Counts how the cases of a check end. A name must not depend on paths or times. */
export interface Tally {
  /** True after several timeouts or overflows in this check: its remaining cases are not worth their wait. */
  readonly exhausted: boolean;
  /** `uses` is what each of these cases uses. */
  pass: (count?: number, uses?: readonly string[]) => void;
  fail: (name: string, difference?: Difference) => void;
  /** Names a case that was not run, because of an earlier failure. */
  skipCase: (name: string) => void;
  /** Names a case that was not compared, because the live reference gave no answer. */
  unanswered: (name: string, cause?: string) => void;
  /** Names items of the surface that were compared. */
  cover: (items: readonly string[]) => void;
  /** True for a case that the known-differences file expects to fail: others deserve the details more. */
  isKnown: (name: string) => boolean;
  /** False for a case that may well pass, where leaving it out to save time could let an excused check hide a new fault. */
  mayLeaveOut: (name: string) => boolean;
}

/** Work that one step can do for several checks at once. */
export interface PoolRequest<Item, Result> {
  /** The same for requests that any one's `play` can serve. */
  kind: object;
  /** The most items in one step. */
  size: number;
  items: Item[];
  /** A result for each item, or for those before the step broke. */
  play: (all: Item[]) => Promise<Result[]>;
}

export interface CheckContext extends Scope, Tally {
  /**
   * Waits for other checks to share a step. There are fewer results than items if the step broke among them. Undefined
   * when it gave no results at all: the check must make its own.
   */
  pool: <Item, Result>(request: PoolRequest<Item, Result>) => Promise<Result[] | undefined>;
  /** Runs one named case. Its failure hides no other case. */
  case: (name: string, body: () => unknown) => Promise<boolean>;
  recorded: <Row>(row: ZodType<Row>) => Row[];
  /** Keeps this check's files if it fails, as `--keep` does: for screenshots and traces. */
  keepOnFailure: () => void;
}
