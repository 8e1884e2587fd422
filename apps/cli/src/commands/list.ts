import { countCases, planChecks, plural, refuseWithoutRecipeChecks } from '@recipkg-tests/core/runner';
import { filtersOf, withFilterFlags, type AddCommand, type FilterFlags } from '../options.js';
import { loadTargets } from '../targets.js';
import { screenOn } from '../terminal/screen.js';

async function list(names: string[], flags: FilterFlags & { json?: boolean }): Promise<void> {
  const loaded = await loadTargets(names);
  if (names.length > 0) refuseWithoutRecipeChecks(loaded, flags.tag);
  const plans = planChecks(loaded, filtersOf(flags));
  const targets = plans.map(({ target, checks }) => ({
    id: target.id,
    suiteVersion: target.suiteVersion,
    upstreamVersion: target.upstreamVersion,
    checks: checks.map((check) => ({
      id: `${target.id}/${check.id}`,
      tags: check.tags ?? [],
      cites: check.cites,
      cases: countCases(target, check),
    })),
  }));
  const { print, colours } = screenOn(process.stdout);
  if (flags.json) return print(JSON.stringify({ targets }, null, 2));
  for (const { id, checks } of targets) {
    for (const check of checks) {
      const tags = check.tags.length > 0 ? `  [${check.tags.join(', ')}]` : '';
      print(`${check.id}  ${colours.dim(plural(check.cases, 'case') + tags)}`);
    }
    const cases = checks.reduce((sum, check) => sum + check.cases, 0);
    print(colours.bold(`${id}: ${plural(checks.length, 'check')}, ${plural(cases, 'case')}`));
  }
}

export const addList: AddCommand = (program) => {
  const command = program.command('list').description('list checks, tags and case counts; runs nothing');
  withFilterFlags(command.argument('[target...]', 'default: every target'))
    .option('--json', 'print JSON')
    .addHelpText('after', '\nExample:\n  recipkg-tests list jq --filter jq/strings')
    .action(list);
};
