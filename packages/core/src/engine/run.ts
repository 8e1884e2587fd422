import { release } from 'node:os';
import type { Target } from '../model/target.js';
import type { KnownList } from '../report/known/list.js';
import { loadKnown, type KnownOptions } from '../report/known/load.js';
import { REPORT_FORMAT, type CheckReport, type Report, type TargetReport } from '../report/schema.js';
import { recordFilters } from '../report/selection.js';
import { isBad } from '../report/summary.js';
import { withTargets } from '../report/totals.js';
import { surroundings } from '../system/surroundings.js';
import { planChecks, type FilterOptions, type Plan } from './filter.js';
import { selectPrograms } from './selection/select.js';
import { isOn } from './selection/variables.js';
import { BAILED, Session, type SessionOptions, type TargetHeader } from './session.js';
import { takeShard, type Shard } from './shard.js';

export interface RunOptions extends SessionOptions, FilterOptions, KnownOptions {
  /** Run only this part of the checks. */
  shard?: Shard;
  /** Called before a target's checks run, with its provenance and their number. */
  onTarget?: (target: TargetHeader, checks: number) => void;
  /** Called as each check ends. The report has them in a fixed order. */
  onCheck?: (check: CheckReport) => void;
}

export function platform(): string {
  return `${process.platform}-${process.arch} ${release()}, Node ${process.versions.node}`;
}

function unreached({ target, checks }: Plan, stopped: string): TargetReport {
  const skipped = { status: 'skip' as const, cases: 0, failures: [], reason: `not reached: ${stopped}` };
  const reports = checks.map(({ id, tags = [] }) => ({ id: `${target.id}/${id}`, tags, ...skipped }));
  return { id: target.id, suiteVersion: target.suiteVersion, programs: [], stopped, checks: reports };
}

const INTERRUPTED = 'the run was interrupted';
async function runPlan({ target, checks }: Plan, options: RunOptions, known?: KnownList): Promise<TargetReport> {
  const session = await Session.open(target, checks, options).catch((error: unknown) => {
    // An interrupt ends an install with an error, and the reports are still owed.
    if (!options.signal?.aborted) throw error;
  });
  if (!session) return unreached({ target, checks }, INTERRUPTED);
  let reports: CheckReport[] = [];
  let result: TargetReport;
  try {
    options.onTarget?.(session.header, checks.length);
    reports = await Promise.all(
      checks.map(async (check) => {
        const report = await session.run(check, known);
        options.onCheck?.(report);
        return report;
      }),
    );
  } finally {
    result = await session.close(reports);
  }
  return result;
}

/** Runs targets one after another. It rejects only when it cannot run: failures are in the report. */
export async function runTargets(targets: Target[], options: RunOptions = {}): Promise<Report> {
  const startedAt = new Date();
  const whole = planChecks(targets, options);
  const { plans, shard } = options.shard ? takeShard(whole, options.shard) : { plans: whole, shard: undefined };
  const known = await loadKnown(options);
  // A slip in the last target's variable should not cost the run of the others.
  for (const { target } of plans.slice(1)) await selectPrograms(target, options, () => false);
  const wholeCases = options.wholeCases ?? whole.flatMap(({ checks }) => checks).length === 1;
  const reports: TargetReport[] = [];
  for (const plan of plans) {
    const bailed = options.bail && reports.some(({ checks }) => checks.some(isBad));
    const stopped = options.signal?.aborted ? INTERRUPTED : bailed ? BAILED : undefined;
    const report =
      stopped === undefined ? await runPlan(plan, { ...options, wholeCases }, known) : unreached(plan, stopped);
    const { module, checks } = plan.target;
    reports.push({ ...report, ...(module !== undefined && { module }), totalChecks: checks.length });
  }
  const count = (lists: { checks: unknown[] }[]): number => lists.reduce((sum, { checks }) => sum + checks.length, 0);
  const filters = recordFilters(options, count(targets) - count(whole));
  const report = withTargets(
    {
      format: REPORT_FORMAT,
      complete: !options.signal?.aborted && reports.every(({ stopped }) => stopped === undefined),
      startedAt: startedAt.toISOString(),
      durationMs: Date.now() - startedAt.getTime(),
      platform: platform(),
      ...(shard && { shard }),
      ...(filters && { filters }),
      ...(isOn(surroundings(options).env, 'RECIPKG_TEST_NO_SKIPS') && { noSkips: true }),
    },
    reports,
  );
  return known?.judgeReport(targets, report) ?? report;
}
