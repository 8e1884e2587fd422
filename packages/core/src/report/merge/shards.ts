import { UsageError } from '../../system/errors.js';
import { groupBy } from '../../system/group-by.js';
import { sameSubject } from '../same-program.js';
import type { CheckReport, Report } from '../schema.js';
import { joinRuns, joinTarget, type NamedReport } from './join.js';

const MAX_NAMED = 10;

function ofOneRun({ report: left }: NamedReport, { report: right }: NamedReport): boolean {
  if (!left.shard || left.shard.count !== right.shard?.count || left.shard.plan !== right.shard.plan) return false;
  return left.targets.every((one) => right.targets.every((other) => one.id !== other.id || sameSubject(one, other)));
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
        ? 'The other shards come from another program or version of it, or another suite version, filter or number of shards. Run them all alike.'
        : 'Give the report of every shard.'),
  );
}

function mergeShards(shards: Report[]): Report {
  const positions = new Map<string, number>();
  for (const { targets, shard } of shards)
    targets.flatMap(({ checks }) => checks).forEach(({ id }, index) => positions.set(id, shard?.positions[index] ?? 0));
  const place = (check?: CheckReport): number => positions.get(check?.id ?? '') ?? -1;
  const parts = shards.flatMap(({ targets }) => targets);
  const targets = [...groupBy(parts, ({ id }) => id).values()].map((group) =>
    joinTarget(
      group,
      group.flatMap((part) => part.checks).sort((left, right) => place(left) - place(right)),
    ),
  );
  return joinRuns(
    shards,
    targets.sort((left, right) => place(left.checks[0]) - place(right.checks[0])),
  );
}

/** Puts, in place of shards, the run that they are parts of. */
export function withShardsMerged(inputs: NamedReport[]): NamedReport[] {
  const groups: NamedReport[][] = [];
  for (const input of inputs) {
    const group = groups.find((members) => members.every((member) => ofOneRun(member, input)));
    if (group) group.push(input);
    else groups.push([input]);
  }
  const sharded = groups.filter(([first]) => first?.report.shard);
  for (const shards of sharded) refuseGaps(shards, sharded.length > 1);
  return groups.flatMap((group): NamedReport[] => {
    const shards = group.toSorted((left, right) => (left.report.shard?.index ?? 0) - (right.report.shard?.index ?? 0));
    const [first] = shards;
    return first?.report.shard
      ? [{ path: first.path, report: mergeShards(shards.map(({ report }) => report)) }]
      : group;
  });
}
