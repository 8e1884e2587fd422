import { readReport, UsageError, type Report } from '@recipkg-tests/core';
import { compareReports, isSideBySide, printable } from '@recipkg-tests/core/runner';
import type { AddCommand } from '../options.js';
import { changesJson } from '../output/changes-json.js';
import { prepareDestination, refuseOverwriting, writeDestination } from '../output/destination.js';
import { printChanges } from '../terminal/changes.js';
import { screenOn } from '../terminal/screen.js';

const HELP = `
Example:
  recipkg-tests diff yesterday.json today.json

Exit codes:
  0  nothing got worse
  1  a check got worse, fails in a new way, or no longer passes
  2  a report cannot be read, or they share no check`;

function readRun(path: string): Report {
  const report = readReport(path);
  if (!isSideBySide(report)) return report;
  throw new UsageError(`${path} holds several candidates side by side. Give the report of one run.`);
}

function diff(oldPath: string, newPath: string, { json }: { json?: string }): number {
  const [older, newer] = [readRun(oldPath), readRun(newPath)];
  const comparison = compareReports(older, newer);
  if (comparison.shared === 0)
    throw new UsageError(`${oldPath} and ${newPath} share no check. Give two runs of the same checks.`);
  if (json !== undefined) {
    refuseOverwriting('--json', json, [oldPath, newPath]);
    prepareDestination('--json', json);
    writeDestination('--json', json, changesJson(comparison));
  }
  const screen = screenOn(json === '-' ? process.stderr : process.stdout);
  printChanges(screen, older, newer, comparison);
  for (const crash of comparison.newCrashes)
    screen.print(screen.colours.red(printable(`A new crash, outside any check: ${crash}`)));
  return comparison.regressed ? 1 : 0;
}

export const addDiff: AddCommand = (program, exit) => {
  program
    .command('diff')
    .description('show what was fixed and what broke between two JSON reports')
    .argument('<old>')
    .argument('<new>')
    .option('--json <file>', 'write the changes as JSON; - is stdout')
    .addHelpText('after', HELP)
    .action((oldPath: string, newPath: string, flags: { json?: string }) => exit(diff(oldPath, newPath, flags)));
};
