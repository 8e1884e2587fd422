import { idMatcher } from '../../system/text/id-pattern.js';
import { LIMITS } from '../../system/limits.js';
import { groupBy } from '../../system/group-by.js';
import { shorten } from '../../system/text/printable.js';
import { didYouMean } from '../../system/text/suggest.js';
import { caseKey } from '../case-keys.js';
import { describeChange, differenceMark, isWithin } from '../case-marks.js';
import type { CaseDifference, CheckReport, Report, Stale, TargetReport } from '../schema.js';
import { failsToStart, neverStarted, whyDead } from '../signs-of-life.js';
import { withTargets } from '../totals.js';
import { isWeak, uncovered, type Fingerprint } from './fingerprint.js';

/** The checks that a target has. A Target is one. */
export interface Roster {
  id: string;
  checks: { id: string }[];
  /** It may have more, so an entry that matches none of these is not stale. */
  partial?: boolean;
}

/** Tells whether a fingerprint names a case, and with `how`, whether it covers that difference. */
export type KnownCases = (label: string, how?: Pick<CaseDifference, 'step' | 'shape'>) => boolean;

export const NEVER_STARTED = 'The candidate does not start. Only a fingerprint that says so excuses that.';

/** A program may rightly be silent in fewer checks than this. */
const SILENT_CHECKS = 3;

export interface Entry {
  /** A check id, a prefix or a glob. */
  pattern: string;
  line: number;
  reason: string;
  fingerprint: Fingerprint;
  /** With these, the entry lists only the checks that they name. */
  byCheck?: Map<string, { line: number; fingerprint: Fingerprint }>;
}

export interface Listing {
  entry: Entry;
  line: number;
  fingerprint: Fingerprint;
}

export function targetOf({ pattern }: Entry): string {
  return pattern.split('/', 1)[0] ?? '';
}

export function idsOf(target: Roster): string[] {
  return target.checks.map(({ id }) => `${target.id}/${id}`);
}

/** The entries of a known-differences file, and what they make of a run's results. */
export class KnownList {
  readonly #byId = new Map<string, Listing>();
  readonly #wide: [(id: string) => boolean, Listing][] = [];

  constructor(
    readonly path: string,
    readonly entries: Entry[],
  ) {
    for (const entry of entries)
      for (const [id, listed] of entry.byCheck ?? []) this.#byId.set(id, { entry, ...listed });
    for (const entry of entries.filter(({ byCheck }) => !byCheck)) {
      const listing = { entry, line: entry.line, fingerprint: entry.fingerprint };
      if (/^[\w.-]+(\/[\w.-]+){2}$/.test(entry.pattern)) this.#byId.set(entry.pattern, listing);
      else this.#wide.push([idMatcher(entry.pattern), listing]);
    }
  }

  /** An entry that names the check wins; then the first that matches it. */
  listing(id: string): Listing | undefined {
    return this.#byId.get(id) ?? this.#wide.find(([matches]) => matches(id))?.[1];
  }

  knownCases(id: string): KnownCases | undefined {
    const fingerprint = this.listing(id)?.fingerprint;
    if (typeof fingerprint !== 'object' || !('marks' in fingerprint)) return undefined;
    const failing = fingerprint.marks.filter(({ outcome }) => outcome !== 'not run');
    const byKey = groupBy(failing, ({ key }) => key);
    return (label, how) =>
      byKey.get(caseKey(label))?.some((mark) => !how || isWithin(differenceMark({ ...how, case: label }), mark)) ??
      false;
  }

  /** For a check whose entry says how each case ends: tells the cases that it lists as not run. */
  knownAsNotRun(id: string): ((label: string) => boolean) | undefined {
    const fingerprint = this.listing(id)?.fingerprint;
    if (typeof fingerprint !== 'object' || !('marks' in fingerprint)) return undefined;
    const keys = new Set(fingerprint.marks.filter(({ outcome }) => outcome === 'not run').map(({ key }) => key));
    return (label) => keys.has(caseKey(label));
  }

