import type { CheckContext, Fixture, Scope } from '../model.js';
import { toBuffer } from '../text/bytes.js';
import { runCase } from './command-check.js';
import { judge } from './judge.js';
import { CaseLauncher, nameOf } from './launcher.js';
import type { Batcher, Dialect, Expected, Outcome } from './types.js';

export type Row<Case> = [Case, Expected];
export type BatchedDialect<Case> = Dialect<Case> & { batcher: Batcher<Case> };

/** Splits into the fewest groups of at most `size`, evenly. */
export function inGroups<Item>(items: Item[], size: number): Item[][] {
  const count = Math.ceil(items.length / size);
  const edge = (index: number): number => Math.round((index * items.length) / count);
  return Array.from({ length: count }, (_, index) => items.slice(edge(index), edge(index + 1)));
}

/** The outcomes that one launch shows: of every case if it went well, otherwise of those before it broke. */
export async function launchTogether<Case>(
  launcher: CaseLauncher,
  { batcher, toInput }: BatchedDialect<Case>,
  cases: Case[],
): Promise<{ whole: Outcome; parts: Outcome[] }> {
  const whole = await launcher.run(batcher.pack(cases));
  const parts = batcher.unpack(toBuffer(whole.stdout));
  const clean = whole.problem === undefined && whole.status === 0 && whole.stderr === '';
  // A bad ending or a warning belongs to no case in particular, so it puts them all in doubt.
  if (parts.length > cases.length || (!clean && (parts.length === cases.length || whole.status === 0)))
    return { whole, parts: [] };
  const normalize = (part: Outcome, index: number): Outcome => launcher.normalize(part, toInput(cases[index] as Case));
  return { whole, parts: launcher.options.normalize ? parts.map(normalize) : parts };
}

const probes = new WeakMap<object, Fixture<boolean>>();

/** False for a young candidate that gets simple cases right, but lacks what joins them into one launch. */
export function canBatch<Case>(scope: Scope, dialect: BatchedDialect<Case>): Promise<boolean> {
  const { batcher, toInput } = dialect;
  const probe: Fixture<boolean> =
    probes.get(batcher) ??
    (async (own) => {
      const launcher = new CaseLauncher(own, own.program());
      const { parts } = await launchTogether(
        launcher,
        dialect,
        batcher.probe.map(([testCase]) => testCase),
      );
      if (batcher.probe.every(([, expected], index) => parts[index] && !judge(expected, parts[index]))) return true;
      for (const [testCase, expected] of batcher.probe)
        if (judge(expected, await launcher.run(toInput(testCase)))) return true;
      return false;
    });
  probes.set(batcher, probe);
  return scope.use(probe);
}

/**
 * Runs one group of cases in one launch. A difference is shown by launching its case alone, so that the repro is small
 * and true. A candidate that fails everything costs one such launch per group, and no more.
 */
export class BatchRun<Case> {
  #passes = 0;
  #failures = 0;

  constructor(
    private readonly context: CheckContext,
    private readonly launcher: CaseLauncher,
    private readonly dialect: BatchedDialect<Case>,
    /** A live reference is asked again about a case that is launched alone. */
    private readonly expectedAlone: (row: Row<Case>) => Promise<Expected>,
  ) {}

  async run(rows: Row<Case>[]): Promise<void> {
    const [first] = rows;
    if (this.context.exhausted) return this.#failUnseen(rows);
    if (rows.length <= 1) {
      if (first) await this.#alone(first);
      return;
    }
    const failuresBefore = this.#failures;
    const { whole, parts } = await launchTogether(
      this.launcher,
      this.dialect,
      rows.map(([testCase]) => testCase),
    );
    const suspects = rows.filter(
      ([, expected], index) => parts[index] && judge(expected, parts[index], this.launcher.options),
    );
    this.#passes += parts.length - suspects.length;
    this.context.pass(parts.length - suspects.length);
    const broke = parts.length < rows.length;
    const [culprit, ...rest] = rows.slice(parts.length);
    await this.#confirm(suspects, broke);
    if (culprit) {
      await this.#alone(culprit);
      if (this.#passes === 0) this.#failUnseen(rest);
      else for (const half of inGroups(rest, Math.ceil(rest.length / 2) || 1)) await this.run(half);
    }
    // Slowness adds up in a batch, and is no difference. Anything else that shows only there is one.
    if (this.#failures === failuresBefore && (suspects.length > 0 || (broke && !whole.runaway)))
      this.#failTogether(rows, whole, parts);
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

  #failTogether(rows: Row<Case>[], whole: Outcome, parts: Outcome[]): void {
    const input = this.dialect.batcher.pack(rows.map(([testCase]) => testCase));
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
