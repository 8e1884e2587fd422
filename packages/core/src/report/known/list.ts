import type { Target } from '../../model/target.js';
import { idMatcher } from '../../system/text/id-pattern.js';
import { didYouMean } from '../../system/text/suggest.js';
import { caseKey } from '../case-keys.js';
import type { CheckReport, Stale, TargetReport } from '../schema.js';
import { uncovered, type Fingerprint } from './fingerprint.js';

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

export function idsOf(target: Target): string[] {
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

  /** Tells, by a case's label, whether the check's fingerprint names it. */
  knownCases(id: string): ((label: string) => boolean) | undefined {
    const fingerprint = this.listing(id)?.fingerprint;
    if (typeof fingerprint !== 'object' || !('keys' in fingerprint)) return undefined;
    const keys = new Set(fingerprint.keys);
    return (label) => keys.has(caseKey(label));
  }

  /** Only a plain failure can be excused: never an error, and never a flaky check. */
  judge(check: CheckReport): CheckReport {
    if (check.status !== 'fail' && check.status !== 'known') return check;
    const plain: CheckReport = { ...check, status: 'fail' };
    delete plain.known;
    const listing = this.listing(check.id);
    if (!listing) return plain;
    const { reason } = listing.entry;
    const newCases = uncovered(listing.fingerprint, check);
    return newCases.length > 0
      ? { ...plain, known: { reason, newCases } }
      : { ...plain, status: 'known', known: { reason } };
  }

  /** Judged against all of the target's checks, so that filters and shards make nothing stale. */
  unmatched(target: Target): Stale[] {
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

  judgeTarget(target: Target, report: TargetReport): TargetReport {
    const stale = [...this.unmatched(target), ...report.checks.flatMap((check) => this.passing(check) ?? [])];
    const checks = report.checks.map((check) => this.judge(check));
    return { ...report, stale: stale.length > 0 ? stale : undefined, checks };
  }
}
