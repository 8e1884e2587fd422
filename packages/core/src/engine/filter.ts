import type { Check } from '../model/check.js';
import type { Target } from '../model/target.js';
import { refuseWithoutRecipeChecks } from '../report/recipe.js';
import { chooseChecks, type FilterOptions } from '../report/selection.js';
import { typedNameOf } from '../system/text/typed-name.js';

export type { FilterOptions };

export interface Plan {
  target: Target;
  checks: Check[];
}

/** The checks to run, in the targets' own order. */
export function planChecks(targets: Target[], options: FilterOptions): Plan[] {
  if (targets.length === 1) refuseWithoutRecipeChecks(targets, options.tags);
  const all = targets.flatMap((target) => target.checks.map(({ id, tags }) => ({ id: `${target.id}/${id}`, tags })));
  const names =
    targets.length > 3 && targets.every(({ module }) => module === undefined) ? [] : targets.map(typedNameOf);
  const chosen = chooseChecks(all, options, `"${['recipkg-tests list', ...names].join(' ')}" shows them all.`);
  return targets
    .map((target) => ({ target, checks: target.checks.filter(({ id }) => chosen.has(`${target.id}/${id}`)) }))
    .filter(({ checks }) => checks.length > 0);
}
