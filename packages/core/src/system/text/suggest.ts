import { closest, distance } from 'fastest-levenshtein';

/** The known name that `typed` is probably a slip for. */
export function nearest(typed: string, known: string[], maxEdits = Math.max(2, typed.length / 4)): string | undefined {
  if (known.length === 0) return undefined;
  const best = closest(typed, known);
  return distance(typed, best) <= maxEdits ? best : undefined;
}

export function didYouMean(typed: string, known: string[]): string {
  const match = nearest(typed, known);
  return match === undefined ? '' : ` Did you mean ${match}?`;
}
