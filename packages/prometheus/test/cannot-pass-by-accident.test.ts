import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checksNotFailing } from '@recipkg-tests/core/testing';
import prometheus from '../src/index.js';

test('every check fails against programs that do nothing', async () => {
  assert.deepEqual(await checksNotFailing(prometheus, 'true'), []);
});
