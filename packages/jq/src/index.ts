import { defineTarget, packageVersion } from '@recipkg-tests/core';
import { SEED } from './cases.js';
import entries from './checks/entries.js';
import { pin, VERSION } from './upstream.js';

export default defineTarget({
  id: 'jq',
  suiteVersion: packageVersion(import.meta.url),
  upstreamVersion: VERSION,
  programs: {
    jq: {
      variable: 'RECIPKG_TEST_JQ',
      referenceVariable: 'RECIPKG_TEST_JQ_REFERENCE',
      onPath: 'jq',
      pinned: { pin, path: 'bin/jq' },
      buildArgs: ['--build-configuration'],
    },
  },
  recordings: new URL('../recordings/', import.meta.url),
  seed: SEED,
  fuzzer: async () => (await import('./fuzz/index.js')).default,
  checks: [entries].flat(),
});
