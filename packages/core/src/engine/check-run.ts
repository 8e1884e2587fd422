import { AssertionError } from 'node:assert';
import type { ZodType } from 'zod';
import { recordedRows } from '../cases/recordings.js';
import type { Check, CheckContext } from '../model/check.js';
import type { Difference } from '../model/difference.js';
import type { CheckReport } from '../report/schema.js';
import { CheckFailure, messageOf, Skipped } from '../system/errors.js';
import { show } from '../system/expect.js';
import { LIMITS } from '../system/limits.js';
import { shorten } from '../system/text/printable.js';
import { Ledger } from './ledger.js';
import type { RunState } from './run-state.js';
import { RunScope } from './scope.js';

function differenceIn(error: unknown): Difference | undefined {
  if (error instanceof CheckFailure) return error.difference;
  if (!(error instanceof AssertionError)) return undefined;
  const message = error.generatedMessage ? undefined : error.message;
  return { message, expected: show(error.expected), actual: show(error.actual) };
}

/** Runs one check and tallies its cases. */
export class CheckRun extends RunScope implements CheckContext {
  #keepOnFailure: boolean;
  /** When the last case ended. What servers logged before that says nothing of the next. */
  #caseStart = performance.now();
  readonly #ledger: Ledger;

  constructor(
    state: RunState<RunScope>,
    private readonly check: Check,
    knownCases?: (label: string) => boolean,
  ) {
    super(state);
    this.#keepOnFailure = state.settings.keep;
    this.#ledger = new Ledger(state.masker, knownCases, state.settings.wholeCases);
  }

  get exhausted(): boolean {
    return this.runaways >= LIMITS.runawaysPerCheck;
  }

  pass = (count = 1, uses: readonly string[] = []): void => {
    this.#ledger.pass(count, uses);
    this.#caseStart = performance.now();
    if (count > 0) this.state.passed();
  };

  fail = (name: string, difference?: Difference): void => {
    const { services } = this;
    const message = [difference?.message ?? [], services.flatMap((service) => service.died ?? [])].flat().join('; ');
    const tails = services.map((service) => service.logTail(this.#caseStart)).filter(Boolean);
    const log = tails.join('\n') || difference?.log;
    this.#caseStart = performance.now();
    this.#ledger.fail(name, difference && { ...difference, message, log, repro: difference.repro ?? this.repro() });
  };

  skipCase = (name: string): void => this.#ledger.notRun(name);

  unanswered = (name: string, cause?: string): void => this.#ledger.unanswered(name, cause);

  cover = (items: readonly string[]): void => this.#ledger.cover(items);

  isKnown = (name: string): boolean => this.#ledger.isKnown(name);

  case = async (name: string, body: () => unknown): Promise<boolean> => {
    try {
      await body();
      this.pass();
      return true;
    } catch (error) {
      const difference = differenceIn(error);
      if (!difference || this.signal.aborted) throw error;
      this.fail(name, difference);
      return false;
    }
  };

  recorded = <Row>(row: ZodType<Row>): Row[] => recordedRows(this.state.settings.target, this.check, row);

  keepOnFailure = (): void => {
    this.#keepOnFailure = true;
  };

  async execute(): Promise<Omit<CheckReport, 'id' | 'tags'>> {
    const errors: string[] = [];
    let skipped: string | undefined;
    try {
      skipped = await this.check.skipIf?.(this);
      if (skipped === undefined) await this.check.run(this);
    } catch (error) {
      const difference = differenceIn(error);
      if (this.signal.aborted) skipped = `not finished: ${this.state.stopped ?? ''}`;
      else if (error instanceof Skipped) skipped = error.message;
      else if (difference) this.fail('set-up', difference);
      else errors.push(messageOf(error));
    }
    if (skipped === undefined) this.#failOnCrash();
    if (skipped === undefined && errors.length === 0) errors.push(...this.#ledger.doubts());
    const { failed } = this.#ledger;
    if (skipped === undefined && errors.length === 0 && !failed) this.cover(this.check.covers ?? []);
    errors.push(...(await this.unwind()));
    const keep = this.#keepOnFailure && (failed || errors.length > 0);
    const kept = keep ? (this.state.settings.keep ? this.lineage : [this]).flatMap((scope) => scope.keep()) : [];
    errors.push(...(await this.end()));
    const status = errors.length > 0 ? 'error' : failed ? 'fail' : skipped === undefined ? 'pass' : 'skip';
    const reason = errors.length > 0 ? errors.join('\n') : skipped;
    return {
      status,
      ...this.#ledger.report(),
      ...(reason !== undefined && { reason: shorten(this.state.mask(reason), LIMITS.detailCharacters) }),
      ...(kept.length > 0 && { kept: kept.map((path) => this.state.masker.path(path)) }),
    };
  }

  #failOnCrash(): void {
    const [crash] = this.#ledger.failed ? [] : this.crashes;
    if (crash === undefined) return;
    this.fail('the server', { shape: 'crashes', expected: 'it serves until it is stopped', actual: crash });
  }
}
