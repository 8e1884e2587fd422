// A whole run of a server takes minutes, so each fault gets only the checks up to the first that catches it. Those are
// the runs of `npm run power`, which --reports shares.
import type { CheckReport } from '@recipkg-tests/core';
import { failedIds, runUnder, runUntilCaught } from '../runs.js';
import type { Subject } from '../subject.js';
import { inFives, type Culprit, type Trial, type Trials } from './trial.js';

export async function trialsUntilCaught(
  subject: Subject,
  culprits: Culprit[],
  wrapperWith: (faultIds: string[]) => Promise<string>,
): Promise<Trials> {
  const alone = (await subject.faults()).map((fault): Trial => ({
    ...fault,
    culprits: culprits.filter(({ id }) => id === fault.id),
    runFew: (leftOut) => runUntilCaught(subject, fault, leftOut),
  }));

  /** The checks that catch each of the faults alone, under all of them at once. */
  function together(id: string, group: Trial[]): Trial {
    const wrapper = (): Promise<string> => wrapperWith(group.map((trial) => trial.id));
    async function runFew(leftOut: string[]): Promise<CheckReport[]> {
      const only: string[] = [];
      for (const trial of group) only.push(...failedIds((await trial.runFew?.(leftOut)) ?? []));
      return runUnder(subject, { id, wrapper }, { only });
    }
    return { id, culprits: group.flatMap((trial) => trial.culprits), wrapper, runFew };
  }

  return { ...subject, trials: [...alone, ...inFives(alone).map(([id, group]) => together(id, group))] };
}
