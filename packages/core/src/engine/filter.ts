import type { Check } from '../model/check.js';
import type { Target } from '../model/target.js';
import { UsageError } from '../system/errors.js';
import { idMatcher } from '../system/text/id-pattern.js';
import { didYouMean } from '../system/text/suggest.js';

export interface FilterOptions {
  /** Check ids, prefixes such as `jq/strings`, or globs. */
  filter?: string[];
  exclude?: string[];
  excludeTags?: string[];
  /** Only the checks with exactly these ids. */
  only?: string[];
}

export interface Plan {
  target: Target;
  checks: Check[];
}

const STANDARD_TAGS = ['wording', 'quirk', 'unconfirmed'];

function refuseUnmatched(flag: string, patterns: string[], ids: string[]): void {
  const pattern = patterns.find((one) => !ids.some(idMatcher(one)));
  if (pattern === undefined) return;
  const names = [...new Set(ids.flatMap((id) => [id, id.slice(0, id.lastIndexOf('/'))]))];
  const longer = names.find((name) => name.endsWith(`/${pattern}`));
  const hint = longer === undefined ? didYouMean(pattern, names) : ` Did you mean ${longer}?`;
  throw new UsageError(`${flag} ${pattern} matches no check.${hint} "recipkg-tests list" shows them all.`);
}

/** The checks to run, in the targets' own order. A pattern or tag that matches nothing is refused as a slip. */
export function planChecks(targets: Target[], options: FilterOptions): Plan[] {
  const { filter = [], exclude = [], excludeTags = [] } = options;
  const ids = targets.flatMap((target) => target.checks.map(({ id }) => `${target.id}/${id}`));
  refuseUnmatched('--filter', filter, ids);
  refuseUnmatched('--exclude', exclude, ids);
  const tags = [
    ...new Set([...STANDARD_TAGS, ...targets.flatMap(({ checks }) => checks.flatMap((check) => check.tags ?? []))]),
  ];
  const unknown = excludeTags.find((tag) => !tags.includes(tag));
  if (unknown !== undefined) {
    throw new UsageError(`No check is tagged ${unknown}.${didYouMean(unknown, tags)} The tags are ${tags.join(', ')}.`);
  }
  const [included, excluded] = [filter.map(idMatcher), exclude.map(idMatcher)];
  const only = options.only && new Set(options.only);
  const isWanted = (id: string, check: Check): boolean =>
    (included.length === 0 || included.some((matches) => matches(id))) &&
    !excluded.some((matches) => matches(id)) &&
    !check.tags?.some((tag) => excludeTags.includes(tag)) &&
    (only?.has(id) ?? true);
  const plans = targets
    .map((target) => ({ target, checks: target.checks.filter((check) => isWanted(`${target.id}/${check.id}`, check)) }))
    .filter(({ checks }) => checks.length > 0);
  if (plans.length === 0) throw new UsageError('Together, the filters leave no check to run. Loosen one of them.');
  return plans;
}
