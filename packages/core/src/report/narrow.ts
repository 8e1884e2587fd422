import { UsageError } from '../system/errors.js';
import { didYouMean } from '../system/text/suggest.js';
import type { Roster } from './known/list.js';
import type { Report } from './schema.js';
import { chooseChecks, recordFilters, type FilterOptions } from './selection.js';
import { isBad } from './summary.js';
import { surfaceOver, withTargets } from './totals.js';

const CAUSES_NAMED = 10;

/** The checks that failed, known ones too. */
export function failedIn({ targets }: Report): string[] {
  return targets.flatMap(({ checks }) =>
    checks.filter((check) => isBad(check) || check.status === 'known').map(({ id }) => id),
  );
}

/** The checks that have a case with one of these causes. `where` names the report. */
export function checksOfCauses({ targets }: Report, ids: string[], where: string): string[] {
  const causes = targets.flatMap((target) => target.causes ?? []);
  const known = causes.map(({ id }) => id);
  const unknown = ids.find((id) => !known.includes(id));
  if (unknown === undefined)
    return [...new Set(causes.filter(({ id }) => ids.includes(id)).flatMap(({ checks }) => checks))];
  const list = causes.slice(0, CAUSES_NAMED).map(({ id, title }) => `\n  ${id}  ${title}`);
  const others = list.length > 0 ? `Its first causes are:${list.join('')}` : 'It has none.';
  throw new UsageError(`There is no cause ${unknown} in ${where}.${didYouMean(unknown, known)} ${others}`);
}

/** The targets' checks, as far as a report tells. */
export function rostersOf({ targets }: Report): Roster[] {
  return targets.map(({ id, checks, totalChecks }) => ({
    id,
    checks: checks.map((check) => ({ id: check.id.slice(id.length + 1) })),
    partial: checks.length !== totalChecks,
  }));
}

/** The report that a run with these filters would have given. */
export function narrowReport(report: Report, options: FilterOptions): Report {
  if (!recordFilters(options, 0)) return report;
  const all = report.targets.flatMap(({ checks }) => checks);
  const chosen = chooseChecks(all, options, 'Only the checks in these reports count.');
  const targets = report.targets
    .map((target) => {
      const checks = target.checks.filter(({ id }) => chosen.has(id));
      const stale = target.stale?.filter(({ check }) => check === undefined || chosen.has(check));
      return { ...target, surface: surfaceOver([target], checks), stale: stale?.length ? stale : undefined, checks };
    })
    .filter(({ checks }) => checks.length > 0);
  const { leftOut = 0, exclude = [], excludeTags = [], ...earlier } = report.filters ?? {};
  const filters = recordFilters(
    {
      ...options,
      exclude: [...exclude, ...(options.exclude ?? [])],
      excludeTags: [...excludeTags, ...(options.excludeTags ?? [])],
    },
    leftOut + new Set(all.map(({ id }) => id)).size - chosen.size,
  );
  return withTargets({ ...report, filters: filters && { ...earlier, ...filters } }, targets);
}
