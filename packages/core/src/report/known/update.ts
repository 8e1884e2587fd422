import type { Target } from '../../model/target.js';
import { idMatcher } from '../../system/text/id-pattern.js';
import { failedLabels } from '../case-keys.js';
import type { CheckReport, Report, TargetReport } from '../schema.js';
import { isCutShort, summarize } from '../summary.js';
import { KnownEditor } from './editor.js';
import { fingerprintOf, uncovered } from './fingerprint.js';
import { idsOf, targetOf, type KnownList } from './list.js';
import { KnownParser } from './parse.js';

export const NEW_REASON = 'Not explained yet.';

export interface KnownUpdate {
  /** Undefined when the file is right as it is. */
  text?: string;
  /** The report as the new file judges it. */
  report: Report;
  /** What was not excused before. `listed` is set when other cases of the check were. */
  excused: { id: string; cases: string[]; listed: boolean }[];
  /** Checks that pass, and entries that match no check. */
  removed: string[];
}

type Changes = Pick<KnownUpdate, 'excused' | 'removed'>;

/** An error, a skip, a flaky or an unfinished check says nothing of which cases differ. */
function isSettled(check: CheckReport): boolean {
  return ['pass', 'fail', 'known'].includes(check.status) && !isCutShort(check);
}

function updateTarget(editor: KnownEditor, list: KnownList, target: Target, report: TargetReport): Changes {
  const ids = idsOf(target);
  const exists = new Set(ids);
  const settled = report.checks.filter(isSettled);
  const changes: Changes = { excused: [], removed: [] };
  const entries = list.entries.filter((entry) => targetOf(entry) === target.id);
  const wide = entries
    .filter(({ pattern, byCheck }) => byCheck ?? !exists.has(pattern))
    .map((entry) => ({ entry, matches: idMatcher(entry.pattern) }));
  const reached = wide.filter(({ entry, matches }) => entry.byCheck ?? settled.some(({ id }) => matches(id)));

  // A glob stays, with its reason, and names the checks that it stood for: each has a fingerprint of its own.
  for (const { entry } of reached.filter((one) => !one.entry.byCheck)) {
    editor.byCheck(entry.pattern);
    for (const id of ids)
      if (list.listing(id)?.entry === entry) editor.setFingerprint(entry.pattern, id, entry.fingerprint);
  }
  for (const check of settled) {
    const { id } = check;
    const listing = list.listing(id);
    const entry = listing?.entry ?? reached.find(({ matches }) => matches(id))?.entry;
    const part = entry && (entry.byCheck ?? entry.pattern !== id) ? id : undefined;
    if (check.status === 'pass') {
      if (!listing) continue;
      editor.remove(listing.entry.pattern, part);
      changes.removed.push(id);
      continue;
    }
    const cases = listing ? uncovered(listing.fingerprint, check) : failedLabels(check);
    if (cases.length > 0) changes.excused.push({ id, cases, listed: listing !== undefined });
    if (!entry) editor.add(id, NEW_REASON);
    editor.setFingerprint(entry?.pattern ?? id, part, fingerprintOf(check));
  }
  for (const { entry, matches } of wide) {
    const gone = [...(entry.byCheck?.keys() ?? [])].filter((id) => !exists.has(id));
    for (const id of gone) editor.remove(entry.pattern, id);
    const matchesNothing = !ids.some(matches);
    changes.removed.push(...(matchesNothing ? [entry.pattern] : gone));
    const emptied = reached.some((one) => one.entry === entry) && editor.byCheck(entry.pattern).items.length === 0;
    if (matchesNothing || emptied) editor.remove(entry.pattern);
  }
  return changes;
}

/** Makes the text of a known-differences file say what the report saw. */
export function rewrite(path: string, text: string, targets: Target[], report: Report): KnownUpdate {
  const parser = new KnownParser(path, text);
  const list = parser.list();
  const editor = new KnownEditor(parser.document);
  const runs = report.targets.flatMap((run) => {
    const target = targets.find(({ id }) => id === run.id);
    return target ? [{ target, run }] : [];
  });
  const changes = runs.map(({ target, run }) => updateTarget(editor, list, target, run));
  const fresh = editor.changed ? editor.toString() : undefined;
  const after = fresh === undefined ? list : new KnownParser(path, fresh).list();
  const judged = runs.map(({ target, run }) => after.judgeTarget(target, run));
  return {
    text: fresh,
    report: { ...report, summary: summarize(judged.flatMap(({ checks }) => checks)), targets: judged },
    excused: changes.flatMap(({ excused }) => excused),
    removed: changes.flatMap(({ removed }) => removed),
  };
}
