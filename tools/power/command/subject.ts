import { join } from 'node:path';
import type { Target } from '@recipkg-tests/core';
import { pinnedProgram } from '@recipkg-tests/core/testing';
import type { PlantedFault, Subject } from '../subject.js';
import type { Fault, FaultSet } from './fault.js';
import { runWitness } from './witness.js';
import { writeWrappers } from './wrapper.js';

export async function realProgram(target: Target, name?: string): Promise<string> {
  const { path, skip } = await pinnedProgram(target, name);
  if (skip) throw new Error(skip);
  return path;
}

/** A wrapper's path is that of the set's first program. Those of the others lie beside it. */
export function subjectOf(target: Target, set: FaultSet): Subject {
  const [first = ''] = Object.keys(set.programs);
  const planted = (fault: Fault): PlantedFault => ({
    id: fault.id,
    mistake: fault.mistake,
    wrapper: () => {
      const folder = writeWrappers(set, fault);
      if (runWitness(set, fault, folder) === runWitness(set, fault)) {
        throw new Error(`The wrapper ${fault.id} does not do what its witness says.`);
      }
      return join(folder, first);
    },
    likelihood: ({ id }) => fault.id.split('-').filter((word) => id.split(/[-/]/).includes(word)).length,
  });
  return { target, control: () => join(writeWrappers(set), first), faults: () => set.faults.map(planted) };
}
