import { failedLabels } from './case-keys.js';
import type { CheckReport, Report, Summary, TargetReport } from './schema.js';

export function summarize(checks: CheckReport[]): Required<Omit<Summary, 'recipe'>> {
  const statuses = { pass: 0, fail: 0, error: 0, skip: 0, known: 0, flaky: 0 };
  const summary = { ...statuses, cases: 0, casesFailed: 0, casesNotRun: 0, casesUnanswered: 0 };
  for (const check of checks) {
    summary[check.status] += 1;
    summary.cases += check.cases;
    summary.casesFailed += failedLabels(check).length;
    summary.casesNotRun += check.skippedCases?.length ?? 0;
    summary.casesUnanswered += check.unansweredCases?.length ?? 0;
  }
  return summary;
}

export function isBad({ status }: CheckReport): boolean {
  return status === 'fail' || status === 'error' || status === 'flaky';
}

/** The run stopped before or during this check. */
export function isCutShort({ reason = '' }: CheckReport): boolean {
  return /^not (reached|finished): /.test(reason);
}

/** The target has checks that this report does not. */
export function isPartial({ checks, totalChecks = 0 }: TargetReport): boolean {
  return checks.length < totalChecks;
}

export function isWhollySkipped({ checks }: TargetReport): boolean {
  return checks.length > 0 && checks.every(({ status }) => status === 'skip');
}

export function topicOf({ id }: Pick<CheckReport, 'id'>): string {
  return id.split('/')[1] ?? '';
}

export interface ExitRules {
  noSkips?: boolean;
  /** Each target was asked for by name, so none may be wholly skipped. */
  named?: boolean;
}

/** `rules` add to those that the report records. */
export function exitCodeOf(report: Report, rules: ExitRules = {}): 0 | 1 | 3 {
  const { summary, complete, targets } = report;
  if (summary.fail + summary.error + summary.flaky > 0 || !complete) return 1;
  if (targets.some(({ stale = [], crashes = [] }) => stale.length + crashes.length > 0)) return 1;
  const holds = (rule: keyof ExitRules): boolean => rules[rule] === true || report[rule] === true;
  const unchecked =
    summary.pass + summary.known === 0 ||
    (holds('named') && targets.some(isWhollySkipped)) ||
    (holds('noSkips') && summary.skip > 0);
  return unchecked ? 3 : 0;
}
