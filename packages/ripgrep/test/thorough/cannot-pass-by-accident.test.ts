import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checksNotFailing } from '@recipkg-tests/core/testing';
import ripgrep from '../../src/index.js';

test('every check fails against a program that does nothing', async () => {
  assert.deepEqual(await checksNotFailing(ripgrep, 'true'), []);
});

test('every check but the pairs fails against a program that never finds anything', async () => {
  assert.deepEqual(await checksNotFailing(ripgrep, 'false', { exclude: ['ripgrep/pairs'] }), []);
});
