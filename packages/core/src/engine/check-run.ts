import { AssertionError } from 'node:assert';
import type { ZodType } from 'zod';
import { recordedRows } from '../cases/recordings.js';
import type { Check, CheckContext } from '../model/check.js';
import type { Difference } from '../model/difference.js';
import { caseLabel } from '../report/case-keys.js';
import type { CheckReport, Failure } from '../report/schema.js';
import { CheckFailure, messageOf } from '../system/errors.js';
import { show } from '../system/expect.js';
import { LIMITS } from '../system/limits.js';
import { printable, shorten, shortenPair } from '../system/text/printable.js';
import type { RunState } from './run-state.js';
import { RunScope } from './scope.js';

function differenceOf(error: unknown): Difference | undefined {
  if (error instanceof CheckFailure) return error.difference;
  if (!(error instanceof AssertionError)) return undefined;
  const message = error.generatedMessage ? undefined : error.message;
  return { message, expected: show(error.expected), actual: show(error.actual) };
}

/** Runs one check and tallies its cases. */
export class CheckRun extends RunScope implements CheckContext {
  #passed = 0;
  #keepOnFailure: boolean;
  readonly #failed: string[] = [];
  readonly #skipped: string[] = [];
  readonly #failures: Failure[] = [];
  /** Shown after the others, if there is room. */
  readonly #knownFailures: Failure[] = [];

  constructor(
    state: RunState,
    private readonly check: Check,
    private readonly knownCases?: (label: string) => boolean,
  ) {
    super(state);
    this.#keepOnFailure = state.settings.keep;
  }

  get exhausted(): boolean {
    return this.runaways >= LIMITS.runawaysPerCheck;
  }

  pass = (count = 1): void => {
    this.#passed += count;
    if (count > 0) this.state.passed();
  };

  fail = (name: string, difference?: Difference): void => {
    const label = this.#label(name);
    this.#failed.push(label);
    const failures = this.knownCases?.(label) ? this.#knownFailures : this.#failures;
    if (difference && failures.length < LIMITS.detailedFailuresPerCheck) {
      failures.push({ case: label, ...this.#describe(difference) });
    }
  };

  skipCase = (name: string): void => {
    this.#skipped.push(this.#label(name));
  };

  isKnown = (name: string): boolean => this.knownCases?.(this.#label(name)) ?? false;

  case = async (name: string, body: () => unknown): Promise<boolean> => {
    try {
      await body();
      this.pass();
      return true;
    } catch (error) {
      const difference = differenceOf(error);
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
      const difference = differenceOf(error);
      if (this.signal.aborted) skipped = `not finished: ${this.state.stopped ?? ''}`;
      else if (difference) this.fail('set-up', difference);
      else errors.push(messageOf(error));
    }
    const [crash] = this.#failed.length === 0 && skipped === undefined ? this.crashes : [];
    if (crash !== undefined) this.fail('the server', { expected: 'it serves until it is stopped', actual: crash });
    const cases = this.#passed + this.#failed.length;
    const failed = this.#failed.length > 0;
    if (cases === 0 && skipped === undefined && errors.length === 0) errors.push('The check ran no case.');
    if (this.#skipped.length > 0 && !failed && skipped === undefined)
      errors.push('The check skipped a case, though none failed.');
    errors.push(...(await this.unwind()));
    const keep = this.#keepOnFailure && (failed || errors.length > 0);
    const kept = keep ? (this.state.settings.keep ? this.lineage : [this]).flatMap((scope) => scope.keep()) : [];
    errors.push(...(await this.close()));
    const status = errors.length > 0 ? 'error' : failed ? 'fail' : skipped === undefined ? 'pass' : 'skip';
    const reason = errors.length > 0 ? errors.join('\n') : skipped;
    return {
      status,
      cases,
      failures: [...this.#failures, ...this.#knownFailures].slice(0, LIMITS.detailedFailuresPerCheck),
      ...(failed && { failedCases: this.#failed }),
      ...(this.#skipped.length > 0 && { skippedCases: this.#skipped }),
      ...(reason !== undefined && { reason: shorten(this.state.mask(reason), LIMITS.detailCharacters) }),
      ...(kept.length > 0 && { kept: kept.map((path) => this.state.masker.path(path)) }),
    };
  }

  #label(name: string): string {
    return caseLabel(this.state.masker.identity(name), this.state.mask(name));
  }

  #describe({ message, repro, ...values }: Difference): Failure {
    const mask = (text: string): string => this.state.mask(text);
    // Copied, because a slice would keep a candidate's whole output alive.
    const [expected = '', actual = ''] = shortenPair(
      mask(values.expected),
      mask(values.actual),
      LIMITS.detailCharacters,
    ).map((text) => Buffer.from(printable(text)).toString());
    const deaths = this.services.flatMap((service) => service.died ?? []);
    const said = [message ?? [], deaths].flat().join('; ');
    const log = this.services
      .map((service) => service.logTail())
      .filter(Boolean)
      .join('\n');
    return {
      ...(said && { message: printable(mask(said)) }),
      repro: this.state.masker.command(repro ?? this.lineage.flatMap((scope) => scope.notes).join('\n')),
      expected,
      actual,
      ...(log && { log: printable(mask(log)) }),
    };
  }
}
