import { release } from 'node:os';
import type { Target } from '../model.js';
import { REPORT_FORMAT, type CheckReport, type Report, type TargetReport } from '../report/schema.js';
import { isBad, summarize } from '../report/summary.js';
import { selectPrograms } from '../selection/select.js';
import { planChecks, type FilterOptions, type Plan } from './filter.js';
import { Session, type SessionOptions, type TargetHeader } from './session.js';

export interface RunOptions extends SessionOptions, FilterOptions {
  /** Stop at the first failure. */
  bail?: boolean;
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

const BAILED = '--bail stopped the run at the first failure';

async function runPlan({ target, checks }: Plan, options: RunOptions): Promise<TargetReport> {
  const session = await Session.open(target, checks, options);
  let reports: CheckReport[] = [];
  let result: TargetReport;
  try {
    options.onTarget?.(session.header, checks.length);
    reports = await Promise.all(
      checks.map(async (check) => {
        const report = await session.run(check);
        if (options.bail && isBad(report)) session.stop(BAILED);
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
  const plans = planChecks(targets, options);
  // A slip in the last target's variable should not cost the run of the others.
  for (const { target } of plans.slice(1)) await selectPrograms(target, options, () => false);
  const reports: TargetReport[] = [];
  for (const plan of plans) {
    if (options.signal?.aborted) reports.push(unreached(plan, 'the run was interrupted'));
    else if (options.bail && reports.some(({ checks }) => checks.some(isBad))) reports.push(unreached(plan, BAILED));
    else reports.push(await runPlan(plan, options));
  }
  return {
    format: REPORT_FORMAT,
    complete: !options.signal?.aborted && reports.every(({ stopped }) => stopped === undefined),
    startedAt: startedAt.toISOString(),
    durationMs: Date.now() - startedAt.getTime(),
    platform: platform(),
    summary: summarize(reports.flatMap(({ checks }) => checks)),
    targets: reports,
  };
}
