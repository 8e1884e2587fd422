import type { Difference } from '../model/difference.js';
import { caseLabel } from '../report/case-keys.js';
import type { KnownCases } from '../report/known/list.js';
import type { CaseDifference, CheckReport, Failure } from '../report/schema.js';
import { LIMITS } from '../system/limits.js';
import { plural, printable, shorten, shortenPair } from '../system/text/printable.js';
import type { Masker } from './masker.js';

/** Of each value in the list of all differences. `failures` has more of the first few. */
const BRIEF_CHARACTERS = 300;
const BRIEF_REPRO_CHARACTERS = 500;
/** What the values of one check may take when they are wanted whole. Past it they are cut, as in `failures`. */
const WHOLE_CHARACTERS = 512 * 1024;
const LAST_LINE_CHARACTERS = 200;

/** A traceback names its exception last, so a text that was cut gets its last line back. */
function withLastLine(cut: string, whole: string): string {
  const start = whole.lastIndexOf('\n');
  const isComplaint = start >= 0 && whole.includes('[stderr] ');
  return isComplaint && !cut.endsWith(whole.slice(start))
    ? cut + shorten(whole.slice(start), LAST_LINE_CHARACTERS)
    : cut;
}

/** Copied, because a slice would keep a candidate's whole output alive. */
function excerpts(
  { expected, actual }: Pick<Failure, 'expected' | 'actual'>,
  limit: number,
): Pick<Failure, 'expected' | 'actual'> {
  const [left, right] = shortenPair(expected, actual, limit);
  const copy = (text: string): string => Buffer.from(printable(text)).toString();
  return { expected: copy(left), actual: copy(withLastLine(right, actual)) };
}

/** How each case of one check ended, masked and bounded for a report. */
export class Ledger {
  #passed = 0;
  readonly #failed: string[] = [];
  readonly #notRun: string[] = [];
  readonly #unanswered: string[] = [];
  #whyUnanswered: string | undefined;
  readonly #differences: CaseDifference[] = [];
  readonly #failures: Failure[] = [];
  /** Shown after the others, if there is room. */
  readonly #knownFailures: Failure[] = [];
  readonly #kindsSeen = new Set<string>();
  readonly #passingUses = new Map<string, number>();
  readonly #covered = new Set<string>();
  #roomForValues = WHOLE_CHARACTERS;

  constructor(
    private readonly masker: Masker,
    private readonly knownCases?: KnownCases,
    private readonly wholeCases = false,
  ) {}

  get failed(): boolean {
    return this.#failed.length > 0;
  }

  pass(count: number, uses: readonly string[]): void {
    this.#passed += count;
    for (const name of uses) this.#passingUses.set(name, (this.#passingUses.get(name) ?? 0) + count);
  }

  fail(name: string, given: Difference = { expected: 'what upstream does', actual: 'something else' }): void {
    const label = this.labelOf(name);
    const mask = (text = ''): string => printable(this.masker.text(text));
    const { message, log, clue, step = name, shape = 'differs', uses = [], ownUses = 0, after = [] } = given;
    const values = { expected: this.masker.text(given.expected), actual: this.masker.text(given.actual) };
    const repro = this.masker.command(given.repro ?? '');
    const kind = `${shape} ${uses[0] ?? ''}`;
    // A long repro is kept for the first difference of its kind, so that every cause has an example.
    const keepsRepro = this.wholeCases || repro.length <= BRIEF_REPRO_CHARACTERS || !this.#kindsSeen.has(kind);
    this.#kindsSeen.add(kind);
    const room = this.wholeCases ? Math.max(this.#roomForValues, LIMITS.detailCharacters) : BRIEF_CHARACTERS;
    const kept = excerpts(values, room);
    this.#roomForValues -= kept.expected.length + kept.actual.length;
    this.#failed.push(label);
    this.#differences.push({
      case: label,
      step: step === name ? label : this.labelOf(step),
      shape: mask(shape),
      ...(clue && { clue: mask(clue) }),
      uses: uses.map(mask),
      ...(ownUses > 0 && ownUses < uses.length && { ownUses }),
      ...(after.length > 0 && { after: after.map(mask) }),
      ...kept,
      ...(keepsRepro && { repro }),
    });
    const failures = this.knownCases?.(label, this.#differences.at(-1)) ? this.#knownFailures : this.#failures;
    if (failures.length >= LIMITS.detailedFailuresPerCheck || given.repro === undefined) return;
    failures.push({
      case: label,
      ...(message && { message: mask(message) }),
      repro,
      ...excerpts(values, LIMITS.detailCharacters),
      ...(log && { log: mask(log) }),
    });
  }

  notRun(name: string): void {
    this.#notRun.push(this.labelOf(name));
  }

  unanswered(name: string, cause?: string): void {
    this.#unanswered.push(this.labelOf(name));
    this.#whyUnanswered ??= cause;
  }

  cover(items: readonly string[]): void {
    for (const item of items) this.#covered.add(item);
  }

  isKnown(name: string): boolean {
    return this.knownCases?.(this.labelOf(name)) ?? false;
  }

  /** Why a check that came to its end can be neither a pass nor a plain failure. */
  doubts(): string[] {
    const compared = this.#passed + this.#failed.length;
    const lost = this.#unanswered.length;
    const all = compared + lost + this.#notRun.length;
    if (lost > LIMITS.unansweredShare * all) {
      const cause = this.#whyUnanswered === undefined ? '' : ` (the first: ${this.#whyUnanswered})`;
      return [`The reference gave no answer to ${lost} of ${plural(all, 'case')}${cause}. Mend it, or leave it out.`];
    }
    if (compared === 0) return ['The check ran no case.'];
    return this.#notRun.length > 0 && !this.failed ? ['The check skipped a case, though none failed.'] : [];
  }

  report(): Omit<CheckReport, 'id' | 'tags' | 'status'> {
    return {
      cases: this.#passed + this.#failed.length,
      failures: [...this.#failures, ...this.#knownFailures].slice(0, LIMITS.detailedFailuresPerCheck),
      ...(this.failed && { failedCases: this.#failed, differences: this.#differences }),
      ...(this.#notRun.length > 0 && { skippedCases: this.#notRun }),
      ...(this.#unanswered.length > 0 && { unansweredCases: this.#unanswered }),
      ...(this.#passingUses.size > 0 && { passingUses: Object.fromEntries(this.#passingUses) }),
      ...(this.#covered.size > 0 && { covers: [...this.#covered].sort() }),
    };
  }

  labelOf(name: string): string {
    return caseLabel(this.masker.identity(name), this.masker.text(name));
  }
}
