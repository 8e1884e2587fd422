import { topic } from '@recipkg-tests/core';
import { history, NOTES } from '../fixtures/repositories.js';
import { versionChecks } from '../version-checks.js';

export default topic(
  'pins',
  versionChecks(async (bench) => {
    const { host, quality, older, newer } = await bench.scope.use(history);
    bench.apply(host.setting);
    const nested = { '.deps/quality/BUILD_PROMPT.md': 'Build the quality.\n' };
    return {
      name: 'storage',
      url: host.url('storage'),
      older: { rev: older, version: '0.1.2', documents: { 'NOTES.md': NOTES.older, ...nested } },
      newer: { rev: newer, version: '0.1.3' },
      quality: { name: 'quality', version: '1.0.0', source: host.url('quality'), rev: quality },
      document: 'NOTES.md',
      addition: NOTES.addition,
    };
  }),
);
