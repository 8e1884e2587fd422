import { runTargets, UsageError } from '@recipkg-tests/core';
import { exitCodeOf, isBad, isOn, platform, readReport } from '@recipkg-tests/core/runner';
import { catchInterrupts, type Interrupts } from '../interrupts.js';
import {
  positiveInteger,
  seconds,
  withFilterFlags,
  withSelectionFlags,
  type AddCommand,
  type FilterFlags,
  type SelectionFlags,
} from '../options.js';
import { prepareDestination, writeDestination } from '../output/destination.js';
import { loadTargets } from '../targets.js';
import { Progress } from '../terminal/progress.js';
import { printHeader, printResults } from '../terminal/results.js';
import { notice, screenOn } from '../terminal/screen.js';

interface RunFlags extends SelectionFlags, FilterFlags {
  failedIn?: string;
  jobs?: number;
  timeout?: number;
  bail?: boolean;
  skips: boolean;
  keep?: boolean;
  json?: string;
}

const EXAMPLES = `
Examples:
  recipkg-tests run jq --candidate ./my-jq
  recipkg-tests run jq --candidate "python3 jq.py" --filter jq/strings
  recipkg-tests run jq --candidate ./my-jq --exclude-tag wording --json report.json
  recipkg-tests run jq --candidate ./my-jq --failed-in report.json`;

function failedIn(path: string): string[] {
  const ids = readReport(path).targets.flatMap(({ checks }) => checks.filter(isBad).map(({ id }) => id));
  if (ids.length === 0) throw new UsageError(`No check failed in ${path}. Leave out --failed-in to run them all.`);
  return ids;
}

async function run(names: string[], flags: RunFlags): Promise<number> {
  if ((flags.candidate ?? flags.reference) !== undefined && new Set(names).size !== 1) {
    throw new UsageError('--candidate and --reference need exactly one target, as in "run jq --candidate ./my-jq".');
  }
  const targets = await loadTargets(names);
  const noSkips = !flags.skips || isOn(process.env, 'RECIPKG_TEST_NO_SKIPS');
  const only = flags.failedIn === undefined ? undefined : failedIn(flags.failedIn);
  if (flags.json !== undefined) prepareDestination('--json', flags.json);

  const screen = screenOn(flags.json === '-' ? process.stderr : process.stdout);
  const progress = new Progress();
  const interrupts: Interrupts = catchInterrupts();
  const told: string[] = [];
  const report = await runTargets(targets, {
    ...flags,
    only,
    excludeTags: flags.excludeTag,
    timeoutSeconds: flags.timeout,
    requirePins: true,
    signal: interrupts.signal,
    onNotice: notice,
    onTarget(target, checks) {
      printHeader(screen, target, platform());
      told.push(...(target.warnings ?? []));
      progress.start(target.id, checks);
    },
    onCheck: (check) => progress.add(check),
  });
  try {
    if (flags.json !== undefined) writeDestination('--json', flags.json, `${JSON.stringify(report, null, 2)}\n`);
  } finally {
    printResults(screen, report, told);
  }
  return interrupts.exitCode() ?? exitCodeOf(report, { noSkips, named: names.length > 0 });
}

export const addRun: AddCommand = (program, exit) => {
  const command = program.command('run').description('run the checks').argument('[target...]', 'default: every target');
  withFilterFlags(withSelectionFlags(command))
    .option('--failed-in <report>', 'only the checks that failed in this JSON report')
    .option('--jobs <n>', 'checks to run at once (default: the number of processors)', positiveInteger)
    .option('--timeout <seconds>', 'the bound on one launch or request (default: 20, more for slow targets)', seconds)
    .option('--bail', 'stop at the first failure')
    .option('--no-skips', 'exit 3 if any check is skipped')
    .option('--keep', 'keep the files of failed checks, and print where they are')
    .option('--json <file>', 'write the report as JSON; - is stdout')
    .addHelpText('after', EXAMPLES)
    .action(async (names: string[], flags: RunFlags) => exit(await run(names, flags)));
};
