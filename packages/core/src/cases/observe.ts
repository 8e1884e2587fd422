import type { CaseLauncher } from '../drivers/command/launcher.js';
import type { Dialect } from '../drivers/command/options.js';
import type { Outcome } from '../model/command.js';
import { LIMITS } from '../system/limits.js';
import { inGroups, launchTogether } from './batch.js';

/** An old release may hang on a whole family of cases, as jq 1.6 does on an empty needle. */
export const MAX_REFERENCE_HANGS_IN_A_ROW = 40;
const MIN_TIMEOUT_MS = 400;

/**
 * What a program does with each case, in as few launches as its dialect allows. After several timeouts the remaining
 * cases are left undefined. With `persist`, only a long row of them has that effect.
 */
export async function observeAll<Case>(
  launcher: CaseLauncher,
  dialect: Dialect<Case>,
  cases: Case[],
  { persist = false } = {},
): Promise<(Outcome | undefined)[]> {
  const { batcher } = dialect;
  const outcomes: (Outcome | undefined)[] = [];
  const hangs = { total: 0, inARow: 0 };
  let slowestAnswerMs = 0;
  const alone = async (testCase: Case): Promise<Outcome | undefined> => {
    if (persist ? hangs.inARow >= MAX_REFERENCE_HANGS_IN_A_ROW : hangs.total >= LIMITS.runawaysPerCheck)
      return undefined;
    const started = performance.now();
    const outcome = await launcher.observe(dialect.toInput(testCase));
    hangs.total += Number(outcome.runaway === true);
    hangs.inARow = outcome.runaway ? hangs.inARow + 1 : 0;
    if (!outcome.runaway) slowestAnswerMs = Math.max(slowestAnswerMs, performance.now() - started);
    // Once we know how long its answers take, each further hang need not cost a whole timeout.
    if (persist && hangs.total > 0 && slowestAnswerMs > 0)
      launcher.timeoutMs = Math.max(MIN_TIMEOUT_MS, 5 * slowestAnswerMs);
    return outcome;
  };
  for (const group of inGroups(cases, batcher?.size ?? 1)) {
    const together = batcher && group.length > 1 && hangs.total === 0;
    const parts = together ? (await launchTogether(launcher, { ...dialect, batcher }, group)).parts : [];
    outcomes.push(...parts);
    for (const testCase of group.slice(parts.length)) outcomes.push(await alone(testCase));
  }
  return outcomes;
}

/** False when a reference crashed or hung, and so has no answer. A wrapper turns a signal into a status above 128. */
export function isAnswer(outcome: Outcome | undefined): outcome is Outcome {
  return outcome !== undefined && outcome.problem === undefined && ![134, 137, 139].includes(outcome.status ?? 0);
}
