import { UsageError } from '../../system/errors.js';
import { groupBy } from '../../system/group-by.js';
import type { CheckReport, Report, TargetReport } from '../schema.js';
import { isBad, isCutShort } from '../summary.js';
import { isSideBySide } from './combine.js';
import { joinRuns, joinTarget, type NamedReport } from './join.js';
import { withShardsMerged } from './shards.js';

/** A check that was skipped or cut short shows no mending, so it must not hide an earlier failure. */
function replaces(later: CheckReport, earlier: CheckReport): boolean {
  if (later.status === 'skip') return earlier.status === 'skip' && !isCutShort(later);
  return !isCutShort(later) || !isBad(earlier);
}

function foldTarget(parts: TargetReport[]): TargetReport {
  const latest = new Map<string, CheckReport>();
  for (const check of parts.flatMap(({ checks }) => checks)) {
    const earlier = latest.get(check.id);
    if (!earlier || replaces(check, earlier)) latest.set(check.id, check);
  }
  const checks = [...latest.values()];
  const standing = parts.toReversed().map((part, age) => {
    const stands = new Set(part.checks.filter((check) => latest.get(check.id) === check).map(({ id }) => id));
    const stale = part.stale?.filter(({ check }) => (check === undefined ? age === 0 : stands.has(check)));
    const isUnfinished = part.checks.some((check) => stands.has(check.id) && isCutShort(check));
    return { ...part, stale, stopped: isUnfinished ? part.stopped : undefined };
  });
  const joined = joinTarget(standing, checks);
  return { ...joined, programs: standing.find(({ programs }) => programs.length > 0)?.programs ?? [] };
}

function refuseMisfits(runs: NamedReport[]): void {
  const versions = new Map<string, string | undefined>();
  for (const { path, report } of runs) {
    if (isSideBySide(report))
      throw new UsageError(`${path} holds several candidates side by side. Fold the reports of one.`);
    for (const { id, suiteVersion } of report.targets) {
      if (versions.has(id) && versions.get(id) !== suiteVersion)
        throw new UsageError(`${path} comes from another version of the ${id} checks. Run a new baseline with it.`);
      versions.set(id, suiteVersion);
    }
  }
}

/** A shell puts run-10.json before run-9.json. */
function orderWarnings(runs: NamedReport[]): string[] {
  return runs.flatMap(({ path, report: { startedAt } }, index) => {
    const before = runs[index - 1];
    const isOlder = startedAt !== undefined && startedAt < (before?.report.startedAt ?? '');
    return isOlder
      ? [`${path} is older than ${before?.path ?? ''}, and replaces its results. Give the newest report last.`]
      : [];
  });
}

/** Lays each later run's checks over the first one's, whatever build they come from. */
export function foldReports(inputs: NamedReport[]): Report {
  const runs = withShardsMerged(inputs);
  refuseMisfits(runs);
  const reports = runs.map(({ report }) => report);
  const parts = groupBy(
    reports.flatMap(({ targets }) => targets),
    ({ id }) => id,
  );
  const warnings = orderWarnings(runs);
  const targets = [...parts.values()]
    .map(foldTarget)
    .map((target) => ({ ...target, warnings: [...(target.warnings ?? []), ...warnings] }));
  const checks = targets.flatMap((target) => target.checks);
  const last = reports.at(-1);
  const newest = new Set(last?.targets.flatMap((target) => target.checks));
  const older = checks.filter((check) => !newest.has(check)).length + (last?.folded?.older ?? 0);
  return {
    ...joinRuns(reports, targets),
    // An early stop counts until a later run has made up for it.
    complete: !checks.some(isCutShort) && last?.complete !== false,
    weakFingerprints: last?.weakFingerprints,
    folded: older > 0 ? { runs: reports.reduce((sum, { folded }) => sum + (folded?.runs ?? 1), 0), older } : undefined,
  };
}
