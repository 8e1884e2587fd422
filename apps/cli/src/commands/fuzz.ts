import { fuzzTarget, LIMITS, UsageError, type Target } from '@recipkg-tests/core';
import { platform } from '@recipkg-tests/core/runner';
import { InvalidArgumentError, Option } from 'commander';
import { catchInterrupts } from '../interrupts.js';
import {
  CANDIDATE_HELP,
  positiveInteger,
  repeatable,
  seconds,
  type AddCommand,
  type SelectionFlags,
} from '../options.js';
import { prepareDestination, writeDestination } from '../output/destination.js';
import { loadTargets } from '../targets.js';
import { FuzzProgress, printFindings } from '../terminal/findings.js';
import { printHeader } from '../terminal/results.js';
import { notice, screenOn } from '../terminal/screen.js';

interface FuzzFlags extends SelectionFlags {
  seed?: number;
  runs?: number;
  jobs?: number;
  timeout?: number;
  json?: string;
}

const HELP = `
Examples:
  recipkg-tests fuzz jq --candidate ./my-jq
  recipkg-tests fuzz jq --candidate ./my-jq --seed 7 --runs 50000 --json fuzz.json

Exit codes:
  0  no difference
  1  a difference, or a crash
  2  cannot run, or too little was compared`;

function seedNumber(value: string): number {
  if (!/^\d{1,15}$/.test(value)) throw new InvalidArgumentError('Give a whole number from 0 up, of at most 15 digits.');
  return Number(value);
}

async function fuzz(name: string, target: Target, flags: FuzzFlags): Promise<number> {
  if (flags.json !== undefined) prepareDestination('--json', flags.json);
  const screen = screenOn(flags.json === '-' ? process.stderr : process.stdout);
  const progress = new FuzzProgress(target.id);
  const interrupts = catchInterrupts();
  const told: string[] = [];
  const report = await fuzzTarget(target, {
    ...flags,
    timeoutSeconds: flags.timeout,
    signal: interrupts.signal,
    onNotice: notice,
    onStart(header) {
      printHeader(screen, header, platform());
      told.push(...(header.warnings ?? []));
    },
    onProgress: (counts) => progress.show(counts),
  }).finally(() => progress.clear());
  try {
    if (flags.json !== undefined) writeDestination('--json', flags.json, `${JSON.stringify(report, null, 2)}\n`);
  } finally {
    printFindings(screen, report, { name, told, passEnv: flags.passEnv, timeout: flags.timeout });
  }
  const interrupted = interrupts.exitCode();
  if (interrupted !== undefined) return interrupted;
  if (report.summary.compared === 0) {
    throw new UsageError('Nothing was compared: the reference answered no case. Check it, or raise --timeout.');
  }
  if (report.findings.length > 0 || report.target.crashes) return 1;
  const { compared, unanswered } = report.summary;
  if (unanswered <= LIMITS.unansweredShare * (compared + unanswered)) return 0;
  throw new UsageError(
    `The reference gave no answer to ${unanswered} of ${compared + unanswered} cases. Check it, or raise --timeout.`,
  );
}

export const addFuzz: AddCommand = (program, exit) => {
  program
    .command('fuzz')
    .description('compare a candidate with a reference on fresh cases, and shrink what differs')
    .argument('<target>')
    .option('--candidate <cmd>', CANDIDATE_HELP)
    // Taken only to be refused with the reason.
    .addOption(new Option('--connect <url>').hideHelp())
    .option('--reference <cmd>', 'the program to compare it with (default: the pinned upstream)')
    .option('--seed <n>', 'where the cases start (default: a fresh seed)', seedNumber)
    .option('--runs <n>', 'how many cases to compare (default: what fits in about a minute)', positiveInteger)
    .option('--pass-env <name>', 'hand this variable on to the programs (repeatable)', repeatable)
    .option('--jobs <n>', 'comparisons to run at once (default: the number of processors)', positiveInteger)
    .option('--timeout <seconds>', 'the bound on one launch or request (default: 10, more for slow targets)', seconds)
    .option('--json <file>', 'write the findings as JSON; - is stdout')
    .addHelpText('after', HELP)
    .action(async (name: string, flags: FuzzFlags) => {
      for (const target of await loadTargets([name])) exit(await fuzz(name, target, flags));
    });
};
