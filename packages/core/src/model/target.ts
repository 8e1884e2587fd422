import type { Check } from './check.js';
import type { Fuzzer } from './fuzz.js';
import type { Environment, Program, ProgramSpec } from './program.js';
import type { Recipe } from './recipe.js';
import type { Scope } from './scope.js';

/** A program that we have checks for. */
export interface Target {
  id: string;
  /** The path that the user gave, for a target that the CLI loaded from a module. Hints name it. */
  module?: string;
  /** The version of these checks. */
  suiteVersion?: string;
  /** The upstream release that the expected results come from. */
  upstreamVersion?: string;
  /** What people rebuild it from. Its items give checks the tag `recipe`. */
  recipe?: Recipe;
  /** By name. The first is the one that checks launch unless they name another. */
  programs: Record<string, ProgramSpec>;
  /** Refuse a selection that sets only some of the candidates' variables. */
  allOrNone?: boolean;
  /** The target's other variables, each with a description. Checks read them with `variable()`. */
  variables?: Record<string, string>;
  /**
   * Runs before any check. Throws a UsageError for a bad value of one of `variables`. `chosen` holds the programs that
   * a flag or a variable selects.
   */
  validate?: (env: Environment, chosen: ReadonlyMap<string, Program>) => void;
  /**
   * Lets `--connect` name a running server as the first program, whose `url` is then set. Runs before any check, and
   * gives the server's version. Throws a UsageError for a server that must not be checked.
   */
  connect?: (scope: Scope) => Promise<string>;
  /** The default bound on one launch or request. */
  timeoutSeconds?: number;
  /** For checks that cost little: run one more at once than there are processors, and still more once the candidate has hung. */
  overlapsHangs?: boolean;
  /** Its checks spend most of their time waiting for the program's timers, so twice as many run at once, at least 20. */
  mostlyWaits?: boolean;
  /** Names that the program looks for in every folder above it, such as `.git`. Checks work below none of them. */
  readsFromAbove?: string[];
  /** The folder of the recordings. */
  recordings?: URL;
  /** What the recorded cases were generated from. */
  seed?: number;
  /** What upstream says that it offers, so that a green run can say what it did not look at. */
  surface?: SurfaceSpec;
  /** Loads what `fuzz` generates and compares. */
  fuzzer?: () => Promise<Fuzzer>;
  checks: Check[];
}

export interface SurfaceSpec {
  /** Asks upstream for its list, such as of builtins or operations. `record` stores it. */
  list: (upstream: Scope) => string[] | Promise<string[]>;
  /**
   * Why no check covers an item, by its name. A name that ends in `*` stands for all that start so, and `* /path` for
   * any method.
   */
  reasons?: Record<string, string>;
}

export interface Surface {
  total: number;
  covered: number;
  missing: { name: string; reason: string }[];
}
