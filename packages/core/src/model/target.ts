import type { Check } from './check.js';
import type { Fuzzer } from './fuzz.js';
import type { Environment, Program, ProgramSpec } from './program.js';

/** A program that we have checks for. */
export interface Target {
  id: string;
  /** The version of these checks. */
  suiteVersion?: string;
  /** The upstream release that the expected results come from. */
  upstreamVersion?: string;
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
  /** The default bound on one launch or request. */
  timeoutSeconds?: number;
  /** Names that the program looks for in every folder above it, such as `.git`. Checks work below none of them. */
  readsFromAbove?: string[];
  /** The folder of the recordings. */
  recordings?: URL;
  /** What the recorded cases were generated from. */
  seed?: number;
  /** Loads what `fuzz` generates and compares. */
  fuzzer?: () => Promise<Fuzzer>;
  checks: Check[];
}
