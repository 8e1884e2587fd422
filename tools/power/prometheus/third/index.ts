import type { PrometheusFault } from '../stage.js';
import { alertFaults } from './alerts.js';
import { apiFaults } from './api.js';
import { functionFaults } from './functions.js';
import { operatorFaults } from './operators.js';
import { remoteWriteFaults } from './remote-write.js';
import { scrapeFaults } from './scraping.js';
import { selectionFaults } from './selection.js';

export const thirdFaults: readonly PrometheusFault[] = [
  ...functionFaults,
  ...operatorFaults,
  ...selectionFaults,
  ...apiFaults,
  ...scrapeFaults,
  ...alertFaults,
  ...remoteWriteFaults,
];
