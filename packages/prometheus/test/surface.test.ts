import assert from 'node:assert/strict';
import { test } from 'node:test';
import { surfaceGaps } from '@recipkg-tests/core/testing';
import prometheus from '../src/index.js';

test('every function, operation and command has a check or a reason, and every reason is needed', () => {
  assert.deepEqual(surfaceGaps(prometheus), []);
});
