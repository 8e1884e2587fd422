import type { CheckReport, Report, TargetReport } from '@recipkg-tests/core';
import {
  cannotStartNotice,
  explainStale,
  groupBy,
  isBad,
  limitNotices,
  plural,
  printable,
  provenanceLines,
  scoresNotice,
  selfCheckNotice,
  shorten,
  STALE_REMEDY,
  STATUSES,
  summarize,
  surfaceNotice,
  topicOf,
  type Status,
  type Summary,
  type TargetHeader,
} from '@recipkg-tests/core/runner';
import { STATUS_WORDS } from '../output/view.js';
import { printCauses } from './causes.js';
import type { RerunContext } from './rerun.js';
import type { Colours, Screen } from './screen.js';

const MAX_STALE_SHOWN = 40;

export function printHeader({ print, colours }: Screen, target: TargetHeader, platform?: string): void {
  if (!target.programs.some(({ role }) => role === 'candidate')) return;
  const notice = selfCheckNotice(target);
  if (notice) print(colours.yellow(notice));
  print(colours.bold(target.id));
  for (const [label, value] of provenanceLines(target, platform)) {
    print(`  ${colours.dim(label.padEnd(11))}${label.trim() === 'build' ? shorten(value, 70) : value}`);
  }
  for (const warning of target.warnings ?? []) print(colours.yellow(`Warning: ${printable(warning)}`));
  print('');
}

function paint(colours: Colours, status: Status, count: number, text: string): string {
  if (count === 0) return colours.dim(text);
  return {
    pass: colours.green,
    skip: colours.yellow,
    known: colours.cyan,
    fail: colours.red,
    error: colours.red,
    flaky: colours.red,
  }[status](text);
}

function printTable({ print, colours }: Screen, { id, checks }: TargetReport): void {
  const total = summarize(checks);
  const columns = STATUSES.filter((status) => total[status] > 0 || ['pass', 'fail', 'skip'].includes(status));
  const topics = groupBy(checks, topicOf);
  const width = Math.max(id.length, ...[...topics.keys()].map((topic) => topic.length + 2));
  const caseCells = ([all = '', failed = '']: string[]): string =>
    all.padStart(9) + (total.casesFailed > 0 ? failed.padStart(8) : '');
  const row = (label: string, group: CheckReport[]): string => {
    const summary = summarize(group);
    const cells = columns.map((status) => paint(colours, status, summary[status], String(summary[status]).padStart(7)));
    const counts = [summary.cases, summary.casesFailed].map((count) => count.toLocaleString('en-US'));
    return printable(label).padEnd(width) + cells.join('') + caseCells(counts);
  };
  const heads = columns.map((status) => status.padStart(7)).join('');
  print(colours.bold(printable(id).padEnd(width) + heads + caseCells(['cases', 'failed'])));
  for (const [topic, group] of topics) print(row(`  ${topic}`, group));
  print('');
}

function printSkips({ print, colours }: Screen, { id, checks, stopped }: TargetReport): void {
  const skips = groupBy(
    checks.filter(({ status }) => status === 'skip'),
    ({ reason = '' }) => reason,
  );
  for (const [reason, group] of skips) {
    if (stopped !== undefined && reason.endsWith(stopped)) continue;
    const which =
      group.length === 1
        ? (group[0]?.id ?? id)
        : `${group.length === checks.length ? 'all ' : ''}${group.length} ${id} checks`;
    print(colours.yellow(printable(`Skipped ${which}: ${reason}`)));
  }
  if (stopped !== undefined) print(colours.red(printable(`Stopped ${id} early: ${stopped}.`)));
}

function printStale({ print, colours }: Screen, { targets }: Report): void {
  const stale = targets.flatMap((target) => target.stale ?? []);
  for (const entry of stale.slice(0, MAX_STALE_SHOWN)) print(colours.red(explainStale(entry)));
  if (stale.length > MAX_STALE_SHOWN) print(colours.red(`… and ${stale.length - MAX_STALE_SHOWN} more.`));
  if (stale.length > 0) print(colours.red(`Stale: ${plural(stale.length, 'known difference')}. ${STALE_REMEDY}`));
}

function caseCounts({ cases, casesFailed = 0, casesNotRun = 0, casesUnanswered = 0 }: Summary): string {
  const counts = Object.entries({ failed: casesFailed, 'not run': casesNotRun, unanswered: casesUnanswered });
  const others = counts
    .filter(([, count]) => count > 0)
    .map(([word, count]) => `${count.toLocaleString('en-US')} ${word}`);
  return [plural(cases, 'case'), ...others].join(', ');
}

export interface ResultsContext extends RerunContext {
  /** The warnings that were printed before the run. */
  told?: string[];
}

export function printResults(screen: Screen, report: Report, context: ResultsContext = {}): void {
  const { told = [], names } = context;
  const { print, colours } = screen;
  const { summary, targets, durationMs } = report;
  for (const target of targets) {
    const cannotStart = cannotStartNotice(target);
    if (cannotStart) print(colours.red(cannotStart), '');
    else printCauses(screen, target, context);
  }
  for (const target of targets) if (target.checks.some(({ status }) => status !== 'skip')) printTable(screen, target);
  for (const target of targets) {
    printSkips(screen, target);
    for (const warning of target.warnings ?? [])
      if (!told.includes(warning)) print(colours.yellow(`Warning: ${printable(warning)}`));
    const unconfirmed = target.checks.filter(
      ({ tags, status }) => tags.includes('unconfirmed') && status !== 'skip',
    ).length;
    if (unconfirmed > 0)
      print(
        colours.yellow(
          `Unconfirmed: ${plural(unconfirmed, `${target.id} check`)} never passed on a real upstream build.`,
        ),
      );
  }
  printStale(screen, report);
  if (report.shard)
    print(`This is shard ${report.shard.index} of ${report.shard.count}: "recipkg-tests report" merges them.`);
  const counts = STATUSES.filter((status) => summary[status] > 0 || ['pass', 'fail', 'skip'].includes(status)).map(
    (status) => paint(colours, status, summary[status], `${summary[status]} ${STATUS_WORDS[status]}`),
  );
  const time = durationMs === undefined ? '' : ` in ${(durationMs / 1000).toFixed(1)} s`;
  print(
    `Checks: ${counts.join(', ')} (${caseCounts(summary)}${time})${report.complete ? '' : colours.red(', incomplete')}`,
  );
  if (summary.casesNotRun) print('A case is not run when an earlier failure of its check stands in its way.');
  for (const notice of targets.flatMap((target) => scoresNotice(target) ?? [])) print(notice);
  if (summary.skip === targets.flatMap(({ checks }) => checks).length) print(colours.yellow('Nothing was checked.'));
  for (const notice of limitNotices(report)) print(colours.yellow(notice));
  const green = targets.some(({ checks }) => checks.some(isBad)) ? [] : targets;
  for (const notice of green.flatMap((target) => surfaceNotice(target, names?.get(target.id)) ?? [])) print(notice);
  for (const notice of targets.flatMap((target) => selfCheckNotice(target) ?? [])) print(colours.yellow(notice));
}
