import { LIMITS } from '../limits.js';
import { inGroups, launchTogether } from './batch.js';
import type { CaseLauncher } from './launcher.js';
import type { Dialect, Outcome } from './types.js';

/**
 * What a program does with each case, in as few launches as its dialect allows. After several timeouts the remaining
 * cases are left undefined.
 */
export async function observeAll<Case>(
  launcher: CaseLauncher,
  dialect: Dialect<Case>,
  cases: Case[],
): Promise<(Outcome | undefined)[]> {
  const { batcher } = dialect;
  const outcomes: (Outcome | undefined)[] = [];
  let runaways = 0;
  for (const group of inGroups(cases, batcher?.size ?? 1)) {
    const together = batcher && group.length > 1 && runaways < LIMITS.runawaysPerCheck;
    const parts = together ? (await launchTogether(launcher, { ...dialect, batcher }, group)).parts : [];
    outcomes.push(...parts);
    for (const testCase of group.slice(parts.length)) {
      const outcome =
        runaways < LIMITS.runawaysPerCheck ? await launcher.observe(dialect.toInput(testCase)) : undefined;
      if (outcome?.runaway) runaways += 1;
      outcomes.push(outcome);
    }
  }
  return outcomes;
}

/** False when a reference crashed or hung, and so has no answer. A wrapper turns a signal into a status above 128. */
export function isAnswer(outcome: Outcome | undefined): outcome is Outcome {
  return outcome !== undefined && outcome.problem === undefined && ![134, 137, 139].includes(outcome.status ?? 0);
}
