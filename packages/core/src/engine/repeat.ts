import { failedLabels, unpassedKeys } from '../report/case-keys.js';
import type { CheckReport } from '../report/schema.js';
import { isBad, isCutShort } from '../report/summary.js';
import { plural } from '../system/text/printable.js';

function describe(run: CheckReport): string {
  return run.status === 'fail' && run.cases > 1 ? `fail in ${plural(failedLabels(run).length, 'case')}` : run.status;
}

/** Runs a check several times. If its status or its failing cases vary, it is flaky, and shows its first bad run. */
export async function repeated(times: number, runOnce: () => Promise<CheckReport>): Promise<CheckReport> {
  const outcomeOf = (run: CheckReport): string => `${run.status} ${unpassedKeys(run).join()}`;
  let shown = await runOnce();
  if (times <= 1 || isCutShort(shown)) return shown;
  const outcomes = new Map([[outcomeOf(shown), { text: describe(shown), count: 1 }]]);
  const kept = [...(shown.kept ?? [])];
  let durationMs = shown.durationMs ?? 0;
  for (let round = 1; round < times; round += 1) {
    const run = await runOnce();
    // A pass is claimed only when every repeat was seen.
    if (isCutShort(run) && !isBad(shown) && outcomes.size === 1) return run;
    if (isCutShort(run)) break;
    const outcome = outcomes.get(outcomeOf(run)) ?? { text: describe(run), count: 0 };
    outcomes.set(outcomeOf(run), { ...outcome, count: outcome.count + 1 });
    kept.push(...(run.kept ?? []));
    durationMs += run.durationMs ?? 0;
    if (!isBad(shown) && isBad(run)) shown = run;
  }
  const report = { ...shown, ...(kept.length > 0 && { kept: [...new Set(kept)] }), durationMs };
  if (outcomes.size === 1) return report;
  const tally = [...outcomes.values()].map(({ text, count }) => `${count} × ${text}`).join(', ');
  const reason = [`Its outcome varied between repeats: ${tally}.`, shown.reason ?? []].flat().join('\n');
  return { ...report, status: 'flaky', reason };
}
