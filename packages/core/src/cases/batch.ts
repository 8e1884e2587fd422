import { judge } from '../drivers/command/judge.js';
import { CaseLauncher } from '../drivers/command/launcher.js';
import type { Batcher, Dialect } from '../drivers/command/options.js';
import type { Expected, Outcome } from '../model/command.js';
import type { Fixture, Scope } from '../model/scope.js';
import { toBuffer } from '../system/text/bytes.js';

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
  const whole = await launcher.runBatch(batcher.pack(cases));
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
