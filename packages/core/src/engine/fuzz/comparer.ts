import type { Comparer } from '../../cases/fuzz/shrink.js';
import type { Check } from '../../model/check.js';
import type { Fuzzer, Sides, Verdict } from '../../model/fuzz.js';
import { CheckFailure, Stopped } from '../../system/errors.js';
import type { Session } from '../session.js';

/** Runs a fuzzer's comparisons in a session. Once that is stopped, they throw Stopped and give no verdict. */
export class SessionComparer implements Comparer {
  /** True once the candidate has timed out or overflowed several times within one group of cases. */
  exhausted = false;

  constructor(
    private readonly session: Session,
    private readonly check: Check,
    private readonly fuzzer: Fuzzer,
  ) {}

  async alone(testCase: unknown): Promise<Verdict> {
    return this.#withSides((sides) => this.#compare(testCase, sides));
  }

  group(cases: unknown[]): Promise<Verdict[]> {
    return this.#withSides(async (sides) => {
      if (this.fuzzer.batch && cases.length > 1) return this.fuzzer.batch.compare(cases, sides);
      const verdicts: Verdict[] = [];
      for (const testCase of cases) if (!sides.context.exhausted) verdicts.push(await this.#compare(testCase, sides));
      return verdicts;
    });
  }

  async #compare(testCase: unknown, sides: Sides): Promise<Verdict> {
    sides.context.signal.throwIfAborted();
    try {
      return await this.fuzzer.compare(testCase, sides);
    } catch (error) {
      if (!(error instanceof CheckFailure)) throw error;
      return { repro: `# the case: ${JSON.stringify(testCase)}`, ...error.difference };
    }
  }

  #withSides<Value>(work: (sides: Sides) => Promise<Value>): Promise<Value> {
    return this.session.withContext(this.check, async (context) => {
      const { reference, signal } = context;
      if (!reference) throw new Error('No reference is selected.');
      try {
        signal.throwIfAborted();
        const value = await work({ context, candidate: context.program(reference.name), reference });
        // A program that we killed has not differed.
        signal.throwIfAborted();
        this.exhausted ||= context.exhausted;
        return value;
      } catch (error) {
        throw signal.aborted ? new Stopped() : error;
      }
    });
  }
}
