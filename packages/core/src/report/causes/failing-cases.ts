import { failedLabels } from '../case-keys.js';
import type { CaseDifference, CheckReport } from '../schema.js';

/** One failing case, with the check that it belongs to. */
export interface FailingCase extends CaseDifference {
  check: CheckReport;
}

export function failingCasesOf(check: CheckReport): FailingCase[] {
  if (check.differences) return check.differences.map((difference) => ({ ...difference, check }));
  return failedLabels(check).map((label) => {
    const { expected = '', actual = '', repro } = check.failures.find((one) => (one.case ?? one.repro) === label) ?? {};
    return { check, case: label, step: label, shape: 'differs', uses: [], expected, actual, repro };
  });
}
