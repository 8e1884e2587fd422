import { UsageError } from '../system/errors.js';
import { idMatcher } from '../system/text/id-pattern.js';
import { didYouMean } from '../system/text/suggest.js';
import type { Report } from './schema.js';

export interface FilterOptions {
  /** Check ids, prefixes such as `jq/strings`, or globs. */
  filter?: string[];
  exclude?: string[];
  /** Only the checks that have one of these tags. */
  tags?: string[];
  excludeTags?: string[];
  /** Only the checks with exactly these ids. */
  only?: string[];
  /** The flags that gave `only`, for the report to name. */
  onlyFrom?: string[];
}

interface Tagged {
  id: string;
  tags?: string[];
}

const STANDARD_TAGS = ['wording', 'quirk', 'unconfirmed'];

function refuseUnmatched(flag: string, patterns: string[], ids: string[], whereToLook: string): void {
  const pattern = patterns.find((one) => !ids.some(idMatcher(one)));
  if (pattern === undefined) return;
  const names = [...new Set(ids.flatMap((id) => [id, id.slice(0, id.lastIndexOf('/'))]))];
  const longer = names.find((name) => name.endsWith(`/${pattern}`));
  const hint = longer === undefined ? didYouMean(pattern, names) : ` Did you mean ${longer}?`;
  throw new UsageError(`${flag} ${pattern} matches no check.${hint} ${whereToLook}`);
}

function refuseUnknownTags(checks: Tagged[], wanted: string[], standard: string[]): void {
  const tags = [...new Set([...standard, ...checks.flatMap((check) => check.tags ?? [])])];
  const unknown = wanted.find((tag) => !tags.includes(tag));
  if (unknown === undefined) return;
  const others = tags.length > 0 ? `The tags are ${tags.join(', ')}.` : 'None has a tag.';
  throw new UsageError(`No check is tagged ${unknown}.${didYouMean(unknown, tags)} ${others}`);
}

/** The ids of the checks that the filters choose. A pattern or tag that matches nothing is refused as a slip. */
export function chooseChecks(checks: Tagged[], options: FilterOptions, whereToLook: string): Set<string> {
  const { filter = [], exclude = [], tags = [], excludeTags = [] } = options;
  const ids = checks.map(({ id }) => id);
  refuseUnmatched('--filter', filter, ids, whereToLook);
  refuseUnmatched('--exclude', exclude, ids, whereToLook);
  refuseUnknownTags(checks, tags, []);
  refuseUnknownTags(checks, excludeTags, STANDARD_TAGS);
  const [included, excluded] = [filter.map(idMatcher), exclude.map(idMatcher)];
  const only = options.only && new Set(options.only);
  const chosen = checks.filter(
    ({ id, tags: own = [] }) =>
      (included.length === 0 || included.some((matches) => matches(id))) &&
      !excluded.some((matches) => matches(id)) &&
      (tags.length === 0 || own.some((tag) => tags.includes(tag))) &&
      !own.some((tag) => excludeTags.includes(tag)) &&
      (only?.has(id) ?? true),
  );
  if (chosen.length === 0) throw new UsageError('Together, the filters leave no check. Loosen one of them.');
  return new Set(chosen.map(({ id }) => id));
}

/** The filters as a report records them. Undefined when there are none. */
export function recordFilters(
  { filter, exclude, tags, excludeTags, only, onlyFrom }: FilterOptions,
  leftOut: number,
): Report['filters'] {
  const given = Object.entries({ filter, exclude, tags, excludeTags }).filter(([, values = []]) => values.length > 0);
  if (given.length === 0 && !only) return undefined;
  return { ...Object.fromEntries(given), ...(only && { only: only.length, ...(onlyFrom && { onlyFrom }) }), leftOut };
}
