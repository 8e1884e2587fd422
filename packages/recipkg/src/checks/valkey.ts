import { isOn, topic } from '@recipkg-tests/core';
import { versionChecks, type Storage } from '../version-checks.js';

export const NETWORK_VARIABLE = 'RECIPKG_TEST_GIT_PIN_NETWORK';

const PUBLISHED: Storage = {
  name: 'valkey',
  url: 'https://github.com/recipkg/valkey.git',
  older: { rev: '1b0d53961d3855d425a85c8c1e4f58a69e0025b3', version: '0.1.2' },
  newer: { rev: 'd735fba86179ecb87a500a80d1d2ebcbfc5a1014', version: '0.1.3' },
  quality: { rev: '41e5b55c6612a9a5a10e499b5ace6a1a3fed0f2b' },
  document: 'OBSERVED.md',
  addition: '在同一主从样本中',
};

export default topic(
  'valkey',
  versionChecks(() => Promise.resolve(PUBLISHED)),
  {
    tags: ['network', 'unconfirmed'],
    skipIf: (scope) =>
      isOn({ [NETWORK_VARIABLE]: scope.variable(NETWORK_VARIABLE) }, NETWORK_VARIABLE)
        ? undefined
        : `the published Valkey pins are fetched from GitHub: set ${NETWORK_VARIABLE}=1 to allow it`,
  },
);
