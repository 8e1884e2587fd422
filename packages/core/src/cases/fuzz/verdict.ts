import type { FuzzDifference, Verdict } from '../../model/fuzz.js';

export function differs(verdict: Verdict | undefined): verdict is FuzzDifference {
  return typeof verdict === 'object';
}
