import { apiFaults } from './faults-api.js';
import { collectionFaults } from './faults-collection.js';
import { functionFaults } from './faults-functions.js';
import { operatorFaults } from './faults-operators.js';
import { timeFaults } from './faults-time.js';
import { secondFaults } from './second/index.js';
import type { PrometheusFault } from './stage.js';
import { thirdFaults } from './third/index.js';

export const faultSets: Record<string, readonly PrometheusFault[]> = {
  first: [...functionFaults, ...operatorFaults, ...timeFaults, ...apiFaults, ...collectionFaults],
  second: secondFaults,
  third: thirdFaults,
};

export const prometheusFaults: readonly PrometheusFault[] = Object.values(faultSets).flat();
