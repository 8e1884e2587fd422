import { commandsOf, type Fault } from '../valkey/fault.js';
import { faults, moreFaults } from '../valkey/index.js';
import subject, { wrapper } from '../valkey/subject.js';
import type { Culprit, Trial, Trials } from './trial.js';

const all = [...faults, ...moreFaults];

function culpritOf(fault: Fault): Culprit {
  const names = commandsOf(fault);
  return { id: fault.id, names, touches: (feature) => names.includes(feature) };
}

function trialOf(id: string, group: Fault[]): Trial {
  const ids = group.map((fault) => fault.id);
  return { id, culprits: group.map(culpritOf), wrapper: () => wrapper(id, ids) };
}

/** Faults that stand far apart in the list are unrelated, and each is in one group. */
const STRIDE = all.length / 5;
const fives = Array.from({ length: STRIDE }, (_, offset) =>
  trialOf(
    `five-${offset + 1}`,
    all.filter((_fault, index) => index % STRIDE === offset),
  ),
);

export default {
  ...subject,
  trials: [...all.map((fault) => trialOf(fault.id, [fault])), ...fives],
} satisfies Trials;
