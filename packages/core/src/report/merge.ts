import { parse } from 'node:path';
import type { Surface } from '../model/target.js';
import { UsageError } from '../system/errors.js';
import { groupBy } from '../system/group-by.js';
import { withCauses } from './causes/causes.js';
import { sameProgram } from './same-program.js';
import { REPORT_FORMAT, type CheckReport, type Report, type TargetReport } from './schema.js';
import { summarize } from './summary.js';

export interface NamedReport {
  path: string;
  report: Report;
}

const MAX_LABEL = 32;
const MAX_NAMED = 10;

function sameSubject(left: TargetReport, right: TargetReport): boolean {
  return (
    left.suiteVersion === right.suiteVersion &&
    left.programs.every((program) => {
      const twin = right.programs.find(({ name, role }) => name === program.name && role === program.role);
      if (twin) return program.role === 'helper' || sameProgram(program, twin);
      // A shard installs only the pinned programs that its own checks need.
      return program.role !== 'reference' || right.programs.length === 0;
    })
  );
}

function ofOneRun({ report: left }: NamedReport, { report: right }: NamedReport): boolean {
  if (!left.shard || left.shard.count !== right.shard?.count || left.shard.plan !== right.shard.plan) return false;
  return left.targets.every((one) =>
    right.targets.every((other) => one.id !== other.id || (sameSubject(one, other) && sameSubject(other, one))),
  );
}

function refuseGaps(shards: NamedReport[], others: boolean): void {
  const count = shards[0]?.report.shard?.count ?? 0;
  const byIndex = groupBy(shards, ({ report }) => String(report.shard?.index));
  const paths = (group: NamedReport[]): string => group.map(({ path }) => path).join(', ');
  for (const [index, group] of byIndex) {
    if (group.length > 1)
      throw new UsageError(`Shard ${index}/${count} is repeated: ${paths(group)}. Give each shard once.`);
  }
  const missing: string[] = [];
  for (let index = 1; index <= count && missing.length < MAX_NAMED; index += 1)
    if (!byIndex.has(String(index))) missing.push(`${index}/${count}`);
  if (missing.length === 0) return;
  throw new UsageError(
    `${missing.length === 1 ? `Shard ${missing.join()} is` : `Shards ${missing.join(', ')} are`} missing beside ${paths(shards)}. ` +
      (others
        ? 'The other shards come from another program, suite version, filter or number of shards. Run them all alike.'
        : 'Give the report of every shard.'),
  );
}

function distinct<Item>(items: Item[], keyOf: (item: Item) => string = JSON.stringify): Item[] {
  return [...groupBy(items, keyOf).values()].flatMap((group) => group.slice(0, 1));
}

function whole(reports: Report[], targets: TargetReport[]): Report {
  const durations = reports.flatMap(({ durationMs }) => durationMs ?? []);
  return withCauses({
    format: REPORT_FORMAT,
    complete: reports.every(({ complete }) => complete),
    startedAt: reports.flatMap(({ startedAt }) => startedAt ?? []).sort()[0],
    durationMs: durations.length > 0 ? durations.reduce((sum, duration) => sum + duration) : undefined,
    platform: distinct(reports.flatMap(({ platform }) => platform ?? [])).join('; ') || undefined,
    summary: summarize(targets.flatMap(({ checks }) => checks)),
    targets,
  });
}

/** An item is missing when every part misses it. */
function mergeSurfaces([first, ...others]: Surface[]): Surface | undefined {
  if (!first) return undefined;
  const missedByOthers = others.map(({ missing }) => new Set(missing.map(({ name }) => name)));
  const missing = first.missing.filter(({ name }) => missedByOthers.every((names) => names.has(name)));
  return { total: first.total, covered: first.total - missing.length, missing };
}

function mergeShards(shards: Report[]): Report {
  const positions = new Map<string, number>();
  for (const { targets, shard } of shards)
    targets.flatMap(({ checks }) => checks).forEach(({ id }, index) => positions.set(id, shard?.positions[index] ?? 0));
  const place = (check?: Pick<CheckReport, 'id'>): number => positions.get(check?.id ?? '') ?? -1;
  const parts = shards.flatMap(({ targets }) => targets);
  const targets = [...groupBy(parts, ({ id }) => id)].map(([id, group]): TargetReport => {
    const checks = group.flatMap((part) => part.checks).sort((left, right) => place(left) - place(right));
    const stale = distinct(group.flatMap((part) => part.stale ?? []));
    stale.sort((left, right) => place({ id: left.check ?? '' }) - place({ id: right.check ?? '' }));
    const fullest = group.reduce((best, part) => (part.programs.length > best.programs.length ? part : best));
    const programs = [fullest, ...group].flatMap((part) => part.programs);
    return {
      ...fullest,
      id,
      programs: distinct(programs, ({ role, name = '' }) => `${role} ${name}`),
      warnings: distinct(group.flatMap(({ warnings = [] }) => warnings)),
      cannotStart: group.every((part) => part.cannotStart) ? fullest.cannotStart : undefined,
      stopped: group.find((part) => part.stopped)?.stopped,
      launches: group.reduce((sum, { launches = 0 }) => sum + launches, 0),
      surface: mergeSurfaces(group.flatMap(({ surface }) => surface ?? [])),
      stale: stale.length > 0 ? stale : undefined,
      checks,
    };
  });
  return whole(
    shards,
    targets.sort((left, right) => place(left.checks[0]) - place(right.checks[0])),
  );
}

/** Tells the candidates of one target apart: by version if that does, or else by the report's file. */
function labelsOf(columns: { path: string; target: TargetReport }[]): string[] {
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

/** Merges shards into the run that they are parts of. Several runs of one target then stand side by side, labelled. */
export function combineReports(inputs: NamedReport[]): Report {
  const groups: NamedReport[][] = [];
  for (const input of inputs) {
    const group = groups.find((members) => members.every((member) => ofOneRun(member, input)));
    if (group) group.push(input);
    else groups.push([input]);
  }
  const sharded = groups.filter(([first]) => first?.report.shard);
  for (const shards of sharded) refuseGaps(shards, sharded.length > 1);
  const runs = groups.flatMap((group): NamedReport[] => {
    const shards = group.toSorted((left, right) => (left.report.shard?.index ?? 0) - (right.report.shard?.index ?? 0));
    const [first] = shards;
    return first?.report.shard
      ? [{ path: first.path, report: mergeShards(shards.map(({ report }) => report)) }]
      : group;
  });
  if (runs.length === 1 && runs[0]) return runs[0].report;
  const columns = runs.flatMap(({ path, report: { platform, startedAt, durationMs, targets } }) =>
    targets.map((target) => ({ path, target: { platform, startedAt, durationMs, ...target } })),
  );
  const targets = [...groupBy(columns, ({ target }) => target.id).values()].flatMap((group) => {
    const labels = group.length > 1 ? labelsOf(group) : [];
    return group.map(({ target }, index) => ({ ...target, label: labels[index] }));
  });
  return whole(
    runs.map(({ report }) => report),
    targets,
  );
}
