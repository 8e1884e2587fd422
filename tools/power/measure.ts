// Measures a suite's power: how many subtly wrong wrappers of the real program it catches.
// Usage: npm run power [-- [TARGET] [FAULT_ID…]]. The default target is jq.
import { existsSync } from 'node:fs';
import { runTargets, type Check, type CheckReport } from '@recipkg-tests/core';
import type { Subject } from './subject.js';

const words = process.argv.slice(2);
const moduleOf = (name: string): URL => new URL(`./${name}/subject.ts`, import.meta.url);
const name = words[0] !== undefined && existsSync(moduleOf(words[0])) ? words.shift() : undefined;
const { default: subject } = (await import(moduleOf(name ?? 'jq').href)) as { default: Subject };

/** Wording checks are left out, so that a fault counts as caught only for what it does. */
async function failures(wrapper: string, checks: Check[], bail: boolean): Promise<CheckReport[]> {
  const selection = subject.select ? { env: { ...process.env, ...subject.select(wrapper) } } : { candidate: wrapper };
  const options = {
    upstream: true,
    excludeTags: ['wording'],
    timeoutSeconds: 60,
    ...subject.options,
    ...selection,
    bail,
  };
  const report = await runTargets([{ ...subject.target, checks }], options);
  return report.targets.flatMap((target) => target.checks).filter(({ status }) => status === 'fail');
}

const disturbed = new Set<string>();
if (words.length === 0 || words.includes('control')) {
  for (const { id } of await failures(await subject.control(), subject.target.checks, false)) disturbed.add(id);
  console.log(
    disturbed.size === 0 ? 'control passes' : `left out, as they fail with no fault: ${[...disturbed].join(' ')}`,
  );
}
const sound = subject.target.checks.filter(({ id }) => !disturbed.has(`${subject.target.id}/${id}`));

const chosen = (await subject.faults()).filter(({ id }) => words.length === 0 || words.includes(id));
const stranger = words.find((word) => word !== 'control' && !chosen.some(({ id }) => id === word));
if (stranger !== undefined) {
  console.error(`${stranger} is neither a folder of tools/power nor one of ${subject.target.id}'s faults.`);
  process.exit(2);
}
let caught = 0;
for (const { id, mistake, wrapper, unreached, likelihood = (): number => 0 } of chosen) {
  const scores = new Map(sound.map((check) => [check, likelihood(check)]));
  const likelyFirst = sound.toSorted((left, right) => (scores.get(right) ?? 0) - (scores.get(left) ?? 0));
  const [failure] = unreached ? [] : await failures(await wrapper(), likelyFirst, true);
  caught += Number(failure !== undefined);
  console.log(failure ? `caught  ${id}: ${failure.id}` : `MISSED  ${id}: ${mistake}`);
}
console.log(`Caught ${caught} of ${chosen.length} faults.`);
process.exitCode = caught === chosen.length ? 0 : 1;
