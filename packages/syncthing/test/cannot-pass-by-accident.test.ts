import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checksNotFailing } from '@recipkg-tests/core/testing';
import syncthing from '../src/index.js';

test('every check fails against a program that does nothing', async () => {
  assert.deepEqual(await checksNotFailing(syncthing, 'true'), []);
});
