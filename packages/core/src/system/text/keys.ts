import { UsageError } from '../errors.js';
import { didYouMean, nearest } from './suggest.js';

/** A misspelt key would be ignored, and its check would then ask for less than its author meant. */
export function refuseUnknownKeys(where: string, given: object, known: readonly string[]): void {
  const stranger = Object.keys(given).find((key) => !known.includes(key));
  if (stranger === undefined) return;
  const hint = didYouMean(stranger, [...known]) || ` The keys are ${known.join(', ')}.`;
  throw new UsageError(`${where} has the unknown key "${stranger}".${hint}`);
}

/** For options, which a target may share with settings of its own: only a near miss is refused. */
export function refuseMisspeltKeys(where: string, given: object, known: readonly string[]): void {
  const nearMisses = Object.entries(given).filter(([key]) => nearest(key, [...known], key.length > 6 ? 2 : 1));
  refuseUnknownKeys(where, Object.fromEntries(nearMisses), known);
}
