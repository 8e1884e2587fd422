import type { Check } from '../model/check.js';
import type { Recipe, RecipeItem } from '../model/recipe.js';
import type { Target } from '../model/target.js';
import { UsageError } from '../system/errors.js';
import { refuseUnknownKeys } from '../system/text/keys.js';
import { didYouMean } from '../system/text/suggest.js';

/** These tags say that a rebuilder may leave a check for later, which is not so of what their recipe asks for. */
const OPTIONAL_TAGS = ['wording', 'quirk'];
const ITEM_KEYS = ['item', 'of', 'file', 'about', 'checks', 'reason'] satisfies (keyof RecipeItem)[];

/** A target that is made from another one may keep its recipe, and only some of its checks. */
const applied = new WeakSet<Recipe>();

export function citationOf(recipe: Recipe, { of = recipe, file = 'ACCEPTANCE.md', item }: RecipeItem): string {
  const { repository, commit } = of;
  return `${repository}@${commit.slice(0, 8)}:${file}#${item}`;
}

function problemOf(recipe: Recipe, ids: string[]): string | undefined {
  for (const { repository, commit } of [recipe, ...(recipe.items ?? []).flatMap(({ of }) => of ?? [])]) {
    if (!/^[\w.-]+\/[\w.-]+$/.test(repository)) return "its recipe's repository must read OWNER/NAME";
    if (!/^[0-9a-f]{7,40}$/.test(commit)) return "its recipe's commit must be 7 to 40 hexadecimal digits";
  }
  const seen = new Set<string>();
  for (const item of recipe.items ?? []) {
    const citation = citationOf(recipe, item);
    refuseUnknownKeys(citation, item, ITEM_KEYS);
    const unknown = item.checks?.find((id) => !ids.includes(id));
    if (unknown !== undefined)
      return `${citation} names ${unknown}, which is not among its checks.${didYouMean(unknown, ids)}`;
    if (!item.checks?.length && !item.reason) return `${citation} has neither a check nor a reason`;
    if (seen.has(citation)) return `${citation} is listed twice`;
    seen.add(citation);
  }
  return undefined;
}

function cited(check: Check, recipe: Recipe): Check {
  const items = (recipe.items ?? []).filter(({ checks }) => checks?.includes(check.id));
  if (items.length === 0) return check;
  const tags = (check.tags ?? []).filter((tag) => !OPTIONAL_TAGS.includes(tag));
  return { ...check, tags: [...new Set([...tags, 'recipe'])], cites: items.map((item) => citationOf(recipe, item)) };
}

/** Gives the tag `recipe` and their citations to the checks that the recipe's items name. */
export function withRecipeApplied(target: Target): Target {
  if (!target.recipe || applied.has(target.recipe)) return target;
  const recipe = { ...target.recipe };
  const ids = target.checks.map(({ id }) => id);
  const problem = problemOf(recipe, ids);
  if (problem !== undefined)
    throw new UsageError(`The target ${target.id} is not valid: ${problem.replace(/(?<![.?])$/, '.')}`);
  applied.add(recipe);
  return { ...target, recipe, checks: target.checks.map((check) => cited(check, recipe)) };
}
