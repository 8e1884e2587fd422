import { groupBy } from '../../system/group-by.js';
import { REPORT_FORMAT, type CheckReport, type Report, type TargetReport } from '../schema.js';
import { isWhollySkipped } from '../summary.js';
import { surfaceOver, withTargets } from '../totals.js';

export interface NamedReport {
  path: string;
  report: Report;
}

export function distinct<Item>(items: Item[], keyOf: (item: Item) => string = JSON.stringify): Item[] {
  return [...groupBy(items, keyOf).values()].flatMap((group) => group.slice(0, 1));
}

/** One target's report, with these checks, from several runs of it. The first of the fullest gives its provenance. */
export function joinTarget(parts: TargetReport[], checks: CheckReport[]): TargetReport {
  const fullest = parts.reduce((best, part) => (part.programs.length > best.programs.length ? part : best));
  const places = new Map(checks.map(({ id }, index) => [id, index]));
  const stale = distinct(
    parts.flatMap((part) => part.stale ?? []),
    ({ entry, check = '' }) => `${entry} ${check}`,
  ).sort((left, right) => (places.get(left.check ?? '') ?? -1) - (places.get(right.check ?? '') ?? -1));
  const programs = [fullest, ...parts].flatMap((part) => part.programs);
  return {
    ...fullest,
    programs: distinct(programs, ({ role, name = '' }) => `${role} ${name}`),
    crashes: parts.find(({ crashes }) => crashes)?.crashes,
    warnings: distinct(parts.flatMap(({ warnings = [] }) => warnings)),
    cannotStart: parts.every((part) => part.cannotStart) ? fullest.cannotStart : undefined,
    stopped: parts.find((part) => part.stopped)?.stopped,
    launches: parts.reduce((sum, { launches = 0 }) => sum + launches, 0),
    surface: surfaceOver(parts, checks),
    stale: stale.length > 0 ? stale : undefined,
    totalChecks: parts.find(({ totalChecks }) => totalChecks)?.totalChecks,
    checks,
  };
}

/** One report, with these targets, from several. A rule that one of them broke stays in force. */
export function joinRuns(reports: Report[], targets: TargetReport[]): Report {
  const durations = reports.flatMap(({ durationMs }) => durationMs ?? []);
  const holds = (rule: 'named' | 'noSkips', isBroken: (report: Report) => boolean): true | undefined =>
    reports.every((report) => report[rule]) || reports.some((report) => report[rule] && isBroken(report)) || undefined;
  const [filters, ...otherFilters] = distinct(reports, (report) => JSON.stringify(report.filters ?? null));
  const head = {
    format: REPORT_FORMAT,
    complete: reports.every(({ complete }) => complete),
    startedAt: reports.flatMap(({ startedAt }) => startedAt ?? []).sort()[0],
    durationMs: durations.length > 0 ? durations.reduce((sum, duration) => sum + duration) : undefined,
    platform: distinct(reports.flatMap(({ platform }) => platform ?? [])).join('; ') || undefined,
    named: holds('named', (report) => report.targets.some(isWhollySkipped)),
    noSkips: holds('noSkips', ({ summary }) => summary.skip > 0),
    filters: otherFilters.length === 0 ? filters?.filters : undefined,
    weakFingerprints: Math.max(...reports.map(({ weakFingerprints = 0 }) => weakFingerprints)) || undefined,
    folded: reports.find(({ folded }) => folded)?.folded,
  } as const;
  return withTargets(head, targets);
}
