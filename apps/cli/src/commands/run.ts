import { runTargets, UsageError, type Report, type RunOptions } from '@recipkg-tests/core';
import {
  checksOfCauses,
  exitCodeOf,
  failedIn,
  isOn,
  platform,
  readReport,
  refuseWithoutRecipeChecks,
} from '@recipkg-tests/core/runner';
import { catchInterrupts, type Interrupts } from '../interrupts.js';
import { runIsolated } from '../isolate/outside.js';
import { openKnown, rewriteKnown, withKnownFlags, type KnownFlags } from '../known-file.js';
import {
  filtersOf,
  positiveInteger,
  repeatable,
  seconds,
  shardOf,
  withFilterFlags,
  withSelectionFlags,
  wordsOfChoice,
  type AddCommand,
  type FilterFlags,
  type SelectionFlags,
} from '../options.js';
import { Outputs, withOutputFlags, type OutputFlags } from '../output/outputs.js';
import { loadTargets, namesById } from '../targets.js';
import { Progress } from '../terminal/progress.js';
import { printHeader, printResults } from '../terminal/results.js';
import { notice } from '../terminal/screen.js';

interface RunFlags extends SelectionFlags, FilterFlags, KnownFlags, OutputFlags {
  failedIn?: string;
  cause?: string[];
  jobs?: number;
  timeout?: number;
  bail?: boolean;
  skips: boolean;
  keep?: boolean;
  isolate?: boolean;
  expose?: string[];
  repeat?: number;
  shard?: { index: number; count: number };
}

const EXAMPLES = `
Examples:
  recipkg-tests run jq --candidate ./my-jq
  recipkg-tests run jq --candidate "python3 jq.py" --filter jq/strings
  recipkg-tests run jq --candidate ./my-jq --exclude-tag wording --json report.json
  recipkg-tests run jq --candidate ./my-jq --failed-in report.json --cause a1b2c3
  recipkg-tests run jq --candidate ./my-jq --known known.yaml --update-known
  recipkg-tests run ./my-target.mjs --html report.html`;

/** The checks that --failed-in and --cause choose. */
function chosenBy({ failedIn: path, cause }: RunFlags): string[] | undefined {
  if (path === undefined && cause)
    throw new UsageError(
      '--cause needs the report that names it. Add --failed-in REPORT, from a run with --json REPORT.',
    );
  if (path === undefined) return undefined;
  const ids = cause ? checksOfCauses(readReport(path), cause, path) : failedIn(readReport(path));
  if (ids.length === 0) throw new UsageError(`No check failed in ${path}. Leave out --failed-in to run them all.`);
  return ids;
}

async function run(names: string[], flags: RunFlags): Promise<number> {
  if ((flags.candidate ?? flags.reference) !== undefined && new Set(names).size !== 1) {
    throw new UsageError('--candidate and --reference need exactly one target, as in "run jq --candidate ./my-jq".');
  }
  if (flags.connect !== undefined && new Set(names).size !== 1)
    throw new UsageError('--connect needs exactly one target, as in "run valkey --connect redis://127.0.0.1:6379".');
  if (flags.connect !== undefined && flags.isolate)
    throw new UsageError('--isolate has a network of its own, from which --connect reaches nothing. Leave one out.');
  if (flags.expose && !flags.isolate) throw new UsageError('--expose has a meaning only with --isolate. Add that too.');
  const targets = await loadTargets(names);
  if (names.length > 0) refuseWithoutRecipeChecks(targets, flags.tag);
  const typedNames = await namesById(names);
  const noSkips = !flags.skips || isOn(process.env, 'RECIPKG_TEST_NO_SKIPS');
  const only = chosenBy(flags);
  const known = await openKnown(flags, targets);
  const outputs = new Outputs(flags, known.path === undefined ? [] : [known.path]);

  const { screen } = outputs;
  const progress = new Progress();
  const interrupts: Interrupts = catchInterrupts();
  const told: string[] = [];
  const options: RunOptions = {
    ...flags,
    ...filtersOf(flags),
    only,
    onlyFrom: wordsOfChoice(flags),
    known: known.list,
    timeoutSeconds: flags.timeout,
    wholeCases: flags.cases === undefined ? undefined : true,
    forKnownFile: flags.updateKnown,
    requirePins: true,
    signal: interrupts.signal,
    onNotice: notice,
    onTarget(target, checks) {
      printHeader(screen, target, platform());
      told.push(...(target.warnings ?? []));
      progress.start(target.id, checks);
    },
    onCheck: (check) => progress.add(check),
  };
  const isolation = { names, expose: flags.expose ?? [], knownPath: known.list ? known.path : undefined };
  const results = await (flags.isolate ? runIsolated(targets, options, isolation) : runTargets(targets, options));
  let report: Report = { ...results, named: names.length > 0, ...(noSkips && { noSkips }) };
  try {
    if (flags.updateKnown && interrupts.signal.aborted) notice('The known-differences file is left as it was.');
    else if (flags.updateKnown && known.path) report = await rewriteKnown(screen, known.path, targets, report);
  } finally {
    await outputs
      .write(report)
      .finally(() => printResults(screen, report, { told, names: typedNames, reportPath: flags.json, flags }));
  }
  return interrupts.exitCode() ?? exitCodeOf(report);
}

export const addRun: AddCommand = (program, exit) => {
  const command = program
    .command('run')
    .description('run the checks')
    .argument('[target...]', 'names, or modules such as ./my-target.mjs (default: every target)');
  withFilterFlags(withSelectionFlags(command))
    .option('--failed-in <report>', 'only the checks that failed in this JSON report, known ones too')
    .option('--cause <id>', 'with --failed-in, only the checks of this cause (repeatable)', repeatable)
    .option('--shard <i/n>', 'only part I of N; "report" merges the parts', shardOf)
    .option('--jobs <n>', 'checks to run at once (default: set by the number of processors)', positiveInteger)
    .option('--timeout <seconds>', 'the bound on one launch or request (default: 20, more for slow targets)', seconds)
    .option('--bail', 'stop at the first failure')
    .option('--repeat <n>', 'run each check N times, and mark those whose outcome varies as flaky', positiveInteger)
    .option('--no-skips', 'exit 3 if any check is skipped')
    .option('--keep', 'keep the files of failed checks, and print where they are')
    .option('--isolate', 'run inside bubblewrap: loopback only, a read-only system, your home hidden')
    .option('--expose <path>', 'with --isolate, let the programs read this file or folder (repeatable)', repeatable);
  withOutputFlags(withKnownFlags(command))
    .option('--cases <file>', 'write every failing case as a line of JSON, with its cause, repro and values')
    .addHelpText('after', EXAMPLES)
    .action(async (names: string[], flags: RunFlags) => exit(await run(names, flags)));
};
