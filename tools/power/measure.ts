// Measures the jq suite's power: how many subtly wrong wrappers of the real jq it catches.
// Usage: npm run power [-- FAULT_ID…]
import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { runTargets, type CheckReport } from '@recipkg-tests/core';
import { pinnedProgram, scratchFolder } from '@recipkg-tests/core/testing';
import jq from '@recipkg-tests/jq';
import { faults, type Fault } from './faults.js';
import { control, writeWrapper } from './wrapper.js';

const { path: realJq, skip } = await pinnedProgram(jq);
if (skip) throw new Error(skip);

function runWitness(program: string, { args, stdin = '', files = {} }: Fault['witness']): string {
  const cwd = scratchFolder();
  for (const [name, content] of Object.entries(files)) writeFile(cwd, name, content);
  const { status, stdout } = spawnSync(program, args, {
    cwd,
    input: stdin,
    env: { PATH: process.env.PATH, HOME: cwd },
  });
  return `${String(status)} ${stdout.toString('latin1')}`;
}

function writeFile(folder: string, name: string, content: string): void {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), content);
}

/** Only saves time: checks whose ids share words with the fault's run first. All the others follow. */
function likelyFirst({ id }: Fault): typeof jq.checks {
  const words = id.split('-').slice(0, 2);
  const score = (checkId: string): number =>
    words.reduce((sum, word, index) => sum + (checkId.split(/[-/]/).includes(word) ? 2 - index : 0), 0);
  return jq.checks.toSorted((left, right) => score(right.id) - score(left.id));
}

/** Wording checks are left out, so that a fault counts as caught only for what it does. */
async function firstFailure(fault: Fault, candidate: string): Promise<CheckReport | undefined> {
  const target = { ...jq, checks: likelyFirst(fault) };
  const report = await runTargets([target], { candidate, bail: true, excludeTags: ['wording'], timeoutSeconds: 60 });
  return report.targets.flatMap(({ checks }) => checks).find(({ status }) => status === 'fail');
}

const wanted = process.argv.slice(2);
const chosen = [control, ...faults].filter(({ id }) => wanted.length === 0 || wanted.includes(id));
let caught = 0;
for (const fault of chosen) {
  const wrapper = writeWrapper(fault, realJq, scratchFolder());
  const differs = runWitness(wrapper, fault.witness) !== runWitness(realJq, fault.witness);
  if (differs === (fault === control)) throw new Error(`The wrapper ${fault.id} does not do what its witness says.`);
  const failure = await firstFailure(fault, wrapper);
  if (fault === control) {
    if (failure) throw new Error(`${failure.id} fails on the wrapper that has no fault.`);
    console.log('control passes');
  } else {
    caught += Number(failure !== undefined);
    console.log(failure ? `caught  ${fault.id}: ${failure.id}` : `MISSED  ${fault.id}: ${fault.mistake}`);
  }
}
const total = chosen.filter((fault) => fault !== control).length;
console.log(`Caught ${caught} of ${total} faults.`);
process.exitCode = caught === total ? 0 : 1;
