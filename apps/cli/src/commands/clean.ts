import { findLeftovers, messageOf, plural, printable, removeLeftover } from '@recipkg-tests/core/runner';
import type { AddCommand } from '../options.js';
import { screenOn } from '../terminal/screen.js';

async function clean({ yes }: { yes?: boolean }): Promise<number> {
  const { print } = screenOn(process.stdout);
  const leftovers = findLeftovers();
  let stuck = 0;
  for (const leftover of leftovers) {
    print(
      printable(leftover.root),
      ...leftover.processes.map(({ pid, name }) => printable(`  process ${pid} ${name}`)),
    );
    if (!yes) continue;
    await removeLeftover(leftover).catch((error: unknown) => {
      stuck += 1;
      print(printable(`  could not be removed: ${messageOf(error)}`));
    });
  }
  if (leftovers.length === 0) print('Nothing was left behind.');
  else if (yes) print(`Removed ${plural(leftovers.length - stuck, 'root')}.`);
  else
    print(
      `Found ${plural(leftovers.length, 'root')} of ended runs. "recipkg-tests clean --yes" removes them, and ends their processes.`,
    );
  return stuck > 0 ? 1 : 0;
}

export const addClean: AddCommand = (program, exit) => {
  program
    .command('clean')
    .description('list the folders and processes that ended runs left behind')
    .option('--yes', 'end those processes and remove those folders, the ones from --keep too')
    .addHelpText('after', '\nExample:\n  recipkg-tests clean --yes')
    .action(async (flags: { yes?: boolean }) => exit(await clean(flags)));
};
