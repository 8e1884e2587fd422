import { beyond, failedLabels, unpassedKeys } from './case-keys.js';
import type { CheckReport, Report } from './schema.js';
import { isCutShort } from './summary.js';

export type ChangeKind = 'broken' | 'worse' | 'newly skipped' | 'fixed' | 'better' | 'newly run' | 'added' | 'removed';

export interface Change {
  id: string;
  kind: ChangeKind;
  before?: CheckReport;
  after?: CheckReport;
  /** The cases that fail only after. */
  newCases: string[];
  /** The cases that fail only before. */
  fixedCases: string[];
  /** It got worse, or no longer passes. */
  regressed: boolean;
}

/** Among checks that do not pass. `known` is a failure that somebody expected. */
const GRAVITY = { pass: 0, skip: 0, known: 1, fail: 1, flaky: 1, error: 2 };

function kindOf(before: CheckReport, after: CheckReport, added: number, fixed: number): ChangeKind | undefined {
  if (after.status === 'skip') return before.status === 'skip' ? undefined : 'newly skipped';
  if (before.status === 'skip') return after.status === 'pass' || isCutShort(before) ? 'newly run' : 'broken';
  if (after.status === 'pass') return before.status === 'pass' ? undefined : 'fixed';
  if (before.status === 'pass') return 'broken';
  const graver = GRAVITY[after.status] - GRAVITY[before.status];
  if (graver !== 0) return graver > 0 ? 'worse' : 'better';
  // What a stopped run did not finish may fail in cases that it never came to.
  if (added > 0) return isCutShort(before) ? 'newly run' : 'worse';
  return fixed > 0 && !isCutShort(after) ? 'better' : undefined;
}

function changeOf(id: string, before?: CheckReport, after?: CheckReport): Change | undefined {
  if (!before || !after)
    return { id, kind: after ? 'added' : 'removed', before, after, newCases: [], fixedCases: [], regressed: false };
  const newCases = beyond(failedLabels(after), unpassedKeys(before));
  const fixedCases = beyond(failedLabels(before), unpassedKeys(after));
  const kind = kindOf(before, after, newCases.length, fixedCases.length);
  const regressed = kind === 'broken' || kind === 'worse' || (kind === 'newly skipped' && before.status === 'pass');
  return kind && { id, kind, before, after, newCases, fixedCases, regressed };
}

/** What changed between two reports, by check. `shared` counts the checks that both have. */
export function compareReports(older: Report, newer: Report): { changes: Change[]; shared: number } {
  const byId = ({ targets }: Report): Map<string, CheckReport> =>
    new Map(targets.flatMap(({ checks }) => checks.map((check) => [check.id, check] as const)));
  const [before, after] = [byId(older), byId(newer)];
  const ids = new Set([...after.keys(), ...before.keys()]);
  return {
    changes: [...ids].flatMap((id) => changeOf(id, before.get(id), after.get(id)) ?? []),
    shared: before.size + after.size - ids.size,
  };
}
