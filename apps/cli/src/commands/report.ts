import { readReport, UsageError, type Report } from '@recipkg-tests/core';
import {
  checksOfCauses,
  combineReports,
  exitCodeOfCombined,
  foldReports,
  hasShapes,
  isOn,
  isSideBySide,
  narrowReport,
  rostersOf,
} from '@recipkg-tests/core/runner';
import { openKnown, rewriteKnown, withKnownFlags, type KnownFile, type KnownFlags } from '../known-file.js';
import {
  filtersOf,
  repeatable,
  withFilterFlags,
  wordsOfChoice,
  type AddCommand,
  type FilterFlags,
} from '../options.js';
import { Outputs, withOutputFlags, type OutputFlags } from '../output/outputs.js';
import { printHeader, printResults } from '../terminal/results.js';
import type { Screen } from '../terminal/screen.js';
import { printSideBySide } from '../terminal/side-by-side.js';

interface ReportFlags extends FilterFlags, KnownFlags, OutputFlags {
  fold?: boolean;
  cause?: string[];
  skips: boolean;
}

const HELP = `
Examples:
  recipkg-tests report shard-*.json --json whole.json --junit junit.xml
  recipkg-tests report --fold baseline.json after-fix.json --json score.json
  recipkg-tests report whole.json --exclude-tag wording --filter jq/strings
  recipkg-tests report whole.json --known known.yaml --update-known
  recipkg-tests report mine.json jaq.json --html side-by-side.html

It exits as one run of these checks would. Different candidates that stand side by side on the same checks count as 0.`;

/** The reports were judged when they were made, so RECIPKG_TEST_KNOWN alone does not judge them again. */
async function knownFileFor(whole: Report, flags: ReportFlags): Promise<KnownFile> {
  if (flags.known === undefined && !flags.updateKnown) return { list: false };
  if (isSideBySide(whole))
    throw new UsageError(
      'A known-differences file is for one run, and these stand side by side. Give one, or add --fold.',
    );
  if (flags.updateKnown && !whole.targets.every(({ checks }) => checks.every(hasShapes)))
    throw new UsageError('A report of an earlier release does not say how its cases fail. Use "run --update-known".');
  return openKnown(flags, rostersOf(whole));
}

function print(screen: Screen, report: Report, reportPath?: string): void {
  if (isSideBySide(report)) return printSideBySide(screen, report);
  for (const target of report.targets)
    printHeader(screen, { ...target, warnings: [] }, target.platform ?? report.platform);
  printResults(screen, report, { reportPath });
}

async function report(paths: string[], flags: ReportFlags): Promise<number> {
  const noSkips = !flags.skips || isOn(process.env, 'RECIPKG_TEST_NO_SKIPS');
  const parts = paths.map((path) => ({ path, report: readReport(path) }));
  const whole = { ...(flags.fold ? foldReports(parts) : combineReports(parts)), ...(noSkips && { noSkips }) };
  const only = flags.cause && checksOfCauses(whole, flags.cause, paths.join(', '));
  const known = await knownFileFor(whole, flags);
  const outputs = new Outputs(flags, [...paths, known.path ?? []].flat());
  const judged = known.list ? known.list.judgeReport(rostersOf(whole), whole) : whole;
  let result = narrowReport(judged, { ...filtersOf(flags), only, onlyFrom: wordsOfChoice(flags) });
  // A cause's id can be looked up only in a report that has the same checks.
  const isAsRead = paths.length === 1 && result === judged;
  try {
    if (flags.updateKnown && known.path)
      result = await rewriteKnown(outputs.screen, known.path, rostersOf(whole), result);
  } finally {
    await outputs
      .write(result)
      .finally(() => print(outputs.screen, result, flags.json ?? (isAsRead ? paths[0] : undefined)));
  }
  return exitCodeOfCombined(result);
}

export const addReport: AddCommand = (program, exit) => {
  const command = program
    .command('report')
    .description('merge, fold or filter JSON reports, set candidates side by side, or write another format')
    .argument('<report...>')
    .option('--fold', "lay the later reports' checks over the first one's, for a running score");
  withFilterFlags(command)
    .option('--cause <id>', 'only the checks of this cause (repeatable)', repeatable)
    .option('--no-skips', 'exit 3 if any check is skipped');
  withOutputFlags(withKnownFlags(command))
    .addHelpText('after', HELP)
    .action(async (paths: string[], flags: ReportFlags) => exit(await report(paths, flags)));
};
