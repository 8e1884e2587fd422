import { UsageError, type Target } from '@recipkg-tests/core';
import { groupBy, plural, printable, Session } from '@recipkg-tests/core/runner';
import { withSelectionFlags, type AddCommand, type SelectionFlags } from '../options.js';
import { loadTargets } from '../targets.js';
import { printHeader } from '../terminal/results.js';
import { screenOn, type Screen } from '../terminal/screen.js';

async function examine(screen: Screen, target: Target, flags: SelectionFlags): Promise<void> {
  const { print, colours } = screen;
  // With no checks asked for, nothing is installed.
  const session = await Session.open(target, [], flags);
  await session.close();
  printHeader(screen, session.header);
  for (const [reason, checks] of groupBy(target.checks, (check) => session.missingFor(check) ?? '')) {
    const count = plural(checks.length, 'check');
    if (reason === '') print(colours.green(`${target.id}: ${count} would run.`));
    else if (reason.endsWith('a run installs it')) print(`${target.id}: ${count} would run; ${reason}.`);
    else print(colours.yellow(printable(`${target.id}: ${count} would be skipped, as ${reason}.`)));
  }
  const unless = `${target.id}: of those that would run, a run skips any that`;
  if (flags.connect !== undefined) print(`${unless} would touch more than its own keys.`);
  if (session.startsAsWritten) print(`${unless} needs our own start-up flags.`);
}

async function doctor(names: string[], flags: SelectionFlags): Promise<number> {
  if ((flags.candidate ?? flags.reference) !== undefined && names.length !== 1) {
    throw new UsageError('--candidate and --reference need exactly one target, as in "doctor jq --candidate ./my-jq".');
  }
  if (flags.connect !== undefined && names.length !== 1)
    throw new UsageError('--connect needs exactly one target, as in "doctor valkey --connect redis://127.0.0.1:6379".');
  const screen = screenOn(process.stdout);
  let exitCode = 0;
  for (const target of await loadTargets(names)) {
    try {
      await examine(screen, target, flags);
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      screen.print(screen.colours.red(printable(`${target.id} cannot run: ${error.message}`)));
      exitCode = 2;
    }
    screen.print('');
  }
  return exitCode;
}

export const addDoctor: AddCommand = (program, exit) => {
  const command = program
    .command('doctor')
    .description('show what would be checked, what would be skipped, and the remedy');
  withSelectionFlags(command.argument('[target...]', 'default: every target'))
    .addHelpText('after', '\nExample:\n  RECIPKG_TEST_JQ=./my-jq recipkg-tests doctor jq')
    .action(async (names: string[], flags: SelectionFlags) => exit(await doctor(names, flags)));
};
