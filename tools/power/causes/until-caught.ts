// A whole run of a server takes minutes. So a fault alone gets only the checks up to the first that catches it, and
// only the groups of five get them all.
import { runUntilCaught } from '../runs.js';
import type { Subject } from '../subject.js';
import { inFives, withWording, type Culprit, type Trial, type Trials } from './trial.js';

export async function trialsUntilCaught(
  given: Subject,
  culprits: Culprit[],
  wrapperWith: (faultIds: string[]) => Promise<string>,
): Promise<Trials> {
  const subject = withWording(given);
  const alone = (await subject.faults()).map((fault): Trial => ({
    ...fault,
    culprits: culprits.filter(({ id }) => id === fault.id),
    runFew: (leftOut) => runUntilCaught(subject, fault, leftOut),
  }));
  const fives = inFives(alone).map(([id, group]): Trial => ({
    id,
    culprits: group.flatMap((trial) => trial.culprits),
    wrapper: () => wrapperWith(group.map((trial) => trial.id)),
  }));
  return { ...subject, trials: [...alone, ...fives] };
}
