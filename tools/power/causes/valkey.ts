import { commandsOf, type Fault } from '../valkey/fault.js';
import { faults, moreFaults } from '../valkey/index.js';
import subject, { wrapper } from '../valkey/subject.js';
import { inFives, type Culprit, type Trial, type Trials } from './trial.js';

const all = [...faults, ...moreFaults];

function culpritOf(fault: Fault): Culprit {
  const names = commandsOf(fault);
  return { id: fault.id, names, touches: (feature) => names.includes(feature) };
}

function trialOf(id: string, group: Fault[]): Trial {
  const ids = group.map((fault) => fault.id);
  return { id, culprits: group.map(culpritOf), wrapper: () => wrapper(id, ids) };
}

export default {
  ...subject,
  trials: [...all.map((fault) => trialOf(fault.id, [fault])), ...inFives(all).map(([id, group]) => trialOf(id, group))],
} satisfies Trials;
