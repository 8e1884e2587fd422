import { groupBy, printable, wholeSurface, type Surface } from '@recipkg-tests/core/runner';
import type { AddCommand } from '../options.js';
import { loadTargets } from '../targets.js';
import { screenOn, type Screen } from '../terminal/screen.js';

function printSurface({ print, colours }: Screen, id: string, surface: Surface | undefined): void {
  if (!surface)
    return print(colours.dim(`${id}: no surface. Upstream lists nothing that the checks could be held to.`));
  print(
    colours.bold(`${id}: the checks cover ${surface.covered} of the ${surface.total} things that upstream offers.`),
  );
  for (const [reason, items] of groupBy(surface.missing, (item) => item.reason))
    print(
      `  ${colours.yellow(printable(`Not covered: ${reason}`))}`,
      ...items.map(({ name }) => printable(`    ${name}`)),
    );
}

async function surface(names: string[], { json }: { json?: boolean }): Promise<void> {
  const targets = (await loadTargets(names)).map((target) => ({ id: target.id, surface: wholeSurface(target) }));
  const screen = screenOn(process.stdout);
  if (json)
    screen.print(
      JSON.stringify({ targets: targets.map((one) => ({ ...one, surface: one.surface ?? null })) }, null, 2),
    );
  else for (const target of targets) printSurface(screen, target.id, target.surface);
}

export const addSurface: AddCommand = (program) => {
  program
    .command('surface')
    .description('show what the checks cover of all that upstream offers, and why not the rest; runs nothing')
    .argument('[target...]', 'default: every target')
    .option('--json', 'print JSON')
    .addHelpText('after', '\nExample:\n  recipkg-tests surface valkey')
    .action(surface);
};
