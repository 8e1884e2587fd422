import { parse } from 'node:path';
import { groupBy } from '../../system/group-by.js';
import { outcomeOf } from '../known/fingerprint.js';
import { sameCandidate, sameSubject } from '../same-program.js';
import type { Report, TargetReport } from '../schema.js';
import { exitCodeOf, summarize } from '../summary.js';
import { distinct, joinRuns, joinTarget, type NamedReport } from './join.js';
import { withShardsMerged } from './shards.js';

const MAX_LABEL = 32;

interface Column {
  path: string;
  target: TargetReport;
}

/** Tells the candidates of one target apart: by version if that does, or else by the report's file. */
function labelsOf(columns: Column[]): string[] {
  const versionOf = ({ label, programs }: TargetReport): string =>
    label ?? programs.find(({ role }) => role === 'candidate')?.version.split('\n', 1)[0] ?? '';
  const choices = [
    columns.map(({ target }) => versionOf(target)),
    columns.map(({ path }) => parse(path).name),
    columns.map(({ path }) => path),
  ];
  const fits = (labels: string[]): boolean =>
    new Set(labels).size === labels.length && labels.every((label) => label !== '' && label.length <= MAX_LABEL);
  return choices.find(fits) ?? columns.map(({ path }, index) => `${index + 1}: ${parse(path).name}`);
}

/** True for runs of one candidate that agree on every check that both have. */
function areParts(left: TargetReport, right: TargetReport): boolean {
  if (left.label !== right.label || !sameSubject(left, right)) return false;
  const theirs = new Map(right.checks.map((check) => [check.id, check]));
  return left.checks.every((check) => outcomeOf(theirs.get(check.id) ?? check) === outcomeOf(check));
}

function withPartsJoined(columns: Column[]): Column[] {
  const joined: Column[] = [];
  for (const column of columns) {
    const earlier = joined.find(({ target }) => areParts(target, column.target));
    if (!earlier) joined.push({ ...column });
    else {
      const parts = [earlier.target, column.target];
      earlier.target = joinTarget(
        parts,
        distinct(
          parts.flatMap(({ checks }) => checks),
          ({ id }) => id,
        ),
      );
    }
  }
  return joined;
}

/** Merges shards and other parts of one candidate's run. Several runs of one target then stand side by side, labelled. */
export function combineReports(inputs: NamedReport[]): Report {
  const runs = withShardsMerged(inputs);
  if (runs.length === 1 && runs[0]) return runs[0].report;
  const columns = runs.flatMap(({ path, report: { platform, startedAt, durationMs, targets } }) =>
    targets.map((target) => ({ path, target: { platform, startedAt, durationMs, ...target } })),
  );
  const targets = [...groupBy(columns, ({ target }) => target.id).values()].map(withPartsJoined).flatMap((group) => {
    const labels = group.length > 1 ? labelsOf(group) : [];
    return group.map(({ target }, index) => ({ ...target, label: labels[index] }));
  });
  return joinRuns(
    runs.map(({ report }) => report),
    targets,
  );
}

export function isSideBySide({ targets }: Report): boolean {
  return new Set(targets.map(({ id }) => id)).size < targets.length;
}

/** Two parts of one run may overlap a little, and come from builds that differ in a time stamp. */
function areCompared(left: TargetReport, right: TargetReport): boolean {
  const ids = new Set(left.checks.map(({ id }) => id));
  const shared = right.checks.filter(({ id }) => ids.has(id)).length;
  return 2 * shared > Math.min(left.checks.length, right.checks.length) && !sameCandidate(left, right);
}

/** The targets' reports that stand beside no other candidate's on the same checks. Only these decide the exit code. */
export function judgedTargets({ targets }: Report): TargetReport[] {
  return targets.filter((target) => !targets.some((other) => areCompared(target, other)));
}

/** A comparison of candidates is no verdict on any of them. All else in the report counts as in a run. */
export function exitCodeOfCombined(report: Report): 0 | 1 | 3 {
  const targets = judgedTargets(report);
  if (targets.length === report.targets.length) return exitCodeOf(report);
  if (targets.length === 0) return 0;
  const complete = targets.every(({ stopped }) => stopped === undefined);
  return exitCodeOf({ ...report, complete, summary: summarize(targets.flatMap(({ checks }) => checks)), targets });
}
