import { groupBy } from '../../system/group-by.js';
import { digest } from '../case-keys.js';
import type { Cause, Report, TargetReport } from '../schema.js';
import { failingCasesOf, type FailingCase } from './failing-cases.js';

/** A cause, and the failing cases that it explains. */
export interface Explained {
  cause: Cause;
  cases: FailingCase[];
}

/** The causes of a target's failing cases, best first. Each case is in exactly one. */
export function explain({ id, checks }: Pick<TargetReport, 'id' | 'checks'>): Explained[] {
  const groups = groupBy(
    checks.flatMap(failingCasesOf),
    ({ uses, shape, check }) => `${uses[0] ?? check.id}: ${shape}`,
  );
  const explained = [...groups].map(([title, cases]): Explained => {
    const byCheck = groupBy(cases, ({ check }) => check.id);
    const frees = [...byCheck.values()].filter((own) => own.length === own[0]?.check.differences?.length).length;
    const { repro = '', expected = '', actual = '' } = cases.find((one) => one.repro) ?? {};
    const example = { repro, expected, actual };
    const cause = { id: digest(`${id} ${title}`).slice(0, 6), title, cases: cases.length, checks: [...byCheck.keys()] };
    return { cause: { ...cause, frees, example }, cases };
  });
  return explained.sort(({ cause: left }, { cause: right }) => right.frees - left.frees || right.cases - left.cases);
}

/** Pure: the same checks always give the same causes, and a cause keeps its id from run to run. */
export function causesOf(target: Pick<TargetReport, 'id' | 'checks'>): Cause[] {
  return explain(target).map(({ cause }) => cause);
}

/** Works the causes out afresh. Call it after any change to a report's checks. */
export function withCauses(report: Report): Report {
  return { ...report, targets: report.targets.map((target) => ({ ...target, causes: causesOf(target) })) };
}
