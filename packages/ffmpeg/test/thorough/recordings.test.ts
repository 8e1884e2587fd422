import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pinnedProgram, recordTarget } from '@recipkg-tests/core/testing';
import ffmpeg from '../../src/index.js';

const { skip } = await pinnedProgram(ffmpeg);

test('the recordings are what upstream does with what the generators give', { skip }, async () => {
  assert.deepEqual((await recordTarget(ffmpeg, { check: true })).changed, []);
});
