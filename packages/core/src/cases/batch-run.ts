import { expectationFrom, judge } from '../drivers/command/judge.js';
import { nameOf, type CaseLauncher } from '../drivers/command/launcher.js';
import type { CheckContext } from '../model/check.js';
import type { Expected, Outcome } from '../model/command.js';
import { inGroups, launchTogether, type BatchedDialect, type Row } from './batch.js';
import { runCase } from './command-check.js';
import { isAnswer } from './observe.js';

/**
 * Runs one check's cases in batches. A difference is shown by launching its case alone, so that the repro is small and
 * true. A candidate that fails everything costs only a few such launches.
 */
export class BatchRun<Case> {
  #passes = 0;
  #failures = 0;
  #singly = false;
  /** Batches that broke while nothing had passed, as when the feature is missing altogether. */
  readonly #broken: Row<Case>[] = [];

  constructor(
    private readonly context: CheckContext,
    private readonly launcher: CaseLauncher,
    private readonly dialect: BatchedDialect<Case>,
    /** A live reference is asked again about a case that is launched alone. */
    private readonly expectedAlone: (row: Row<Case>) => Promise<Expected>,
    private readonly reference?: CaseLauncher,
  ) {}

  async run(rows: Row<Case>[]): Promise<void> {
    const { size, probe } = this.dialect.batcher;
    // A batch can show only the endings that its probe has. A live reference may give others, such as a compile error.
    const fits = ([, { status }]: Row<Case>): boolean => probe.some(([, expected]) => expected.status === status);
    for (const group of inGroups(rows.filter(fits), size)) await this.#together(group);
    for (const row of rows) if (!fits(row)) await this.#alone(row);
    // One sign of life is enough to tell the rest apart. Look for it at the start, the middle and the end.
    for (const place of [0, 0.5, 1]) {
      const [row] = this.#passes > 0 ? [] : this.#broken.splice(Math.floor(place * (this.#broken.length - 1)), 1);
      if (row) await this.#alone(row);
    }
    if (this.#passes === 0) this.#failUnseen(this.#broken);
    else for (const group of inGroups(this.#broken, size)) await this.#together(group);
  }

  async #together(rows: Row<Case>[]): Promise<void> {
    if (this.#singly || rows.length === 1) {
      for (const row of rows) await this.#alone(row);
      return;
    }
    const failuresBefore = this.#failures;
    const { whole, parts } = await launchTogether(
      this.launcher,
      this.dialect,
      rows.map(([testCase]) => testCase),
    );
    // Slowness adds up in a batch, and is no difference. Alone, only a case that really hangs costs a timeout.
    if (whole.runaway) {
      this.#singly = true;
      return this.#together(rows);
    }
    const suspects = rows.filter(
      ([, expected], index) => parts[index] && judge(expected, parts[index], this.launcher.options),
    );
    this.#passes += parts.length - suspects.length;
    this.context.pass(parts.length - suspects.length);
    const [culprit, ...rest] = rows.slice(parts.length);
    await this.#confirm(suspects, culprit !== undefined);
    if (culprit && this.#passes === 0) {
      this.#broken.push(culprit, ...rest);
      return;
    }
    if (culprit) await this.#alone(culprit);
    for (const half of inGroups(rest, Math.ceil(rest.length / 2) || 1)) await this.#together(half);
    if (this.#failures === failuresBefore && (suspects.length > 0 || culprit))
      await this.#failTogether(rows, whole, parts);
  }

  async #confirm(suspects: Row<Case>[], spare: boolean): Promise<void> {
    const isKnown = ([testCase]: Row<Case>): boolean => this.context.isKnown(nameOf(this.dialect.toInput(testCase)));
    const newFirst = [...suspects.filter((row) => !isKnown(row)), ...suspects.filter(isKnown)];
    let details = this.#passes > 0 ? 3 : spare ? 0 : 1;
    for (const [index, row] of newFirst.entries()) {
      if (details === 0) return this.#failUnseen(newFirst.slice(index));
      if (!(await this.#alone(row))) details -= 1;
    }
  }

  async #alone(row: Row<Case>): Promise<boolean> {
    const passed = await runCase(
      this.context,
      this.launcher,
      this.dialect.toInput(row[0]),
      await this.expectedAlone(row),
    );
    if (passed) this.#passes += 1;
    else this.#failures += 1;
    return passed;
  }

  #failUnseen(rows: Row<Case>[]): void {
    this.#failures += rows.length;
    for (const [testCase] of rows) this.context.fail(nameOf(this.dialect.toInput(testCase)));
  }

  async #failTogether(rows: Row<Case>[], whole: Outcome, parts: Outcome[]): Promise<void> {
    const input = this.dialect.batcher.pack(rows.map(([testCase]) => testCase));
    const answer = await this.reference?.runBatch(input);
    if (answer && (!isAnswer(answer) || !judge(expectationFrom(answer), whole, this.launcher.options))) return;
    const differences = rows.map(
      ([, expected], index) => parts[index] && judge(expected, parts[index], this.launcher.options),
    );
    const index = differences.findIndex(Boolean);
    const difference = differences[index] ??
      judge({ stdout: true }, whole) ?? { expected: `${rows.length} results`, actual: `${parts.length} results` };
    const where = index < 0 ? 'the launch breaks' : `case ${index + 1} differs`;
    this.#failures += 1;
    this.context.fail(`together: ${nameOf(input)}`, {
      ...difference,
      message: `each of these ${rows.length} cases is right alone, but ${where} when they run together`,
      repro: this.launcher.repro(input),
    });
  }
}
