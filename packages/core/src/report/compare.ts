import { caseKey } from './case-keys.js';
import { describeChange, hasShapes, marksOf, pairMarks, SET_UP, weightOf, type CaseMark } from './case-marks.js';
import { causesOf } from './causes/causes.js';
import type { Cause, CheckReport, Report } from './schema.js';
import { isCutShort, isPartial } from './summary.js';

export type ChangeKind =
  'broken' | 'worse' | 'changed' | 'newly skipped' | 'fixed' | 'better' | 'newly run' | 'added' | 'removed';

interface CaseChanges {
  /** The cases that fail only after. Before, they passed or were not run. */
  newCases: string[];
  /** The cases that failed before, and pass now. */
  fixedCases: string[];
  /** The cases that passed before, and are not run now. */
  lostCases: string[];
  /** The cases that fail in both, but at another step or in a new way. */
  changedCases: { case: string; change: string }[];
}

export interface Change extends CaseChanges {
  id: string;
  kind: ChangeKind;
  before?: CheckReport;
  after?: CheckReport;
  /** It got worse, fails in a new way, or no longer passes. */
  regressed: boolean;
}

export interface Comparison {
  changes: Change[];
  /** Crashes outside any check that only the newer report has. */
  newCrashes: string[];
  /** There is such a crash, or a check that regressed. */
  regressed: boolean;
  /** How many checks both reports have. */
  shared: number;
  /** How many checks one report has, and the other's run left out. */
  notCompared: number;
  /** How many checks fail in both, while one report does not say how. */
  withoutShapes: number;
  /** Among the checks that both have. */
  causes: { gone: Cause[]; new: Cause[] };
}

const NO_CASES: CaseChanges = { newCases: [], fixedCases: [], lostCases: [], changedCases: [] };

/** Among checks that do not pass. `known` is a failure that somebody expected. */
const GRAVITY = { pass: 0, skip: 0, known: 1, fail: 1, flaky: 1, error: 2 };

/** `eased` is set when a case passes that was not run, or differs in fewer ways. */
function compareCases(before: CheckReport, after: CheckReport): CaseChanges & { eased: boolean } {
  const shaped = hasShapes(before) && hasShapes(after);
  const marks = (check: CheckReport): CaseMark[] =>
    marksOf(check).map((mark) =>
      shaped || mark.outcome === 'not run' ? mark : { ...mark, outcome: 'failed somehow' },
    );
  const now = marks(after);
  const { covered, uncovered, gone } = pairMarks(now, marks(before));
  const unanswered = new Set([before, after].flatMap(({ unansweredCases = [] }) => unansweredCases.map(caseKey)));
  // A check that broke off does not name the cases that it never came to.
  const brokeOff =
    ['skip', 'error'].includes(after.status) || isCutShort(after) || now.some(({ label }) => label === SET_UP);
  const passing = brokeOff ? [] : gone.filter(({ key }) => !unanswered.has(key));
  const labels = (list: CaseMark[]): string[] => list.map(({ label }) => label);
  const fresh = uncovered.filter(([, earlier]) => earlier?.outcome !== 'differs').map(([mark]) => mark);
  return {
    newCases: labels(fresh.filter(({ outcome }) => outcome !== 'not run')),
    lostCases: labels(fresh.filter(({ outcome, key }) => outcome === 'not run' && !unanswered.has(key))),
    fixedCases: labels(passing.filter(({ outcome }) => outcome !== 'not run')),
    changedCases: uncovered
      .filter(([, earlier]) => earlier?.outcome === 'differs')
      .map(([mark, earlier]) => ({ case: mark.label, change: describeChange(mark, earlier) })),
    eased:
      passing.length > 0 ||
      covered.some(([mark, earlier]) => mark.outcome === 'differs' && weightOf(mark) < weightOf(earlier)),
  };
}

