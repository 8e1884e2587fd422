import type { FuzzDifference, Fuzzer, FuzzerDefinition, Verdict } from '../../model/fuzz.js';

/** A fuzzer that brings its own comparison. */
export function defineFuzzer<Case>(definition: FuzzerDefinition<Case>): Fuzzer {
  return definition as Fuzzer;
}

export function differs(verdict: Verdict | undefined): verdict is FuzzDifference {
  return typeof verdict === 'object';
}
