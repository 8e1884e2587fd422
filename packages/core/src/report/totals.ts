import type { Surface } from '../model/target.js';
import { withCauses } from './causes/causes.js';
import { recipeScore } from './recipe.js';
import type { CheckReport, Report, TargetReport } from './schema.js';
import { summarize } from './summary.js';

export const NOT_COMPARED = 'No case that this run compared uses it.';

/** The report with other results, and with its summary and causes worked out anew. */
export function withTargets(report: Omit<Report, 'summary' | 'targets'>, targets: TargetReport[]): Report {
  const all = targets.flatMap(({ checks }) => checks);
  const recipe = recipeScore(all);
  return withCauses({ ...report, summary: { ...summarize(all), ...(recipe && { recipe }) }, targets });
}

/** What `checks` cover, when they are taken from these runs of one target. */
export function surfaceOver(parts: TargetReport[], checks: CheckReport[]): Surface | undefined {
  const measured = parts.find(({ surface }) => surface);
  if (!measured?.surface) return undefined;
  const { total, missing: missed } = measured.surface;
  const coveredBy = (some: CheckReport[]): string[] => some.flatMap(({ covers = [] }) => covers);
  const covered = new Set(coveredBy(checks));
  const lost = [...new Set(coveredBy(measured.checks))].map((name) => ({ name, reason: NOT_COMPARED }));
  const missing = [...missed, ...lost].filter(({ name }) => !covered.has(name));
  missing.sort((left, right) => (left.name < right.name ? -1 : 1));
  return { total, covered: Math.max(0, total - missing.length), missing };
}
