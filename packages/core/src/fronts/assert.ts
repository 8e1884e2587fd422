import { explainCheck, explainStale, STALE_REMEDY } from '../report/describe.js';
import type { Report } from '../report/schema.js';
import { exitCodeOf, isBad } from '../report/summary.js';
import { plural } from '../system/text/printable.js';

const SHOWN = 10;

/** Throws, with the first failures, unless the CLI would exit 0 on this report. A run of nothing but skips throws. */
export function assertPassed(report: Report, rules: { noSkips?: boolean } = {}): void {
  if (exitCodeOf(report, { ...rules, named: true }) === 0) return;
  const checks = report.targets.flatMap((target) => target.checks);
  const stale = report.targets.flatMap((target) => target.stale ?? []).map(explainStale);
  if (stale.length > 0 && !checks.some(isBad)) throw new Error([...stale, STALE_REMEDY].join('\n'));
  const crashes = report.targets.flatMap((target) => target.crashes ?? []);
  if (crashes.length > 0 && !checks.some(isBad)) throw new Error(crashes.join('\n'));
  const blamed = checks.some(isBad) ? checks.filter(isBad) : checks.filter(({ status }) => status === 'skip');
  const heading = `${plural(blamed.length, 'check')} of ${checks.length} did not pass${report.complete ? '' : ', and the run stopped early'}.`;
  throw new Error([heading, ...blamed.slice(0, SHOWN).map(explainCheck), ...stale].join('\n\n'));
}