  /** Only a plain failure can be excused: never an error, and never a flaky check. */
  judge(check: CheckReport): CheckReport {
    if (check.status !== 'fail' && check.status !== 'known') return check;
    const plain: CheckReport = { ...check, status: 'fail' };
    delete plain.known;
    if (plain.reason === NEVER_STARTED) delete plain.reason;
    const listing = this.listing(check.id);
    if (!listing) return plain;
    const reason = shorten(listing.entry.reason, LIMITS.detailCharacters);
    const news = uncovered(listing.fingerprint, check);
    if (news.length === 0) return { ...plain, status: 'known', known: { reason } };
    const changes = news.map(([now, before]) => describeChange(now, before));
    const newCases = news.map(([{ label }]) => label);
    return { ...plain, known: { reason, newCases, ...(changes.some(Boolean) && { changes }) } };
  }

  /** The checks that seem known only because their entries do not say how they fail, when nothing started at all. */
  excusedBlindly(report: TargetReport): CheckReport[] {
    const differing = report.checks.filter(({ differences }) => differences).length;
    if (!neverStarted(report) && (differing < SILENT_CHECKS || whyDead(report) === undefined)) return [];
    const someStarted = neverStarted(report) && report.cannotStart === undefined;
    return report.checks.filter((check) => {
      const fingerprint = check.status === 'known' ? this.listing(check.id)?.fingerprint : undefined;
      const isBlind = fingerprint !== undefined && (fingerprint === 'any' || isWeak(fingerprint));
      return isBlind && (!someStarted || failsToStart(check));
    });
  }

  /** How many fingerprints for these targets are of the first format. */
  countWeak(targets: Pick<Roster, 'id'>[]): number {
    return this.entries
      .filter((entry) => targets.some(({ id }) => id === targetOf(entry)))
      .flatMap((entry) => [...(entry.byCheck?.values() ?? [entry])])
      .filter(({ fingerprint }) => isWeak(fingerprint)).length;
  }

  /** Judged against all of the target's checks, so that filters and shards make nothing stale. */
  unmatched(target: Roster): Stale[] {
    if (target.partial) return [];
    const ids = idsOf(target);
    const exists = new Set(ids);
    return this.entries
      .filter((entry) => targetOf(entry) === target.id)
      .flatMap(({ pattern, line, byCheck }): [string, number][] => {
        if (!exists.has(pattern) && !ids.some(idMatcher(pattern))) return [[pattern, line]];
        return [...(byCheck ?? [])].flatMap(([id, listed]): [string, number][] =>
          exists.has(id) ? [] : [[id, listed.line]],
        );
      })
      .map(([entry, line], index) => ({
        entry,
        line,
        message: `${entry} matches no check.${index < 10 ? didYouMean(entry, ids) : ''}`,
      }));
  }

  passing({ id, status }: CheckReport): Stale | undefined {
    const listing = status === 'pass' ? this.listing(id) : undefined;
    if (!listing) return undefined;
    const { pattern } = listing.entry;
    const message = `${id} passes, but is listed${pattern === id ? '' : ` under ${pattern}`}.`;
    return { entry: pattern, line: listing.line, check: id, message };
  }

  judgeTarget(target: Roster, report: TargetReport): TargetReport {
    const stale = [...this.unmatched(target), ...report.checks.flatMap((check) => this.passing(check) ?? [])];
    const judged = report.checks.map((check) => this.judge(check));
    const blind = new Set(this.excusedBlindly({ ...report, checks: judged }));
    const checks = judged.map((check): CheckReport =>
      blind.has(check) ? { ...check, status: 'fail', reason: check.reason ?? NEVER_STARTED } : check,
    );
    return { ...report, stale: stale.length > 0 ? stale : undefined, checks };
  }

  judgeReport(rosters: Roster[], report: Report): Report {
    const targets = report.targets.map((run) => {
      const roster = rosters.find(({ id }) => id === run.id);
      return roster ? this.judgeTarget(roster, run) : run;
    });
    return { ...withTargets(report, targets), weakFingerprints: this.countWeak(targets) || undefined };
  }
}
