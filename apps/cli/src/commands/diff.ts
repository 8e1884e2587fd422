import { readReport, UsageError, type Report } from '@recipkg-tests/core';
import { compareReports } from '@recipkg-tests/core/runner';
import type { AddCommand } from '../options.js';
import { printChanges } from '../terminal/changes.js';
import { screenOn } from '../terminal/screen.js';

const HELP = `
Example:
  recipkg-tests diff yesterday.json today.json

Exit codes:
  0  nothing got worse
  1  a check got worse, or no longer passes
  2  a report cannot be read, or they share no check`;

function readRun(path: string): Report {
  const report = readReport(path);
  if (new Set(report.targets.map(({ id }) => id)).size === report.targets.length) return report;
  throw new UsageError(`${path} holds several candidates side by side. Give the report of one run.`);
}

function diff(oldPath: string, newPath: string): number {
  const [older, newer] = [readRun(oldPath), readRun(newPath)];
  const { changes, shared } = compareReports(older, newer);
  if (shared === 0) throw new UsageError(`${oldPath} and ${newPath} share no check. Give two runs of the same checks.`);
  printChanges(screenOn(process.stdout), older, newer, changes, shared);
  return changes.some(({ regressed }) => regressed) ? 1 : 0;
}

export const addDiff: AddCommand = (program, exit) => {
  program
    .command('diff')
    .description('show what was fixed and what broke between two JSON reports')
    .argument('<old>')
    .argument('<new>')
    .addHelpText('after', HELP)
    .action((oldPath: string, newPath: string) => exit(diff(oldPath, newPath)));
};
