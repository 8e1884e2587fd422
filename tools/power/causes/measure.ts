// Measures whether a report's causes name a planted fault.
// Usage: npm run power:causes -- TARGET [--reports FOLDER] [--whole] [--shift N] [TRIAL_ID…]
// With --reports, each run is kept there and not repeated, so a change to the ranking is measured in seconds.
import type { CheckReport } from '@recipkg-tests/core';
import { causesOf } from '@recipkg-tests/core/runner';
import { failedIds, flags, positionals, runUnder } from '../runs.js';
import type { Culprit, Trial, Trials } from './trial.js';

/** With several faults at once, this many more causes than faults may be read. */
const SLACK = 2;

const [name = 'jq', ...ids] = positionals;
const { default: subject } = (await import(`./${name}.ts`)) as { default: Trials };
const { target } = subject;
const stranger = ids.find((id) => !subject.trials.some((trial) => trial.id === id));
if (stranger !== undefined) {
  console.error(`${stranger} is not one of ${name}'s trials.`);
  process.exit(2);
}

const control = await runUnder(subject, { id: 'control', wrapper: subject.control });
const baseline = control.filter(({ status }) => status === 'pass');

/** The checks that can reach a fault are run, and laid over the clean run, so that the passing cases are all there. */
async function checksUnder({ id, culprits, wrapper, runFew }: Trial): Promise<CheckReport[]> {
  const reaches = ({ passingUses }: CheckReport): boolean =>
    !passingUses || culprits.some(({ touches }) => !touches || Object.keys(passingUses).some(touches));
  const only = baseline.filter((check) => flags.whole === true || reaches(check)).map((check) => check.id);
  const ran = await (runFew && !flags.whole
    ? runFew(failedIds(control))
    : runUnder(subject, { id: flags.whole ? `${id}-whole` : id, wrapper }, { only }));
  return baseline.map((check) => ran.find((one) => one.id === check.id && one.status !== 'skip') ?? check);
}

function names(title: string, culprit: Culprit): boolean {
  const words = ` ${title.replace(/(?<=\w)\/\d+|[:,](?= |$)/g, '')} `;
  return culprit.names.some((one) => words.includes(` ${one} `));
}

const tallies = { alone: { held: 0, of: 0 }, together: { held: 0, of: 0 } };
for (const trial of subject.trials.filter(({ id }) => ids.length === 0 || ids.includes(id))) {
  const { id, culprits } = trial;
  const titles = causesOf({ id: target.id, checks: await checksUnder(trial) }).map(({ title }) => title);
  const read = titles.slice(0, culprits.length === 1 ? 1 : culprits.length + SLACK);
  const missed = culprits.filter((culprit) => !read.some((title) => names(title, culprit)));
  const tally = culprits.length === 1 ? tallies.alone : tallies.together;
  tally.of += 1;
  tally.held += Number(missed.length === 0);
  const verdict = missed.length === 0 ? 'named  ' : titles.length === 0 ? 'PASSED ' : 'MISSED ';
  const which = culprits.length > 1 && missed.length > 0 ? ` (${missed.map((one) => one.id).join(', ')})` : '';
  console.log(`${verdict} ${id}${which}, ${titles.length} causes: ${read.join(' | ')}`);
}
console.log(`One fault alone: the first cause names it in ${tallies.alone.held} of ${tallies.alone.of} trials.`);
console.log(`Several at once: the first causes hold them all in ${tallies.together.held} of ${tallies.together.of}.`);
