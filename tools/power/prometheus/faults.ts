import { apiFaults } from './faults-api.js';
import { collectionFaults } from './faults-collection.js';
import { functionFaults } from './faults-functions.js';
import { operatorFaults } from './faults-operators.js';
import { timeFaults } from './faults-time.js';
import { secondFaults } from './second/index.js';
import type { PrometheusFault } from './stage.js';

export const firstFaults: readonly PrometheusFault[] = [
  ...functionFaults,
  ...operatorFaults,
  ...timeFaults,
  ...apiFaults,
  ...collectionFaults,
];

export const prometheusFaults: readonly PrometheusFault[] = [...firstFaults, ...secondFaults];
