// A whole run of Gitea takes minutes, so each fault gets only the checks up to the first that catches it. Those are the
// runs of `npm run power`, which --reports shares.
import { readFileSync } from 'node:fs';
import type { CheckReport } from '@recipkg-tests/core';
import { giteaFaults } from '../gitea/faults.js';
import subject from '../gitea/subject.js';
import type { Fault } from '../http/fault.js';
import { matching } from '../http/planting.js';
import { failedIds, runUnder, runUntilCaught } from '../runs.js';
import { inFives, type Culprit, type Trial, type Trials } from './trial.js';

const planted = await subject.faults();

const operations = readFileSync(new URL('surface.list', subject.target.recordings), 'utf8').split('\n');

/** The operations in which it is planted. A fault in a webhook's delivery is in none, and no cause can name it. */
function culpritOf({ id, witness, incoming, outgoing }: Fault): Culprit {
  const plants = incoming && !outgoing ? [{ id, plant: incoming }] : [];
  const names = operations.filter((operation) => {
    const [method = '', path = ''] = operation.split(' ');
    return matching(plants, method, `/api/v1${path}`).length > 0;
  });
  return { id, names: [...names, `${witness.method} ${witness.path.replace('/api/v1', '')}`] };
}

const alone = planted.map((fault): Trial => ({
  ...fault,
  culprits: giteaFaults.filter(({ id }) => id === fault.id).map(culpritOf),
  runFew: (leftOut) => runUntilCaught(subject, fault, leftOut),
}));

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
