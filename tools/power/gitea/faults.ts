import { accountFaults } from './faults-accounts.js';
import { gitFaults } from './faults-git.js';
import { hookFaults } from './faults-hooks.js';
import { issueFaults } from './faults-issues.js';
import { pullFaults } from './faults-pulls.js';
import { repositoryFaults } from './faults-repositories.js';
import type { GiteaFault } from './stage.js';

export const giteaFaults: readonly GiteaFault[] = [
  ...accountFaults,
  ...repositoryFaults,
  ...gitFaults,
  ...issueFaults,
  ...pullFaults,
  ...hookFaults,
];