function kindOf(before: CheckReport, after: CheckReport, cases: CaseChanges, eased: boolean): ChangeKind | undefined {
  if (after.status === 'skip') return before.status === 'skip' ? undefined : 'newly skipped';
  if (before.status === 'skip') return after.status === 'pass' || isCutShort(before) ? 'newly run' : 'broken';
  if (after.status === 'pass') return before.status === 'pass' ? undefined : 'fixed';
  if (before.status === 'pass') return 'broken';
  const graver = GRAVITY[after.status] - GRAVITY[before.status];
  if (graver > 0) return 'worse';
  // What a stopped run did not finish may fail in cases that it never came to.
  if (cases.newCases.length + cases.lostCases.length > 0 && !isCutShort(before)) return 'worse';
  // The report of a flaky check holds only one of its repeats, so its cases may look as they did.
  const turned = graver === 0 && (before.status === 'flaky') !== (after.status === 'flaky');
  if (cases.changedCases.length > 0 || turned) return 'changed';
  if (cases.newCases.length > 0) return 'newly run';
  return eased || graver < 0 ? 'better' : undefined;
}

function changeOf(id: string, before?: CheckReport, after?: CheckReport): Change | undefined {
  if (!before || !after) return { id, kind: after ? 'added' : 'removed', before, after, ...NO_CASES, regressed: false };
  const { eased, ...cases } = compareCases(before, after);
  const kind = kindOf(before, after, cases, eased);
  const regressed =
    ['broken', 'worse', 'changed'].includes(kind ?? '') || (kind === 'newly skipped' && before.status === 'pass');
  return kind && { id, kind, before, after, ...cases, regressed };
}

/** True when the report lacks the check only because its run was not asked for it. */
function leftOut({ targets, shard }: Report, id: string): boolean {
  const target = targets.find((one) => id.startsWith(`${one.id}/`));
  return !target || shard !== undefined || isPartial(target);
}

function compareCauses(
  older: Report,
  newer: Report,
  changes: Change[],
  isShared: (id: string) => boolean,
): Comparison['causes'] {
  const [before = [], after = []] = [older, newer].map(({ targets }) =>
    targets.flatMap(({ id, checks }) => causesOf({ id, checks: checks.filter((check) => isShared(check.id)) })),
  );
  // Cases may be grouped otherwise once others pass, so a cause counts only if one of its own checks changed.
  const only = (causes: Cause[], others: Cause[], moved: Change[]): Cause[] => {
    const [ids, checks] = [new Set(others.map(({ id }) => id)), new Set(moved.map(({ id }) => id))];
    return causes.filter((cause) => !ids.has(cause.id) && cause.checks.some((id) => checks.has(id)));
  };
  const mended = changes.filter(
    ({ kind, fixedCases, changedCases, after }) =>
      after?.status !== 'error' &&
      (kind === 'fixed' || kind === 'better' || fixedCases.length + changedCases.length > 0),
  );
  const harmed = changes.filter(({ newCases, changedCases }) => newCases.length + changedCases.length > 0);
  return { gone: only(before, after, mended), new: only(after, before, harmed) };
}

function crashesOf({ targets }: Report): string[] {
  return targets.flatMap(({ id, crashes = [] }) => crashes.map((crash) => `${id}: ${crash}`));
}

/** What changed between two reports, by check. */
export function compareReports(older: Report, newer: Report): Comparison {
  const byId = ({ targets }: Report): Map<string, CheckReport> =>
    new Map(targets.flatMap(({ checks }) => checks.map((check) => [check.id, check] as const)));
  const [before, after] = [byId(older), byId(newer)];
  const ids = [...new Set([...after.keys(), ...before.keys()])];
  const compared = ids.filter(
    (id) => (before.has(id) || !leftOut(older, id)) && (after.has(id) || !leftOut(newer, id)),
  );
  const failingInBoth = ids
    .map((id) =>
      [before.get(id), after.get(id)].flatMap((check) => (check && GRAVITY[check.status] === 1 ? [check] : [])),
    )
    .filter((pair) => pair.length === 2);
  const changes = compared.flatMap((id) => changeOf(id, before.get(id), after.get(id)) ?? []);
  const newCrashes = crashesOf(newer).filter((crash) => !crashesOf(older).includes(crash));
  return {
    changes,
    newCrashes,
    regressed: newCrashes.length > 0 || changes.some(({ regressed }) => regressed),
    causes: compareCauses(older, newer, changes, (id) => before.has(id) && after.has(id)),
    shared: before.size + after.size - ids.length,
    notCompared: ids.length - compared.length,
    withoutShapes: failingInBoth.filter((pair) => !pair.every(hasShapes)).length,
  };
}
