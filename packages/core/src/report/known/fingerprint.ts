import { beyond, failedLabels, unpassedKeys } from '../case-keys.js';
import type { CheckReport } from '../schema.js';

/** Which cases of a check may fail: any, every one of a check of this size, or those with these keys. */
export type Fingerprint = 'any' | { all: number } | { keys: string[] };

const KEYS_PER_LINE = 12;

/** Undefined for text that is no fingerprint. */
export function parseFingerprint(text: string): Fingerprint | undefined {
  const words = text.toLowerCase().split(/\s+/).filter(Boolean);
  if (words.join(' ') === 'any') return 'any';
  const all = /^all (\d+) cases$/.exec(words.join(' '));
  if (all) return { all: Number(all[1]) };
  return words.length > 0 && words.every((word) => /^[0-9a-f]{8}$/.test(word)) ? { keys: words.sort() } : undefined;
}

export function fingerprintOf(check: CheckReport): Fingerprint {
  const keys = unpassedKeys(check);
  const everyCase = !check.skippedCases && keys.length === check.cases;
  return everyCase && keys.length > KEYS_PER_LINE ? { all: keys.length } : { keys };
}

export function formatFingerprint(fingerprint: Fingerprint): string {
  if (fingerprint === 'any') return fingerprint;
  if ('all' in fingerprint) return `all ${fingerprint.all} cases`;
  if (fingerprint.keys.length <= KEYS_PER_LINE / 2) return fingerprint.keys.join(' ');
  const lines: string[][] = [[]];
  for (const key of fingerprint.keys) {
    // The keys themselves say where lines break, so that fixing one case changes one line and not all that follow.
    const line = lines.at(-1) ?? [];
    if (line.length === KEYS_PER_LINE || (line.length > 0 && /[01]$/.test(key))) lines.push([key]);
    else line.push(key);
  }
  return lines.map((line) => line.join(' ')).join('\n');
}

/** The failing cases that a fingerprint does not excuse. */
export function uncovered(fingerprint: Fingerprint, check: CheckReport): string[] {
  if (fingerprint === 'any') return [];
  // A check that has grown has cases that nobody excused, and we cannot tell which.
  if ('all' in fingerprint) return check.cases <= fingerprint.all ? [] : failedLabels(check);
  return beyond(failedLabels(check), fingerprint.keys);
}
