import type { TargetReport } from '@recipkg-tests/core';
import { explain, isBad, narrowed, plural } from '@recipkg-tests/core/runner';
import type { Cause, Explained, FailingCase, Failure } from '@recipkg-tests/core/runner';

// What the terminal, Markdown and the page all say of causes.

export const CAUSES_HEADING = 'What to fix next';
export const CAUSES_EXPLAINED =
  'A cause is a group of failing cases that one fix would probably mend. It frees the checks that have no other cause.';

export function isExcused({ check, case: label }: FailingCase): boolean {
  return !isBad(check) || check.known?.newCases?.includes(label) === false;
}

/** The causes of what makes a run fail. A known difference is none of that, and must not bury a new one. */
export function unexcusedCauses(target: TargetReport): Explained[] {
  return narrowed(explain(target), (one) => !isExcused(one));
}

/** A case with the longest values that the report has for it. */
export function failureOf({ detail, repro = '', expected, actual, case: label }: FailingCase): Failure {
  if (!detail) return { case: label, repro, expected, actual };
  return expected.length + actual.length > detail.expected.length + detail.actual.length
    ? { ...detail, expected, actual }
    : detail;
}

/** As in "frees 49 of its 105 checks, 1,770 cases". */
export function worthOf({ frees, checks, cases }: Cause): string {
  const share = frees === checks.length ? '' : `${frees} of its `;
  return `frees ${share}${plural(checks.length, 'check')}, ${plural(cases, 'case')}`;
}

/** Its suspects, when its title has no room for them all. */
export function furtherSuspects({ title, suspects = [] }: Cause): string[] {
  return / and \d+ more$/.test(title) ? suspects : [];
}
