// A whole run of Gitea takes minutes, so each fault gets only the checks up to the first that catches it. Those are the
// runs of `npm run power`, which --reports shares.
import type { CheckReport } from '@recipkg-tests/core';
import { giteaFaults } from '../gitea/faults.js';
import subject from '../gitea/subject.js';
import { failedIds, runUnder, runUntilCaught } from '../runs.js';
import { inFives, type Culprit, type Trial, type Trials } from './trial.js';

const planted = await subject.faults();

const alone = planted.map((fault): Trial => {
  const culprits = giteaFaults
    .filter(({ id }) => id === fault.id)
    .map(({ id, witness }): Culprit => ({ id, names: [`${witness.method} ${witness.path.replace('/api/v1', '')}`] }));
  return { ...fault, culprits, runFew: (leftOut) => runUntilCaught(subject, fault, leftOut) };
});

/** The checks that catch each of the faults alone, under all of them at once. */
function together(id: string, group: Trial[]): Trial {
  const wrapper = (): Promise<string> => subject.wrapperWith(group.map((trial) => trial.id));
  async function runFew(leftOut: string[]): Promise<CheckReport[]> {
    const only: string[] = [];
    for (const trial of group) only.push(...failedIds((await trial.runFew?.(leftOut)) ?? []));
    return runUnder(subject, { id, wrapper }, { only });
  }
  return { id, culprits: group.flatMap(({ culprits }) => culprits), wrapper, runFew };
}

export default {
  ...subject,
  trials: [...alone, ...inFives(alone).map(([id, group]) => together(id, group))],
} satisfies Trials;
