import type * as FastCheck from 'fast-check';
import type { CheckContext } from './check.js';
import type { Difference } from './difference.js';
import type { Program } from './program.js';

export interface FuzzDifference extends Difference {
  repro: string;
  /** The case with the reference's result, as source text for a topic file. */
  paste?: string;
}

/** `unanswered` is for a case on which the reference crashed or hung. It does not count as compared. */
export type Verdict = 'same' | 'unanswered' | FuzzDifference;

export interface Sides {
  /** Its fixtures last for the whole run; the rest ends after a few cases. */
  context: CheckContext;
  candidate: Program;
  reference: Program;
}

/** Where cases come from. A case is plain JSON data, and the shorter its JSON, the smaller it counts. */
export interface CaseSource<Case> {
  arbitrary: (fc: typeof FastCheck) => FastCheck.Arbitrary<Case>;
  /** Simpler cases, boldest first, tried after fast-check's own. Repeated use must come to an end. */
  smaller?: (testCase: Case) => Iterable<Case>;
  /** What a case uses, such as flags or commands. Shrunk cases with the same features count as one cause. */
  features?: (testCase: Case) => string[];
  /** How many cases a default run compares, time allowing. Default: 2,000. */
  runs?: number;
}

export interface FuzzerDefinition<Case> extends CaseSource<Case> {
  /** Runs one case on both sides. A CheckFailure that it throws counts against the candidate. */
  compare: (testCase: Case, sides: Sides) => Promise<Verdict>;
  /** A cheaper look at up to `size` cases together. A difference that it sees is put to `compare`. */
  batch?: { size: number; compare: (cases: Case[], sides: Sides) => Promise<Verdict[]> };
  /** Compare one case at a time, as on a shared server. */
  serial?: boolean;
  /** Its features are those of a case's last step, which is the one that differs only once the case is shrunk. */
  featuresLastStep?: boolean;
  /** The programs that it needs. Default: the target's first. */
  needs?: string[];
}

/** Build it with `fuzzer`. */
export type Fuzzer = FuzzerDefinition<unknown>;
