import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checksNotFailing } from '@recipkg-tests/core/testing';
import openclaw from '../src/index.js';

for (const program of ['true', 'false']) {
  test(`every check fails against ${program}`, async () => {
    const env = { RECIPKG_TEST_OPENCLAW_READY_PATH: '/readyz' };
    assert.deepEqual(await checksNotFailing(openclaw, program, { env }), []);
  });
}
