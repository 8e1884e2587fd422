import { LIMITS } from '../limits.js';
import { inGroups, launchTogether } from './batch.js';
import type { CaseLauncher } from './launcher.js';
import type { Dialect, Outcome } from './types.js';

const HUNG_BEFORE_MS = 2000;

/**
 * What a program does with each case, in as few launches as its dialect allows. After `maxRunaways` timeouts the
 * remaining cases are left undefined.
 */
export async function observeAll<Case>(
  launcher: CaseLauncher,
  dialect: Dialect<Case>,
  cases: Case[],
  maxRunaways: number = LIMITS.runawaysPerCheck,
): Promise<(Outcome | undefined)[]> {
  const { batcher } = dialect;
  const outcomes: (Outcome | undefined)[] = [];
  let runaways = 0;
  for (const group of inGroups(cases, batcher?.size ?? 1)) {
    const together = batcher && group.length > 1 && runaways === 0;
    const parts = together ? (await launchTogether(launcher, { ...dialect, batcher }, group)).parts : [];
    outcomes.push(...parts);
    for (const testCase of group.slice(parts.length)) {
      const outcome = runaways < maxRunaways ? await launcher.observe(dialect.toInput(testCase)) : undefined;
      // A program that has hung once will again, and need not be waited for as long.
      if (outcome?.runaway && ++runaways === 1 && launcher.program.role === 'reference')
        launcher.timeoutMs = HUNG_BEFORE_MS;
      outcomes.push(outcome);
    }
  }
  return outcomes;
}

/** False when a reference crashed or hung, and so has no answer. A wrapper turns a signal into a status above 128. */
export function isAnswer(outcome: Outcome | undefined): outcome is Outcome {
  return outcome !== undefined && outcome.problem === undefined && ![134, 137, 139].includes(outcome.status ?? 0);
}
