import type { Fault } from '../fault.js';
import { dataFaults } from './data.js';
import { estimateFaults } from './estimates.js';
import { messageFaults } from './messages.js';
import { resp3Faults } from './resp3.js';
import { scriptingFaults } from './scripting.js';
import { serverFaults } from './server.js';
import { streamFaults } from './streams.js';
import { transactionFaults } from './transactions.js';

export const moreFaults: readonly Fault[] = [
  ...dataFaults,
  ...resp3Faults,
  ...streamFaults,
  ...estimateFaults,
  ...transactionFaults,
  ...scriptingFaults,
  ...messageFaults,
  ...serverFaults,
];
