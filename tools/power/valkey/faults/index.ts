import type { Fault } from '../fault.js';
import { moreFaults } from '../more-faults/index.js';
import { collectionFaults } from './collections.js';
import { estimateFaults } from './estimates.js';
import { keyFaults } from './keys.js';
import { messageFaults } from './messages.js';
import { scriptingFaults } from './scripting.js';
import { serverFaults } from './server.js';
import { streamFaults } from './streams.js';
import { transactionFaults } from './transactions.js';

export const faults: readonly Fault[] = [
  ...keyFaults,
  ...collectionFaults,
  ...streamFaults,
  ...estimateFaults,
  ...transactionFaults,
  ...scriptingFaults,
  ...messageFaults,
  ...serverFaults,
];

export function selectFaults(ids: readonly string[]): Fault[] {
  return ids.map((id) => {
    const fault = [...faults, ...moreFaults].find((candidate) => candidate.id === id);
    if (fault === undefined)
      throw new Error(`No fault has the id ${JSON.stringify(id)}. Take one from \`faults\` or \`moreFaults\`.`);
    return fault;
  });
}
