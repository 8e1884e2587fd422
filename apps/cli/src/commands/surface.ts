import type { Target } from '@recipkg-tests/core';
import { citationOf, groupBy, printable, recipeUrl, wholeSurface, type Surface } from '@recipkg-tests/core/runner';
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

interface RecipeListing {
  repository: string;
  version: string;
  commit: string;
  upstream: string;
  url: string;
  items: { citation: string; about: string; checks: string[]; reason?: string }[];
}

function listingOf({ id, recipe }: Target): RecipeListing | undefined {
  if (!recipe) return undefined;
  const items = (recipe.items ?? []).map((item) => ({
    citation: citationOf(recipe, item),
    about: item.about,
    checks: (item.checks ?? []).map((check) => `${id}/${check}`),
    reason: item.reason,
  }));
  return { ...recipe, url: recipeUrl(recipe), items };
}

function printRecipe({ print, colours }: Screen, id: string, { version, url, items }: RecipeListing): void {
  const held = items.filter(({ checks }) => checks.length > 0).length;
  const share =
    items.length === 0 ? 'are not matched to checks yet' : `number ${items.length}, and ${held} of them have checks`;
  print(colours.bold(printable(`${id}: the items of recipe ${version} ${share}.`)), `  ${url}`);
  for (const { citation, about, checks, reason } of items) {
    print(printable(`  ${citation}  ${about}`), ...checks.map((check) => colours.dim(`    ${check}`)));
    if (reason) print(colours.yellow(printable(`    ${checks.length > 0 ? 'Left out' : 'Not checked'}: ${reason}`)));
  }
}

async function surface(names: string[], { json }: { json?: boolean }): Promise<void> {
  const targets = (await loadTargets(names)).map((target) => ({
    id: target.id,
    surface: wholeSurface(target),
    recipe: listingOf(target),
  }));
  const screen = screenOn(process.stdout);
  if (json)
    screen.print(
      JSON.stringify({ targets: targets.map((one) => ({ ...one, surface: one.surface ?? null })) }, null, 2),
    );
  else
    for (const target of targets) {
      printSurface(screen, target.id, target.surface);
      if (target.recipe) printRecipe(screen, target.id, target.recipe);
    }
}

export const addSurface: AddCommand = (program) => {
  program
    .command('surface')
    .description(
      'show what the checks cover of what upstream offers and the recipe asks for, and why not the rest; runs nothing',
    )
    .argument('[target...]', 'default: every target')
    .option('--json', 'print JSON')
    .addHelpText('after', '\nExample:\n  recipkg-tests surface valkey')
    .action(surface);
};
