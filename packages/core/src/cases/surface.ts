import { existsSync, readFileSync } from 'node:fs';
import type { Surface, Target } from '../model/target.js';
import { UsageError } from '../system/errors.js';
import { recordedRows, recordingsFolder } from './recordings.js';
import { typedNameOf } from '../system/text/typed-name.js';

// The list stands beside the recordings: a line "# upstream VERSION", and then one item on each line.

export function surfaceFile(target: Target): URL {
  return new URL('surface.list', recordingsFolder(target));
}

export function formatSurface(version: string, items: string[]): string {
  return `# upstream ${version}\n${[...new Set(items)].sort().join('\n')}\n`;
}

/** What upstream offers, as `record` stored it. Empty for a target that has no surface, or no recording of it yet. */
export function storedSurface(target: Target): ReadonlySet<string> {
  if (!target.surface || !existsSync(surfaceFile(target))) return new Set();
  return new Set(readFileSync(surfaceFile(target), 'utf8').split(/\r?\n/).slice(1).filter(Boolean));
}

/** Whether the name of a reason stands for an item. A last `*` is any ending, and a first `* ` any method. */
export function standsFor(name: string, item: string): boolean {
  if (name.startsWith('* ')) return standsFor(name.slice(2), item.slice(item.indexOf(' ') + 1));
  return name.endsWith('*') ? item.startsWith(name.slice(0, -1)) : item === name;
}

/** The stated reason why no check covers an item. */
export function reasonFor({ surface }: Target, item: string): string | undefined {
  const reasons = new Map(Object.entries(surface?.reasons ?? {}));
  const wide = [...reasons.keys()].find((name) => standsFor(name, item));
  return reasons.get(item) ?? reasons.get(wide ?? '');
}

export const NO_REASON = 'No check covers it, and no reason is given.';

export function surfaceOf(
  target: Target,
  items: ReadonlySet<string>,
  covered: Set<string>,
  otherwise: string,
): Surface {
  const missing = [...items]
    .filter((name) => !covered.has(name))
    .map((name) => ({ name, reason: reasonFor(target, name) ?? otherwise }));
  return { total: items.size, covered: items.size - missing.length, missing };
}

/** What all of a target's checks cover, from their cases alone. Undefined for a target that has no surface. */
export function wholeSurface(target: Target): Surface | undefined {
  if (!target.surface) return undefined;
  const surface = storedSurface(target);
  if (surface.size === 0)
    throw new UsageError(
      `The surface of ${target.id} is not recorded yet. Run "recipkg-tests record ${typedNameOf(target)}".`,
    );
  const covered = target.checks.flatMap((check) => [
    ...(check.covers ?? []),
    ...new Set(check.coverage?.({ surface, recorded: (row) => recordedRows(target, check, row) })),
  ]);
  return surfaceOf(target, surface, new Set(covered), NO_REASON);
}
