import picomatch from 'picomatch';
import { UsageError } from '../errors.js';
import { shorten } from './printable.js';

// picomatch makes a regular expression, whose time grows with the power of its stars. So globs of only * and ? are
// matched here, and the others may have few stars.

const NEEDS_PICOMATCH = /[[\]{}()|\\"]|\*\*/;
const MOST_STARS = 3;
const MOST_GROUPS = 6;

/** Why a glob could take too long to match, if it could. */
export function tangleIn(pattern: string): string | undefined {
  if (!NEEDS_PICOMATCH.test(pattern) || !/[*?[{]/.test(pattern)) return undefined;
  const count = (part: RegExp): number => pattern.match(part)?.length ?? 0;
  const repeatsWildcard = /[*+]\([^)]*[*?[({]|[)}]\+/.test(pattern);
  if (count(/\*+|\+/g) <= MOST_STARS && count(/[{(]/g) <= MOST_GROUPS && !repeatsWildcard) return undefined;
  return (
    `The glob ${shorten(pattern, 80)} could take too long to match. One with brackets, braces or ** may have ` +
    `${MOST_STARS} stars and ${MOST_GROUPS} groups, and may repeat only plain words. Split it into simpler ones.`
  );
}

/** Goes back only to the last star, which is enough when a star matches anything. */
function matchesPlainly(pattern: string, id: string): boolean {
  let [at, star, resume] = [0, -1, 0];
  for (let index = 0; index < id.length;) {
    if (pattern[at] === '*') [star, resume] = [at++, index];
    else if (pattern[at] === '?' ? id[index] !== '/' : pattern[at] === id[index]) [at, index] = [at + 1, index + 1];
    else if (star < 0) return false;
    else [at, index] = [star + 1, ++resume];
  }
  return /^\**$/.test(pattern.slice(at));
}

/** Matches an id, a prefix that ends at a slash, or a glob in which `*` also crosses slashes. */
export function idMatcher(pattern: string): (id: string) => boolean {
  const trimmed = pattern.replace(/(?<!\/)\/+$/, '');
  if (!/[*?[{]/.test(trimmed)) return (id) => id === trimmed || id.startsWith(`${trimmed}/`);
  if (!NEEDS_PICOMATCH.test(trimmed)) return (id) => matchesPlainly(trimmed, id) || matchesPlainly(`${trimmed}/*`, id);
  const tangle = tangleIn(trimmed);
  if (tangle !== undefined) throw new UsageError(tangle);
  const matches = picomatch([trimmed, `${trimmed}/**`], { bash: true, nonegate: true });
  return (id) => matches(id);
}
