// jq beside its bare launches, with ten times the cases, and with candidates that misbehave.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pinnedProgram, scratchFolder, writeScript } from '@recipkg-tests/core/testing';
import jq from '@recipkg-tests/jq';
import { bareLaunchSeconds, measureCli, measureRun, median, say } from './measure.js';

const ROUNDS = 5;
const { path: upstream, skip } = await pinnedProgram(jq);
if (skip) throw new Error(skip);

/** A target with every jq check ten times over, each copy with recordings of its own. */
function tenfoldTarget(): string {
  const folder = scratchFolder();
  const recordings = jq.recordings ?? '';
  for (const name of readdirSync(recordings)) {
    const text = readFileSync(new URL(name, recordings), 'utf8');
    for (let copy = 0; copy < 10; copy += 1)
      writeFileSync(join(folder, `${copy}${name}`), text.replaceAll('\n## ', `\n## ${copy}`));
  }
  const module = `import jq from '@recipkg-tests/jq';
    const checks = [...'0123456789'].flatMap((copy) => jq.checks.map((check) => ({ ...check, id: copy + check.id })));
    export default { ...jq, checks, recordings: new URL('./', import.meta.url) };`;
  writeFileSync(join(folder, 'tenfold.mjs'), module);
  return join(folder, 'tenfold.mjs');
}

const describe = (run: { seconds: number; megabytes: number }): string =>
  `${run.seconds.toFixed(1)} s, ${run.megabytes.toFixed(0)} MB`;

const { launches, summary } = measureRun(['jq', '--candidate', upstream]);
say('jq 1.8.2', `${summary.cases} cases in ${launches} launches`);
say('a candidate that fails everything', `${measureRun(['jq', '--candidate', 'false'], 1).launches} launches`);

// In turns, so that a change in the machine's load falls on both alike.
const rounds = Array.from({ length: ROUNDS }, () => ({
  bare: bareLaunchSeconds(upstream, launches),
  whole: measureCli(['run', 'jq', '--candidate', upstream]),
  one: measureCli(['run', 'jq', '--candidate', upstream, '--filter', 'jq/math/pow-agrees-on-edge-values']),
}));
const whole = {
  seconds: median(rounds.map((round) => round.whole.seconds)),
  megabytes: median(rounds.map((round) => round.whole.megabytes)),
};
const ratios = rounds.map((round) => round.whole.seconds / round.bare);
say('the whole run', describe(whole));
say('as many bare launches under xargs', `${median(rounds.map((round) => round.bare)).toFixed(1)} s`);
say('ratio', `${median(ratios).toFixed(2)} (${Math.min(...ratios).toFixed(2)} to ${Math.max(...ratios).toFixed(2)})`);
say('one check', `${median(rounds.map((round) => round.one.seconds)).toFixed(2)} s`);

if (!process.argv.includes('--short')) {
  const tenfold = measureCli(['run', tenfoldTarget(), '--candidate', upstream]);
  const growth = `${(tenfold.seconds / whole.seconds).toFixed(1)}× the time, ${(tenfold.megabytes / whole.megabytes).toFixed(1)}× the memory`;
  say('ten times the cases', `${describe(tenfold)}: ${growth}`);
  say(
    'a jq that hangs, with --timeout 1',
    describe(measureCli(['run', 'jq', '--candidate', writeScript('sleep 600'), '--timeout', '1'], 1)),
  );
  say('a jq that prints without end', describe(measureCli(['run', 'jq', '--candidate', writeScript('yes')], 1)));
}
