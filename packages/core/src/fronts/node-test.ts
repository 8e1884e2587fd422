import { constants } from 'node:os';
import { planChecks, type FilterOptions } from '../engine/filter.js';
import { platform } from '../engine/run.js';
import { isOn } from '../engine/selection/variables.js';
import { defaultJobs, Session, type SessionOptions } from '../engine/session.js';
import type { Target } from '../model/target.js';
import { explainCheck, explainStale, provenanceLines, selfCheckNotice, STALE_REMEDY } from '../report/describe.js';
import { NEVER_STARTED, type KnownList } from '../report/known/list.js';
import { loadKnown, type KnownOptions } from '../report/known/load.js';
import { partialNotice, weakNotice } from '../report/run-notices.js';
import type { CheckReport, Stale } from '../report/schema.js';
import { recordFilters } from '../report/selection.js';
import { isBad } from '../report/summary.js';
import { messageOf } from '../system/errors.js';
import { surroundings } from '../system/surroundings.js';
import { printable } from '../system/text/printable.js';

/** Without `connect`: an interrupt ends this front at once, and would leave keys in the user's server. */
export type SuiteOptions = Omit<SessionOptions, 'connect'> & FilterOptions & KnownOptions;

/** Our own stack would only bury the command and the diff. */
function plainError(message: string): Error {
  return Object.assign(new Error(message), { stack: message });
}

function staleError(stale: Stale[]): Error {
  return plainError([...stale.map(explainStale), STALE_REMEDY].join('\n'));
}

function say(line: string | undefined): void {
  if (line !== undefined) console.log(line);
}

/** node --test and a terminal may each send the signal. With no listener, the second would cut the clean-up short. */
function exitOnSignals(): void {
  for (const name of ['SIGINT', 'SIGTERM'] as const)
    process.on(name, () => process.exit(128 + constants.signals[name]));
}

/** Registers one node:test test for each check of the target. */
export async function registerSuite(target: Target, options: SuiteOptions = {}): Promise<void> {
  const { after, describe, it } = await import('node:test');
  exitOnSignals();
  const checks = planChecks([target], options).flatMap((plan) => plan.checks);
  let noSkips: boolean;
  let known: KnownList | undefined;
  let session: Session;
  try {
    noSkips = isOn(surroundings(options).env, 'RECIPKG_TEST_NO_SKIPS');
    known = await loadKnown(options);
    session = await Session.open(target, checks, { onNotice: say, ...options });
  } catch (error) {
    void it(`${target.id} can run`, () => Promise.reject(plainError(messageOf(error))));
    return;
  }
  say(selfCheckNotice(session.header));
  for (const [label, value] of provenanceLines(session.header, platform())) say(`${label.padEnd(11)}${value}`);
  const weak = known?.countWeak([target]) ?? 0;
  if (weak > 0) say(weakNotice(weak));
  say(partialNotice({ targets: [], filters: recordFilters(options, target.checks.length - checks.length) }));

  const reports: CheckReport[] = [];
  void describe(target.id, { concurrency: options.jobs ?? defaultJobs(target) }, () => {
    const unmatched = known?.unmatched(target) ?? [];
    if (unmatched.length > 0)
      void it('every known difference matches a check', () => Promise.reject(staleError(unmatched)));
    for (const check of checks) {
      void it(`${target.id}/${check.id}`, async (test) => {
        const report = await session.run(check, known);
        reports.push(report);
        const unreached = session.stopped && session.missingFor(check) === undefined;
        if (isBad(report) || (report.status === 'skip' && (noSkips || unreached)))
          throw plainError(explainCheck(report));
        const stale = known?.passing(report);
        if (stale) throw staleError([stale]);
        // A known difference is neither a pass nor a failure, which node:test calls todo.
        if (report.known) test.todo(printable(`known: ${report.known.reason}`));
        if (report.status === 'skip') test.skip(report.reason);
      });
    }
    after(async () => {
      const result = await session.close(reports);
      for (const warning of result.warnings ?? []) say(`Warning: ${warning}`);
      if (reports.length > 0 && reports.every(({ status }) => status === 'skip')) {
        say(`NOTHING WAS CHECKED for ${target.id}: ${reports[0]?.reason ?? ''}`);
      } else say(selfCheckNotice(session.header));
      const [blind] = known?.excusedBlindly(result) ?? [];
      const problem = blind ? `${NEVER_STARTED}\n${explainCheck(blind)}` : result.crashes?.join('\n');
      if (problem !== undefined) {
        // Some releases of Node exit 0 when only this hook fails.
        process.exitCode = 1;
        throw plainError(problem);
      }
    });
  });
}
