import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checksNotFailing } from '@recipkg-tests/core/testing';
import vikunja from '../src/index.js';
import { agreeableServer } from './support.js';

test('every check fails against a program that does nothing', async () => {
  assert.deepEqual(await checksNotFailing(vikunja, 'true'), []);
});

test('every check fails against a server that agrees to everything', async () => {
  assert.deepEqual(await checksNotFailing(vikunja, agreeableServer()), []);
});
