import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pinnedProgram, recordTarget } from '@recipkg-tests/core/testing';
import regex from '../../src/index.js';

const { skip } = await pinnedProgram(regex);

test('the recordings are what upstream does with what the generators give', { skip }, async () => {
  assert.deepEqual((await recordTarget(regex, { check: true })).changed, []);
});
