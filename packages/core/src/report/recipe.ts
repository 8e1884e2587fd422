import type { Recipe } from '../model/recipe.js';
import type { Target } from '../model/target.js';
import { UsageError } from '../system/errors.js';
import { printable } from '../system/text/printable.js';
import type { CheckReport, TargetReport } from './schema.js';

function isAskedFor({ tags = [] }: { tags?: string[] }): boolean {
  return tags.includes('recipe');
}

/** Made from its parts, so that a report from elsewhere cannot link to another site. */
export function recipeUrl({ repository, commit }: Pick<Recipe, 'repository' | 'commit'>): string {
  const path = [...repository.split('/'), 'tree', commit].map(encodeURIComponent).join('/');
  return `https://github.com/${path}`;
}

/** What a report says of a target's recipe. */
export function recipeHeader({ recipe, checks }: Target): TargetReport['recipe'] {
  if (!recipe) return undefined;
  const { repository, version, commit, upstream } = recipe;
  const totalChecks = checks.filter(isAskedFor).length;
  return { repository, version, commit, upstream, url: recipeUrl(recipe), totalChecks };
}

/** Undefined when none of these checks is tagged `recipe`. */
export function recipeScore(checks: CheckReport[]): { pass: number; checks: number } | undefined {
  const asked = checks.filter(isAskedFor);
  if (asked.length === 0) return undefined;
  return { pass: asked.filter(({ status }) => status === 'pass').length, checks: asked.length };
}

/** Both milestones. Each counts all of the target's checks, so that a partial run cannot look finished. */
export function scoresNotice({ id, recipe, checks, totalChecks = checks.length }: TargetReport): string | undefined {
  if (!recipe?.totalChecks || checks.every(({ status }) => status === 'skip')) return undefined;
  const score = (some: CheckReport[], total: number): string => {
    const passed = some.filter(({ status }) => status === 'pass').length;
    return `${passed} of ${total} checks pass${some.length < total ? ` (${total - some.length} not run)` : ''}`;
  };
  const asked = score(checks.filter(isAskedFor), recipe.totalChecks);
  return printable(`Recipe: ${asked}. All of ${id}: ${score(checks, totalChecks)}.`);
}

/** `--tag recipe` must not pass over a target in silence. */
export function refuseWithoutRecipeChecks(targets: Target[], tags: string[] = []): void {
  const bare = targets.find(({ checks }) => !checks.some((check) => check.tags?.some((tag) => tags.includes(tag))));
  if (!bare || !tags.includes('recipe')) return;
  const why = bare.recipe
    ? `the items of its recipe, ${recipeUrl(bare.recipe)}, are not matched to checks yet`
    : 'it names no recipe';
  throw new UsageError(`No check of ${bare.id} is tagged recipe: ${why}. Run it without --tag recipe.`);
}
