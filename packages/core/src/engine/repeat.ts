import { failedLabels } from '../report/case-keys.js';
import { outcomeOf } from '../report/known/fingerprint.js';
import type { CheckReport } from '../report/schema.js';
import { isBad, isCutShort } from '../report/summary.js';
import { plural, shorten } from '../system/text/printable.js';

function describe(run: CheckReport): string {
  if (run.status !== 'fail') return run.status;
  const shapes = [...new Set(run.differences?.map(({ shape }) => shape))].join(', ');
  const notRun = run.skippedCases ? `, with ${run.skippedCases.length} not run` : '';
  const share = run.cases > 1 ? ` in ${plural(failedLabels(run).length, 'case')}` : '';
  return `fail${share}${shapes && ` (${shorten(shapes, 80)})`}${notRun}`;
}

/** Runs a check several times. If its status or its fingerprint varies, it is flaky, and shows its first bad run. */
export async function repeated(times: number, runOnce: () => Promise<CheckReport>): Promise<CheckReport> {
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
