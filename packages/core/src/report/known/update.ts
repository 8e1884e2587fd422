import { UsageError } from '../../system/errors.js';
import { groupBy } from '../../system/group-by.js';
import { LIMITS } from '../../system/limits.js';
import { idMatcher } from '../../system/text/id-pattern.js';
import { describeChange } from '../case-marks.js';
import { explain } from '../causes/causes.js';
import type { CheckReport, Report, TargetReport } from '../schema.js';
import { isCutShort } from '../summary.js';
import { KnownEditor } from './editor.js';
import { fingerprintOf, uncovered } from './fingerprint.js';
import { idsOf, targetOf, type KnownList, type Roster } from './list.js';
import { KnownParser } from './parse.js';

export const NEW_REASON = 'Not explained yet.';

export interface KnownUpdate {
  /** Undefined when the file is right as it is. */
  text?: string;
  /** The report as the new file judges it. */
  report: Report;
  /** What was not excused before. `listed` is set when other cases of the check were. */
  excused: { id: string; cases: string[]; changes: string[]; listed: boolean }[];
  /** Checks that pass, and entries that match no check. */
  removed: string[];
}

type Changes = Pick<KnownUpdate, 'excused' | 'removed'>;

/** An error, a skip, a flaky or an unfinished check says nothing of which cases differ. */
function isSettled(check: CheckReport): boolean {
  return ['pass', 'fail', 'known'].includes(check.status) && !isCutShort(check);
}

/** For each failing check, the title of the cause of most of its cases. */
function causeTitles(report: TargetReport): [id: string, title: string][] {
  const shares = explain(report).flatMap(({ cause, cases }) =>
    [...groupBy(cases, ({ check }) => check.id)].map(([id, own]) => ({ id, title: cause.title, count: own.length })),
  );
  return [...groupBy(shares, ({ id }) => id)].map(([id, own]) => {
    const { title } = own.reduce((best, share) => (share.count > best.count ? share : best));
    return [id, title.replace(/\s+/g, ' ').trim() || NEW_REASON];
  });
}

function updateTarget(editor: KnownEditor, list: KnownList, target: Roster, report: TargetReport): Changes {
  const ids = idsOf(target);
  const exists = new Set(ids);
  const settled = report.checks.filter(isSettled);
  const titles = new Map(causeTitles(report));
  const changes: Changes = { excused: [], removed: [] };
  const entries = list.entries.filter((entry) => targetOf(entry) === target.id);
  const wide = entries
    .filter(({ pattern, byCheck }) => byCheck ?? !exists.has(pattern))
    .map((entry) => ({ entry, matches: idMatcher(entry.pattern) }));
  // Without all of the target's checks at hand, a glob cannot be spelt out. Its failing checks get entries of their own.
  const reached = wide.filter(
    ({ entry, matches }) => entry.byCheck ?? (!target.partial && settled.some(({ id }) => matches(id))),
  );

  // A glob stays, with its reason, and names the checks that it stood for: each has a fingerprint of its own.
  for (const { entry } of reached.filter((one) => !one.entry.byCheck)) {
    editor.byCheck(entry.pattern);
    for (const id of ids)
      if (list.listing(id)?.entry === entry) editor.setFingerprint(entry.pattern, id, entry.fingerprint);
  }
  for (const check of settled) {
    const { id } = check;
    const listing = list.listing(id);
    const staysWide = target.partial && listing && !listing.entry.byCheck && listing.entry.pattern !== id;
    const entry = staysWide ? undefined : (listing?.entry ?? reached.find(({ matches }) => matches(id))?.entry);
    const part = entry && (entry.byCheck ?? entry.pattern !== id) ? id : undefined;
    if (check.status === 'pass') {
      if (!listing || staysWide) continue;
      editor.remove(listing.entry.pattern, part);
      changes.removed.push(id);
      continue;
    }
    const news = uncovered(listing?.fingerprint ?? { marks: [] }, check).filter(
      ([{ outcome }]) => listing ?? outcome !== 'not run',
    );
    if (news.length > 0) {
      const cases = news.map(([{ label }]) => label);
      changes.excused.push({
        id,
        cases,
        changes: news.map((pair) => describeChange(...pair)),
        listed: listing !== undefined,
      });
    }
    if (!entry) editor.add(id, listing?.entry.reason ?? titles.get(id) ?? NEW_REASON);
    editor.setFingerprint(entry?.pattern ?? id, part, fingerprintOf(check));
  }
  for (const { entry, matches } of wide) {
    const gone = [...(entry.byCheck?.keys() ?? [])].filter((id) => !target.partial && !exists.has(id));
    for (const id of gone) editor.remove(entry.pattern, id);
    const matchesNothing = !target.partial && !ids.some(matches);
    changes.removed.push(...(matchesNothing ? [entry.pattern] : gone));
    const emptied = reached.some((one) => one.entry === entry) && editor.byCheck(entry.pattern).items.length === 0;
    if (matchesNothing || emptied) editor.remove(entry.pattern);
  }
  return changes;
}

/** Makes the text of a known-differences file say what the report saw. */
export function rewrite(path: string, text: string, targets: Roster[], report: Report): KnownUpdate {
  const parser = new KnownParser(path, text);
  const list = parser.list();
  const editor = new KnownEditor(parser.document);
  const runs = report.targets.flatMap((run) => {
    const target = targets.find(({ id }) => id === run.id);
    return target ? [{ target, run }] : [];
  });
  const changes = runs.map(({ target, run }) => updateTarget(editor, list, target, run));
  const fresh = editor.changed ? editor.toString() : undefined;
  if (Buffer.byteLength(fresh ?? '') > LIMITS.knownBytes) {
    throw new UsageError(
      `${path} is left as it was: it would grow past ${LIMITS.knownBytes / 2 ** 20} MiB, its limit. Give each target a file of its own.`,
    );
  }
  const after = fresh === undefined ? list : new KnownParser(path, fresh).list();
  return {
    text: fresh,
    report: after.judgeReport(targets, report),
    excused: changes.flatMap(({ excused }) => excused),
    removed: changes.flatMap(({ removed }) => removed),
  };
}
