import { packageVersion, UsageError } from '@recipkg-tests/core';
import { codeOf, messageOf, printable } from '@recipkg-tests/core/runner';
import { Command, CommanderError } from 'commander';
import { addClean } from './commands/clean.js';
import { addDiff } from './commands/diff.js';
import { addDoctor } from './commands/doctor.js';
import { addFuzz } from './commands/fuzz.js';
import { addInstall } from './commands/install.js';
import { addList } from './commands/list.js';
import { addRecord } from './commands/record.js';
import { addReport } from './commands/report.js';
import { addRun } from './commands/run.js';
import { addSurface } from './commands/surface.js';
import { addInside } from './isolate/inside.js';
import { TARGET_NAMES } from './targets.js';

const HELP = `
Targets: ${TARGET_NAMES.join(', ')}

Examples:
  recipkg-tests run jq --candidate ./my-jq      check your build
  recipkg-tests run jq --upstream               see the suite pass on the real jq
  recipkg-tests doctor                          see what would be checked here

Exit codes:
  0  something passed, and nothing failed
  1  something failed, a known difference is stale, or the run stopped early
  2  cannot run: usage, a bad file, or a missing program
  3  nothing was checked, or a skip was not allowed`;

/** A reader that has seen enough, such as `head`, is no error; a full disk is. Neither may end a run half-way. */
function guardOutput(onLost: () => void): void {
  process.stderr.on('error', () => undefined);
  let told = false;
  process.stdout.on('error', (error: Error) => {
    if (codeOf(error) === 'EPIPE' || told) return;
    told = true;
    console.error(
      `recipkg-tests: Cannot write to stdout: ${error.message}. Free some space, or redirect it elsewhere.`,
    );
    onLost();
  });
}

export async function main(args: string[]): Promise<number> {
  let exitCode = 0;
  guardOutput(() => process.once('exit', () => (process.exitCode = 2)));
  const program = new Command('recipkg-tests')
    .description('Repeatable black-box behaviour checks for an upstream program or a reconstruction of it.')
    .version(packageVersion(import.meta.url))
    .showHelpAfterError('Add --help for usage.')
    .configureOutput({ outputError: (text, write) => write(printable(text)) })
    .addHelpText('after', HELP)
    .exitOverride();
  const commands = [
    addRun,
    addDiff,
    addReport,
    addList,
    addSurface,
    addDoctor,
    addInstall,
    addRecord,
    addFuzz,
    addClean,
    addInside,
  ];
  for (const add of commands) add(program, (code) => (exitCode = code));
  try {
    await program.parseAsync(args, { from: 'user' });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    const isUsage = error instanceof UsageError;
    console.error(`recipkg-tests: ${isUsage ? '' : 'Unexpected error: '}${printable(messageOf(error))}`);
    return 2;
  }
}
